//! The search by cycles, with nothing tuned.
//!
//! It is backtracking with three savings. A new rung only swaps two [wires](super::wires), so no token is walked. A slot
//! is passed over if an earlier one swaps the same wires. And a branch ends once too few rungs remain to split its cycles.

use std::collections::HashSet;

use super::wires::{Goals, Swap, swaps};
use crate::engine::spot::Spot;
use crate::ladder::Ladder;

/// The first repair of at most `budget` rungs, or `None` if there is none.
pub(super) fn repair(ladder: &Ladder, budget: usize) -> Option<Vec<Spot>> {
    let (lines, goals, swaps) = (ladder.lines(), Goals::of(ladder), swaps(ladder));
    let bound = lines - goals.cycles(lines).count;
    (bound..=budget.min(swaps.len())).step_by(2).find_map(|depth| search(lines, &swaps, goals, 0, depth))
}

/// The first way to meet the goals with at most `remaining` of the swaps from `from` on.
fn search(lines: usize, swaps: &[Swap], goals: Goals, from: usize, remaining: usize) -> Option<Vec<Spot>> {
    let splits_needed = lines - goals.cycles(lines).count;
    if splits_needed == 0 {
        return Some(Vec::new());
    }
    if splits_needed > remaining {
        return None;
    }
    let mut tried = HashSet::new();
    for swap in &swaps[from..] {
        if !tried.insert(swap.wires) {
            continue;
        }
        let mut after = goals;
        after.swap(swap.wires);
        if let Some(mut rungs) = search(lines, swaps, after, swap.resume, remaining - 1) {
            rungs.insert(0, swap.slot);
            return Some(rungs);
        }
    }
    None
}
