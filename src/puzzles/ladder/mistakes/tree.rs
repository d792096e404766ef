//! A flawed search as a tree whose sizes are counted, so that a run of millions of steps need not be recorded.

use std::borrow::Cow;
use std::cell::Cell;

use itertools::Itertools;
use num_bigint::BigUint;

use super::Flaw;
use super::flawed_ladder::FlawedLadder;
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, Move, Outcome, Part, Running, SearchTree, Tally, Totals};
use crate::ladder::backtracking_tree::Mark;
use crate::ladder::puzzle::Obstacle;
use crate::ladder::{Event, Ladder, State};

const BUDGET: usize = 3;
/// Counting takes time in the square of the slots, and the counts must fit 32 bits.
pub(super) const MOST_SLOTS: usize = 1000;

/// Steps, placements and checks.
type Size = [u32; 3];

#[derive(Clone, Copy, Debug)]
pub(super) enum Call {
    Root,
    /// A round, or with `placed` above 0, the call below the last of its rungs.
    Search {
        depth: usize,
        placed: usize,
        rungs: [usize; BUDGET],
    },
    /// A slot that the flawed loop never looks at.
    Unseen,
}

pub(super) struct FlawedTree {
    ladder: Ladder,
    flaw: Flaw,
    given: FlawedLadder,
    free_slots: usize,
    /// By rungs remaining, newest slot, and the gap of the rung before it. No steps means not yet counted.
    sizes: Vec<Cell<Size>>,
}

impl FlawedTree {
    pub fn new(ladder: &Ladder, flaw: Flaw) -> Self {
        let sizes = vec![Cell::default(); BUDGET * ladder.slot_count() * ladder.lines()];
        Self {
            ladder: ladder.clone(),
            flaw,
            given: FlawedLadder::new(ladder, flaw),
            free_slots: ladder.free_slots().count(),
            sizes,
        }
    }

    /// The path to the check that accepts what `success` holds.
    pub fn path_to(&self, success: &State) -> Vec<usize> {
        let mut path = vec![success.depth.unwrap_or_default() / self.stride()];
        let mut from = self.flaw.first_slot(&self.ladder, None);
        for (placed, &rung) in success.added.iter().enumerate() {
            let index = self.ladder.index_of(rung);
            path.push(1 + usize::from(self.checks_early(placed)) + index - from);
            from = self.flaw.first_slot(&self.ladder, Some(rung));
        }
        path.push(1);
        path
    }

    fn stride(&self) -> usize {
        if self.flaw == Flaw::TakesFirstRepair { BUDGET } else { 1 }
    }

    fn checks_early(&self, placed: usize) -> bool {
        self.flaw == Flaw::TakesFirstRepair && placed > 0
    }

    /// Whether the odd-gap rule drops the branch that has these rungs.
    fn drops(&self, rungs: &[usize], depth: usize) -> bool {
        let gaps = rungs.iter().map(|&index| self.ladder.slot(index).column);
        self.flaw == Flaw::PrunesOddGaps && self.given.odd_gaps_with(gaps) > depth - rungs.len()
    }

    fn added(&self, stack: &[Running<Call>]) -> Vec<Spot> {
        let Some(Call::Search { placed, rungs, .. }) = stack.last().map(|top| top.call) else { return Vec::new() };
        rungs[..placed].iter().map(|&index| self.ladder.slot(index)).collect()
    }

    /// What keeps a rung from `slot`, once there are rungs at these indices too.
    fn obstacle(&self, slot: Spot, added: &[usize]) -> Option<Obstacle> {
        let index = self.ladder.index_of(slot);
        let touches = |other: usize, gap: usize| {
            let touched = self.flaw != Flaw::LetsRungsTouch && added.contains(&other);
            (touched && (1..self.ladder.lines()).contains(&gap)).then_some(Obstacle::Touches(gap))
        };
        if added.contains(&index) {
            return Some(Obstacle::Taken);
        }
        let on_the_left = touches(index.wrapping_sub(1), slot.column - 1);
        on_the_left.or(self.given.obstacle(slot)).or_else(|| touches(index + 1, slot.column + 1))
    }

    /// The last level of a search that restarts depends on every rung above it, so it is worked out and not kept.
    fn count_last_level(&self, added: &[usize]) -> Size {
        let near = added.iter().flat_map(|&index| index.saturating_sub(1)..self.ladder.slot_count().min(index + 2));
        let lost = near.sorted().dedup().map(|index| self.ladder.slot(index));
        let lost = lost.filter(|&slot| self.given.obstacle(slot).is_none() && self.obstacle(slot, added).is_some());
        let free = (self.free_slots - lost.count()) as u32;
        // Its own rung is placed and removed. A free slot takes three steps, and any other slot one.
        [2 + self.ladder.slot_count() as u32 + 2 * free, 1 + free, free]
    }

    fn may_hold(&self, call: Call, to: &Move) -> bool {
        let (Call::Search { depth, placed, .. }, Some(newest)) = (call, self.spot(call)) else { return true };
        let [steps, placements, checks] = self.count_below(call);
        match to {
            Move::Spot(slot) if self.ladder.contains(*slot) => {
                let in_loop = self.ladder.index_of(*slot) >= self.flaw.first_slot(&self.ladder, Some(newest))
                    && (self.flaw != Flaw::CarriesStartGap || slot.column >= newest.column);
                *slot == newest || (placed < depth && in_loop)
            }
            Move::Line(tag) => match tag.as_str() {
                "check" => checks > 0,
                "skip" => steps > 2 * placements + checks,
                tag => tag == "place" || tag == "remove",
            },
            _ => false,
        }
    }

    fn count_below(&self, call: Call) -> Size {
        let Call::Search { depth, placed, rungs } = call else { return [0; 3] };
        if self.flaw == Flaw::RestartsEachLevel && placed > 0 && placed + 1 == depth {
            return self.count_last_level(&rungs[..placed]);
        }
        // Of the others, only the odd-gap rule looks further back than the newest rung.
        let gap_before =
            if self.flaw == Flaw::PrunesOddGaps && placed == 2 { self.ladder.slot(rungs[0]).column } else { 0 };
        let kept = placed.checked_sub(1).map(|newest| {
            &self.sizes
                [((depth - placed) * self.ladder.slot_count() + rungs[newest]) * self.ladder.lines() + gap_before]
        });
        let mut size = kept.map_or([0; 3], Cell::get);
        if size[0] == 0 {
            let mut place = 0;
            while let Some(part) = self.part(call, place) {
                let more = match part {
                    Part::Step(mark) => {
                        [1, u32::from(Self::count(mark) == Some(0)), u32::from(Self::count(mark) == Some(1))]
                    }
                    Part::Call(below) => self.count_below(below),
                };
                (size, place) = ([size[0] + more[0], size[1] + more[1], size[2] + more[2]], place + 1);
            }
            kept.inspect(|kept| kept.set(size));
        }
        size
    }
}

impl SearchTree for FlawedTree {
    type Call = Call;
    type Mark = Mark;
    type Event = Event;

    const ROOT: Call = Call::Root;

    fn part(&self, call: Call, place: usize) -> Option<Part<Call, Mark>> {
        let Call::Search { depth, placed, mut rungs } = call else {
            let round = Call::Search { depth: place * self.stride(), placed: 0, rungs: [0; BUDGET] };
            return (matches!(call, Call::Root) && place * self.stride() <= BUDGET).then_some(Part::Call(round));
        };
        let newest = rungs[..placed].last().map(|&index| self.ladder.slot(index));
        let from = self.flaw.first_slot(&self.ladder, newest);
        let stops = placed == depth || self.drops(&rungs[..placed], depth);
        let slots = if stops { 0 } else { self.ladder.slot_count() - from };
        let checks = usize::from(placed == depth || self.checks_early(placed));

        let Some(offset) = place.checked_sub(1 + checks) else {
            return Some(Part::Step(if place == 0 {
                newest.map_or(Mark::Deepen(depth), Mark::Place)
            } else {
                Mark::Check
            }));
        };
        if offset >= slots {
            return newest.filter(|_| offset == slots).map(|rung| Part::Step(Mark::Remove(rung)));
        }
        let slot = self.ladder.slot(from + offset);
        if self.flaw == Flaw::CarriesStartGap && newest.is_some_and(|rung| slot.column < rung.column) {
            return Some(Part::Call(Call::Unseen));
        }
        if let Some(obstacle) = self.obstacle(slot, &rungs[..placed]) {
            return Some(Part::Step(Mark::Skip(slot, obstacle)));
        }
        rungs[placed] = from + offset;
        Some(Part::Call(Call::Search { depth, placed: placed + 1, rungs }))
    }

    fn size(&self, call: Call) -> Cow<'_, Tally> {
        let [steps, placements, checks] = self.count_below(call);
        Cow::Owned(Tally::new(steps, [placements, checks]))
    }

    fn count(mark: Mark) -> Option<usize> {
        crate::ladder::backtracking_tree::BacktrackingTree::count(mark)
    }

    fn event(&self, stack: &[Running<Call>], mark: Mark) -> Event {
        mark.event(|| FlawedLadder::new(&self.ladder, self.flaw).with(&self.added(stack)).check())
    }

    fn totals(&self, passed: &Tally, _: &[Running<Call>], _: Mark) -> Totals {
        Totals::of([Counter::Placements, Counter::Checks].into_iter().zip(passed.counts.clone()))
    }

    fn state(&self, _: &BigUint, stack: &[Running<Call>], mark: Option<Mark>) -> State {
        let mut added = self.added(stack);
        if let Some(Mark::Remove(_)) = mark {
            added.pop();
        }
        State { added, depth: stack.first().map(|root| root.place * self.stride()) }
    }

    fn label(&self, call: Call) -> String {
        let Call::Search { depth, placed, .. } = call else { return String::new() };
        self.flaw.label(&self.ladder, self.spot(call), depth - placed)
    }

    fn spot(&self, call: Call) -> Option<Spot> {
        let Call::Search { placed, rungs, .. } = call else { return None };
        rungs[..placed].last().map(|&index| self.ladder.slot(index))
    }

    fn prunes(&self, call: Call, mark: Mark) -> bool {
        mark.is_blocked_by(self.spot(call))
    }

    fn ending(&self, call: Call) -> Option<Outcome> {
        let Call::Search { depth, placed, rungs } = call else { return None };
        Some(if self.drops(&rungs[..placed], depth) { Outcome::Pruned } else { Outcome::Failed })
    }

    fn filter<'a>(&'a self, to: &'a Move) -> Box<dyn Fn(&[Running<Call>]) -> bool + 'a> {
        Box::new(move |stack| stack.last().is_some_and(|top| self.may_hold(top.call, to)))
    }

    fn weight(&self) -> usize {
        self.sizes.len() * size_of::<Size>()
    }
}
