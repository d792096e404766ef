//! Chooses the finding, and the run that shows it, from all that has been recorded.

use std::rc::Rc;

use super::Debugger;
use crate::programs::debug::causes::Causes;
use crate::programs::debug::source::Source;
use crate::programs::debug::{Diagnosed, Finding, Seen, Trial};
use crate::programs::judge::{Counterexample, Lapse, Reply, Thrown, Verdict};

/// A finding, and the run that is shown with it.
type Shown<P> = (Finding, Option<Rc<Trial<P>>>);

impl<P: Diagnosed> Debugger<P> {
    pub(super) fn conclude(&mut self) {
        self.better_failure = None;
        let judged = self.judged();
        let Some(fault) = judged.faults.first() else {
            let seen = self.first(|trial| trial.recording.warnings().next()).or_else(|| self.repeats());
            (self.finding, self.shown) = match seen {
                Some((finding, shown)) => (Some(finding), shown),
                None => (None, self.trials().nth(1).cloned()),
            };
            return;
        };
        let (reply, probes, failure) = (&self.replies[fault.run], self.probes(), self.failure.as_deref());
        let (source, calls_solution) = (Source(&self.source), self.calls_solution);
        let causes = Causes { source, calls_solution, reply, failure, probes: &probes, text: &fault.text };
        let here = |finding| (finding, self.failure.clone());
        let mut seen = match causes.foremost() {
            _ if fault.before.is_some() => Some(here(self.stale_state(fault))),
            Some(finding) => Some(here(finding)),
            None if fault.verdict == Verdict::TimeOut => self.slowness(reply),
            None => self.explain(failure, Some(reply)).map(here),
        };
        let mut better_failure = None;
        if seen.is_none() && fault.verdict == Verdict::WrongAnswer {
            let mut wrong = self.probes.iter().filter(|(probe, _)| probe.got.is_some() && !probe.is_right());
            if let Some((finding, (probe, job))) =
                wrong.find_map(|each| Some((self.explain(Some(&each.0), None)?, each)))
            {
                seen = Some((finding, Some(Rc::clone(probe))));
                better_failure = Some(Self::probe_fault(probe, fault.puzzle, *job));
            }
        }
        let (finding, shown) = seen.unwrap_or_else(|| {
            let unknown = || failure.map(|trial| trial.recording.unknown(trial.got.as_deref()));
            here(causes.last_resort().or_else(unknown).unwrap_or(Seen::Unknown { is_cut: false }.nowhere()))
        });
        (self.finding, self.shown, self.better_failure) = (Some(finding), shown, better_failure);
    }

    fn trials(&self) -> impl Iterator<Item = &Rc<Trial<P>>> {
        self.probes.iter().map(|(probe, _)| probe).chain(&self.failure)
    }

    fn first(&self, look: impl Fn(&Trial<P>) -> Option<Finding>) -> Option<Shown<P>> {
        self.trials().find_map(|trial| Some((look(trial)?, Some(Rc::clone(trial)))))
    }

    fn repeats(&self) -> Option<Shown<P>> {
        let repeated = |trial: &Trial<P>| P::repeated_work(trial, self.arrays());
        self.first(|trial| repeated(trial).filter(|seen| seen.spot.is_some())).or_else(|| self.first(repeated))
    }

    fn stale_state(&self, fault: &Counterexample) -> Finding {
        let (drawn, right) = (self.arrays().map(P::names).unwrap_or_default(), fault.expected);
        let before = fault.before.unwrap_or_default();
        // An array with no first values may hold those of the call before.
        let recorded = self.failure.as_deref().map(|Trial { recording, .. }| {
            let unset = recording.uninitialised(Source(&self.source));
            unset.unwrap_or_else(|| recording.stale_state(right, before, &drawn))
        });
        recorded.unwrap_or(Seen::StaleState { name: None, right, before: before.into() }.nowhere())
    }

    fn slowness(&self, reply: &Reply) -> Option<Shown<P>> {
        let (failure, here) = (self.failure.as_deref(), |finding| (finding, self.failure.clone()));
        let last_loop = failure.and_then(|trial| trial.recording.last_loop(Source(&self.source)));
        let endless = || last_loop.clone().filter(|finding| matches!(finding.seen, Seen::EndlessLoop { .. }));
        let busiest = || {
            let line = reply.busiest_line?;
            let step = failure.and_then(|trial| trial.recording.steps.iter().rposition(|step| step.line == line));
            Some(Finding { step: step.map(|step| step as u32), ..Seen::BusiestLine.on(Some(line)) })
        };
        let certain = self.unusual(failure, Some(reply)).find(Finding::is_bad_index).or_else(endless);
        certain.map(here).or_else(|| self.repeats()).or_else(|| busiest().or(last_loop).map(here))
    }

    /// A run's indices out of range and overflows, in order. Those of the plain run may lie past the recording's end.
    /// A slip that the program also makes when it is right is seldom why it is wrong, and is left out.
    fn unusual(&self, trial: Option<&Trial<P>>, reply: Option<&Reply>) -> impl Iterator<Item = Finding> {
        let slip = |finding: &Finding| match &finding.seen {
            Seen::OutOfBounds { index, .. } => {
                (finding.line, Some(index.as_ref().is_some_and(|own| own.starts_with('-'))))
            }
            _ => (finding.line, None),
        };
        let right = self.probes.iter().filter(|(probe, _)| probe.is_right());
        let usual: Vec<_> = right.flat_map(|(probe, _)| probe.recording.warnings()).map(|each| slip(&each)).collect();
        let recorded = trial.into_iter().flat_map(|trial| trial.recording.warnings());
        let plain = reply.into_iter().flat_map(|reply| &reply.faults).map(lapse);
        recorded.chain(plain).filter(move |finding| !usual.contains(&slip(finding)))
    }

    fn explain(&self, trial: Option<&Trial<P>>, reply: Option<&Reply>) -> Option<Finding> {
        let (probes, recording) = (self.probes(), trial.map(|trial| &trial.recording));
        let (crash, warning) = (|| recording?.crash(), || recording?.warnings().next());
        // An index that led straight to the crash is shown at the crash.
        let bad_index = || {
            let first = self.unusual(trial, reply).find(Finding::is_bad_index)?;
            Some(crash().filter(|crash| (&crash.seen, crash.line) == (&first.seen, first.line)).unwrap_or(first))
        };
        let thrown = || {
            let Thrown { name, message, line } = reply?.error.clone().filter(|error| error.line.is_some())?;
            Some(Seen::Exception { name, message }.on(line))
        };
        let diagnosed = || {
            let trial = trial.filter(|trial| trial.got.is_some() && !trial.is_right())?;
            let is_misread = probes.last().is_some_and(|probe| probe.recording.is_mostly_out_of_bounds());
            P::diagnose(trial, self.arrays().filter(|_| !is_misread)?, &probes)
        };
        recording
            .and_then(|recording| recording.uninitialised(Source(&self.source)))
            .or_else(bad_index)
            .or_else(crash)
            .or_else(|| self.unusual(trial, reply).next())
            .or_else(thrown)
            .or_else(|| recording?.shared_rows())
            .or_else(diagnosed)
            .or_else(warning)
    }
}

fn lapse(lapse: &Lapse) -> Finding {
    let Lapse { kind, line, index, length, array, expression } = lapse.clone();
    let seen =
        if kind == "overflow" { Seen::Overflow { expression } } else { Seen::OutOfBounds { index, length, array } };
    seen.on(Some(line))
}
