//! `memo` as a tree. Its run is as short as its work, so one real run records the size of every call.

use std::borrow::Cow;
use std::rc::Rc;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::graph::Graph;
use super::state::{Store, Stored, Visit};
use super::tuned::memo_run::{self, Entry, Key};
use super::{City, Direction, Event, Rule, State, recursion};
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, Move, Part, Running, SearchTrace, SearchTree, Tally, Totals, Trace};

const CALLS: usize = 0;
const HITS: usize = 1;

#[derive(Clone, Copy, Debug)]
pub(super) enum Call {
    Main,
    Work(Visit),
    Hit(Visit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Call,
    Return,
    Hit,
}

/// The memo at every step of its run.
#[derive(Debug)]
pub(crate) struct Memo {
    graph: Graph,
    columns: usize,
    key: Key,
    entries: Vec<Entry>,
}

impl Memo {
    /// What the memo holds for `visit` once `step` has happened.
    pub fn value(&self, visit: Visit, step: u32) -> Option<u32> {
        let entry = self.entry(visit);
        (1..=step).contains(&entry.returned_at).then_some(entry.value)
    }

    fn entry(&self, visit: Visit) -> &Entry {
        &self.entries[self.key.of(self.graph.city.index_of(visit.spot), visit.direction)]
    }

    /// The start and blocked cells are answered before the memo is looked at, and never stored.
    fn is_base_case(&self, visit: Visit) -> bool {
        matches!(recursion::rule(&self.graph.city, visit.spot), Rule::Start | Rule::Blocked)
    }
}

impl Store for Memo {
    fn counts(&self, spot: Spot, step: usize) -> [Option<u32>; 2] {
        Direction::BOTH.map(|direction| self.value(Visit { spot, direction }, step as u32))
    }

    fn holds(&self, spot: Spot, step: usize) -> bool {
        // This is `value` for both directions, without the calls that a build for size would make for every pixel.
        let (down, step) = (2 * (spot.row * self.columns + spot.column), step as u32);
        let (first, second) = (self.entries[down].returned_at, self.entries[down + 1].returned_at);
        (first != 0 && first <= step) || (second != 0 && second <= step)
    }
}

pub(super) fn trace(city: &City, key: Key) -> Trace<Event> {
    let (answer, entries) = memo_run::run(city, key);
    let graph = Graph { city: city.clone(), forward: false };
    let tree = MemoTree { memo: Rc::new(Memo { graph, columns: city.columns(), key, entries }) };
    Trace::new(SearchTrace::new(tree, None, Event::Done { answer }))
}

struct MemoTree {
    memo: Rc<Memo>,
}

impl MemoTree {
    fn visit(&self, call: Call) -> Visit {
        match call {
            Call::Main => self.memo.graph.first(),
            Call::Work(visit) | Call::Hit(visit) => visit,
        }
    }
}

impl SearchTree for MemoTree {
    type Call = Call;
    type Mark = Mark;
    type Event = Event;

    const ROOT: Call = Call::Main;

    fn part(&self, call: Call, place: usize) -> Option<Part<Call, Mark>> {
        let memo = &self.memo;
        match call {
            Call::Main => (place == 0).then(|| Part::Call(Call::Work(memo.graph.first()))),
            Call::Hit(_) => (place == 0).then_some(Part::Step(Mark::Hit)),
            Call::Work(_) if place == 0 => Some(Part::Step(Mark::Call)),
            Call::Work(visit) => {
                let calls = memo.graph.next(visit).map(|next| {
                    let known = memo.value(next, memo.entry(visit).called_at).is_some();
                    Part::Call(if known { Call::Hit(next) } else { Call::Work(next) })
                });
                calls.chain([Part::Step(Mark::Return)]).nth(place - 1)
            }
        }
    }

    fn size(&self, call: Call) -> Cow<'_, Tally> {
        let visit = self.visit(call);
        Cow::Owned(match call {
            Call::Hit(_) => Tally::new(1, [0, 1]),
            _ if self.memo.is_base_case(visit) => Tally::new(2, [1, 0]),
            _ => {
                let entry = self.memo.entry(visit);
                let steps = entry.returned_at - entry.called_at + 1;
                Tally::new(steps, [(steps - entry.hits) / 2, entry.hits])
            }
        })
    }

    fn count(mark: Mark) -> Option<usize> {
        match mark {
            Mark::Call => Some(CALLS),
            Mark::Hit => Some(HITS),
            Mark::Return => None,
        }
    }

    fn event(&self, stack: &[Running<Call>], mark: Mark) -> Event {
        let city = &self.memo.graph.city;
        let visit @ Visit { spot, direction } = self.visit(stack.last().map_or(Call::Main, |top| top.call));
        let Spot { row, column } = spot;
        let rule = recursion::rule(city, spot);
        let value = if rule == Rule::Start { 1 } else { self.memo.entry(visit).value };
        match mark {
            Mark::Call => Event::Call { row, column, direction, cell: city.at(spot) },
            Mark::Return => Event::Return { row, column, direction, value, rule },
            Mark::Hit => Event::Hit { row, column, direction, value },
        }
    }

    fn totals(&self, passed: &Tally, _: &[Running<Call>], _: Mark) -> Totals {
        // A hit is a call too: the function is entered, and returns at once.
        let hits = &passed.counts[HITS];
        Totals::of([(Counter::Calls, &passed.counts[CALLS] + hits), (Counter::Hits, hits.clone())])
    }

    fn state(&self, at: &BigUint, stack: &[Running<Call>], _: Option<Mark>) -> State {
        let path = stack.iter().skip(1).map(|running| self.visit(running.call)).collect();
        State { path, stored: Stored::After(self.memo.clone(), at.to_usize().unwrap_or(usize::MAX)) }
    }

    fn label(&self, call: Call) -> String {
        self.memo.graph.label(self.visit(call))
    }

    fn is_repeat(&self, stack: &[Running<Call>]) -> bool {
        matches!(stack.last(), Some(Running { call: Call::Hit(_), .. }))
    }

    fn solved_at(&self, call: Call) -> Option<BigUint> {
        if let Call::Hit(visit) = call { Some(self.memo.entry(visit).called_at.into()) } else { None }
    }

    fn filter<'a>(&'a self, to: &'a Move) -> Box<dyn Fn(&[Running<Call>]) -> bool + 'a> {
        if matches!(to, Move::Line(tag) if tag == "hit") {
            return Box::new(|stack| stack.last().is_some_and(|top| self.size(top.call).counts[HITS] != BigUint::ZERO));
        }
        let leads = self.memo.graph.leads_to(to);
        Box::new(move |stack| stack.last().is_some_and(|top| leads[self.memo.graph.key(self.visit(top.call))]))
    }

    fn weight(&self) -> usize {
        self.memo.entries.len() * size_of::<Entry>()
    }
}
