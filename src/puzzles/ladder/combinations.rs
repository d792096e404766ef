//! Brute force over combinations.
//!
//! List the slots that are free at the start. For each size, take their combinations in lexicographic order, reject
//! those whose rungs touch each other, and check the rest. It meets the same ladders as backtracking, in the same
//! order, but finds out about touching rungs only once a whole combination is chosen.

use itertools::Itertools;

use super::check::check;
use super::{Check, Event, Ladder};
use crate::engine::spot::Spot;

/// The first repair of at most `budget` rungs, or `None` if there is none. `watch` sees each step.
pub(super) fn search(ladder: &Ladder, budget: usize, how: Check, mut watch: impl FnMut(&Event)) -> Option<Vec<Spot>> {
    let free: Vec<Spot> = ladder.free_slots().collect();
    watch(&Event::List { slots: free.len() });
    for depth in 0..=budget {
        watch(&Event::Deepen { depth });
        for rungs in free.iter().copied().combinations(depth) {
            watch(&Event::Choose { rungs: rungs.clone() });
            let verdict = judge(ladder, &rungs, how);
            watch(&verdict);
            if matches!(verdict, Event::Check { passed: true, .. }) {
                return Some(rungs);
            }
        }
    }
    None
}

/// Rejects or checks one combination.
pub(super) fn judge(ladder: &Ladder, rungs: &[Spot], how: Check) -> Event {
    match rungs.windows(2).find(|pair| touch(pair[0], pair[1])) {
        Some(pair) => Event::Reject { touching: [pair[0], pair[1]] },
        None => check(&ladder.with(rungs), how),
    }
}

/// Whether two rungs, given in row-major order, share a line.
pub(super) fn touch(first: Spot, second: Spot) -> bool {
    first.row == second.row && first.column + 1 == second.column
}
