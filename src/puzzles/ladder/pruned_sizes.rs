//! The sizes of the calls of a pruned search, so that any of its steps can be reached at once.
//!
//! Without pruning, a call's size depends only on its slot and its rungs. Here it also depends on where the tokens end,
//! so the calls are counted one by one. That is quick: a rung is a swap of two wires, a call with one rung left needs no
//! loop, and calls that are alike are counted once.

use rustc_hash::FxHashMap;

use super::cycles::wires::{Goals, Swap, swaps};
use super::{Ladder, Prune};
use crate::engine::spot::Spot;
use crate::engine::trace::Tally;

/// Enough for three rungs on the largest ladder.
const MOST_SWAPS_TRIED: usize = 20_000_000;
const MOST_KEPT: usize = 200_000;

/// The arguments of one call of the search, with the ladder as it then stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Search {
    goals: Goals,
    /// The slot at which its loop starts, and the first of the swaps that it can make.
    from: usize,
    first_swap: usize,
    pub remaining: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    pub steps: u64,
    pub placements: u64,
    pub checks: u64,
    pub cuts: u64,
}

impl Size {
    pub fn tally(self) -> Tally {
        Tally { steps: self.steps.into(), counts: [self.placements.into(), self.checks.into()] }
    }
}

pub(super) struct PrunedSizes {
    pub prune: Prune,
    ladder: Ladder,
    swaps: Vec<Swap>,
    kept: FxHashMap<Search, Size>,
    swaps_tried: usize,
}

impl PrunedSizes {
    /// Counts each round up to `deepest`, unless that would take too long.
    pub fn new(ladder: &Ladder, prune: Prune, deepest: usize) -> Option<Self> {
        let mut sizes =
            Self { prune, ladder: ladder.clone(), swaps: swaps(ladder), kept: FxHashMap::default(), swaps_tried: 0 };
        for depth in 0..=deepest {
            sizes.count(sizes.round(depth))?;
        }
        Some(sizes)
    }

    pub fn round(&self, depth: usize) -> Search {
        Search { goals: Goals::of(&self.ladder), from: 0, first_swap: 0, remaining: depth }
    }

    /// The call that `search` makes once it has put a rung in a free slot.
    pub fn below(&self, search: Search, slot: Spot) -> Search {
        self.after(search, &self.swaps[self.swaps.partition_point(|swap| swap.slot < slot)])
    }

    pub fn is_cut(&self, Search { goals, remaining, .. }: Search) -> bool {
        let lines = self.ladder.lines();
        let missing = || (0..lines).filter(|&wire| goals.of_wire(wire) != wire).count();
        remaining > 0 && self.prune.needed(lines, missing, || goals.cycles(lines).count) > remaining
    }

    pub fn size(&self, search: Search) -> Size {
        self.known(search).expect("every call was counted at the start")
    }

    pub fn weight(&self) -> usize {
        self.kept.capacity() * size_of::<(Search, Size)>()
    }

    fn after(&self, Search { mut goals, remaining, .. }: Search, swap: &Swap) -> Search {
        goals.swap(swap.wires);
        Search { goals, from: self.ladder.index_of(swap.slot) + 1, first_swap: swap.resume, remaining: remaining - 1 }
    }

    /// The steps of its own loop: a `skip` or a `place` for each slot, and a `remove` for each `place`.
    fn own(&self, search: Search) -> Size {
        let placements = (self.swaps.len() - search.first_swap) as u64;
        Size { steps: (self.ladder.slot_count() - search.from) as u64 + placements, placements, ..Size::default() }
    }

    fn known(&self, search: Search) -> Option<Size> {
        match search.remaining {
            0 => Some(Size { steps: 1, checks: 1, ..Size::default() }),
            _ if self.is_cut(search) => Some(Size { steps: 1, cuts: 1, ..Size::default() }),
            1 => {
                let own = self.own(search);
                Some(Size { steps: own.steps + own.placements, checks: own.placements, ..own })
            }
            _ => self.kept.get(&search).copied(),
        }
    }

    fn count(&mut self, search: Search) -> Option<Size> {
        if let Some(size) = self.known(search) {
            return Some(size);
        }
        self.swaps_tried += self.swaps.len() - search.first_swap;
        if self.swaps_tried > MOST_SWAPS_TRIED || self.kept.len() > MOST_KEPT {
            return None;
        }
        let mut size = self.own(search);
        for nth in search.first_swap..self.swaps.len() {
            let below = self.count(self.after(search, &self.swaps[nth]))?;
            // The other counts are smaller, so they cannot overflow first.
            size.steps = size.steps.checked_add(below.steps)?;
            size.placements += below.placements;
            size.checks += below.checks;
            size.cuts += below.cuts;
        }
        self.kept.insert(search, size);
        Some(size)
    }
}
