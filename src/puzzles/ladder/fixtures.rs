//! Ladders for tests, and a slow solver that shares no idea with the real ones.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use proptest::prelude::*;

use super::{Ladder, random};
use crate::engine::spot::Spot;

pub(crate) fn scattered(lines: usize, rows: usize, rungs: usize, seed: u64) -> Ladder {
    random::scattered(&Ladder::new(lines, rows).unwrap(), rungs, &mut fastrand::Rng::with_seed(seed))
}

/// Ladders of every density.
pub(crate) fn ladders(lines: RangeInclusive<usize>, rows: RangeInclusive<usize>) -> impl Strategy<Value = Ladder> {
    (lines, rows, 0..50usize, any::<u64>())
        .prop_map(|(lines, rows, percent, seed)| scattered(lines, rows, (lines * rows * percent).div_ceil(100), seed))
}

pub(crate) fn drawn(lines: usize, rows: usize, rungs: &[(usize, usize)]) -> Ladder {
    let rungs: Vec<Spot> = rungs.iter().map(|&(row, column)| Spot::new(row, column)).collect();
    Ladder::new(lines, rows).unwrap().with(&rungs)
}

/// The first smallest repair. It goes down the slots, and keeps the best way to reach each order of the tokens.
pub(super) fn first_repair(ladder: &Ladder) -> Option<Vec<Spot>> {
    let rank = |added: &Vec<Spot>| (added.len(), added.clone());
    let home: Vec<usize> = (0..ladder.lines()).collect();
    // The flag says that the slot before holds a new rung.
    let mut reached = HashMap::from([((home.clone(), false), Vec::new())]);
    for slot in ladder.slots() {
        let mut next: HashMap<_, Vec<Spot>> = HashMap::new();
        let mut keep = |key, added: Vec<Spot>| {
            if next.get(&key).is_none_or(|best| rank(&added) < rank(best)) {
                next.insert(key, added);
            }
        };
        for ((order, beside_new), added) in reached {
            let mut crossed = order.clone();
            crossed.swap(slot.column - 1, slot.column);
            if ladder.obstacle(slot).is_none() && !(beside_new && slot.column > 1) {
                keep((crossed.clone(), true), [&added[..], &[slot]].concat());
            }
            keep((if ladder.has(slot) { crossed } else { order }, false), added);
        }
        reached = next;
    }
    reached.into_iter().filter(|((order, _), _)| *order == home).map(|(_, added)| added).min_by_key(rank)
}
