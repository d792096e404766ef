//! A search that is short enough to keep, with its calls. It is filled in while the search really runs.

use std::borrow::Cow;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::tree::Filter;
use super::{Event, KeptTrace, Move, Part, Running, SearchTrace, SearchTree, Step, Tally, Totals, Trace};
use crate::engine::spot::Spot;

const BYTES_A_STEP: usize = 200;

#[derive(Default)]
struct Call {
    label: String,
    spot: Option<Spot>,
    /// Calls and steps, each by its number.
    parts: Vec<Part<usize, usize>>,
    steps: u32,
}

pub(crate) struct KeptTree<E: Event> {
    moments: Vec<(Step<E>, E::State)>,
    /// The root comes first.
    calls: Vec<Call>,
    open: Vec<usize>,
}

impl<E: Event + 'static> KeptTree<E> {
    pub fn new() -> Self {
        Self { moments: Vec::new(), calls: vec![Call::default()], open: vec![0] }
    }

    pub fn enter(&mut self, label: String, spot: Option<Spot>) {
        self.add(Part::Call(self.calls.len()));
        self.open.push(self.calls.len());
        self.calls.push(Call { label, spot, ..Call::default() });
    }

    pub fn leave(&mut self) {
        self.open.pop();
    }

    pub fn keep(&mut self, step: Step<E>, state: E::State) {
        self.add(Part::Step(self.moments.len()));
        self.moments.push((step, state));
        for &call in &self.open {
            self.calls[call].steps += 1;
        }
    }

    /// Ends the run with its last step. Calls that are still open were cut short by a success.
    pub fn finish(mut self, done: Step<E>, state: E::State) -> Trace<E> {
        let event = done.event.clone();
        self.moments.push((done, state));
        if self.moments.len() == 1 {
            return Trace::new(KeptTrace::new(self.moments));
        }
        let path: Vec<usize> = self.open.iter().map(|&call| self.calls[call].parts.len() - 1).collect();
        Trace::new(SearchTrace::new(self, (path.len() > 1).then_some(&path), event))
    }

    fn add(&mut self, part: Part<usize, usize>) {
        self.calls[self.open.last().copied().unwrap_or_default()].parts.push(part);
    }
}

impl<E: Event> SearchTree for KeptTree<E> {
    type Call = usize;
    type Mark = usize;
    type Event = E;

    const ROOT: usize = 0;

    fn part(&self, call: usize, place: usize) -> Option<Part<usize, usize>> {
        self.calls[call].parts.get(place).copied()
    }

    fn size(&self, call: usize) -> Cow<'_, Tally> {
        Cow::Owned(Tally::new(self.calls[call].steps, [0, 0]))
    }

    fn count(_: usize) -> Option<usize> {
        None
    }

    fn event(&self, _: &[Running<usize>], step: usize) -> E {
        self.moments[step].0.event.clone()
    }

    fn totals(&self, _: &Tally, _: &[Running<usize>], step: usize) -> Totals {
        self.moments[step].0.totals.clone()
    }

    fn state(&self, at: &BigUint, _: &[Running<usize>], _: Option<usize>) -> E::State {
        self.moments[at.to_usize().unwrap_or_default()].1.clone()
    }

    fn label(&self, call: usize) -> String {
        self.calls[call].label.clone()
    }

    fn spot(&self, call: usize) -> Option<Spot> {
        self.calls[call].spot
    }

    fn filter<'a>(&'a self, _: &'a Move) -> Filter<'a, usize> {
        Box::new(|_| true)
    }

    fn weight(&self) -> usize {
        self.moments.len() * BYTES_A_STEP
    }
}
