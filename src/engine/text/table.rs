//! The strict grammar of a literal: a list of rows, each a list of numbers, in the brackets of any language.

use super::lexer::{Kind, Lexer, Token};
use super::number::Number;
use super::piece::MAX_QUEUED;
use super::row::Row;
use super::vocabulary;
use crate::engine::error::{InputError, TextFault, excerpt};

/// How many calls may wrap one row, as `new ArrayList<>(…)` does.
const MAX_WRAPPERS: usize = 2;

/// Whether the bracket just taken holds numbers, perhaps damaged ones, and no further brackets.
pub(super) fn holds_numbers(mut lexer: Lexer, open: Token) -> bool {
    let (mut numbers, mut at_line_start) = (false, false);
    loop {
        let token = lexer.next();
        match token.kind {
            Kind::Number => (numbers, _) = (true, Row::take(&mut lexer, false)),
            Kind::Close(_) | Kind::End => return numbers,
            Kind::Open(_) | Kind::Assign | Kind::Arrow => return false,
            Kind::Word if !numbers && vocabulary::names_type(token) || token.text == "for" => return false,
            // Arithmetic.
            Kind::Mark if open.kind == Kind::Open('(') && !at_line_start => return false,
            _ => {}
        }
        at_line_start = token.kind == Kind::Newline || at_line_start && matches!(token.kind, Kind::Mark | Kind::Tab);
    }
}

/// Whether the bracket just taken holds rows.
pub(super) fn holds_rows(mut lexer: Lexer) -> bool {
    skip_layout(&mut lexer);
    let Some((open, _)) = open_row(&mut lexer).filter(|&(open, _)| holds_numbers(lexer, open)) else { return false };
    Row::take(&mut lexer, true);
    !(close(&mut lexer, open).is_ok() && is_computed(lexer))
}

/// Whether the list just taken is part of a computation, as in `[0] * n` and `[0, 0] for _ in range(n)`.
pub(super) fn is_computed(lexer: Lexer) -> bool {
    matches!(lexer.peek().text, "*" | "+" | "for")
}

/// Reads the rows inside the bracket just taken, and its partner.
pub(super) fn read_rows<'a>(lexer: &mut Lexer<'a>, open: Token<'a>, rows: &mut Vec<Row<'a>>) -> Result<(), InputError> {
    skip_layout(lexer);
    while let Some((row_open, wrappers)) = open_row(lexer) {
        let row = Row::take(lexer, true);
        // A damaged number may come before what stopped the row.
        close(lexer, row_open).or_else(|error| row.check_numbers().and(Err(error)))?;
        if rows.len() == MAX_QUEUED {
            return Err(TextFault::TooManyRows { most: MAX_QUEUED }.at(row.line));
        }
        rows.push(row);
        for _ in 0..wrappers {
            close(lexer, Token { kind: Kind::Open('('), text: "(", ..row_open })?;
        }
        skip_layout(lexer);
        lexer.next_if(Token::separates);
        skip_layout(lexer);
    }
    let token = lexer.peek();
    match token.kind {
        Kind::Number => Err(Number::new(token).stray()),
        Kind::Word => Err(TextFault::WordsBetweenRows { found: excerpt(token.text) }.at(token.line)),
        Kind::Comma => Err(TextFault::EmptyCell {}.at(token.line)),
        Kind::Open(_) => Err(TextFault::UnclearRows {}.at(token.line)),
        _ => close(lexer, open),
    }
}

/// Takes the partner of `open`.
pub(super) fn close(lexer: &mut Lexer, open: Token) -> Result<(), InputError> {
    let token = lexer.next();
    let culprit =
        if matches!(token.kind, Kind::End | Kind::Open(_)) { Token { line: token.line, ..open } } else { token };
    if token.closes(open) { Ok(()) } else { Err(culprit.misplaced()) }
}

/// Takes the type and the opening bracket of a row. Returns that bracket, and the count of calls around it.
fn open_row<'a>(lexer: &mut Lexer<'a>) -> Option<(Token<'a>, usize)> {
    let mut ahead = *lexer;
    for wrappers in 0..=MAX_WRAPPERS {
        let callee = skip_type(&mut ahead);
        let open = ahead.next_if(|token| matches!(token.kind, Kind::Open(_)))?;
        let mut inside = ahead;
        skip_type(&mut inside);
        let may_wrap = open.kind == Kind::Open('(') && callee.is_some_and(|callee| !vocabulary::makes_table(callee));
        if !(may_wrap && matches!(inside.peek().kind, Kind::Open(_))) {
            *lexer = ahead;
            return Some((open, wrappers));
        }
    }
    None
}

/// Takes a type such as `new int[]`, `[]int`, `vec!` or `std::vector<int>`. Returns its last word.
fn skip_type<'a>(lexer: &mut Lexer<'a>) -> Option<Token<'a>> {
    let (mut last_word, mut generic) = (None, false);
    loop {
        let mut ahead = *lexer;
        let token = ahead.next();
        match token.kind {
            Kind::Word if vocabulary::names_type(token) => last_word = Some(token),
            Kind::Symbol if token.text == "&" || last_word.is_some() => {}
            Kind::Mark if last_word.is_some() && token.text.starts_with(['<', '>']) => generic = token.text == "<",
            Kind::Comma | Kind::Number if generic => {}
            Kind::Open('[')
                if ahead.eat(Kind::Close('[')) && (last_word.is_some() || ahead.peek().kind == Kind::Word) => {}
            _ => return last_word,
        }
        *lexer = ahead;
    }
}

/// Takes line breaks, comments, and the marks that begin a line.
fn skip_layout(lexer: &mut Lexer) {
    lexer.skip(|token| token.kind == Kind::Tab || token.text == "\\" || token.is_remark());
    if lexer.peek().kind == Kind::Newline {
        lexer.skip(|token| matches!(token.kind, Kind::Newline | Kind::Tab | Kind::Mark) || token.is_remark());
    }
}
