//! What is carried from line to line: the open brackets, and the name and sizes of a table that may be to come.

use super::change::{self, Store};
use super::program::{MAX_WORDS, Program, may_be_sizes};
use crate::engine::error::{InputError, TextFault};
use crate::engine::text::lexer::{Kind, Lexer, Token};
use crate::engine::text::piece::{Content, Queue};
use crate::engine::text::row::Row;
use crate::engine::text::vocabulary::{self, HELPERS, LabelWord, SOLVERS};

const MAX_DEPTH: usize = 64;

struct Bracket<'a> {
    open: Token<'a>,
    callee: Token<'a>,
    holds_data: bool,
    holds_table: bool,
}

#[derive(Default)]
pub(in crate::engine::text) struct Scan<'a> {
    pub lexer: Lexer<'a>,
    pub queue: Queue<'a>,
    pub program: Program<'a>,
    words: usize,
    brackets: Vec<Bracket<'a>>,
    /// The variable that is being set or added to.
    pub name: Option<Token<'a>>,
    /// The last name of `m, n, grid = 2, 3, …`.
    pub(super) unpacked: Option<Token<'a>>,
    pub stores: Vec<Store<'a>>,
    pub(super) arguments: Option<Row<'a>>,
    pub(super) after_comma: bool,
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a str, program: Program<'a>) -> Self {
        Self { lexer: Lexer::new(text, 1), program, ..Self::default() }
    }

    /// Counts one word, sign or empty line that is no part of a row.
    pub fn count_word(&mut self) -> Result<(), InputError> {
        self.words += 1;
        let too_many = || TextFault::TooManyWords { most: MAX_WORDS }.at(self.lexer.line);
        if self.words > MAX_WORDS { Err(too_many()) } else { Ok(()) }
    }

    pub(super) fn open(&mut self, open: Token<'a>, callee: Token<'a>) -> Result<(), InputError> {
        if self.brackets.len() == MAX_DEPTH {
            return Err(TextFault::NestedTooDeep { most: MAX_DEPTH }.at(open.line));
        }
        self.brackets.push(Bracket { open, callee, holds_data: false, holds_table: false });
        Ok(())
    }

    /// Prose need not balance its brackets, so one with no partner is an error only near data, or when `strict`.
    pub(super) fn close(&mut self, close: Token, strict: bool) -> Result<(), InputError> {
        self.arguments = None;
        match self.brackets.pop() {
            Some(Bracket { open, holds_table: false, .. }) if close.closes(open) => Ok(()),
            Some(bracket) if close.closes(bracket.open) => self.queue.push(Content::ScopeEnd, close.line),
            bracket if strict || bracket.as_ref().is_some_and(|bracket| bracket.holds_data) => Err(close.misplaced()),
            _ => Ok(()),
        }
    }

    /// Queues the sizes of the table or row that comes next: the numbers before it, or those of the call that it goes to.
    pub(super) fn start_data(&mut self, is_table: bool, line: usize) -> Result<(), InputError> {
        for bracket in &mut self.brackets {
            bracket.holds_data = true;
            bracket.holds_table |= is_table;
        }
        let variable = self.name.or(self.unpacked).filter(|_| !self.is_in_call(SOLVERS, 2));
        self.stores.extend(variable.map(|name| Store { name, is_table }));
        let passed = self.name.and_then(|name| self.program.call(name)?.take());
        match passed.filter(|_| self.arguments.is_none()) {
            Some(sizes) => self.queue.push(Content::Row(sizes), line),
            None => self.release_arguments(),
        }
    }

    /// The error for the first change to a puzzle's variable, up to the line `until`.
    pub fn find_change(&mut self, text: &'a str, until: usize) -> Option<InputError> {
        change::find(text, &self.stores, &mut self.program, until)
    }

    pub fn release_arguments(&mut self) -> Result<(), InputError> {
        self.arguments.take().map_or(Ok(()), |row| self.queue.push_rows(row))
    }

    /// Whether the next list is used as a puzzle, or named as one. Outside programs, nearly any list is.
    pub(super) fn wants_data(&mut self, is_suspect: bool) -> bool {
        let Some(name) = self.name else { return true };
        self.is_in_call(SOLVERS, 2)
            || self.arguments.is_some_and(may_be_sizes)
            || self.program.call(name).is_some()
            || vocabulary::label_word(name) == Some(LabelWord::Heading) && name.text != "in"
            || !self.program.is_code && !is_suspect && !name.is_among(HELPERS)
    }

    pub fn check_closed(&self, last_line: usize) -> Result<(), InputError> {
        let Some(bracket) = self.brackets.iter().rfind(|bracket| bracket.holds_data) else { return Ok(()) };
        Err(Token { line: last_line, ..bracket.open }.misplaced())
    }

    pub fn is_outside_brackets(&self) -> bool {
        self.brackets.is_empty()
    }

    /// In an object or a function that has shown no table yet, an answer is not that of an earlier puzzle.
    pub fn may_hold_answer(&self) -> bool {
        self.brackets.last().is_none_or(|bracket| bracket.holds_data)
    }

    /// Whether the next thing would be an element of a list.
    pub(super) fn is_in_list(&self) -> bool {
        self.brackets.last().is_some_and(|bracket| self.after_comma || bracket.open.kind == Kind::Open('['))
    }

    /// The call may be further out, as in `add(new ArrayList<>(List.of(…)))`.
    pub(super) fn is_in_call(&self, callees: &str, within: usize) -> bool {
        self.brackets.iter().rev().take(within).any(|bracket| bracket.callee.is_among(callees))
    }
}
