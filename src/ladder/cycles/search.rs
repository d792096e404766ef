//! One depth-first pass over the swaps, with a limit on the rungs.

use rustc_hash::FxHashMap;

use super::crossings::Crossings;
use super::wires::{Goals, Swap};
use crate::spot::Spot;

/// With 36 bytes to an entry, the table of failures stays within 40 MB.
const MOST_FAILURES: usize = 900_000;
/// Shallower failures are quicker to find again than to remember.
const LEAST_RUNGS_TO_REMEMBER: usize = 3;

/// Why a pass gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    OutOfEffort,
    OutOfMemory,
}

pub(super) struct Search<'a> {
    lines: usize,
    swaps: &'a [Swap],
    pub crossings: Option<Crossings>,
    /// The slots that may still be looked at.
    pub effort: u64,
    /// For goals and rungs remaining: the earliest swap from which the search has failed.
    failures: FxHashMap<(Goals, u16), u16>,
    goals: Goals,
    added: Vec<Spot>,
}

impl<'a> Search<'a> {
    /// As a number of rungs, this means that there is no limit.
    pub const ANY: usize = u16::MAX as usize;

    pub fn new(lines: usize, goals: Goals, swaps: &'a [Swap]) -> Self {
        Self { lines, swaps, crossings: None, effort: 0, failures: FxHashMap::default(), goals, added: Vec::new() }
    }

    /// The first repair, in row-major order, with at most this many rungs.
    pub fn repair(&mut self, rungs: usize) -> Result<Option<Vec<Spot>>, Stop> {
        let start = self.goals;
        let found = self.finish(rungs, 0);
        self.goals = start;
        let added = std::mem::take(&mut self.added);
        Ok(found?.then_some(added))
    }

    pub fn forget(&mut self) {
        self.failures.clear();
    }

    /// Whether the swaps from `from` on can meet the goals. If so, the rungs that do it stay in place.
    pub fn finish(&mut self, remaining: usize, from: usize) -> Result<bool, Stop> {
        let cycles = self.goals.cycles(self.lines);
        let splits_needed = self.lines - cycles.count;
        if splits_needed == 0 {
            return Ok(true);
        }
        let remembers = remaining >= LEAST_RUNGS_TO_REMEMBER && self.crossings.is_some();
        let key = (self.goals, remaining as u16);
        // The swaps from an earlier failure on need no second look.
        let failed_from = if remembers { self.failures.get(&key).copied() } else { None };
        let until = failed_from.map_or(self.swaps.len(), usize::from);
        if until <= from {
            return Ok(false);
        }
        self.effort = self.effort.checked_sub((until - from) as u64).ok_or(Stop::OutOfEffort)?;

        let may_join = splits_needed + 2 <= remaining;
        let left = if remaining == Self::ANY { remaining } else { remaining - 1 };
        for (index, swap) in self.swaps[..until].iter().enumerate().skip(from) {
            if !swap.is_earliest(from) || !(may_join || cycles.splits(swap.wires)) {
                continue;
            }
            // Fewer slots are never better, so once these goals are out of reach they stay so.
            if !self.within_reach(index, remaining) {
                break;
            }
            self.goals.swap(swap.wires);
            self.added.push(swap.slot);
            if self.within_reach(swap.resume, left) && self.finish(left, swap.resume)? {
                return Ok(true);
            }
            self.added.pop();
            self.goals.swap(swap.wires);
        }
        if remembers {
            if self.failures.len() >= MOST_FAILURES {
                return Err(Stop::OutOfMemory);
            }
            self.failures.insert(key, from as u16);
        }
        Ok(false)
    }

    fn within_reach(&self, from: usize, rungs: usize) -> bool {
        self.crossings
            .as_ref()
            .is_none_or(|table| table.rungs_needed(&self.goals, from).is_some_and(|needed| needed <= rungs))
    }
}
