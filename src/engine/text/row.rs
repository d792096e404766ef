//! Numbers that stand side by side. They are counted once and read again from the text, so none is stored.

use std::iter;

use super::fast::{self, Digits};
use super::lexer::{Kind, Lexer, Token};
use super::number::Number;
use crate::engine::error::{InputError, TextFault};

/// The numbers on one line, or in one pair of brackets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row<'a> {
    start: Lexer<'a>,
    pub len: usize,
    pub line: usize,
    pub last_line: usize,
    pub bracketed: bool,
    /// The empty fields before the first number. Rows that differ in this have an empty cell.
    pub margin: usize,
    /// Its cells in bulk, if every number is one digit and is written like the others.
    pub digits: Option<Digits<'a>>,
    joints: Joints,
}

/// What stands between two numbers.
#[derive(Clone, Copy, Debug, Default)]
struct Joint {
    commas: usize,
    tabs: usize,
    dividers: usize,
    quotes: usize,
    newlines: usize,
}

impl Joint {
    /// Takes everything up to the next number, or up to what ends the row.
    fn take<'a>(lexer: &mut Lexer<'a>, bracketed: bool) -> (Self, Option<Token<'a>>) {
        let mut joint = Self::default();
        loop {
            let mut ahead = *lexer;
            let token = ahead.next();
            match token.kind {
                Kind::Number => return (joint, lexer.next_if(|_| true)),
                Kind::Comma => joint.commas += 1,
                Kind::Tab => joint.tabs += usize::from(!bracketed),
                Kind::Divider => joint.dividers += 1,
                Kind::Quote => joint.quotes += 1,
                Kind::Newline if bracketed => joint.newlines += 1,
                _ if token.kind == Kind::Mark && joint.newlines > 0 || bracketed && token.is_remark() => {}
                _ => return (joint, None),
            }
            *lexer = ahead;
        }
    }

    fn may_end_row(self) -> bool {
        self.dividers > 0 || self.quotes > 1 || self.newlines > 0
    }
}

/// What the joints of a row have been, in sum.
#[derive(Clone, Copy, Debug, Default)]
struct Joints {
    /// One bit each for spaces alone, a comma and a divider.
    styles: u8,
    may_end_row: usize,
    tabbed: bool,
    quoted: bool,
    empty_on: Option<usize>,
}

impl Joints {
    fn add(&mut self, joint: Joint, times: usize, line: usize) {
        let marks = joint.commas + joint.dividers;
        self.styles |= if joint.dividers > 0 { 4 } else { 1 << joint.commas.min(1) };
        self.may_end_row += times * usize::from(joint.may_end_row());
        self.tabbed |= joint.tabs > 0 && marks == 0;
        self.quoted |= joint.quotes > 1;
        self.empty_on = self.empty_on.or((marks > 1 || marks == 0 && joint.tabs > 1).then_some(line));
    }
}

impl<'a> Row<'a> {
    /// Takes numbers and what separates them. Only between brackets does a row go on over a line break.
    pub(super) fn take(lexer: &mut Lexer<'a>, bracketed: bool) -> Self {
        Self::take_until(lexer, bracketed, |_| false)
    }

    fn take_until(lexer: &mut Lexer<'a>, bracketed: bool, ends: fn(Joint) -> bool) -> Self {
        let (start, line, joints) = (*lexer, lexer.line, Joints::default());
        let mut row = Self { start, len: 0, line, last_line: line, bracketed, margin: 0, digits: None, joints };
        let (mut first_shape, mut last_shape) = (None, None);
        loop {
            let before = *lexer;
            // NumPy writes `2.` for 2.
            _ = bracketed && row.len > 0 && !lexer.rest.starts_with("../..") && lexer.take_text(".");
            let (joint, number) = Joint::take(lexer, bracketed);
            let Some(number) = number.filter(|_| row.len == 0 || !ends(joint)) else {
                if bracketed && number.is_none() {
                    row.joints.empty_on = row.joints.empty_on.or((joint.commas > 1).then_some(lexer.line));
                } else {
                    *lexer = before;
                }
                let digits = first_shape.map(|shape| Digits { text: start.until(before), shape });
                return Self { last_line: lexer.line, digits, ..row };
            };
            let step = before.until(*lexer);
            let shape = fast::shape(step, number.text);
            let is_like_last = shape.is_some() && shape == last_shape;
            let repeats = if is_like_last { fast::repeats(before.rest, step, number.text) } else { 0 };
            lexer.rest = &lexer.rest[repeats * step.len()..];
            lexer.line += repeats * (lexer.line - before.line);
            if row.len == 0 {
                (row.line, first_shape) = (number.line, shape);
            } else {
                row.joints.add(joint, 1 + repeats, number.line);
            }
            row.len += 1 + repeats;
            (first_shape, last_shape) = (shape.filter(|_| shape == first_shape), shape);
        }
    }

    /// Notes the separators before the first number. Tabs also indent, so they count only among tabs or before one digit.
    pub(super) fn with_margin(self, separators: usize, tabs: usize) -> Self {
        let is_one_digit = self.lone_number().is_some_and(|number| number.width() == 1);
        Self { margin: separators + if self.joints.tabbed || is_one_digit { tabs } else { 0 }, ..self }
    }

    /// Whether these are really several rows, as in `0 0; 0 0` and `["00", "00"]`.
    pub(super) fn is_several(self) -> bool {
        let packed_strings = self.bracketed && self.joints.quoted && self.numbers().all(|number| number.width() > 1);
        let Joints { empty_on, may_end_row, .. } = self.joints;
        empty_on.is_none() && may_end_row > 0 && (may_end_row < self.len - 1 || packed_strings)
    }

    /// The rows that these numbers make.
    pub(super) fn split(self) -> impl Iterator<Item = Self> {
        let (several, mut lexer, mut left) = (self.is_several(), self.start, self.len.max(1));
        iter::from_fn(move || {
            (left > 0).then(|| {
                let row = if several { Self::take_until(&mut lexer, self.bracketed, Joint::may_end_row) } else { self };
                left = left.saturating_sub(row.len.max(1));
                Self { margin: self.margin, ..row }
            })
        })
    }

    pub fn numbers(self) -> impl Iterator<Item = Number<'a>> + Clone {
        let mut lexer = self.start;
        let tokens = iter::repeat_with(move || lexer.next()).take_while(|token| token.kind != Kind::End);
        tokens.filter(|token| token.kind == Kind::Number).take(self.len).map(Number::new)
    }

    pub fn check_numbers(self) -> Result<(), InputError> {
        self.numbers().try_for_each(|number| number.value().map(drop))
    }

    pub fn first(self) -> Option<Number<'a>> {
        self.numbers().next()
    }

    /// The number of a line that holds nothing else.
    pub fn lone_number(self) -> Option<Number<'a>> {
        self.first().filter(|_| self.len == 1 && !self.bracketed)
    }

    /// Whether it may be one row with decimal commas, as `0,0;2,0` is.
    pub(super) fn may_be_decimals(self) -> bool {
        !self.bracketed && self.joints.styles == 6 && self.len == 2 * (self.joints.may_end_row + 1)
    }

    /// Whether it may come from a spreadsheet, where a line of separators is a row of empty cells.
    pub fn is_delimited(self) -> bool {
        self.joints.tabbed || self.joints.styles > 1
    }

    /// Refuses a row with an empty field, or one such as `0,0 0,0` that may be several.
    pub fn check_separators(self) -> Result<(), InputError> {
        match self.joints.empty_on {
            Some(line) => Err(TextFault::EmptyCell {}.at(line)),
            None if self.joints.styles.count_ones() > 1 => Err(TextFault::UnclearRows {}.at(self.line)),
            None => Ok(()),
        }
    }
}
