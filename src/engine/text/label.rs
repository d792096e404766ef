//! Labels such as `예제 입력 1 복사`, `[Output]` and `기댓값 〉`, which part one puzzle from the next.

use super::lexer::{Kind, Lexer, Token};
use super::number::Number;
use super::row::Row;
use super::vocabulary::{self, LabelWord};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Label<'a> {
    pub text: &'a str,
    /// Whether an answer follows, not a puzzle.
    pub output: bool,
    /// The 3 of `Output 3`: the answer, unless another follows and shows that it numbers the label.
    pub possible_answer: Option<Number<'a>>,
}

impl<'a> Label<'a> {
    /// Takes the label at the start of a line, if there is one.
    pub(super) fn take(lexer: &mut Lexer<'a>) -> Option<Self> {
        if lexer.eat(Kind::Arrow) {
            return Some(Self { text: "", output: true, possible_answer: None });
        }
        let mut ahead = *lexer;
        Self::take_words(&mut ahead).inspect(|_| *lexer = ahead)
    }

    /// Takes a line that only numbers a puzzle: `1.`, `2)` or `#3`.
    pub(super) fn take_ordinal(lexer: &mut Lexer<'a>) -> Option<Self> {
        let mut below = *lexer;
        let hashed = below.next_if(|token| token.kind == Kind::Comment && token.text.starts_with('#'));
        let mut ahead = hashed.map_or(*lexer, Token::inside);
        let number = Number::new(ahead.next_if(|token| token.kind == Kind::Number)?);
        let dotted = ahead.next_if(|token| matches!(token.text, "." | ")" | ":")).is_some();
        ahead.peek().ends_line().then(|| below.skip(|token| !token.ends_line()))?;
        let text = lexer.trimmed_until(below);
        let is_marked = dotted || hashed.is_some() && !text.contains(' ');
        (is_marked && number.width() <= 2 && !number.starts_with_zero() && number.value().is_ok()).then(|| {
            *lexer = below;
            Self { text, output: false, possible_answer: None }
        })
    }

    fn take_words(lexer: &mut Lexer<'a>) -> Option<Self> {
        let bracketed = lexer.next_if(|token| matches!(token.kind, Kind::Open('[' | '('))).is_some();
        let (start, mut end) = (*lexer, *lexer);
        let (mut heading, mut output, mut ordinal, mut last_number) = (false, false, false, None);
        let mut unclosed = bracketed;
        loop {
            let mut ahead = *lexer;
            let token = ahead.next();
            match (token.kind, vocabulary::label_word(token)) {
                (_, Some(LabelWord::Heading)) => heading = true,
                (_, Some(LabelWord::Output)) => output = true,
                _ if !heading && !output => return None,

                (Kind::Number, _) if !ordinal && is_ordinal(*lexer, output) => ordinal = true,
                (Kind::Close(_), _) if unclosed => unclosed = false,
                (_, Some(LabelWord::Filler)) | (Kind::Mark | Kind::Quote | Kind::Tab, _) => {}
                _ => break,
            }
            *lexer = ahead;
            if matches!(token.kind, Kind::Word | Kind::Number) {
                end = ahead;
                last_number = (token.kind == Kind::Number).then(|| Number::new(token));
            }
        }
        let punctuated = lexer.next_if(|token| matches!(token.kind, Kind::Assign | Kind::Arrow)).is_some();
        let next = lexer.peek();
        let complete = match next.kind {
            _ if punctuated || next.ends_line() => true,
            Kind::Number => output || bracketed || !Number::new(next).starts_with_zero() || next.text.len() == 1,
            Kind::Word => ordinal && next.is_long_word(),
            _ => ordinal || bracketed,
        };
        let possible_answer = last_number.filter(|_| output && !heading && !punctuated);
        (complete && !unclosed).then_some(Self { text: start.trimmed_until(end), output, possible_answer })
    }
}

/// Whether the next number belongs to the label, not to a row that follows it.
fn is_ordinal(mut lexer: Lexer, output: bool) -> bool {
    let row = Row::take(&mut lexer, false);
    let is_packed_row = |number: Number| number.starts_with_zero() && number.width() > 1;
    let is_quoted = |token: Token| token.kind == Kind::Quote || token.text.starts_with('\\');
    row.lone_number().is_some_and(|number| output || !is_packed_row(number)) && !is_quoted(lexer.peek())
}
