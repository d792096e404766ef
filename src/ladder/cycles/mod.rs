//! The fast exact solver.
//!
//! The ladder permutes its tokens, and a permutation falls into cycles. One new rung either splits a cycle in two or
//! joins two, and a repaired ladder has one cycle for each line. So a repair needs at least `lines - cycles` rungs,
//! and that many plus an even number. The solver deepens from there, two rungs at a time (IDA*).
//!
//! Most ladders are settled by that bound or by a tiny search. A search that outlasts its effort starts again with
//! more effort and better [`crossings`] bounds, so an easy ladder never pays for tables that only a hard one needs.

mod crossings;
mod search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trace;
pub(super) mod wires;

use serde::Serialize;
use tsify::Tsify;

use super::Ladder;
use crate::spot::Spot;
use crossings::Crossings;
use search::{Search, Stop};
pub(super) use trace::record;
use wires::Goals;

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
    Stage { table_bytes: 56 << 20, effort_to_settle: 4_000_000, effort: u64::MAX },
];
/// The pass that asks whether any repair exists recurses once for each rung that it adds.
const MOST_SWAPS_TO_SETTLE: usize = 600;

/// What is known about the fewest rungs so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Bounds {
    pub at_least: usize,
    pub at_most: Option<usize>,
}

/// How long a caller can wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    /// About one frame.
    Brief,
    Endless,
}

/// A search that ran out of patience or memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unsettled(pub Bounds);

/// The first of the smallest repairs in row-major order, or `None` if there is none within the budget.
pub(crate) fn repair(
    ladder: &Ladder,
    budget: usize,
    patience: Patience,
    report: &mut dyn FnMut(Bounds),
) -> Result<Option<Vec<Spot>>, Unsettled> {
    repair_in_stages(ladder, budget, if patience == Patience::Brief { &STAGES[..2] } else { &STAGES }, report)
}

fn repair_in_stages(
    ladder: &Ladder,
    budget: usize,
    stages: &[Stage],
    report: &mut dyn FnMut(Bounds),
) -> Result<Option<Vec<Spot>>, Unsettled> {
    let (lines, goals) = (ladder.lines(), Goals::of(ladder));
    let mut bounds = Bounds { at_least: lines - goals.cycles(lines).count, at_most: None };
    if bounds.at_least > budget {
        return Ok(None);
    }
    let swaps = wires::swaps(ladder);
    let budget = budget.min(swaps.len());
    let mut search = Search::new(lines, goals, &swaps);

    for stage in stages {
        let group_size = Crossings::largest_group(lines, swaps.len(), stage.table_bytes);
        if stage.table_bytes > 0 && search.crossings.as_ref().is_none_or(|table| table.group_size() < group_size) {
            // The old table goes first, so that the two are never held together.
            search.crossings = None;
            let crossings = Crossings::new(lines, &goals, &swaps, group_size);
            let Some(needed) = crossings.rungs_needed(&goals, 0) else { return Ok(None) };
            bounds.at_least += needed.saturating_sub(bounds.at_least).next_multiple_of(2);
            search.crossings = Some(crossings);
        }
        // Deepening would prove again and again that no repair exists. One pass with no limit proves it once.
        if stage.effort_to_settle > 0 && swaps.len() <= MOST_SWAPS_TO_SETTLE {
            search.effort = stage.effort_to_settle;
            match search.repair(Search::ANY) {
                Ok(None) => return Ok(None),
                Ok(Some(any)) => bounds.at_most = Some(any.len()),
                Err(_) => search.forget(),
            }
        }
        search.effort = stage.effort;
        match deepen(&mut search, &mut bounds, budget, report) {
            Ok(found) => return Ok(found),
            Err(Stop::OutOfEffort) => {}
            Err(Stop::OutOfMemory) => break,
        }
    }
    Err(Unsettled(bounds))
}

fn deepen(
    search: &mut Search,
    bounds: &mut Bounds,
    budget: usize,
    report: &mut dyn FnMut(Bounds),
) -> Result<Option<Vec<Spot>>, Stop> {
    while bounds.at_least <= budget {
        report(*bounds);
        if let Some(found) = search.repair(bounds.at_least)? {
            return Ok(Some(found));
        }
        bounds.at_least += 2;
    }
    Ok(None)
}

/// The first token that cannot get home whatever rungs are added.
pub(crate) fn stuck_token(ladder: &Ladder) -> Option<usize> {
    Crossings::new(ladder.lines(), &Goals::of(ladder), &wires::swaps(ladder), 1).stuck_token().map(|token| token + 1)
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
