//! Chooses the finding, and the run that shows it, from all that has been recorded.

use std::rc::Rc;

use super::Debugger;
use crate::debug::{Diagnosed, Finding, Seen, Trial};
use crate::judge::{Counterexample, Thrown, Verdict};

impl<P: Diagnosed> Debugger<P> {
    pub(super) fn conclude(&mut self) {
        self.better_failure = None;
        let judged = self.judged();
        let trials = || self.probes.iter().map(|(probe, _)| probe).chain(&self.failure);
        let first = |look: &dyn Fn(&Trial<P>) -> Option<Finding>| {
            trials().find_map(|trial| Some((Some(look(trial)?), Some(Rc::clone(trial)))))
        };
        let repeated = |trial: &Trial<P>| P::repeated_work(trial, self.arrays());
        let repeats =
            || first(&|trial| repeated(trial).filter(|seen| seen.spot.is_some())).or_else(|| first(&repeated));
        let Some(fault) = judged.faults.first() else {
            let seen = first(&|trial| trial.recording.warnings().next()).or_else(repeats);
            (self.finding, self.shown) = seen.unwrap_or_else(|| (None, trials().nth(1).cloned()));
            return;
        };
        let mut seen = match &self.failure {
            _ if fault.before.is_some() => Some((Some(self.stale_state(fault)), self.failure.clone())),
            _ if fault.verdict == Verdict::TimeOut => {
                let unended = self.failure.as_ref().filter(|trial| trial.got.is_none());
                let endless = unended.and_then(|trial| trial.recording.endless_loop());
                endless.map(|finding| (Some(finding), self.failure.clone())).or_else(repeats)
            }
            failure => {
                let finding = failure.as_ref().and_then(|trial| self.explain(trial));
                finding.or_else(|| self.thrown(fault)).map(|finding| (Some(finding), failure.clone()))
            }
        };
        if seen.is_none() && fault.verdict == Verdict::WrongAnswer {
            let mut wrong = self.probes.iter().filter(|(probe, _)| probe.got.is_some() && !probe.is_right());
            if let Some((finding, (probe, job))) = wrong.find_map(|each| Some((self.explain(&each.0)?, each))) {
                seen = Some((Some(finding), Some(Rc::clone(probe))));
                self.better_failure = Some(Self::probe_fault(probe, fault.puzzle, *job));
            }
        }
        (self.finding, self.shown) = seen.unwrap_or_else(|| {
            let unknown = self.failure.as_ref().map(|trial| trial.recording.unknown(trial.got.as_deref()));
            (unknown.or(Some(Seen::Unknown { is_cut: false }.nowhere())), self.failure.clone())
        });
    }

    fn stale_state(&self, fault: &Counterexample) -> Finding {
        let (drawn, right) = (self.arrays().map(P::names).unwrap_or_default(), fault.expected);
        let before = fault.before.unwrap_or_default();
        let recorded = self.failure.as_ref().map(|trial| trial.recording.stale_state(right, before, &drawn));
        recorded.unwrap_or(Seen::StaleState { name: None, right, before: before.into() }.nowhere())
    }

    /// The exception of the plain run, for when the recording ends before it.
    fn thrown(&self, fault: &Counterexample) -> Option<Finding> {
        let Thrown { name, message, line } =
            self.replies[fault.run].error.clone().filter(|error| error.line.is_some())?;
        Some(Finding { line, ..Seen::Exception { name, message }.nowhere() })
    }

    fn explain(&self, trial: &Trial<P>) -> Option<Finding> {
        let probes = self.probes();
        // A slip that the program also makes when it is right is seldom why it is wrong.
        let right = probes.iter().filter(|probe| probe.is_right());
        let usual: Vec<_> = right.flat_map(|probe| probe.recording.warnings()).map(|finding| finding.line).collect();
        let diagnosed =
            || P::diagnose(trial, self.arrays().filter(|_| trial.got.is_some() && !trial.is_right())?, &probes);
        let unusual = || trial.recording.warnings().find(|finding| !usual.contains(&finding.line));
        trial.recording.crash().or_else(unusual).or_else(diagnosed).or_else(|| trial.recording.warnings().next())
    }
}
