//! Numbers that stand side by side. They are counted once and read again from the text, so none is stored.

use std::iter;

use super::fast;
use super::lexer::{Kind, Lexer, Token};
use super::number::Number;
use crate::error::{InputError, TextFault};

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
    /// Its text, if the only digits there are its numbers, one each.
    pub single_digits: Option<&'a str>,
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
            let before = *lexer;
            let token = lexer.next();
            match token.kind {
                Kind::Number => return (joint, Some(token)),
                Kind::Comma => joint.commas += 1,
                Kind::Tab => joint.tabs += usize::from(!bracketed),
                Kind::Divider => joint.dividers += 1,
                Kind::Quote => joint.quotes += 1,
                Kind::Newline if bracketed => joint.newlines += 1,
                Kind::Mark if joint.newlines > 0 => {}
                Kind::Comment if bracketed && token.inside().peek().kind != Kind::Ellipsis => {}
                _ => {
                    *lexer = before;
                    return (joint, None);
                }
            }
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
        if marks > 1 || marks == 0 && joint.tabs > 1 {
            self.empty_on.get_or_insert(line);
        }
    }
}

impl<'a> Row<'a> {
    /// Takes numbers and what separates them. Only between brackets does a row go on over a line break.
    pub(super) fn take(lexer: &mut Lexer<'a>, bracketed: bool) -> Self {
        Self::take_until(lexer, bracketed, |_| false)
    }

    fn take_until(lexer: &mut Lexer<'a>, bracketed: bool, ends: fn(Joint) -> bool) -> Self {
        let (start, line, joints) = (*lexer, lexer.line, Joints::default());
        let mut row = Self { start, len: 0, line, last_line: line, bracketed, margin: 0, single_digits: None, joints };
        let (mut all_single, mut last_single) = (true, false);
        loop {
            let before = *lexer;
            let (joint, number) = Joint::take(lexer, bracketed);
            let Some(number) = number.filter(|_| row.len == 0 || !ends(joint)) else {
                if bracketed && number.is_none() {
                    row.joints.empty_on = row.joints.empty_on.or((joint.commas > 1).then_some(lexer.line));
                } else {
                    *lexer = before;
                }
                return Self { last_line: lexer.line, single_digits: all_single.then(|| start.until(before)), ..row };
            };
            let step = before.until(*lexer).as_bytes();
            let is_single = number.text.len() == 1 && step.iter().position(u8::is_ascii_digit) == Some(step.len() - 1);
            let repeats = if is_single && last_single { fast::repeats(before.rest.as_bytes(), step.len()) } else { 0 };
            lexer.rest = &lexer.rest[repeats * step.len()..];
            lexer.line += repeats * (lexer.line - before.line);
            // NumPy writes `2.` for 2.
            if bracketed && !lexer.rest.starts_with("..") {
                lexer.take_text(".");
            }
            if row.len == 0 {
                row.line = number.line;
            } else {
                row.joints.add(joint, 1 + repeats, number.line);
            }
            (row.len, all_single, last_single) = (row.len + 1 + repeats, all_single && is_single, is_single);
        }
    }

    /// Notes the separators before the first number. Tabs count only among tabs, since they also indent.
    pub(super) fn with_margin(self, separators: usize, tabs: usize) -> Self {
        Self { margin: separators + if self.joints.tabbed { tabs } else { 0 }, ..self }
    }

    pub(super) fn unbracketed(self) -> Self {
        Self { bracketed: false, ..self }
    }

    /// Whether these are really several rows, as in `0 0; 0 0` and `["00", "00"]`.
    pub(super) fn is_several(self) -> bool {
        let packed_strings = self.bracketed && self.joints.quoted && self.numbers().all(|number| number.width() > 1);
        self.joints.empty_on.is_none()
            && self.joints.may_end_row > 0
            && (self.joints.may_end_row < self.len - 1 || packed_strings)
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
        iter::repeat_with(move || lexer.next())
            .take_while(|token| token.kind != Kind::End)
            .filter(|token| token.kind == Kind::Number)
            .take(self.len)
            .map(Number::new)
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
