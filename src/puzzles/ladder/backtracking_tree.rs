//! `backtracking` as a tree whose sizes are counted, so that any step can be reached at once.
//!
//! What happens below a placed rung depends only on its slot and on the number of rungs still to place. Of the rungs
//! added so far only the newest can touch a later slot, and only the very next one.

use std::borrow::Cow;

use num_bigint::BigUint;
use num_traits::Zero;

use super::backtracking::skip;
use super::check::check;
use super::puzzle::Obstacle;
use super::{Check, Event, Ladder, State};
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, Move, Part, Running, SearchTree, Tally, Totals};

const PLACEMENTS: usize = 0;
const CHECKS: usize = 1;

#[derive(Clone, Copy, Debug)]
pub(super) enum Call {
    Root,
    /// `deepen`, then the loop over every slot.
    Round {
        depth: usize,
    },
    /// `place`, the loop over the later slots, then `remove`.
    Rung {
        index: usize,
        remaining: usize,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Mark {
    Deepen(usize),
    Skip(Spot, Obstacle),
    Place(Spot),
    Check,
    Remove(Spot),
}

impl Mark {
    /// Only a check needs more than the mark holds, so the caller works that one out.
    pub fn event(self, check: impl FnOnce() -> Event) -> Event {
        match self {
            Self::Deepen(depth) => Event::Deepen { depth },
            Self::Skip(slot, obstacle) => skip(slot, obstacle),
            Self::Place(Spot { row, column }) => Event::Place { row, column },
            Self::Check => check(),
            Self::Remove(Spot { row, column }) => Event::Remove { row, column },
        }
    }

    /// Whether it passes over a slot because of this rung.
    pub fn is_blocked_by(self, rung: Option<Spot>) -> bool {
        matches!(self, Self::Skip(slot, Obstacle::Touches(gap)) if rung == Some(Spot::new(slot.row, gap)))
    }
}

pub(super) fn totals(passed: &Tally) -> Totals {
    Totals::of([Counter::Placements, Counter::Checks].into_iter().zip(passed.counts.clone()))
}

pub(super) struct BacktrackingTree {
    ladder: Ladder,
    how: Check,
    deepest: usize,
    /// The size of each round, by depth.
    rounds: Vec<Tally>,
    /// The size of each `Call::Rung`, by the rungs remaining and then by slot.
    rungs: Vec<Vec<Tally>>,
}

impl BacktrackingTree {
    pub fn new(ladder: &Ladder, deepest: usize, how: Check) -> Self {
        let slots = ladder.slot_count();
        // `loops[from]` is the size of the loop from that slot on. With no rungs remaining, it is one check.
        let mut loops = vec![Tally::new(1, [0, 1]); slots + 1];
        let (mut rounds, mut rungs) = (Vec::new(), Vec::new());
        // Once the rungs remaining outnumber the free slots, no check is reached and the sizes stop changing.
        for remaining in 0..=deepest.min(ladder.free_slots().count() + 1) {
            let mut round = Tally::new(1, [0, 0]);
            round += &loops[0];
            rounds.push(round);

            let mut layer = vec![Tally::default(); slots];
            let mut next_loops = vec![Tally::default(); slots + 1];
            for index in (0..slots).rev() {
                next_loops[index] = next_loops[index + 1].clone();
                let slot = ladder.slot(index);
                if ladder.obstacle(slot).is_some() {
                    next_loops[index].add_step(None);
                    continue;
                }
                let skips_next = remaining > 0 && slot.column < ladder.gaps();
                layer[index] = Tally::new(2 + u32::from(skips_next), [1, 0]);
                layer[index] += &loops[index + 1 + usize::from(skips_next)];
                next_loops[index] += &layer[index];
            }
            rungs.push(layer);
            loops = next_loops;
        }
        Self { ladder: ladder.clone(), how, deepest, rounds, rungs }
    }

    /// The path to the check that accepts `repair`.
    pub fn path_to(&self, repair: &[Spot]) -> Vec<usize> {
        let mut path = vec![repair.len()];
        let mut from = 0;
        for &rung in repair {
            let index = self.ladder.index_of(rung);
            path.push(1 + index - from);
            from = index + 1;
        }
        path.push(1);
        path
    }

    /// The part at `offset` in a loop that starts at the slot `from`.
    fn loop_part(&self, remaining: usize, from: usize, offset: usize) -> Part<Call, Mark> {
        if remaining == 0 {
            return Part::Step(Mark::Check);
        }
        let index = from + offset;
        let slot = self.ladder.slot(index);
        let beside_newest = offset == 0 && slot.column > 1;
        let obstacle =
            if beside_newest { Some(Obstacle::Touches(slot.column - 1)) } else { self.ladder.obstacle(slot) };
        match obstacle {
            Some(obstacle) => Part::Step(Mark::Skip(slot, obstacle)),
            None => Part::Call(Call::Rung { index, remaining: remaining - 1 }),
        }
    }

    fn loop_length(&self, remaining: usize, from: usize) -> usize {
        if remaining == 0 { 1 } else { self.ladder.slot_count() - from }
    }

    fn added(&self, stack: &[Running<Call>]) -> Vec<Spot> {
        stack.iter().filter_map(|running| self.spot(running.call)).collect()
    }

    pub fn ladder_at(&self, stack: &[Running<Call>]) -> Ladder {
        self.ladder.with(&self.added(stack))
    }

    pub fn may_hold(&self, call: Call, to: &Move) -> bool {
        let Call::Rung { index, remaining } = call else { return true };
        let size = self.size(call);
        match to {
            Move::Spot(slot) if self.ladder.contains(*slot) => {
                let wanted = self.ladder.index_of(*slot);
                index == wanted || (index < wanted && remaining > 0)
            }
            Move::Line(tag) => match tag.as_str() {
                "check" => !size.counts[CHECKS].is_zero(),
                "skip" => size.steps > &size.counts[PLACEMENTS] * 2u32 + &size.counts[CHECKS],
                tag => tag == "place" || tag == "remove",
            },
            _ => false,
        }
    }
}

impl SearchTree for BacktrackingTree {
    type Call = Call;
    type Mark = Mark;
    type Event = Event;

    const ROOT: Call = Call::Root;

    fn part(&self, call: Call, place: usize) -> Option<Part<Call, Mark>> {
        match call {
            Call::Root => (place <= self.deepest).then_some(Part::Call(Call::Round { depth: place })),
            Call::Round { depth } if place == 0 => Some(Part::Step(Mark::Deepen(depth))),
            Call::Round { depth } => (place <= self.loop_length(depth, 0)).then(|| self.loop_part(depth, 0, place - 1)),
            Call::Rung { index, remaining } => match (place, self.loop_length(remaining, index + 1)) {
                (0, _) => Some(Part::Step(Mark::Place(self.ladder.slot(index)))),
                (_, length) if place <= length => Some(self.loop_part(remaining, index + 1, place - 1)),
                (_, length) => (place == length + 1).then(|| Part::Step(Mark::Remove(self.ladder.slot(index)))),
            },
        }
    }

    fn size(&self, call: Call) -> Cow<'_, Tally> {
        let last = self.rounds.len() - 1;
        match call {
            Call::Root => Cow::Owned(Tally::default()),
            Call::Round { depth } => Cow::Borrowed(&self.rounds[depth.min(last)]),
            Call::Rung { index, remaining } => Cow::Borrowed(&self.rungs[remaining.min(last)][index]),
        }
    }

    fn count(mark: Mark) -> Option<usize> {
        match mark {
            Mark::Place(_) => Some(PLACEMENTS),
            Mark::Check => Some(CHECKS),
            _ => None,
        }
    }

    fn event(&self, stack: &[Running<Call>], mark: Mark) -> Event {
        mark.event(|| check(&self.ladder_at(stack), self.how))
    }

    fn totals(&self, passed: &Tally, _: &[Running<Call>], _: Mark) -> Totals {
        totals(passed)
    }

    fn state(&self, _: &BigUint, stack: &[Running<Call>], mark: Option<Mark>) -> State {
        let mut added = self.added(stack);
        if let Some(Mark::Remove(_)) = mark {
            added.pop();
        }
        State { added, depth: stack.first().map(|root| root.place) }
    }

    fn label(&self, call: Call) -> String {
        match call {
            Call::Root => String::new(),
            Call::Round { depth } => format!("search(0, {depth})"),
            Call::Rung { index, remaining } => format!("search({}, {remaining})", index + 1),
        }
    }

    fn spot(&self, call: Call) -> Option<Spot> {
        if let Call::Rung { index, .. } = call { Some(self.ladder.slot(index)) } else { None }
    }

    fn prunes(&self, call: Call, mark: Mark) -> bool {
        mark.is_blocked_by(self.spot(call))
    }

    fn filter<'a>(&'a self, to: &'a Move) -> Box<dyn Fn(&[Running<Call>]) -> bool + 'a> {
        Box::new(move |stack| stack.last().is_some_and(|top| self.may_hold(top.call, to)))
    }

    fn weight(&self) -> usize {
        self.rungs.len() * self.ladder.slot_count() * 100
    }
}
