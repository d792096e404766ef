//! Wrong variants of `backtracking`. Each also exists as a program in `content/listings/ladder/mistakes`.

mod flawed_ladder;
mod search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tree;

pub(super) use flawed_ladder::{FlawedLadder, swaps_needed};
#[cfg(test)]
pub(super) use search::{answer, record, trace};

use super::{Algorithm, Budget, Check, Event, Ladder};
use crate::engine::error::InputError;
use crate::engine::run::{Mistake, Mistaken};
use crate::engine::spot::Spot;
use crate::engine::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    SkipsFirstSlot,
    ForgetsToRemove,
    /// Each later row is searched from the gap of the newest rung on.
    CarriesStartGap,
    /// One search to the full budget stops at any repair.
    TakesFirstRepair,
    LetsRungsTouch,
    /// Rungs in gaps `b` and `b + 2` look as if there were one in gap `b + 1` too.
    MarksBothEnds,
    /// A branch is dropped if more gaps hold an odd number of rungs than there are rungs still to place.
    PrunesOddGaps,
    /// The same test, once, against the budget.
    RejectsOddGaps,
    /// Every call loops from the first slot, so each set of rungs is tried in every order. It is only slow.
    RestartsEachLevel,
}

impl Flaw {
    /// Where the loop begins in the call below the `newest` rung, or in the first call of a round.
    fn first_slot(self, ladder: &Ladder, newest: Option<Spot>) -> usize {
        let newest = newest.filter(|_| self != Self::RestartsEachLevel);
        newest.map_or(usize::from(self == Self::SkipsFirstSlot), |rung| ladder.index_of(rung) + 1)
    }

    /// That call, as the listing makes it.
    fn label(self, ladder: &Ladder, newest: Option<Spot>, remaining: usize) -> String {
        let start = self.first_slot(ladder, newest);
        match self {
            Self::CarriesStartGap => {
                format!("search({start}, {remaining}, {})", newest.map_or(1, |rung| 2 * rung.column - 1))
            }
            Self::RestartsEachLevel => format!("search({remaining})"),
            _ => format!("search({start}, {remaining})"),
        }
    }
}

const fn mistake(id: &'static str, flaw: Flaw, counterexample: &'static str) -> Mistake<Flaw> {
    Mistake { id, algorithm: "backtracking", counterexample, flaw }
}

impl Mistaken for Ladder {
    const MISTAKES: &'static [Mistake<Flaw>] = &[
        mistake("skips-first-slot", Flaw::SkipsFirstSlot, "2 1 2\n2 1\n"),
        mistake("forgets-to-remove", Flaw::ForgetsToRemove, "3 1 2\n1 2\n"),
        mistake("carries-start-gap", Flaw::CarriesStartGap, "4 2 2\n1 1\n2 3\n"),
        mistake("takes-first-repair", Flaw::TakesFirstRepair, "4 1 2\n1 1\n"),
        mistake("lets-rungs-touch", Flaw::LetsRungsTouch, "3 2 3\n1 1\n2 2\n"),
        mistake("marks-both-ends", Flaw::MarksBothEnds, "4 2 2\n1 1\n1 3\n"),
        mistake("prunes-odd-gaps", Flaw::PrunesOddGaps, "4 5 7\n1 1\n1 3\n2 2\n3 1\n4 2\n"),
        mistake("rejects-odd-gaps", Flaw::RejectsOddGaps, "5 8 7\n1 1\n1 3\n2 2\n2 4\n3 1\n4 2\n5 1\n6 2\n"),
        mistake("restarts-each-level", Flaw::RestartsEachLevel, "6 1 1\n1 1\n"),
    ];

    fn flawed_answer(&self, flaw: Flaw) -> Option<i64> {
        search::answer(self, flaw).map(i64::from)
    }

    fn is_dormant(&self, flaw: Flaw) -> bool {
        search::is_dormant(self, flaw)
    }

    fn flawed_and_right_traces(&self, flaw: Flaw) -> Result<[Trace<Event>; 2], InputError> {
        Ok([search::trace(self, flaw)?, self.trace(Algorithm::Backtracking, Budget::default(), Check::default())?])
    }
}
