//! `backtracking` with pruning, as a tree. It is the unpruned tree, with a `cut` in place of each hopeless loop.

use std::borrow::Cow;

use num_bigint::BigUint;

use super::backtracking_tree::{self as unpruned, BacktrackingTree};
use super::pruned_sizes::{PrunedSizes, Search};
use super::pruning::cut;
use super::{Event, State};
use crate::engine::spot::Spot;
use crate::engine::trace::{Move, Part, Running, SearchTree, Tally, Totals};

/// A call of the unpruned tree, and the search that it runs. The root runs none.
type Call = (unpruned::Call, Option<Search>);

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Usual(unpruned::Mark),
    Cut { remaining: usize },
}

pub(super) struct PrunedTree {
    pub whole: BacktrackingTree,
    pub sizes: PrunedSizes,
}

fn unpruned_stack(stack: &[Running<Call>]) -> Vec<Running<unpruned::Call>> {
    stack.iter().map(|&Running { call: (call, _), place }| Running { call, place }).collect()
}

impl Mark {
    fn usual(self) -> Option<unpruned::Mark> {
        if let Self::Usual(mark) = self { Some(mark) } else { None }
    }
}

impl PrunedTree {
    fn may_hold(&self, (call, search): Call, to: &Move) -> bool {
        let Some(size) = search.map(|search| self.sizes.size(search)) else { return true };
        match to {
            Move::Line(tag) if tag == "cut" => size.cuts > 0,
            Move::Line(tag) if tag == "check" => size.checks > 0,
            Move::Line(tag) if tag == "skip" => size.steps > 2 * size.placements + size.checks + size.cuts,
            _ => self.whole.may_hold(call, to),
        }
    }
}

impl SearchTree for PrunedTree {
    type Call = Call;
    type Mark = Mark;
    type Event = Event;

    const ROOT: Call = (BacktrackingTree::ROOT, None);

    fn part(&self, (call, search): Call, place: usize) -> Option<Part<Call, Mark>> {
        if let Some(search) = search.filter(|&search| place > 0 && self.sizes.is_cut(search)) {
            let remove = self.whole.spot(call).map(unpruned::Mark::Remove);
            return match place {
                1 => Some(Part::Step(Mark::Cut { remaining: search.remaining })),
                2 => remove.map(|mark| Part::Step(Mark::Usual(mark))),
                _ => None,
            };
        }
        Some(match self.whole.part(call, place)? {
            Part::Step(mark) => Part::Step(Mark::Usual(mark)),
            Part::Call(below) => {
                let rung = search.zip(self.whole.spot(below));
                let inner = rung.map_or_else(|| self.sizes.round(place), |(above, slot)| self.sizes.below(above, slot));
                Part::Call((below, Some(inner)))
            }
        })
    }

    fn size(&self, (call, search): Call) -> Cow<'_, Tally> {
        // A rung is placed and removed, and a round begins with `deepen`.
        let mut size = if self.whole.spot(call).is_some() { Tally::new(2, [1, 0]) } else { Tally::new(1, [0, 0]) };
        size += &search.map(|search| self.sizes.size(search)).unwrap_or_default().tally();
        Cow::Owned(size)
    }

    fn count(mark: Mark) -> Option<usize> {
        BacktrackingTree::count(mark.usual()?)
    }

    fn event(&self, stack: &[Running<Call>], mark: Mark) -> Event {
        let stack = unpruned_stack(stack);
        match mark {
            Mark::Usual(mark) => self.whole.event(&stack, mark),
            Mark::Cut { remaining } => cut(&self.whole.ladder_at(&stack), self.sizes.prune, remaining)
                .expect("the wires and the tokens agree on what is hopeless"),
        }
    }

    fn totals(&self, passed: &Tally, _: &[Running<Call>], _: Mark) -> Totals {
        unpruned::totals(passed)
    }

    fn state(&self, at: &BigUint, stack: &[Running<Call>], mark: Option<Mark>) -> State {
        self.whole.state(at, &unpruned_stack(stack), mark.and_then(Mark::usual))
    }

    fn label(&self, (call, _): Call) -> String {
        self.whole.label(call)
    }

    fn spot(&self, (call, _): Call) -> Option<Spot> {
        self.whole.spot(call)
    }

    fn prunes(&self, (call, _): Call, mark: Mark) -> bool {
        mark.usual().is_some_and(|mark| self.whole.prunes(call, mark))
    }

    fn filter<'a>(&'a self, to: &'a Move) -> Box<dyn Fn(&[Running<Call>]) -> bool + 'a> {
        Box::new(move |stack| stack.last().is_some_and(|top| self.may_hold(top.call, to)))
    }

    fn weight(&self) -> usize {
        self.whole.weight() + self.sizes.weight()
    }
}
