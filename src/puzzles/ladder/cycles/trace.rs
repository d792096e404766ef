//! The trace of `cycles`.
//!
//! It follows from the ladder and its first smallest repair alone, so tuning the solver never renumbers it. Each branch
//! of the search that fails is one `prune` step, which keeps the run short on any ladder.

use super::cycles_of;
use super::wires::{Goals, Swap, swaps};
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, KeptTrace, Step, Totals};
use crate::ladder::check::check;
use crate::ladder::{Check, Event, Ladder, PruneReason, State};

#[derive(Default)]
struct Recorder {
    lines: usize,
    swaps: Vec<Swap>,
    moments: Vec<(Step<Event>, State)>,
    state: State,
    placements: u32,
    checks: u32,
}

/// The rounds run up to `deepest`, or until they reach `repair`.
pub(in crate::puzzles::ladder) fn record(ladder: &Ladder, deepest: usize, repair: Option<&[Spot]>) -> KeptTrace<Event> {
    let lines = ladder.lines();
    let mut recorder = Recorder { lines, swaps: swaps(ladder), ..Recorder::default() };
    for (line, token) in ladder.destinations().into_iter().zip(1..) {
        recorder.show(Event::Follow { token, line });
    }
    let cycles = cycles_of(ladder);
    let bound = lines - cycles.len();
    for tokens in cycles {
        recorder.show(Event::Cycle { tokens });
    }
    recorder.show(Event::Bound { cycles: lines - bound, bound });

    if bound <= deepest {
        let labels = recorder.swaps.iter().filter(|swap| swap.is_earliest(0)).count();
        recorder.show(Event::Label { slots: recorder.swaps.len(), labels });
    }
    for depth in (bound..=deepest.min(recorder.swaps.len())).step_by(2) {
        recorder.state.depth = Some(depth);
        recorder.show(Event::Deepen { depth });
        if let Some(repair) = repair.filter(|repair| repair.len() == depth) {
            recorder.round(Goals::of(ladder), depth, repair);
            recorder.checks += 1;
            recorder.show(check(&ladder.with(repair), Check::Full));
            break;
        }
        recorder.round(Goals::of(ladder), depth, &[]);
    }
    recorder.show(Event::Done { answer: repair.map_or(-1, |repair| repair.len() as i32) });
    KeptTrace::new(recorder.moments)
}

impl Recorder {
    fn show(&mut self, event: Event) {
        let totals = Totals::of([(Counter::Placements, self.placements), (Counter::Checks, self.checks)]);
        self.moments.push((Step { event, totals }, self.state.clone()));
    }

    /// Goes through the earliest slot of each label, taking the rungs of `repair` and pruning the rest.
    fn round(&mut self, mut goals: Goals, mut remaining: usize, repair: &[Spot]) {
        let mut from = 0;
        for index in 0..self.swaps.len() {
            let swap = self.swaps[index];
            if remaining == 0 || index < from || !swap.is_earliest(from) {
                continue;
            }
            let Spot { row, column } = swap.slot;
            let wires = swap.wires.map(|wire| usize::from(wire) + 1);
            let before = goals.cycles(self.lines);
            let splits = before.splits(swap.wires);
            let cycles = if splits { before.count + 1 } else { before.count - 1 };
            if repair.contains(&swap.slot) {
                goals.swap(swap.wires);
                (from, remaining) = (swap.resume, remaining - 1);
                self.state.added.push(swap.slot);
                self.placements += 1;
                self.show(Event::Swap { row, column, wires, splits, cycles });
            } else {
                let reason = if self.lines - cycles >= remaining { PruneReason::Joins } else { PruneReason::DeadEnd };
                self.show(Event::Prune { row, column, wires, reason });
            }
        }
    }
}
