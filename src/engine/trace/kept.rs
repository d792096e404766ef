//! The trace of a run that is short enough to keep.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::kept_calls::KeptCalls;
use super::{Calls, Event, Move, Seek, Step};

pub(crate) struct KeptTrace<E: Event> {
    moments: Vec<(Step<E>, E::State)>,
    length: BigUint,
}

impl<E: Event> KeptTrace<E> {
    pub fn new(moments: Vec<(Step<E>, E::State)>) -> Self {
        Self { length: moments.len().into(), moments }
    }

    fn from(&self, at: &BigUint) -> &[(Step<E>, E::State)] {
        &self.moments[at.to_usize().unwrap_or_default()..]
    }
}

impl<E: Event> Seek<E> for KeptTrace<E> {
    fn length(&self) -> &BigUint {
        &self.length
    }

    fn steps(&self, from: &BigUint, count: usize) -> Vec<Step<E>> {
        self.from(from).iter().take(count).map(|(step, _)| step.clone()).collect()
    }

    fn moment(&self, at: &BigUint) -> (Step<E>, E::State) {
        self.from(at)[0].clone()
    }

    fn jump(&self, from: &BigUint, to: &Move) -> Option<BigUint> {
        let ahead = self.from(from).iter().skip(1).position(|(step, _)| to.ends_at(&step.event))?;
        Some(from + ahead + 1u32)
    }

    fn weight(&self) -> usize {
        self.moments.len() * 200
    }

    #[cfg(feature = "programs")]
    fn calls(&self) -> Option<Box<dyn Calls + '_>> {
        Some(Box::new(KeptCalls::new(self.moments.iter().map(|(step, _)| step.event.meaning()))))
    }
}
