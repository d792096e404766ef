//! Why a ladder's answer is what it is, and what it costs to find.

use serde::Serialize;
use tsify::Tsify;

use super::cycles::{cycles_of, stuck_token};
use super::registration::Settings;
use super::{Algorithm, Check, Event, Ladder, Prune};
use crate::engine::error::InputError;
use crate::engine::trace::Counter;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct LadderReason {
    pub cycles: Vec<Vec<usize>>,
    /// No repair has fewer rungs.
    pub bound: usize,
    /// A token that cannot get home whatever is added.
    pub stuck: Option<usize>,
}

impl Ladder {
    pub(crate) fn reason(&self) -> LadderReason {
        let cycles = cycles_of(self);
        LadderReason { bound: self.lines() - cycles.len(), cycles, stuck: stuck_token(self) }
    }

    /// The tokens that a run sends down the ladder: in its checks, to prune, and for `cycles` once each at the start.
    pub(crate) fn tokens_walked(&self, settings: Settings) -> Result<u64, InputError> {
        let Settings { algorithm, check, prune, .. } = settings;
        if check == Check::Full && prune == Prune::None || algorithm == Algorithm::Cycles {
            let trace = self.trace_of(settings)?;
            let checks = trace.total(Counter::Checks).and_then(|checks| u64::try_from(checks).ok());
            let rounds = checks.map(|checks| checks + u64::from(algorithm == Algorithm::Cycles));
            if let Some(walked) = rounds.and_then(|rounds| rounds.checked_mul(self.lines() as u64)) {
                return Ok(walked);
            }
        }
        // Where an early exit comes depends on each ladder, so only a real run can count it.
        let (mut in_checks, mut checks, mut calls) = (0, 0, 0);
        self.run(settings, |event| match event {
            Event::Check { walked, .. } => (in_checks, checks) = (in_checks + *walked as u64, checks + 1),
            Event::Deepen { .. } | Event::Place { .. } => calls += 1,
            _ => {}
        })?;
        // Each call that does not check sends every token down, to see whether it can prune.
        Ok(in_checks + if prune == Prune::None { 0 } else { (calls - checks) * self.lines() as u64 })
    }
}
