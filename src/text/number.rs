//! A number as it was written. It is judged only when a grammar asks for its value.

use super::fault::{TextFault, excerpt};
use super::lexer::{Token, fold};
use crate::error::InputError;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Number<'a> {
    text: &'a str,
    pub line: usize,
}

impl<'a> Number<'a> {
    /// Drops the `.0` with which a spreadsheet may end a whole number.
    pub(super) fn new(token: Token<'a>) -> Self {
        let whole = match token.text.as_bytes() {
            [b'0', b'.', ..] | [b'1'..=b'9' | b'-', _, _, ..] => token.text.trim_end_matches('0').strip_suffix('.'),
            _ => None,
        };
        Self { text: whole.filter(|whole| whole.len() + 1 < token.text.len()).unwrap_or(token.text), line: token.line }
    }

    /// The value of each character, or `None` where it is no digit.
    pub fn digits(self) -> impl Iterator<Item = Option<u8>> + Clone + use<'a> {
        self.text.chars().map(|c| fold(c).to_digit(10).map(|digit| digit as u8))
    }

    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    pub fn starts_with_zero(self) -> bool {
        self.digits().next() == Some(Some(0))
    }

    /// The value of a whole number from 0 up. A huge one gives `usize::MAX`, which is past every limit.
    pub fn value(self) -> Result<usize, InputError> {
        self.digits()
            .try_fold(0_usize, |value, digit| Some(value.saturating_mul(10).saturating_add(digit?.into())))
            .ok_or_else(|| TextFault::NotANumber { found: self.quoted() }.at(self.line))
    }

    /// The value as an answer, which may be negative.
    pub fn answer(self) -> Option<i64> {
        self.text.chars().take(24).map(fold).collect::<String>().parse().ok()
    }

    pub fn quoted(self) -> String {
        excerpt(self.text)
    }

    pub fn stray(self) -> InputError {
        TextFault::StrayNumber { found: self.quoted() }.at(self.line)
    }
}
