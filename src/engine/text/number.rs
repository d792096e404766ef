//! A number as it was written. It is judged only when a grammar asks for its value.

use super::lexer::{Token, fold};
use crate::engine::error::{InputError, TextFault, excerpt};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Number<'a> {
    text: &'a str,
    pub line: usize,
    /// Whether a point in the text is cancelled by a power of ten.
    is_whole: bool,
}

impl<'a> Number<'a> {
    /// Drops the zeros with which a spreadsheet or `NumPy` ends a whole number: `2.0`, `1.200e+01`.
    pub(super) fn new(token: Token<'a>) -> Self {
        let power = token.text.split_once('e').or_else(|| token.text.split_once('E'));
        let (mantissa, power) = power.unwrap_or((token.text, "0"));
        let end = |power: u8| mantissa.find('.').map_or(mantissa.len(), |point| point + 1) + usize::from(power);
        let parts = power.parse().ok().and_then(|power| mantissa.split_at_checked(end(power)));
        let whole = parts.filter(|(whole, rest)| *whole != "." && rest.bytes().all(|byte| byte == b'0'));
        let text = whole.map_or(token.text, |(whole, _)| whole.trim_end_matches('.'));
        Self { text, line: token.line, is_whole: whole.is_some() }
    }

    /// The value of each character, or `None` where it is no digit.
    pub fn digits(self) -> impl Iterator<Item = Option<u8>> + Clone + use<'a> {
        let chars = self.text.chars().filter(move |&c| c != '.' || !self.is_whole);
        chars.map(|c| fold(c).to_digit(10).map(|digit| digit as u8))
    }

    /// Where it starts in the text that it was read from.
    pub(super) fn offset_in(self, text: &str) -> usize {
        self.text.as_ptr().addr() - text.as_ptr().addr()
    }

    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    pub fn starts_with_zero(self) -> bool {
        self.digits().next() == Some(Some(0))
    }

    /// The value of a whole number from 0 up. A huge one gives `usize::MAX`, which is past every limit.
    pub fn value(self) -> Result<usize, InputError> {
        let add = |value: usize, digit: Option<u8>| Some(value.saturating_mul(10).saturating_add(digit?.into()));
        self.digits().try_fold(0, add).ok_or_else(|| TextFault::NotANumber { found: self.quoted() }.at(self.line))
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
