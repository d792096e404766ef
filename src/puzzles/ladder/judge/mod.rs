//! The ladder as a `Judged` puzzle.

mod case;
mod demands;
mod drills;
mod generate;
#[cfg(test)]
mod hint_tests;
mod landmarks;
mod odd_gaps;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::{Algorithm, Ladder};
use crate::engine::code::Files;
use crate::engine::error::InputError;
use crate::engine::puzzle::{Options, Puzzle};
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::programs::judge::{Case, Cases, Generator, Judged};
use case::LadderCase;

impl Judged for Ladder {
    const PLAIN_LISTING: Files = super::code::BACKTRACKING;

    /// Four pairs of tokens are swapped in the last row, so the search tries every set of three rungs in vain.
    fn yardstick(language: Language) -> Rc<dyn Case> {
        // No limit is less than the yardstick's, so each is about what the contest allowed the language on any ladder.
        let rows = match language {
            Language::Python => 8,
            Language::Cpp => 25,
            Language::Java => Self::CONTEST_ROWS,
        };
        let empty = Self::new(Self::CONTEST_LINES, rows).expect("it is within the limits");
        empty.with(&[3, 5, 7, 9].map(|gap| Spot::new(rows, gap))).into_case()
    }

    fn drills(function: &str) -> Option<Cases> {
        drills::drills(function)
    }

    fn generator() -> Generator {
        let mut sieve = generate::Sieve::new();
        Box::new(move |dice| sieve.advance(dice))
    }

    fn probes() -> Vec<Rc<dyn Case>> {
        odd_gaps::PROBES.iter().filter_map(|text| Self::read_case(text).ok()).collect()
    }

    fn read_case(text: &str) -> Result<Rc<dyn Case>, InputError> {
        Ok(Rc::new(LadderCase::as_written(Self::parse(text)?, text)))
    }

    fn answer_under(&self, options: &Options) -> Result<i64, InputError> {
        Ok(self.solve(Algorithm::Cycles, Self::settings(options)?.budget)?.answer.into())
    }

    fn into_case(self) -> Rc<dyn Case> {
        Rc::new(LadderCase::sorted(self))
    }
}
