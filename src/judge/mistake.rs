//! A known mistake, and what its trace is made with.

use num_bigint::BigUint;

use crate::error::{Fault, InputError};
use crate::trace::{Event, Trace};

pub(crate) struct Mistake<Flaw> {
    /// Stable: texts and listings are keyed by it.
    pub id: &'static str,
    /// The right algorithm of which it is a variant.
    pub algorithm: &'static str,
    /// The smallest puzzle that it gets wrong or, if it is only slow, on which it repeats work.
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
