//! The city as a `Judged` puzzle.

mod case;
mod drills;
mod generate;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::mistakes::Flaw;
use super::{Cell, City};
use crate::engine::code::Files;
use crate::engine::error::InputError;
use crate::engine::puzzle::Options;
use crate::engine::run::Mistaken;
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::programs::judge::{Case, Cases, Generator, Judged};

impl Judged for City {
    const PLAIN_LISTING: Files = super::code::TABLE;

    /// Java fills the contest's largest map too soon to be timed. C++ would too, but for the time that `cin` takes in wasm.
    fn yardstick(language: Language) -> Rc<dyn Case> {
        let side = if language == Language::Java { 1400 } else { 400 };
        Rc::new(Self::new(side, side).expect("it is within the limits"))
    }

    fn drills(function: &str) -> Option<Cases> {
        drills::drills(function)
    }

    fn generator() -> Generator {
        Box::new(|dice| Some(generate::cities(dice).into_iter().map(Self::into_case).collect()))
    }

    fn hint_for(mistake: &'static str) -> &'static str {
        // From outside, a memo that is never read looks just like no memo.
        if Self::flaw(mistake) == Some(Flaw::MemoNeverRead) { "repeated-work" } else { mistake }
    }

    fn answer_under(&self, _: &Options) -> Result<i64, InputError> {
        Ok(self.expected())
    }

    fn into_case(self) -> Rc<dyn Case> {
        Rc::new(self)
    }
}

/// A city within the contest's limits, drawn cell by cell. The start and the goal are not asked for, and stay free.
fn drawn(rows: usize, columns: usize, cell: &mut dyn FnMut(Spot) -> Cell) -> Option<City> {
    let mut city = City::new(rows, columns).ok().filter(|_| rows.max(columns) <= City::CONTEST_SIDE)?;
    for index in 1..rows * columns - 1 {
        let spot = city.spot(index);
        city.set(spot, cell(spot)).ok()?;
    }
    Some(city)
}
