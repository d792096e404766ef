//! A known mistake, and what its trace is made with.

use num_bigint::BigUint;

use crate::error::{Fault, InputError};
use crate::trace::{Event, Step, Trace};

const MOST_RECORDED_BYTES: usize = 24 << 20;
const BYTES_A_STEP: usize = 200;
const BYTES_A_SPOT: usize = 12;

pub(crate) struct Mistake<Flaw> {
    /// Stable: texts and listings are keyed by it.
    pub id: &'static str,
    /// The right algorithm of which it is a variant.
    pub algorithm: &'static str,
    /// The smallest puzzle that it gets wrong or, if it is only slow, on which it wastes a step.
    pub counterexample: &'static str,
    pub flaw: Flaw,
}

/// A wrong variant has passed its limit of time or memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TooLong;

impl From<TooLong> for InputError {
    fn from(_: TooLong) -> Self {
        Fault::MistakeTooLongToTrace {}.into()
    }
}

/// Keeps the steps of a run, within a limit on memory.
pub(crate) struct Recorder<E: Event> {
    pub moments: Vec<(Step<E>, E::State)>,
    bytes: usize,
}

impl<E: Event> Recorder<E> {
    pub fn new() -> Self {
        Self { moments: Vec::new(), bytes: 0 }
    }

    /// `spots` is the number of rungs or calls that the state lists.
    pub fn record(&mut self, step: Step<E>, state: E::State, spots: usize) -> Result<(), TooLong> {
        self.bytes += BYTES_A_STEP + spots * BYTES_A_SPOT;
        self.moments.push((step, state));
        if self.bytes > MOST_RECORDED_BYTES { Err(TooLong) } else { Ok(()) }
    }
}

/// Both traces end in `done`, so if their lengths differ, so does a step that both have.
pub(super) fn first_difference<E: Event + PartialEq>(wrong: &Trace<E>, right: &Trace<E>) -> Option<BigUint> {
    const PAGE: usize = 512;
    let mut from = BigUint::ZERO;
    while from < *wrong.length() {
        let (ours, theirs) = (wrong.steps(&from, PAGE), right.steps(&from, PAGE));
        if let Some(offset) = ours.iter().zip(&theirs).position(|(our, their)| our.event != their.event) {
            return Some(from + offset);
        }
        from += PAGE;
    }
    None
}
