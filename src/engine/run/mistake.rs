//! A gallery of known mistakes, each a wrong variant of an algorithm that can be stepped like the right one.

use num_bigint::BigUint;

use super::{Stepped, Variant};
use crate::engine::error::{Fault, InputError, bad_option};
use crate::engine::puzzle::Options;
use crate::engine::trace::{Event, Trace};

pub(crate) struct Mistake<Flaw> {
    /// Stable: texts and listings are keyed by it.
    pub id: &'static str,
    /// The right algorithm of which it is a variant.
    pub algorithm: &'static str,
    /// The smallest puzzle that it gets wrong or, if it is only slow, on which it repeats work.
    pub counterexample: &'static str,
    pub flaw: Flaw,
}

/// A mistake's trace, and the first step at which it differs from the right algorithm's with default settings.
type Parted<E> = Result<(Trace<E>, Option<BigUint>), InputError>;

/// A puzzle with a gallery of mistakes, which keep to the contest's rules.
pub(crate) trait Mistaken: Stepped<Event: PartialEq> {
    const MISTAKES: &'static [Mistake<Self::Flaw>];

    fn flawed_answer(&self, flaw: Self::Flaw) -> Option<i64>;
    /// The trace of the wrong variant, then that of the right algorithm.
    fn flawed_and_right_traces(&self, flaw: Self::Flaw) -> Result<[Trace<Self::Event>; 2], InputError>;

    /// Whether the wrong variant is known to take the right steps here, which spares comparing them.
    fn is_dormant(&self, _: Self::Flaw) -> bool {
        false
    }

    fn flaw(id: &str) -> Option<Self::Flaw> {
        known::<Self>(id).ok().map(|mistake| mistake.flaw)
    }

    /// What a mistake answers, unless that would take too long to find.
    fn mistake_answer(&self, id: &str) -> Option<i64> {
        self.flawed_answer(Self::flaw(id)?)
    }

    fn mistake_trace(&self, id: &str) -> Parted<Self::Event> {
        let flaw = known::<Self>(id)?.flaw;
        let [wrong, right] = self.flawed_and_right_traces(flaw)?;
        let parting = if self.is_dormant(flaw) { None } else { first_difference(&wrong, &right) };
        Ok((wrong, parting))
    }
}

fn known<P: Mistaken>(id: &str) -> Result<&'static Mistake<P::Flaw>, InputError> {
    let ids = || P::MISTAKES.iter().map(|mistake| mistake.id).collect::<Vec<_>>().join(" | ");
    P::MISTAKES.iter().find(|mistake| mistake.id == id).ok_or_else(|| bad_option("mistake", id, &ids()))
}

/// How a board opens a mistake by its id, with no need to know that the puzzle is [`Mistaken`].
pub(crate) struct Gallery<P: Stepped> {
    pub(super) variant: fn(&str) -> Result<Variant<P>, InputError>,
    pub(super) trace: fn(&P, &str) -> Parted<P::Event>,
}

impl<P: Mistaken> Gallery<P> {
    pub const OF_MISTAKES: Self = Self {
        variant: |id| {
            let mistake = known::<P>(id)?;
            let settings = P::settings(&Options { algorithm: Some(mistake.algorithm.into()), ..Options::default() })?;
            Ok(Variant { settings, flaw: Some(mistake.flaw) })
        },
        trace: P::mistake_trace,
    };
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
fn first_difference<E: Event + PartialEq>(wrong: &Trace<E>, right: &Trace<E>) -> Option<BigUint> {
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
