//! The fast exact solver.
//!
//! The ladder permutes its tokens, and a permutation falls into cycles. One new rung either splits a cycle in two or
//! joins two, and a repaired ladder has one cycle for each line. So a repair needs at least `lines - cycles` rungs,
//! and that many plus an even number. The solver deepens from there, two rungs at a time (IDA*).
//!
//! [`plain`] is that search as a learner would write it. [`tuned`] finds the same repair on the hardest ladders too.

#[allow(dead_code, reason = "it is here to be read, and to test `tuned`")]
mod plain;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trace;
mod tuned;
pub(super) mod wires;

use serde::Serialize;
use tsify::Tsify;

use super::Ladder;
use crate::engine::spot::Spot;
pub(super) use trace::record;
pub(crate) use tuned::{Patience, Unsettled, repair, stuck_token};

/// What is known about the fewest rungs so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Bounds {
    pub at_least: usize,
    /// The rungs of the best repair found, once there is one.
    pub at_most: Option<usize>,
    /// That repair, in row-major order. It may be over the budget.
    pub added: Vec<Spot>,
}

/// The cycles of the ladder's permutation: each token is followed by the line on which it ends.
pub(crate) fn cycles_of(ladder: &Ladder) -> Vec<Vec<usize>> {
    let destinations = ladder.destinations();
    let mut cycles: Vec<Vec<usize>> = Vec::new();
    for first in 1..=ladder.lines() {
        if !cycles.iter().any(|cycle| cycle.contains(&first)) {
            let next = |&token: &usize| Some(destinations[token - 1]).filter(|&line| line != first);
            cycles.push(std::iter::successors(Some(first), next).collect());
        }
    }
    cycles
}
