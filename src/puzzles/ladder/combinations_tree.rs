//! `combinations` as a tree whose sizes are counted. A call picks one more slot, and a leaf is a combination.

use std::borrow::Cow;

use num_bigint::BigUint;

use super::combinations::{judge, touch};
use super::{Check, Event, Ladder, State};
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, Move, Part, Running, SearchTree, Tally, Totals};

const COMBINATIONS: usize = 0;
const CHECKS: usize = 1;

#[derive(Clone, Copy, Debug)]
pub(super) enum Call {
    Root,
    Round {
        depth: usize,
    },
    /// `index` is into the free slots. `touching` says that two of the picks so far touch.
    Pick {
        index: usize,
        remaining: usize,
        touching: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Mark {
    List,
    Deepen(usize),
    Choose,
    Reject,
    Check,
}

pub(super) struct CombinationsTree {
    ladder: Ladder,
    how: Check,
    deepest: usize,
    free: Vec<Spot>,
    /// By picks remaining and first free slot: the number of combinations, and of those in which no rungs touch.
    ways: Vec<Vec<[BigUint; 2]>>,
}

impl CombinationsTree {
    pub fn new(ladder: &Ladder, deepest: usize, how: Check) -> Self {
        let free: Vec<Spot> = ladder.free_slots().collect();
        let ways = vec![vec![[BigUint::from(1u8), BigUint::from(1u8)]; free.len() + 1]];
        let mut tree = Self { ladder: ladder.clone(), how, deepest, free, ways };
        for fewer in 0..deepest.min(tree.free.len()) {
            let mut layer = vec![[BigUint::ZERO; 2]; tree.free.len() + 1];
            for index in (0..tree.free.len()).rev() {
                let [all, apart] = tree.ways_after(index, fewer);
                layer[index] = [all + &layer[index + 1][COMBINATIONS], apart + &layer[index + 1][CHECKS]];
            }
            tree.ways.push(layer);
        }
        tree
    }

    /// The path to the check that accepts `repair`.
    pub fn path_to(&self, repair: &[Spot]) -> Vec<usize> {
        let mut path = vec![1 + repair.len()];
        let mut from = 0;
        for rung in repair {
            let index = self.free.partition_point(|slot| slot < rung);
            path.push(index - from);
            from = index + 1;
        }
        path.push(1);
        // A round starts with its `deepen`.
        path[1] += 1;
        path
    }

    fn touches_next(&self, index: usize) -> bool {
        self.free.get(index + 1).is_some_and(|&next| touch(self.free[index], next))
    }

    fn ways_from(&self, from: usize, remaining: usize, which: usize) -> BigUint {
        self.ways.get(remaining).map_or(BigUint::ZERO, |layer| layer[from][which].clone())
    }

    fn ways_after(&self, index: usize, remaining: usize) -> [BigUint; 2] {
        let apart = index + 1 + usize::from(self.touches_next(index));
        [self.ways_from(index + 1, remaining, COMBINATIONS), self.ways_from(apart, remaining, CHECKS)]
    }

    fn body(&self, from: usize, remaining: usize, touching: bool, place: usize) -> Option<Part<Call, Mark>> {
        if remaining == 0 {
            return [Mark::Choose, if touching { Mark::Reject } else { Mark::Check }]
                .get(place)
                .copied()
                .map(Part::Step);
        }
        let index = from + place;
        let touching = touching || (place == 0 && from > 0 && self.touches_next(from - 1));
        (index + remaining <= self.free.len()).then_some(Part::Call(Call::Pick {
            index,
            remaining: remaining - 1,
            touching,
        }))
    }

    fn chosen(&self, stack: &[Running<Call>]) -> Vec<Spot> {
        stack.iter().filter_map(|running| self.spot(running.call)).collect()
    }

    fn may_hold(&self, stack: &[Running<Call>], to: &Move) -> bool {
        let Some(call @ Call::Pick { index, remaining, .. }) = stack.last().map(|top| top.call) else { return true };
        match to {
            Move::Spot(slot) => {
                self.free.binary_search(slot).is_ok_and(|wanted| index < wanted && remaining > 0)
                    || self.chosen(stack).contains(slot)
            }
            Move::Line(tag) => {
                let [combinations, checks] = &self.size(call).counts;
                tag == "choose"
                    || (tag == "check" && *checks > BigUint::ZERO)
                    || (tag == "reject" && combinations > checks)
            }
            _ => false,
        }
    }
}

impl SearchTree for CombinationsTree {
    type Call = Call;
    type Mark = Mark;
    type Event = Event;

    const ROOT: Call = Call::Root;

    fn part(&self, call: Call, place: usize) -> Option<Part<Call, Mark>> {
        match call {
            Call::Root if place == 0 => Some(Part::Step(Mark::List)),
            Call::Root => (place - 1 <= self.deepest).then_some(Part::Call(Call::Round { depth: place - 1 })),
            Call::Round { depth } if place == 0 => Some(Part::Step(Mark::Deepen(depth))),
            Call::Round { depth } => self.body(0, depth, false, place - 1),
            Call::Pick { index, remaining, touching } => self.body(index + 1, remaining, touching, place),
        }
    }

    fn size(&self, call: Call) -> Cow<'_, Tally> {
        let (own_steps, counts) = match call {
            Call::Root => (0u32, [BigUint::ZERO; 2]),
            Call::Round { depth } => (1, [COMBINATIONS, CHECKS].map(|which| self.ways_from(0, depth, which))),
            Call::Pick { index, remaining, touching } => {
                let [all, apart] = self.ways_after(index, remaining);
                (0, [all, if touching { BigUint::ZERO } else { apart }])
            }
        };
        Cow::Owned(Tally { steps: &counts[COMBINATIONS] * 2u32 + own_steps, counts })
    }

    fn count(mark: Mark) -> Option<usize> {
        match mark {
            Mark::Choose => Some(COMBINATIONS),
            Mark::Check => Some(CHECKS),
            _ => None,
        }
    }

    fn event(&self, stack: &[Running<Call>], mark: Mark) -> Event {
        match mark {
            Mark::List => Event::List { slots: self.free.len() },
            Mark::Deepen(depth) => Event::Deepen { depth },
            Mark::Choose => Event::Choose { rungs: self.chosen(stack) },
            Mark::Reject | Mark::Check => judge(&self.ladder, &self.chosen(stack), self.how),
        }
    }

    fn totals(&self, passed: &Tally, _: &[Running<Call>], _: Mark) -> Totals {
        Totals::of([Counter::Combinations, Counter::Checks].into_iter().zip(passed.counts.clone()))
    }

    fn state(&self, _: &BigUint, stack: &[Running<Call>], _: Option<Mark>) -> State {
        State { added: self.chosen(stack), depth: stack.first().and_then(|root| root.place.checked_sub(1)) }
    }

    fn label(&self, call: Call) -> String {
        match call {
            Call::Root => String::new(),
            Call::Round { depth } => format!("choose(0, {depth})"),
            Call::Pick { index, remaining, .. } => format!("choose({}, {remaining})", index + 1),
        }
    }

    fn spot(&self, call: Call) -> Option<Spot> {
        if let Call::Pick { index, .. } = call { Some(self.free[index]) } else { None }
    }

    fn filter<'a>(&'a self, to: &'a Move) -> Box<dyn Fn(&[Running<Call>]) -> bool + 'a> {
        Box::new(move |stack| self.may_hold(stack, to))
    }

    fn weight(&self) -> usize {
        self.ways.len() * self.free.len() * 80
    }
}
