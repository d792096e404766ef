//! The record of a plain algorithm, to which tests hold a seekable trace. Everything here is a linear scan.

use std::fmt::Debug;
use std::ops::Range;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use proptest::test_runner::{Config, RngSeed};

use super::{About, Branch, Calls, Counter, Event, Move, Step, Totals, Trace};
use crate::engine::spot::Spot;
use crate::engine::tree::{Reveal, Sight};

/// Property tests draw the same cases in every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(15684), failure_persistence: None, ..Config::default() }
}

/// A counter, and the events that raise it.
pub(crate) type Counted<E> = (Counter, fn(&E) -> bool);

pub(crate) struct PlainRun<E> {
    steps: Vec<Step<E>>,
}

impl<E: Event + Debug + PartialEq> PlainRun<E> {
    pub fn new(events: &[E], counters: &[Counted<E>]) -> Self {
        let mut counts = vec![0u32; counters.len()];
        let step = |event: &E| {
            for (count, (_, raises)) in counts.iter_mut().zip(counters) {
                *count += u32::from(raises(event));
            }
            let totals = Totals::of(counters.iter().map(|&(counter, _)| counter).zip(counts.iter().copied()));
            Step { event: event.clone(), totals }
        };
        Self { steps: events.iter().map(step).collect() }
    }

    fn last(&self) -> usize {
        self.steps.len() - 1
    }

    /// The same events and totals, read whole, in pages and one at a time.
    pub fn assert_steps(&self, trace: &Trace<E>) {
        assert_eq!(*trace.length(), self.steps.len().into());
        assert_eq!(trace.steps(&BigUint::ZERO, usize::MAX), self.steps);
        for (at, step) in self.steps.iter().enumerate() {
            assert_eq!(trace.0.moment(&at.into()).0, *step, "step {at}");
            assert_eq!(trace.steps(&at.into(), 3), self.steps[at..self.steps.len().min(at + 3)], "page at {at}");
        }
        assert_eq!(trace.steps(&BigUint::ZERO, 0), []);
        assert_eq!(trace.step(trace.length()), None);
    }

    /// The moves to each of these lines and spots.
    pub fn assert_breakpoints(&self, trace: &Trace<E>, tags: &[&str], spots: impl IntoIterator<Item = Spot>) {
        for to in tags.iter().map(|&tag| Move::Line(tag.into())).chain(spots.into_iter().map(Move::Spot)) {
            let mut next = None;
            for (from, step) in self.steps.iter().enumerate().rev() {
                // Starts next to a stop are the delicate ones. Of the others, a sample keeps the test quick.
                let stops = to.ends_at(&step.event);
                if stops || next == Some(from + 1) || from % 7 == 0 {
                    assert_eq!(jump(trace, from, &to), next, "{to:?} from {from}");
                }
                next = if stops { Some(from) } else { next };
            }
        }
    }

    /// The call stack, the call tree, and the moves over and out of calls. `stacks` holds the labels of the running
    /// calls at each step, and `repeated` judges a call by its first step.
    pub fn assert_calls(&self, trace: &Trace<E>, stacks: &[Vec<String>], repeated: &dyn Fn(usize) -> bool) {
        let last = self.last();
        // A success cuts the running calls short, and each may end on it or on `done`.
        let stopped = !stacks[last].is_empty();
        let blur = |end: Option<usize>| end.map(|end| if stopped { end.min(last - 1) } else { end });
        for (at, stack) in stacks.iter().enumerate() {
            let mut sight = Sight::new(trace.0.calls().unwrap(), trace.length(), &at.into(), None, Reveal::Ahead);
            let labels = sight.path(usize::MAX, 0, 0).calls.into_iter().map(|call| call.label);
            assert_eq!(labels.filter(|label| !label.is_empty()).collect_vec(), *stack, "stack at {at}");
            if at == last {
                continue;
            }
            let end = |depth: usize| {
                let after = (at..=last).find(|&later| !stacks[later].starts_with(&stack[..depth]));
                after.map_or(last, |after| after - 1)
            };
            let opens = at == 0 || !stacks[at - 1].starts_with(stack);
            let over = if opens { end(stack.len()).max(at + 1) } else { at + 1 };
            assert_eq!(blur(jump(trace, at, &Move::Over)), blur(Some(over)), "over from {at}");
            let out = (0..=stack.len()).rev().map(end).find(|&end| end > at);
            assert_eq!(blur(jump(trace, at, &Move::Out)), blur(out), "out from {at}");
            assert_eq!(jump(trace, at, &Move::Row), None);
        }
        assert_calls_below(&mut *trace.0.calls().unwrap(), &root(trace.length()), 0, 0..last, stacks, repeated);
    }
}

pub(crate) fn events_of<E: Event>(trace: &Trace<E>) -> Vec<E> {
    trace.steps(&BigUint::ZERO, usize::MAX).into_iter().map(|step| step.event).collect()
}

pub(crate) fn jump<E: Event>(trace: &Trace<E>, from: usize, to: &Move) -> Option<usize> {
    trace.jump(&from.into(), to).and_then(|end| end.to_usize())
}

pub(crate) fn root(length: &BigUint) -> Branch {
    Branch { id: 0, steps: BigUint::ZERO..length.clone() }
}

/// The children of a branch that are calls of the listing, and not choices that it prunes.
pub(crate) fn callees(calls: &mut dyn Calls, parent: &Branch) -> Vec<(Branch, About)> {
    let children = calls.children(parent).into_iter().map(|child| (calls.about(&child), child));
    children.filter(|(about, _)| !about.label.is_empty()).map(|(about, child)| (child, about)).collect()
}

fn assert_calls_below(
    calls: &mut dyn Calls,
    parent: &Branch,
    depth: usize,
    steps: Range<usize>,
    stacks: &[Vec<String>],
    repeated: &dyn Fn(usize) -> bool,
) {
    let by_callee = steps.chunk_by(|&at| stacks[at].get(depth));
    let plain: Vec<(&String, Vec<usize>)> =
        by_callee.into_iter().filter_map(|(label, steps)| Some((label?, steps.collect()))).collect();
    let found = callees(calls, parent);
    assert_eq!(found.len(), plain.len(), "calls of {parent:?}");
    for ((call, about), (label, steps)) in found.into_iter().zip(plain) {
        let (first, end) = (steps[0], steps[0] + steps.len());
        assert_calls_below(calls, &call, depth + 1, first..end, stacks, repeated);
        assert_eq!((&about.label, call.steps, about.repeated), (label, first.into()..end.into(), repeated(first)));
    }
}
