//! The words that mean something to the reader. Any other word is prose.

use super::lexer::{Kind, Token, fold};

/// A name given to a size. Each puzzle says which of its sizes a name means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SizeName {
    M,
    N,
    Rows,
    Columns,
    Rungs,
}

/// The part that a word plays in a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LabelWord {
    Heading,
    Output,
    /// Part of a label only after another label word.
    Filler,
}

const SIZES: [(SizeName, &str); 5] = [
    (SizeName::M, "m"),
    (SizeName::N, "n"),
    (SizeName::Rows, "h rows height 행"),
    (SizeName::Columns, "w cols columns width lines 열 세로선"),
    (SizeName::Rungs, "rungs 가로선"),
];

const OUTPUTS: &str = "output outputs out stdout answer answers ans expected expect want result results returns \
    출력 출력값 정답 답 기댓값 기대값 결과 결괏값 결과값 出力 答え 输出 輸出 答案";

const HEADINGS: &str = "input inputs in stdin sample example ex test testcase tc case puzzle level ladder city map \
    city_map citymap grid board matrix size rungs 입력 입력값 입출력 예제 예시 예 테스트 테케 케이스 \
    반례 문제 번 예상 기대 실행 사다리 가로선 지도 크기 入力 例 输入 輸入 样例 示例";

const FILLERS: &str = "copy is no data value 복사 값 은 는";

const TYPES: &str = "new int integer long short byte char string i32 u8 usize int32 int64 std vector vec pair \
    make_pair point rung tuple list arraylist array arrays np numpy";

fn listed(list: &str, word: &str) -> bool {
    !word.is_empty()
        && list.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

fn word(token: Token<'_>) -> &str {
    if token.kind == Kind::Word { token.text } else { "" }
}

fn ends_with(word: &str, suffix: &str) -> bool {
    word.len()
        .checked_sub(suffix.len())
        .and_then(|at| word.get(at..))
        .is_some_and(|end| end.eq_ignore_ascii_case(suffix))
}

pub(super) fn size_name(token: Token) -> Option<SizeName> {
    SIZES.iter().find(|(_, names)| listed(names, word(token))).map(|&(name, _)| name)
}

pub(super) fn label_word(token: Token) -> Option<LabelWord> {
    let word = word(token).trim_matches(|c| fold(c).is_ascii_digit());
    let whole = |word: &str| {
        [(OUTPUTS, LabelWord::Output), (HEADINGS, LabelWord::Heading), (FILLERS, LabelWord::Filler)]
            .into_iter()
            .find_map(|(list, part)| listed(list, word).then_some(part))
    };
    if word.is_ascii() || word.len() > 24 {
        return whole(word);
    }
    // Korean, Japanese and Chinese join two words with no space: 예제입력, 정답은, 出力例.
    whole(word).or_else(|| {
        word.char_indices().find_map(|(at, _)| match (whole(&word[..at])?, whole(&word[at..])?) {
            (LabelWord::Output, _) | (_, LabelWord::Output) => Some(LabelWord::Output),
            (first, _) => Some(first),
        })
    })
}

pub(super) fn names_answer(token: Token) -> bool {
    label_word(token) == Some(LabelWord::Output)
}

/// A word that may stand between a call and its expected value.
pub(super) fn leads_to_answer(token: Token) -> bool {
    names_answer(token) || listed("is be to tobe toequal equal equals eq isequalto should shouldbe endl", word(token))
}

/// A word of a type or constructor, which may stand before the bracket of a row.
pub(super) fn names_type(token: Token) -> bool {
    listed(TYPES, word(token)) || lists_its_arguments(token)
}

/// `List.of`, `intArrayOf`, `Arrays.asList` and their like.
pub(super) fn lists_its_arguments(token: Token) -> bool {
    listed("of aslist", word(token)) || ends_with(word(token), "arrayof") || ends_with(word(token), "listof")
}

/// A call whose parentheses may hold the rows of a table.
pub(super) fn makes_table(token: Token) -> bool {
    lists_its_arguments(token) || listed("Array List", word(token)) && token.text.starts_with(['A', 'L'])
}

pub(super) fn appends_row(token: Token) -> bool {
    listed("push_back emplace_back push append add", word(token))
}

pub(super) fn names_row(token: Token) -> bool {
    listed("row r rung rungs", word(token).trim_end_matches(|c: char| c.is_ascii_digit() || c == '_'))
}

/// A variable that programs keep for their own use: directions, and tables of counts.
pub(super) fn names_helper(token: Token) -> bool {
    let helpers = "d dir dirs direction directions move moves delta deltas dxy offsets dp memo visited q queue stack";
    listed(helpers, word(token))
}

pub(super) fn names_puzzle(token: Token) -> bool {
    label_word(token) == Some(LabelWord::Heading) && !listed("in size", word(token))
}

/// A word that shows a text to be a program, when a parenthesis or a name and a parenthesis follow.
pub(super) fn is_keyword(token: Token) -> bool {
    listed("def void function fun fn func main for while range input scanf require", word(token))
        && token.text.starts_with(|c: char| c.is_ascii_lowercase())
}

pub(super) fn names_solver(token: Token) -> bool {
    listed("solution solve", word(token))
}
