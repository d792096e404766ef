//! The ladder as a `Judged` puzzle.

mod case;
mod demands;
mod generate;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::mistakes::{self, Flaw};
use super::{Algorithm, Budget, Check, Event, Ladder};
use crate::error::InputError;
use crate::judge::{Case, Dice, Judged, Mistake};
use crate::trace::Trace;
use case::LadderCase;

impl Judged for Ladder {
    type Flaw = Flaw;
    const MISTAKES: &'static [Mistake<Flaw>] = mistakes::GALLERY;

    fn generate(dice: &mut Dice) -> Vec<Rc<dyn Case>> {
        generate::cases(dice)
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
