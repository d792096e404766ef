//! Backtracking with one flaw. Until the flaw shows, it takes the same steps as the right search.

use super::Flaw;
use super::flawed_ladder::FlawedLadder;
use super::tree::{FlawedTree, MOST_SLOTS};
use crate::engine::run::TooLong;
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, KeptTree, SearchTrace, SearchTree, Step, Totals, Trace};
use crate::ladder::backtracking::skip;
use crate::ladder::{Budget, Event, Ladder, State};

/// The rows that a search may walk: enough for any ladder of the contest.
const EFFORT: usize = 100_000_000;
const MOST_KEPT_BYTES: usize = 24 << 20;

pub(in crate::puzzles::ladder) fn answer(ladder: &Ladder, flaw: Flaw) -> Option<i32> {
    Search::new(ladder, flaw, None).solve().ok()
}

/// Whether the flaw is a single test that this ladder passes, so that the whole run is the right one.
pub(in crate::puzzles::ladder) fn is_dormant(ladder: &Ladder, flaw: Flaw) -> bool {
    flaw == Flaw::RejectsOddGaps && ladder.odd_gaps() <= Budget::default().rungs()
}

pub(in crate::puzzles::ladder) fn trace(ladder: &Ladder, flaw: Flaw) -> Result<Trace<Event>, TooLong> {
    // These two cut a run short: one fills the ladder in its first round, and the other has no rounds.
    let is_short = flaw == Flaw::ForgetsToRemove || (flaw == Flaw::RejectsOddGaps && !is_dormant(ladder, flaw));
    if is_short || ladder.slot_count() > MOST_SLOTS {
        return record(ladder, flaw);
    }
    let mut search = Search::new(ladder, flaw, None);
    let answer = search.solve()?;
    let tree = FlawedTree::new(ladder, flaw);
    let stop = (answer >= 0).then(|| tree.path_to(&search.state));
    Ok(Trace::new(SearchTrace::new(tree, stop.as_deref(), Event::Done { answer })))
}

/// The trace of a real run, if that is short enough to keep.
pub(in crate::puzzles::ladder) fn record(ladder: &Ladder, flaw: Flaw) -> Result<Trace<Event>, TooLong> {
    let mut kept = KeptTree::new();
    let mut search = Search::new(ladder, flaw, Some(&mut kept));
    let answer = search.solve()?;
    let (done, state) = (search.step(Event::Done { answer }), search.state);
    Ok(kept.finish(done, state))
}

struct Search<'a> {
    ladder: &'a Ladder,
    flaw: Flaw,
    held: FlawedLadder,
    state: State,
    placements: u32,
    checks: u32,
    effort: usize,
    kept: Option<&'a mut KeptTree<Event>>,
    /// The rungs in all the states that are kept.
    kept_rungs: usize,
}

impl<'a> Search<'a> {
    fn new(ladder: &'a Ladder, flaw: Flaw, kept: Option<&'a mut KeptTree<Event>>) -> Self {
        let held = FlawedLadder::new(ladder, flaw);
        Self {
            ladder,
            flaw,
            held,
            state: State::default(),
            placements: 0,
            checks: 0,
            effort: EFFORT,
            kept,
            kept_rungs: 0,
        }
    }

    fn solve(&mut self) -> Result<i32, TooLong> {
        let budget = Budget::default().rungs();
        if self.flaw == Flaw::RejectsOddGaps && self.held.odd_gaps() > budget {
            return Ok(-1);
        }
        let takes_first = self.flaw == Flaw::TakesFirstRepair;
        for depth in (0..=budget).step_by(if takes_first { budget } else { 1 }) {
            self.state.depth = Some(depth);
            self.enter(None, depth);
            self.note(Event::Deepen { depth })?;
            if self.add(depth, self.flaw.first_slot(self.ladder, None), 1)? {
                return Ok(if takes_first { self.state.added.len() } else { depth } as i32);
            }
            self.leave();
        }
        self.state.depth = None;
        Ok(-1)
    }

    fn add(&mut self, remaining: usize, from: usize, first_gap: usize) -> Result<bool, TooLong> {
        self.effort = self.effort.checked_sub(self.ladder.rows()).ok_or(TooLong)?;
        // When only the answer is wanted, a hopeless branch can go, unless it would leave rungs behind.
        if self.kept.is_none() && self.flaw != Flaw::ForgetsToRemove && self.held.rungs_needed() > remaining {
            return Ok(false);
        }
        if remaining == 0 {
            return self.check();
        }
        if self.flaw == Flaw::TakesFirstRepair && from > 0 && self.check()? {
            return Ok(true);
        }
        if self.flaw == Flaw::PrunesOddGaps && self.held.odd_gaps() > remaining {
            return Ok(false);
        }
        for index in from..self.ladder.slot_count() {
            let slot @ Spot { row, column } = self.ladder.slot(index);
            if self.flaw == Flaw::CarriesStartGap && column < first_gap {
                continue;
            }
            if let Some(obstacle) = self.held.obstacle(slot) {
                self.note(skip(slot, obstacle))?;
                continue;
            }
            self.held.toggle(slot);
            self.state.added.push(slot);
            self.placements += 1;
            self.enter(Some(slot), remaining - 1);
            self.note(Event::Place { row, column })?;
            // Looking at earlier slots again changes the steps, and never the first repair.
            let next = if self.kept.is_some() { self.flaw.first_slot(self.ladder, Some(slot)) } else { index + 1 };
            if self.add(remaining - 1, next, column)? {
                return Ok(true);
            }
            if self.flaw != Flaw::ForgetsToRemove {
                self.held.toggle(slot);
                self.state.added.pop();
                self.note(Event::Remove { row, column })?;
            }
            self.leave();
        }
        Ok(false)
    }

    fn check(&mut self) -> Result<bool, TooLong> {
        let result = self.held.check();
        let passed = matches!(result, Event::Check { passed: true, .. });
        self.checks += 1;
        self.note(result).map(|()| passed)
    }

    fn step(&self, event: Event) -> Step<Event> {
        Step { event, totals: Totals::of([(Counter::Placements, self.placements), (Counter::Checks, self.checks)]) }
    }

    fn note(&mut self, event: Event) -> Result<(), TooLong> {
        let step = self.kept.is_some().then(|| self.step(event));
        let Some((kept, step)) = self.kept.as_mut().zip(step) else { return Ok(()) };
        kept.keep(step, self.state.clone());
        self.kept_rungs += self.state.added.len();
        if kept.weight() + self.kept_rungs * size_of::<Spot>() > MOST_KEPT_BYTES { Err(TooLong) } else { Ok(()) }
    }

    fn enter(&mut self, newest: Option<Spot>, remaining: usize) {
        if let Some(kept) = &mut self.kept {
            kept.enter(self.flaw.label(self.ladder, newest, remaining), newest);
        }
    }

    fn leave(&mut self) {
        if let Some(kept) = &mut self.kept {
            kept.leave();
        }
    }
}
