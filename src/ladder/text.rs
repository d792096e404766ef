//! Reads a ladder from text.

use super::Ladder;
use crate::error::InputError;
use crate::text::{self, Reading, TextFault};

impl Ladder {
    /// Reads the one puzzle in `text`.
    ///
    /// # Errors
    /// If the text is damaged, breaks a rule, or does not hold exactly one puzzle.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let numbers = text::numbers(text)?;
        let [lines, count, rows, ref rungs @ ..] = numbers[..] else { return Err(TextFault::NotPlain {}.into()) };
        if rungs.len() != count.saturating_mul(2) {
            return Err(TextFault::NotPlain {}.into());
        }
        let mut puzzle = Self::new(lines, rows)?;
        for rung in rungs.chunks(2) {
            puzzle.add(crate::Spot::new(rung[0], rung[1]))?;
        }
        Ok(puzzle)
    }

    pub(crate) fn read(text: &str) -> Result<Vec<Reading<Self>>, InputError> {
        Ok(vec![Reading { puzzle: Self::parse(text)?, expected: None, line: 1, title: None }])
    }
}
