//! The search by cycles, tuned.
//!
//! Most ladders are settled by the bound from their cycles or by a tiny search. A search that outlasts its effort starts
//! again with more effort and better tables of [`crossings`], so an easy ladder never pays for what only a hard one
//! needs. If the best tables do not settle it either, the search takes turns with a [`beam`] that looks for any repair.

mod beam;
mod crossings;
mod halves;
mod lanes;
mod search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::Bounds;
use super::wires::{self, Goals, Swap};
use crate::engine::spot::Spot;
use crate::ladder::Ladder;
use crossings::Crossings;
use halves::Halves;
use search::{Search, Stop, Table};

/// One attempt at a search. Effort is counted in slots looked at.
struct Stage {
    /// The most bytes for the tables of crossings. With 0 there are none.
    table_bytes: usize,
    /// For the pass that asks whether any repair exists. With 0 it is left out.
    effort_to_settle: u64,
    effort: u64,
}

const STAGES: [Stage; 4] = [
    Stage { table_bytes: 0, effort_to_settle: 0, effort: 20_000 },
    Stage { table_bytes: 1, effort_to_settle: 0, effort: 100_000 },
    Stage { table_bytes: 2 << 20, effort_to_settle: 0, effort: 400_000 },
    Stage { table_bytes: 56 << 20, effort_to_settle: 4_000_000, effort: 1_000_000 },
];
/// Where [`Halves`] fits, it is made so soon that little is worth trying first.
const STAGES_TO_HALVES: [Stage; 3] = [
    Stage { table_bytes: 0, effort_to_settle: 0, effort: 20_000 },
    Stage { table_bytes: 1, effort_to_settle: 0, effort: 20_000 },
    Stage { table_bytes: 56 << 20, effort_to_settle: 4_000_000, effort: 1_000_000 },
];
/// The pass that asks whether any repair exists recurses once for each rung that it adds.
const MOST_SWAPS_TO_SETTLE: usize = 600;
/// Wider beams take many seconds each, which a caller that cannot cancel should not wait for.
const MOST_BEAMS_UNWATCHED: u32 = 6;

/// How long a caller can wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    /// About one frame.
    Brief,
    /// Until the search has filled its memory.
    Long,
    /// For a caller that can cancel. A search that fills its memory forgets, and goes on.
    Endless,
}

/// A search that ran out of patience.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unsettled(pub Bounds);

/// The first of the smallest repairs in row-major order, or `None` if there is none within the budget.
pub(crate) fn repair(
    ladder: &Ladder,
    budget: usize,
    patience: Patience,
    report: &mut dyn FnMut(&Bounds),
) -> Result<Option<Vec<Spot>>, Unsettled> {
    let stages: &[Stage] = match patience {
        Patience::Brief => &STAGES[..2],
        _ if Halves::fits(ladder, STAGES_TO_HALVES[2].table_bytes) => &STAGES_TO_HALVES,
        _ => &STAGES,
    };
    repair_in_stages(ladder, budget, stages, patience, report)
}

fn repair_in_stages(
    ladder: &Ladder,
    budget: usize,
    stages: &[Stage],
    patience: Patience,
    report: &mut dyn FnMut(&Bounds),
) -> Result<Option<Vec<Spot>>, Unsettled> {
    let (lines, goals) = (ladder.lines(), Goals::of(ladder));
    let at_least = lines - goals.cycles(lines).count;
    if at_least > budget {
        return Ok(None);
    }
    let swaps = wires::swaps(ladder);
    let mut solver = Solver {
        ladder,
        goals,
        swaps: &swaps,
        budget: budget.min(swaps.len()),
        search: Search::new(lines, goals, &swaps),
        bounds: Bounds { at_least, at_most: None, added: Vec::new() },
        beams: 0,
        report,
    };
    solver.search.may_forget = patience == Patience::Endless;
    solver.solve(stages, patience).map_err(|_| Unsettled(solver.bounds))
}

struct Solver<'a> {
    ladder: &'a Ladder,
    goals: Goals,
    swaps: &'a [Swap],
    budget: usize,
    search: Search<'a>,
    bounds: Bounds,
    /// The rounds of the beam so far.
    beams: u32,
    report: &'a mut dyn FnMut(&Bounds),
}

impl Solver<'_> {
    fn solve(&mut self, stages: &[Stage], patience: Patience) -> Result<Option<Vec<Spot>>, Stop> {
        let mut effort = 0;
        for stage in stages {
            if !(self.improve_table(stage.table_bytes) && self.may_have_repair(stage)) {
                return Ok(None);
            }
            effort = stage.effort;
            match self.deepen(effort) {
                Err(Stop::OutOfEffort) => {}
                ended => return ended,
            }
        }
        if patience == Patience::Brief {
            return Err(Stop::OutOfEffort);
        }
        // Failures are remembered, so each turn soon gets back to where the last one stopped.
        loop {
            if patience == Patience::Endless || self.beams < MOST_BEAMS_UNWATCHED {
                self.widen_beam();
            }
            effort = effort.saturating_mul(2).saturating_add(1);
            match self.deepen(effort) {
                Err(Stop::OutOfEffort) => {}
                ended => return ended,
            }
        }
    }

    /// Makes the best table that fits, if it is better than the last. False if it shows that no repair exists.
    fn improve_table(&mut self, bytes: usize) -> bool {
        let lines = self.ladder.lines();
        let halves = Halves::fits(self.ladder, bytes);
        let size = if halves { halves::TOKENS } else { Crossings::largest_group(lines, self.swaps.len(), bytes) };
        if bytes == 0 || self.search.tables.first().is_some_and(|table| table.group_size() >= size) {
            return true;
        }
        // The old table goes first, so that the two are never held together.
        self.search.tables.clear();
        self.add_table(if halves {
            Box::new(Halves::new(self.ladder, self.swaps, halves::LEFT))
        } else {
            Box::new(Crossings::new(lines, &self.goals, self.swaps, size))
        })
    }

    fn add_table(&mut self, table: Box<dyn Table>) -> bool {
        let Some(needed) = table.rungs_needed(&self.goals, 0) else { return false };
        self.bounds.at_least += needed.saturating_sub(self.bounds.at_least).next_multiple_of(2);
        self.search.tables.push(table);
        true
    }

    /// Deepening would prove again and again that no repair exists. One pass with no limit proves it once.
    fn may_have_repair(&mut self, stage: &Stage) -> bool {
        if stage.effort_to_settle == 0 || self.swaps.len() > MOST_SWAPS_TO_SETTLE {
            return true;
        }
        if Halves::fits(self.ladder, stage.table_bytes / 2) {
            if let Some(exists) = self.settle(stage.effort_to_settle / 40) {
                return exists;
            }
            // Tokens that are stuck only together may have been in different halves.
            if !self.add_table(Box::new(Halves::new(self.ladder, self.swaps, halves::TWO_BY_TWO))) {
                return false;
            }
        } else if self.ladder.lines() > halves::LINES {
            // On a wide ladder the pass is slow, and a beam may spare it.
            self.widen_beam();
        }
        self.bounds.at_most.is_some()
            || self.settle(stage.effort_to_settle).unwrap_or_else(|| {
                self.search.forget();
                true
            })
    }

    /// Whether any repair exists, unless it takes more effort to tell.
    fn settle(&mut self, effort: u64) -> Option<bool> {
        self.search.effort = effort;
        let found = self.search.repair(Search::ANY).ok()?;
        Some(found.map(|any| self.offer(any)).is_some())
    }

    fn deepen(&mut self, effort: u64) -> Result<Option<Vec<Spot>>, Stop> {
        self.search.effort = effort;
        while self.bounds.at_least <= self.budget {
            (self.report)(&self.bounds);
            if let Some(found) = self.search.repair(self.bounds.at_least)? {
                return Ok(Some(slots(&found)));
            }
            self.bounds.at_least += 2;
        }
        Ok(None)
    }

    fn widen_beam(&mut self) {
        for settings in beam::round(self.beams) {
            if self.bounds.at_most == Some(self.bounds.at_least) {
                return;
            }
            if let Some(found) = beam::repair(self.ladder.lines(), self.goals, self.swaps, settings) {
                self.offer(found);
            }
        }
        self.beams += 1;
    }

    /// Keeps a repair if it is the best so far.
    fn offer(&mut self, mut repair: Vec<Swap>) {
        beam::trim(self.goals, &mut repair);
        if self.bounds.at_most.is_none_or(|best| repair.len() < best) {
            self.bounds.at_most = Some(repair.len());
            self.bounds.added = slots(&repair);
            (self.report)(&self.bounds);
        }
    }
}

fn slots(swaps: &[Swap]) -> Vec<Spot> {
    swaps.iter().map(|swap| swap.slot).collect()
}

/// The first token that cannot get home whatever rungs are added.
pub(crate) fn stuck_token(ladder: &Ladder) -> Option<usize> {
    Crossings::new(ladder.lines(), &Goals::of(ladder), &wires::swaps(ladder), 1).stuck_token().map(|token| token + 1)
}
