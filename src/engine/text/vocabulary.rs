//! The words that mean something to the reader. Any other word is prose.

use super::lexer::{Token, fold};

/// A name given to a size. Each puzzle says which of its sizes a name means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SizeName {
    M,
    N,
    Rows,
    Columns,
    Rungs,
    /// A city's sides. Of a ladder, the same words may count its rungs and its lines.
    Across,
    Down,
}

/// The part that a word plays in a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LabelWord {
    Heading,
    Output,
    /// Part of a label only after another label word.
    Filler,
}

const SIZES: [(SizeName, &str); 7] = [
    (SizeName::M, "m"),
    (SizeName::N, "n"),
    (SizeName::Rows, "h rows height 행 높이"),
    (SizeName::Columns, "w cols columns width lines 열 세로선 너비"),
    (SizeName::Rungs, "rungs 가로선"),
    (SizeName::Across, "가로"),
    (SizeName::Down, "세로"),
];

const OUTPUTS: &str = "output outputs out stdout answer answers ans expected expect want result results returns \
    should correct 출력 출력값 정답 답 기댓값 기대값 결과 결괏값 결과값 出力 答え 输出 輸出 答案";

const HEADINGS: &str = "input inputs in stdin sample example ex test testcase tc case puzzle level ladder city map \
    city_map citymap grid board matrix size rungs 입력 입력값 입출력 예제 예시 예 테스트 테케 케이스 \
    반례 문제 번 예상 기대 실행 사다리 가로선 지도 크기 入力 例 输入 輸入 样例 示例";

const FILLERS: &str = "copy is be no data value 복사 값 은 는";

const TYPES: &str = "new int integer long short byte char string i32 u8 usize int32 int64 std vector vec pair \
    make_pair point rung tuple list arraylist array arrays np numpy";

/// Words that may stand between a call and its expected value.
pub(super) const COMPARISONS: &str = "is be to tobe toequal equal equals eq isequalto should shouldbe endl";
pub(super) const APPENDS: &str = "push_back emplace_back push append add";
pub(super) const SOLVERS: &str = "solution solve";
/// Variables that programs keep for their own use.
pub(super) const HELPERS: &str = "d dir dirs direction directions move moves delta deltas dxy offsets dp memo q queue";
/// Words that show a text to be a program, when a parenthesis or a name and a parenthesis follow.
pub(super) const KEYWORDS: &str = "def void function fun fn func main for while range scanf require split";

pub(super) fn size_name(token: Token) -> Option<SizeName> {
    SIZES.iter().find(|(_, names)| token.is_among(names)).map(|&(name, _)| name)
}

pub(super) fn label_word(token: Token) -> Option<LabelWord> {
    let word = token.text.trim_matches(|c| fold(c).is_ascii_digit());
    let parts = [(OUTPUTS, LabelWord::Output), (HEADINGS, LabelWord::Heading), (FILLERS, LabelWord::Filler)];
    let whole = |text| parts.iter().find_map(|&(list, part)| Token { text, ..token }.is_among(list).then_some(part));
    // Korean, Japanese and Chinese join two words with no space: 예제입력, 정답은, 出力例.
    let joined = |(at, _)| match (whole(&word[..at])?, whole(&word[at..])?) {
        (LabelWord::Output, _) | (_, LabelWord::Output) => Some(LabelWord::Output),
        (first, _) => Some(first),
    };
    whole(word).or_else(|| word.char_indices().take_while(|_| !word.is_ascii() && word.len() <= 24).find_map(joined))
}

pub(super) fn names_answer(token: Token) -> bool {
    label_word(token) == Some(LabelWord::Output)
}

/// How surely an answer of this name is the right one. `Output` beside `Expected` is what someone's program printed.
pub(super) fn authority(name: &str) -> usize {
    let name = name.to_ascii_lowercase();
    let ranks = ["ans 답 答", "expect want should correct 정답 기댓 기대 예상"];
    ranks.iter().rposition(|stems| stems.split(' ').any(|stem| name.contains(stem))).map_or(0, |rank| rank + 1)
}

/// A word of a type or constructor, which may stand before the bracket of a row.
pub(super) fn names_type(token: Token) -> bool {
    token.is_among(TYPES) || makes_table(token)
}

/// A call whose parentheses may hold the rows of a table: `List.of`, `intArrayOf`, `Arrays.asList` and their like.
pub(super) fn makes_table(token: Token) -> bool {
    let ends = ["arrayOf", "ArrayOf", "listOf", "ListOf"];
    token.is_among("of aslist")
        || matches!(token.text, "Array" | "List")
        || ends.iter().any(|end| token.text.ends_with(end))
}

pub(super) fn names_row(token: Token) -> bool {
    let text = token.text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    Token { text, ..token }.is_among("row r rung rungs")
}
