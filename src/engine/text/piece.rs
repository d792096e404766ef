//! What a text is made of once its layout is gone.

use std::collections::VecDeque;
use std::mem;

use super::label::Label;
use super::lexer::fold;
use super::number::Number;
use super::row::Row;
use super::vocabulary::SizeName;
use crate::engine::error::{InputError, TextFault, excerpt};

/// A line or literal is queued whole. No puzzle comes near this many rows, but a list of puzzles may.
pub(super) const MAX_QUEUED: usize = 100_000;
const MAX_ROW_CHARS: usize = 20_000;

#[derive(Clone, Debug)]
pub(crate) enum Content<'a> {
    Row(Row<'a>),
    /// A list of rows opens. It has the dimensions of a declaration such as `int map[3][4]`.
    TableStart(Option<[Number<'a>; 2]>),
    TableEnd,
    Size(SizeName, Number<'a>),
    /// An answer, and what it is called.
    Answer(Number<'a>, &'a str),
    Label(Label<'a>),
    /// A rule such as `---`, or a code fence.
    Rule,
    /// A call or object closes, so the sizes named in it cannot be those of a later puzzle.
    ScopeEnd,
    /// The scanner's error. It waits its turn, since a grammar may find an earlier one.
    Fault(InputError),
    End,
}

/// A line of prose or code that holds no data.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words<'a> {
    pub text: &'a str,
    pub line: usize,
}

impl Words<'_> {
    /// What stands between the spaces and separators, as far into the line as a row could reach.
    pub fn fields(self) -> Vec<String> {
        let folded: String = self.text.chars().take(MAX_ROW_CHARS).map(fold).collect();
        folded.split(|c| " \t,;:|=\"'[]{}()".contains(c)).filter(|field| !field.is_empty()).map(Into::into).collect()
    }

    pub fn between_rows(self) -> InputError {
        TextFault::WordsBetweenRows { found: excerpt(self.text) }.at(self.line)
    }
}

/// The lines that were skipped between two pieces.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gap<'a> {
    pub blank_lines: usize,
    /// The first blank line that holds separators, such as `,,,`.
    pub empty_fields_on: Option<usize>,
    pub first_words: Option<Words<'a>>,
    pub last_words: Option<Words<'a>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Piece<'a> {
    pub content: Content<'a>,
    pub line: usize,
    /// What was skipped above it.
    pub gap: Gap<'a>,
}

impl<'a> Piece<'a> {
    pub fn row(&self) -> Option<Row<'a>> {
        if let Content::Row(row) = self.content { Some(row) } else { None }
    }

    pub fn starts_table(&self) -> bool {
        matches!(self.content, Content::TableStart(_))
    }

    pub fn refuse_words(&self) -> Result<(), InputError> {
        self.gap.first_words.map_or(Ok(()), |words| Err(words.between_rows()))
    }

    pub fn refuse_fault(&self) -> Result<(), InputError> {
        if let Content::Fault(error) = &self.content { Err(error.clone()) } else { Ok(()) }
    }

    /// The error for this piece standing where a puzzle still needs rows.
    pub fn cuts_short(&self, missing: TextFault) -> InputError {
        self.refuse_words().and_then(|()| self.refuse_fault()).err().unwrap_or_else(|| missing.at(self.line))
    }
}

/// The pieces that are scanned and not yet read.
#[derive(Default)]
pub(super) struct Queue<'a> {
    pub pieces: VecDeque<Piece<'a>>,
    pub gap: Gap<'a>,
    last_was_row: bool,
    decimals_on: Option<usize>,
}

impl<'a> Queue<'a> {
    pub fn push(&mut self, content: Content<'a>, line: usize) -> Result<(), InputError> {
        if self.pieces.len() >= MAX_QUEUED {
            return Err(TextFault::TooManyRows { most: MAX_QUEUED }.at(line));
        }
        self.push_unchecked(content, line);
        Ok(())
    }

    pub fn push_rows(&mut self, numbers: Row<'a>) -> Result<(), InputError> {
        if numbers.may_be_decimals() && self.decimals_on.replace(numbers.line) == Some(numbers.line - 1) {
            return Err(TextFault::UnclearRows {}.at(numbers.line));
        }
        numbers.split().try_for_each(|row| self.push(Content::Row(row), row.line))
    }

    pub fn skip_words(&mut self, words: Words<'a>) {
        (self.gap.first_words, self.gap.last_words) = (self.gap.first_words.or(Some(words)), Some(words));
    }

    pub fn is_right_below_row(&self) -> bool {
        self.last_was_row && self.gap.blank_lines == 0
    }

    pub fn push_unchecked(&mut self, content: Content<'a>, line: usize) {
        self.last_was_row = matches!(content, Content::Row(_));
        self.pieces.push_back(Piece { content, line, gap: mem::take(&mut self.gap) });
    }
}
