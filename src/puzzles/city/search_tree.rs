//! `dfs` and `recursion` as trees whose sizes are counted: equal calls have equal subtrees, so a table holds them all.

use std::borrow::Cow;
use std::cell::OnceCell;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::graph::Graph;
use super::state::{Stored, Visit};
use super::tuned::first_callers;
use super::tuned::sizes::Sizes;
use super::{City, Event, MODULUS, State, dfs, recursion};
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, Move, Outcome, Part, Running, SearchTrace, SearchTree, Tally, Totals, Trace};

const ROUTES: usize = 0;

/// `None` is the main program.
type Call = Option<Visit>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Open,
    /// `dfs` counts a route in a step of its own.
    Route,
    Close,
    /// `recursion` counts one as it returns from the start.
    CloseRoute,
}

/// The trace of `dfs` (forward) or `recursion`.
pub(super) fn trace(city: &City, forward: bool) -> Trace<Event> {
    let graph = Graph { city: city.clone(), forward };
    let tree = CityTree { graph, sizes: Sizes::new(city, forward), first_callers: OnceCell::new() };
    let answer = tree.value(tree.graph.first());
    Trace::new(SearchTrace::new(tree, None, Event::Done { answer }))
}

struct CityTree {
    graph: Graph,
    sizes: Sizes,
    /// By key: the key of the call that first makes that call. Only the call tree asks for it.
    first_callers: OnceCell<Vec<u32>>,
}

impl CityTree {
    fn value(&self, visit: Visit) -> u32 {
        (&self.sizes.of(visit).counts[ROUTES] % MODULUS).to_u32().unwrap_or_default()
    }
}

impl SearchTree for CityTree {
    type Call = Call;
    type Mark = Mark;
    type Event = Event;

    const ROOT: Call = None;

    fn part(&self, call: Call, place: usize) -> Option<Part<Call, Mark>> {
        let Some(visit) = call else { return (place == 0).then(|| Part::Call(Some(self.graph.first()))) };
        if place == 0 {
            return Some(Part::Step(Mark::Open));
        }
        if self.graph.ends_route(visit.spot) {
            let ending: &[Mark] = if self.graph.forward { &[Mark::Route, Mark::Close] } else { &[Mark::CloseRoute] };
            return ending.get(place - 1).copied().map(Part::Step);
        }
        self.graph.next(visit).map(|next| Part::Call(Some(next))).chain([Part::Step(Mark::Close)]).nth(place - 1)
    }

    fn size(&self, call: Call) -> Cow<'_, Tally> {
        Cow::Owned(self.sizes.of(call.unwrap_or_else(|| self.graph.first())))
    }

    fn count(mark: Mark) -> Option<usize> {
        matches!(mark, Mark::Route | Mark::CloseRoute).then_some(ROUTES)
    }

    fn event(&self, stack: &[Running<Call>], mark: Mark) -> Event {
        let city = &self.graph.city;
        let visit @ Visit { spot, direction } =
            stack.last().and_then(|top| top.call).unwrap_or_else(|| self.graph.first());
        let Spot { row, column } = spot;
        match (self.graph.forward, mark) {
            (true, Mark::Open) => dfs::enter(city, spot, direction),
            (true, Mark::Route) => Event::Route { row, column },
            (true, _) => Event::Leave { row, column },
            (false, Mark::Open) => Event::Call { row, column, direction, cell: city.at(spot) },
            (false, _) => {
                Event::Return { row, column, direction, value: self.value(visit), rule: recursion::rule(city, spot) }
            }
        }
    }

    fn totals(&self, passed: &Tally, stack: &[Running<Call>], mark: Mark) -> Totals {
        // Every call opens and closes, save those still running. Working this out spares a table of big numbers.
        let running = stack.len() - 1 - usize::from(matches!(mark, Mark::Close | Mark::CloseRoute));
        let routes = &passed.counts[ROUTES];
        let opens_and_closes = if self.graph.forward { &passed.steps - routes } else { passed.steps.clone() };
        Totals::of([(Counter::Calls, (opens_and_closes + running) >> 1), (Counter::Routes, routes.clone())])
    }

    fn state(&self, _: &BigUint, stack: &[Running<Call>], _: Option<Mark>) -> State {
        State { path: stack.iter().filter_map(|running| running.call).collect(), stored: Stored::Nothing }
    }

    fn label(&self, call: Call) -> String {
        call.map(|visit| self.graph.label(visit)).unwrap_or_default()
    }

    fn is_repeat(&self, stack: &[Running<Call>]) -> bool {
        let callers = self.first_callers.get_or_init(|| first_callers::find(&self.graph.city, self.graph.forward));
        let keys = stack.iter().filter_map(|running| Some(self.graph.key(running.call?)));
        keys.tuple_windows().any(|(caller, key)| callers[key] as usize != caller)
    }

    fn ending(&self, call: Call) -> Option<Outcome> {
        (self.size(call).counts[ROUTES] == BigUint::ZERO).then_some(Outcome::Failed)
    }

    fn filter<'a>(&'a self, to: &'a Move) -> Box<dyn Fn(&[Running<Call>]) -> bool + 'a> {
        // The table already counts routes, and the next route is the move that users repeat.
        if matches!(to, Move::Line(tag) if tag == if self.graph.forward { "route" } else { "start" }) {
            return Box::new(|stack| {
                stack.last().is_some_and(|top| self.size(top.call).counts[ROUTES] != BigUint::ZERO)
            });
        }
        let leads = self.graph.leads_to(to);
        Box::new(move |stack| stack.last().and_then(|top| top.call).is_some_and(|visit| leads[self.graph.key(visit)]))
    }

    fn weight(&self) -> usize {
        self.sizes.bytes() + self.graph.keys() * 5
    }
}
