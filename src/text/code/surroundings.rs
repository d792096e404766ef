//! What code carries from line to line: its open brackets, and numbers that may be the sizes of a table to come.

use crate::error::InputError;
use crate::text::fault::{TextFault, excerpt};
use crate::text::lexer::{Kind, Token};
use crate::text::piece::{Content, Queue};
use crate::text::row::Row;
use crate::text::vocabulary;

const MAX_DEPTH: usize = 64;

struct Bracket<'a> {
    open: Token<'a>,
    callee: Token<'a>,
    holds_data: bool,
    holds_table: bool,
}

#[derive(Default)]
pub(in crate::text) struct Surroundings<'a> {
    brackets: Vec<Bracket<'a>>,
    pub(super) arguments: Option<Row<'a>>,
    pub(super) after_comma: bool,
}

impl<'a> Surroundings<'a> {
    pub(super) fn open(&mut self, open: Token<'a>, callee: Token<'a>) -> Result<(), InputError> {
        if self.brackets.len() == MAX_DEPTH {
            return Err(TextFault::NestedTooDeep { most: MAX_DEPTH }.at(open.line));
        }
        self.brackets.push(Bracket { open, callee, holds_data: false, holds_table: false });
        Ok(())
    }

    /// Prose need not balance its brackets, so one with no partner is an error only near data, or when `strict`.
    pub(super) fn close(&mut self, close: Token, strict: bool, queue: &mut Queue<'a>) -> Result<(), InputError> {
        self.arguments = None;
        let matches =
            |bracket: &Bracket| matches!((bracket.open.kind, close.kind), (Kind::Open(a), Kind::Close(b)) if a == b);
        match self.brackets.pop() {
            Some(bracket) if matches(&bracket) && bracket.holds_table => queue.push(Content::ScopeEnd, close.line),
            Some(bracket) if matches(&bracket) => Ok(()),
            bracket if strict || bracket.as_ref().is_some_and(|bracket| bracket.holds_data) => Err(close.misplaced()),
            _ => Ok(()),
        }
    }

    pub(super) fn note_data(&mut self, is_table: bool) {
        for bracket in &mut self.brackets {
            bracket.holds_data = true;
            bracket.holds_table |= is_table;
        }
    }

    /// Arguments go on to the next line only inside brackets. Returns those that are left over.
    pub(super) fn end_line(&mut self) -> Option<Row<'a>> {
        self.arguments.take_if(|_| self.brackets.is_empty())
    }

    pub fn release_arguments(&mut self, queue: &mut Queue<'a>) -> Result<(), InputError> {
        self.arguments.take().map_or(Ok(()), |row| queue.push_rows(row))
    }

    pub fn check_closed(&self, last_line: usize) -> Result<(), InputError> {
        let unclosed = self.brackets.iter().rfind(|bracket| bracket.holds_data);
        unclosed.map_or(Ok(()), |bracket| {
            Err(TextFault::UnbalancedBracket { found: excerpt(bracket.open.text) }.at(last_line))
        })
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

    pub(super) fn is_in_solver_call(&self) -> bool {
        self.brackets.last().is_some_and(|bracket| vocabulary::names_solver(bracket.callee))
    }

    /// The call may be one bracket further out, as in `add(new ArrayList<>(List.of(…)))`.
    pub(super) fn is_in_append_call(&self) -> bool {
        self.brackets.iter().rev().take(2).any(|bracket| vocabulary::appends_row(bracket.callee))
    }
}
