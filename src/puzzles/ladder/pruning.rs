//! Pruning: giving up a branch of the search that cannot succeed.
//!
//! One more rung swaps the ends of two tokens. So it brings at most two of them home, and it splits at most one cycle.
//! Either fact gives a number of rungs that any repair still needs. A branch with fewer left holds no repair, so
//! cutting it changes nothing but the time.

use super::cycles::cycles_of;
use super::{Event, Ladder, Prune};

impl Prune {
    /// The fewest rungs that could repair a ladder of `lines` with so many tokens `missing` home, and so many `cycles`.
    pub(super) fn needed(self, lines: usize, missing: impl FnOnce() -> usize, cycles: impl FnOnce() -> usize) -> usize {
        match self {
            Self::None => 0,
            Self::Misplaced => missing().div_ceil(2),
            Self::Cycles => lines - cycles(),
        }
    }
}

/// The step that gives up on this ladder, if `remaining` more rungs cannot repair it.
pub(super) fn cut(ladder: &Ladder, prune: Prune, remaining: usize) -> Option<Event> {
    let missing = || (1..=ladder.lines()).filter(|&token| ladder.destination(token) != token).count();
    let cycles = || cycles_of(ladder).len();
    let needed = prune.needed(ladder.lines(), missing, cycles);
    (needed > remaining).then(|| Event::Cut { missing: missing(), cycles: cycles(), needed, remaining })
}
