//! One depth-first pass over the swaps, with a limit on the rungs.
//!
//! A rung that makes two tokens cross can move up to any free slot at which those two were side by side. So in the first
//! repair, two tokens that have once passed a slot by never cross at a new rung, and the search need not try it.

use rustc_hash::FxHashMap;

use crate::ladder::Ladder;
use crate::ladder::cycles::wires::{Goals, Swap};

/// With 36 bytes to an entry, the table of failures stays within 40 MB.
const MOST_FAILURES: usize = 900_000;
/// Shallower failures are quicker to find again than to remember.
const LEAST_RUNGS_TO_REMEMBER: usize = 3;

/// Lower bounds on the rungs that a search still needs.
pub(super) trait Table {
    /// The most tokens that it follows together.
    fn group_size(&self) -> usize;
    /// The fewest rungs that could still meet `goals` with the swaps from `from` on. `None` if none can.
    fn rungs_needed(&self, goals: &Goals, from: usize) -> Option<usize>;
}

/// Why a pass gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    OutOfEffort,
    OutOfMemory,
}

/// For each token, named by its goal: the tokens, as bits, with which it has passed a slot by.
#[derive(Clone, Copy, Default)]
struct Passed([u32; Ladder::MAX_LINES]);

impl Passed {
    fn has(&self, [first, second]: [usize; 2]) -> bool {
        (self.0[first] >> second | self.0[second] >> first) & 1 == 1
    }

    fn add(&mut self, [first, second]: [usize; 2]) {
        self.0[first] |= 1 << second;
    }
}

pub(super) struct Search<'a> {
    lines: usize,
    swaps: &'a [Swap],
    pub tables: Vec<Box<dyn Table>>,
    /// Whether to forget every failure when there is room for no more, and not stop.
    pub may_forget: bool,
    /// The slots that may still be looked at.
    pub effort: u64,
    /// For goals and rungs remaining: the earliest swap from which the search has failed.
    failures: FxHashMap<(Goals, u16), u16>,
    goals: Goals,
    /// The swaps taken, by index.
    added: Vec<usize>,
    passed: Passed,
}

impl<'a> Search<'a> {
    /// As a number of rungs, this means that there is no limit.
    pub const ANY: usize = u16::MAX as usize;

    pub fn new(lines: usize, goals: Goals, swaps: &'a [Swap]) -> Self {
        Self {
            lines,
            swaps,
            tables: Vec::new(),
            may_forget: false,
            effort: 0,
            failures: FxHashMap::default(),
            goals,
            added: Vec::new(),
            passed: Passed::default(),
        }
    }

    /// The first repair, in row-major order, with at most this many rungs.
    pub fn repair(&mut self, rungs: usize) -> Result<Option<Vec<Swap>>, Stop> {
        let start = self.goals;
        let found = self.finish(rungs, 0);
        (self.goals, self.passed) = (start, Passed::default());
        let added = std::mem::take(&mut self.added);
        Ok(found?.then(|| added.iter().map(|&index| self.swaps[index]).collect()))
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
        let remembers = remaining >= LEAST_RUNGS_TO_REMEMBER && !self.tables.is_empty();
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
        let passed_before = self.passed;
        // A slot counts as passed by only if its right-hand neighbour stays empty too, so it waits here for one turn.
        let mut waiting = ([0, 0], 0);
        let mut reachable_row = self.swaps[from].slot.row;
        for index in from..until {
            let swap = &self.swaps[index];
            if !swap.is_earliest(from) {
                continue;
            }
            let tokens = [self.goals.of_wire(swap.wires[0].into()), self.goals.of_wire(swap.wires[1].into())];
            let (neighbours, resume) = std::mem::replace(&mut waiting, (tokens, swap.resume));
            if resume <= index {
                self.passed.add(neighbours);
            }
            if (may_join || cycles.splits(swap.wires)) && !self.passed.has(tokens) {
                // Fewer slots are never better, so once these goals are out of reach they stay so. One look a row will do.
                if swap.slot.row > reachable_row && !self.within_reach(index, remaining) {
                    break;
                }
                reachable_row = swap.slot.row;
                self.goals.swap(swap.wires);
                self.added.push(index);
                if self.within_reach(swap.resume, left) && self.finish(left, swap.resume)? {
                    return Ok(true);
                }
                self.added.pop();
                self.goals.swap(swap.wires);
            }
            self.passed.add(neighbours);
        }
        self.passed = passed_before;
        if remembers {
            if self.failures.len() >= MOST_FAILURES {
                if !self.may_forget {
                    return Err(Stop::OutOfMemory);
                }
                self.forget();
            }
            self.failures.insert(key, from as u16);
        }
        Ok(false)
    }

    fn within_reach(&self, from: usize, rungs: usize) -> bool {
        self.tables.iter().all(|table| table.rungs_needed(&self.goals, from).is_some_and(|needed| needed <= rungs))
    }
}
