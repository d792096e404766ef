//! Wrong variants of `backtracking`. Each also exists as a program in `ladder/code/listings/mistakes`.

mod flawed_ladder;
mod search;
mod tree;

pub(super) use flawed_ladder::{FlawedLadder, swaps_needed};
#[cfg(test)]
pub(super) use search::record;
pub(super) use search::{answer, is_dormant, trace};

use crate::judge::Mistake;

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
}

const fn mistake(id: &'static str, flaw: Flaw, counterexample: &'static str) -> Mistake<Flaw> {
    Mistake { id, algorithm: "backtracking", counterexample, flaw }
}

pub(super) const GALLERY: &[Mistake<Flaw>] = &[
    mistake("skips-first-slot", Flaw::SkipsFirstSlot, "2 1 2\n2 1\n"),
    mistake("forgets-to-remove", Flaw::ForgetsToRemove, "3 1 2\n1 2\n"),
    mistake("carries-start-gap", Flaw::CarriesStartGap, "4 2 2\n1 1\n2 3\n"),
    mistake("takes-first-repair", Flaw::TakesFirstRepair, "4 1 2\n1 1\n"),
    mistake("lets-rungs-touch", Flaw::LetsRungsTouch, "3 2 3\n1 1\n2 2\n"),
    mistake("marks-both-ends", Flaw::MarksBothEnds, "4 2 2\n1 1\n1 3\n"),
    mistake("prunes-odd-gaps", Flaw::PrunesOddGaps, "4 5 7\n1 1\n1 3\n2 2\n3 1\n4 2\n"),
    mistake("rejects-odd-gaps", Flaw::RejectsOddGaps, "5 8 7\n1 1\n1 3\n2 2\n2 4\n3 1\n4 2\n5 1\n6 2\n"),
];
