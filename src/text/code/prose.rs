//! Tells prose, which may be skipped, from a damaged row, which may not.

use std::iter;

use crate::error::InputError;
use crate::text::fault::TextFault;
use crate::text::lexer::{Kind, Lexer, Token};
use crate::text::number::Number;
use crate::text::piece::{Content, Queue, Words};
use crate::text::row::Row;
use crate::text::vocabulary::SizeName;

fn tokens(mut lexer: Lexer<'_>) -> impl Iterator<Item = Token<'_>> + Clone {
    iter::repeat_with(move || lexer.next()).take_while(|token| !token.ends_line())
}

/// Skips a line in which no data was found, unless it looks like a row.
pub(super) fn skip<'a>(start: Lexer<'a>, end: Lexer<'a>, queue: &mut Queue<'a>) -> Result<(), InputError> {
    let (text, line) = (start.trimmed_until(end), start.line());
    if let Some([rows, columns]) = dimensions(text, line).filter(|_| !queue.is_right_below_row()) {
        queue.push(Content::Size(SizeName::Rows, rows), line)?;
        return queue.push(Content::Size(SizeName::Columns, columns), line);
    }
    if start.peek().kind == Kind::Ellipsis {
        return Err(TextFault::Ellipsis {}.at(line));
    }
    if is_damaged_row(start) {
        let mut rest = start;
        rest.skip(|token| token.separates() || matches!(token.kind, Kind::Number | Kind::Quote));
        let culprit = rest.next();
        return Err(if culprit.ends_line() {
            TextFault::UnclearRows {}.at(line)
        } else {
            culprit.misplaced_before(rest)
        });
    }
    let is_punctuation = |token: Token| {
        token.separates() || matches!(token.kind, Kind::Open(_) | Kind::Close(_) | Kind::Mark | Kind::Quote)
    };
    // Numbers before an open bracket wait, as arguments, for what the next line brings.
    if !tokens(start).all(|token| is_punctuation(token) || token.kind == Kind::Number && !is_aside(start)) {
        queue.skip_words(Words { text, line });
    }
    Ok(())
}

/// The sizes in a line such as `3 x 4`.
fn dimensions(text: &str, line: usize) -> Option<[Number<'_>; 2]> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    let [rows, columns] = [rows, columns].map(|side| {
        let mut lexer = Lexer::new(side, line);
        Row::take(&mut lexer, false)
            .lone_number()
            .filter(|number| lexer.peek().kind == Kind::End && !number.starts_with_zero())
    });
    Some([rows?, columns?])
}

fn is_damaged_row(start: Lexer) -> bool {
    let count = |wanted: fn(Token) -> bool| tokens(start).filter(|&token| wanted(token)).count();
    let mut after_numbers = start;
    let leading_numbers = Row::take(&mut after_numbers, false).len;
    let opens = count(|token| matches!(token.kind, Kind::Open(_)));
    if opens > count(|token| matches!(token.kind, Kind::Close(_))) {
        return false;
    }
    if opens + count(|token| token.kind == Kind::Assign) > 0 {
        return leading_numbers > 1;
    }
    // Years, dates and problem numbers are longer than any size of a ladder.
    let numbers = count(|token| token.kind == Kind::Number && Number::new(token).width() <= 3);
    let has_digits = count(|token| token.kind == Kind::Number || token.text.starts_with(['0', '1', '2'])) > 0;
    leading_numbers > 1 && numbers > 1
        || has_digits && !tokens(start).any(Token::is_long_word)
        || numbers > count(|token| token.kind == Kind::Word).max(1)
}

/// Whether brackets at the start of a line are part of a title, as in `(1) Easy` and `[2017 Kakao]`.
pub(super) fn is_aside(inside: Lexer) -> bool {
    let held = tokens(inside).take_while(|token| !matches!(token.kind, Kind::Close(_)));
    let is_numbering = held.clone().count() == 1 && tokens(inside).nth(2).is_some_and(|token| token.kind == Kind::Word);
    inside.peek().text != "0" && (is_numbering || held.clone().any(|token| token.kind == Kind::Word))
}
