//! Reads a city from text.

use super::City;
use crate::error::InputError;
use crate::text::{self, Reading, TextFault};

impl City {
    /// Reads the one puzzle in `text`.
    ///
    /// # Errors
    /// If the text is damaged, breaks a rule, or does not hold exactly one puzzle.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let numbers = text::numbers(text)?;
        let [rows, columns, ref cells @ ..] = numbers[..] else { return Err(TextFault::NotPlain {}.into()) };
        let mut puzzle = Self::new(rows, columns)?;
        if cells.len() != rows * columns {
            return Err(TextFault::NotPlain {}.into());
        }
        for (index, &digit) in cells.iter().enumerate() {
            puzzle.set(
                puzzle.spot(index),
                u8::try_from(digit).ok().and_then(super::Cell::from_digit).ok_or(TextFault::NotPlain {})?,
            )?;
        }
        Ok(puzzle)
    }

    pub(crate) fn read(text: &str) -> Result<Vec<Reading<Self>>, InputError> {
        Ok(vec![Reading { puzzle: Self::parse(text)?, expected: None, line: 1, title: None }])
    }
}
