//! Backtracking with one flaw. Until the flaw shows, it takes the same steps as the right search.

use super::Flaw;
use super::flawed_ladder::FlawedLadder;
use super::tree::{FlawedTree, MOST_SLOTS};
use crate::judge::{Recorder, TooLong};
use crate::ladder::backtracking::skip;
use crate::ladder::{Budget, Event, Ladder, State};
use crate::spot::Spot;
use crate::trace::{Counter, Recording, SearchTrace, Step, Totals, Trace};

/// The rows that a search may walk: enough for any ladder of the contest.
const EFFORT: usize = 100_000_000;

pub(in crate::ladder) fn answer(ladder: &Ladder, flaw: Flaw) -> Option<i32> {
    Search::new(ladder, flaw, None).solve().ok()
}

/// Whether the flaw is a single test that this ladder passes, so that the whole run is the right one.
pub(in crate::ladder) fn is_dormant(ladder: &Ladder, flaw: Flaw) -> bool {
    flaw == Flaw::RejectsOddGaps && FlawedLadder::new(ladder, flaw).odd_gaps() <= Budget::default().rungs()
}

pub(in crate::ladder) fn trace(ladder: &Ladder, flaw: Flaw) -> Result<Trace<Event>, TooLong> {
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
pub(in crate::ladder) fn record(ladder: &Ladder, flaw: Flaw) -> Result<Trace<Event>, TooLong> {
    let mut recorder = Recorder::new();
    let mut search = Search::new(ladder, flaw, Some(&mut recorder));
    let answer = search.solve()?;
    search.note(Event::Done { answer })?;
    Ok(Trace::new(Recording::new(recorder.moments)))
}

struct Search<'a> {
    ladder: &'a Ladder,
    flaw: Flaw,
    held: FlawedLadder,
    state: State,
    placements: u32,
    checks: u32,
    effort: usize,
    recorder: Option<&'a mut Recorder<Event>>,
}

impl<'a> Search<'a> {
    fn new(ladder: &'a Ladder, flaw: Flaw, recorder: Option<&'a mut Recorder<Event>>) -> Self {
        let held = FlawedLadder::new(ladder, flaw);
        Self { ladder, flaw, held, state: State::default(), placements: 0, checks: 0, effort: EFFORT, recorder }
    }

    fn solve(&mut self) -> Result<i32, TooLong> {
        let budget = Budget::default().rungs();
        if self.flaw == Flaw::RejectsOddGaps && self.held.odd_gaps() > budget {
            return Ok(-1);
        }
        let takes_first = self.flaw == Flaw::TakesFirstRepair;
        for depth in (0..=budget).step_by(if takes_first { budget } else { 1 }) {
            self.state.depth = Some(depth);
            self.note(Event::Deepen { depth })?;
            if self.add(depth, usize::from(self.flaw == Flaw::SkipsFirstSlot), 1)? {
                return Ok(if takes_first { self.state.added.len() } else { depth } as i32);
            }
        }
        self.state.depth = None;
        Ok(-1)
    }

    fn add(&mut self, remaining: usize, from: usize, first_gap: usize) -> Result<bool, TooLong> {
        self.effort = self.effort.checked_sub(self.ladder.rows()).ok_or(TooLong)?;
        // When only the answer is wanted, a hopeless branch can go, unless it would leave rungs behind.
        if self.recorder.is_none() && self.flaw != Flaw::ForgetsToRemove && self.held.rungs_needed() > remaining {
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
            self.note(Event::Place { row, column })?;
            if self.add(remaining - 1, index + 1, column)? {
                return Ok(true);
            }
            if self.flaw != Flaw::ForgetsToRemove {
                self.held.toggle(slot);
                self.state.added.pop();
                self.note(Event::Remove { row, column })?;
            }
        }
        Ok(false)
    }

    fn check(&mut self) -> Result<bool, TooLong> {
        let result = self.held.check();
        let passed = matches!(result, Event::Check { passed: true, .. });
        self.checks += 1;
        self.note(result).map(|()| passed)
    }

    fn note(&mut self, event: Event) -> Result<(), TooLong> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let totals = Totals::of([(Counter::Placements, self.placements), (Counter::Checks, self.checks)]);
        recorder.record(Step { event, totals }, self.state.clone(), self.state.added.len())
    }
}
