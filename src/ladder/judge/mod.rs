//! The ladder as a `Judged` puzzle.

mod case;
mod demands;
mod generate;
#[cfg(test)]
mod hint_tests;
mod landmarks;
mod odd_gaps;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::mistakes::{self, Flaw};
use super::{Algorithm, Budget, Check, Event, Ladder};
use crate::code::Texts;
use crate::error::InputError;
use crate::judge::{Case, Dice, Generator, Judged, Mistake};
use crate::puzzle::{Options, Puzzle};
use crate::spot::Spot;
use crate::text::Language;
use crate::trace::Trace;
use case::LadderCase;

impl Judged for Ladder {
    type Flaw = Flaw;
    const MISTAKES: &'static [Mistake<Flaw>] = mistakes::GALLERY;
    const PLAIN_LISTING: Texts = super::code::BACKTRACKING;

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

    fn generate(dice: &mut Dice) -> Vec<Rc<dyn Case>> {
        let mut sieve = generate::Sieve::new();
        loop {
            if let Some(cases) = sieve.advance(dice) {
                return cases;
            }
        }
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

    fn flawed_answer(&self, flaw: Flaw) -> Option<i64> {
        mistakes::answer(self, flaw).map(i64::from)
    }

    fn is_dormant(&self, flaw: Flaw) -> bool {
        mistakes::is_dormant(self, flaw)
    }

    fn flawed_and_right_traces(&self, flaw: Flaw) -> Result<[Trace<Event>; 2], InputError> {
        Ok([mistakes::trace(self, flaw)?, self.trace(Algorithm::Backtracking, Budget::default(), Check::default())?])
    }
}
