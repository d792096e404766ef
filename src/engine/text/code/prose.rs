//! Tells prose, which may be skipped, from a damaged row, which may not.

use super::scan::Scan;
use crate::engine::error::{InputError, TextFault};
use crate::engine::text::label::Label;
use crate::engine::text::lexer::{Kind, Lexer, Token};
use crate::engine::text::number::Number;
use crate::engine::text::piece::{Content, Words};
use crate::engine::text::row::Row;
use crate::engine::text::vocabulary::{self, SizeName};

/// Skips a line in which no data was found, unless it looks like a row.
pub(super) fn skip<'a>(start: Lexer<'a>, scan: &mut Scan<'a>) -> Result<(), InputError> {
    let (text, line) = (start.trimmed_until(scan.lexer), start.line);
    let (is_code, queue) = (scan.program.is_code, &mut scan.queue);
    if let Some([rows, columns]) = dimensions(text, line).filter(|_| !queue.is_right_below_row()) {
        queue.push(Content::Size(SizeName::Rows, rows), line)?;
        return queue.push(Content::Size(SizeName::Columns, columns), line);
    }
    if let Some(sizes) = worded_sizes(text, line).filter(|_| !is_code && !queue.is_right_below_row()) {
        return sizes.into_iter().try_for_each(|size| queue.push(size, line));
    }
    if start.peek().kind == Kind::Ellipsis && (!is_code || queue.is_right_below_row()) {
        return Err(TextFault::Ellipsis {}.at(line));
    }
    if (!is_code || start.peek().kind == Kind::Number && !text.contains([')', ';'])) && is_damaged_row(start) {
        let mut rest = start;
        rest.skip(|token| token.separates() || matches!(token.kind, Kind::Number | Kind::Quote));
        let culprit = rest.next();
        return Err(if culprit.ends_line() { TextFault::UnclearRows {}.at(line) } else { culprit.misplaced() });
    }
    // Numbers before an open bracket wait, as arguments, for what the next line brings.
    let wordy = [Kind::Word, Kind::Assign, Kind::Arrow, Kind::Ellipsis, Kind::Symbol];
    if start.rest_of_line().any(|token| wordy.contains(&token.kind) || token.kind == Kind::Number && is_aside(start)) {
        queue.skip_words(Words { text, line });
    }
    Ok(())
}

/// The sizes in a line such as `3 x 4`.
fn dimensions(text: &str, line: usize) -> Option<[Number<'_>; 2]> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    let [rows, columns] = [rows, columns].map(|side| {
        let mut lexer = Lexer::new(side, line);
        let number = Row::take(&mut lexer, false).lone_number()?;
        (lexer.peek().kind == Kind::End && !number.starts_with_zero()).then_some(number)
    });
    Some([rows?, columns?])
}

/// The sizes in a line that says nothing else, such as `width 3 height 2` or `2행 3열`.
fn worded_sizes(text: &str, line: usize) -> Option<Vec<Content<'_>>> {
    let runs = |kind, is_gap: fn(char) -> bool| {
        text.split(is_gap).filter(|run| !run.is_empty()).map(move |text| Token { kind, text, line })
    };
    let mut numbers = runs(Kind::Number, |c| !c.is_ascii_digit()).map(Number::new);
    let mut sizes = Vec::new();
    for word in runs(Kind::Word, |c| !c.is_alphabetic()).filter(|word| !word.is_among("x by and 칸")).take(4) {
        sizes.push(Content::Size(
            vocabulary::size_name(word)?,
            numbers.next().filter(|number| !number.starts_with_zero())?,
        ));
    }
    // Other signs make it a bound or a formula, as in `1 ≤ m, n ≤ 500`.
    let is_plain = text.chars().all(|c| c.is_alphabetic() || c.is_ascii_digit() || " \t,×()".contains(c));
    (is_plain && matches!(sizes.len(), 2 | 3) && numbers.next().is_none()).then_some(sizes)
}

fn is_damaged_row(start: Lexer) -> bool {
    let long_words = start.rest_of_line().filter(|&token| token.is_long_word()).count();
    let count = |wanted: fn(Token) -> bool| start.rest_of_line().filter(|&token| wanted(token)).count();
    let mut after_numbers = start;
    let leading_numbers = Row::take(&mut after_numbers, false).len;
    let opens = count(|token| matches!(token.kind, Kind::Open(_)));
    let has_bounds = count(|token| matches!(token.text, "≤" | "≦" | "<" | "$")) > 1;
    let quotes_code = count(|token| token.text == "`") > 0 && long_words > 0;
    if opens > count(|token| matches!(token.kind, Kind::Close(_))) || has_bounds || quotes_code {
        return false;
    }
    if opens + count(|token| token.kind == Kind::Assign) > 0 {
        return leading_numbers > 1;
    }
    // Years, dates and problem numbers are longer than any size of a ladder.
    let numbers = count(|token| token.kind == Kind::Number && Number::new(token).width() <= 3);
    let has_digits = count(|token| token.kind == Kind::Number || token.text.starts_with(['0', '1', '2'])) > 0;
    leading_numbers > 1 && numbers > 1
        || has_digits && long_words == 0
        || numbers > count(|token| token.kind == Kind::Word).max(1) && long_words < 2
}

/// Whether the numbers that were just quoted or bracketed are named in a sentence, as in "`0` is a road".
pub(in crate::engine::text) fn goes_on_in_words(mut lexer: Lexer) -> bool {
    lexer.skip(|token| matches!(token.text, ":" | "=" | "\t" | "(" | "-" | "|" | "**"));
    lexer.peek().kind == Kind::Word && Label::take(&mut lexer).is_none()
}

/// Whether a line is a sentence, whose `N = 5` describes a figure and sets nothing.
pub(super) fn is_sentence(start: Lexer) -> bool {
    let is_known =
        |word: Token| word.is_among("should") || vocabulary::names_type(word) || vocabulary::size_name(word).is_some();
    let mut tokens = start.rest_of_line().take(200);
    let words = tokens.clone().filter(|&word| word.is_long_word() && !is_known(word)).count();
    words > 2 && !tokens.any(|token| matches!(token.text, ";" | "[" | "{"))
}

/// Whether brackets at the start of a line are part of a title, as in `(1) Easy` and `[2017 Kakao]`.
pub(super) fn is_aside(inside: Lexer) -> bool {
    let held = inside.rest_of_line().take(40).take_while(|token| !matches!(token.kind, Kind::Close(_)));
    let is_word = |token: Token| token.kind == Kind::Word;
    let is_numbering = held.clone().count() == 1 && inside.rest_of_line().nth(2).is_some_and(is_word);
    inside.peek().text != "0" && (is_numbering || held.clone().any(is_word))
}
