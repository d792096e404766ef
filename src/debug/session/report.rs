//! What a check has come to.

use serde::Serialize;
use tsify::Tsify;

use super::{Debugger, Task};
use crate::debug::score::Score;
use crate::debug::{Diagnosed, Finding, Seen, Work};
use crate::judge::{self, Counterexample, Verdict};

/// A sound program in a slow language leaves fewer untried than one puzzle in this many.
const UNTRIED_SHARE: usize = 4;

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugProgress")]
pub(crate) struct Progress {
    #[tsify(type = r#""judging" | "shrinking" | "confirming" | "recording""#)]
    pub phase: &'static str,
    pub tried: usize,
    pub of: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugReport")]
pub(crate) struct Report {
    /// A fault's `run` is the number of its job.
    #[serde(flatten)]
    #[tsify(type = "JudgeReport")]
    pub judged: judge::Report,
    /// The puzzles of the suite.
    pub of: usize,
    /// Of the untried puzzles, those that were begun and ran out of time.
    #[serde(rename = "timedOut")]
    pub timed_out: usize,
    /// No fault was found, but so much is untried that it would mislead to call that a pass.
    pub incomplete: bool,
    /// Only if it was asked for.
    #[tsify(optional, type = "DebugScore")]
    pub score: Option<Score>,
    /// The variables that are drawn on the board.
    pub arrays: Vec<String>,
    /// All that could be drawn. The user may choose another.
    pub choices: Vec<Vec<String>>,
    #[tsify(optional)]
    pub finding: Option<Finding>,
    /// The puzzle of the run that can be stepped.
    #[tsify(optional)]
    pub shown: Option<String>,
    /// That run ends where its recording reached a limit.
    #[serde(rename = "isCut")]
    pub is_cut: bool,
    /// Only for a program that is slow or repeats its work.
    #[tsify(type = "CountedWork[]")]
    pub work: Vec<Work>,
}

impl<P: Diagnosed> Debugger<P> {
    pub(super) fn judged(&self) -> judge::Report {
        let mut report = self.judging.report();
        let stuck = || self.judging.stuck_on.clone().map(|(text, job)| self.fault(Verdict::TimeOut, text, None, job));
        let wrong_probe = || {
            let (probe, job) = self.probes.iter().find(|(probe, _)| probe.got.is_some() && !probe.is_right())?;
            Some(self.probe_fault(probe, *job))
        };
        if let (Some(first), Some(better)) = (report.faults.first_mut(), &self.better_failure) {
            *first = Counterexample { hints: std::mem::take(&mut first.hints), ..better.clone() };
        } else if report.faults.is_empty()
            && let Some(fault) = self.stale.as_ref().map(|(fault, _)| fault.clone()).or_else(wrong_probe).or_else(stuck)
        {
            (report.verdict, report.tried, report.faults) = (fault.verdict, fault.puzzle, vec![fault]);
        }
        report
    }

    pub fn progress(&self) -> Progress {
        let session = self.judging.session();
        let phase = match &self.running {
            Some((task, _)) if *task != Task::Judge => "recording",
            _ if session.is_shrinking() => "shrinking",
            _ if session.has_failed() => "confirming",
            _ => "judging",
        };
        Progress { phase, tried: session.tried(), of: session.suite().len() }
    }

    fn score(&self, verdict: Verdict) -> Option<Score> {
        let Score { passed, tried } = self.scoring.as_ref()?.score(self.judging.session().suite());
        // A failure outside the suite, as on a second call, is one more puzzle tried.
        Some(Score { passed, tried: tried.max(passed + usize::from(verdict != Verdict::Pass)) })
    }

    pub fn report(&self) -> Report {
        let judged = self.judged();
        let timed_out = self.judging.timed_out;
        let repeats = self.finding.as_ref().is_some_and(|finding| matches!(finding.seen, Seen::RepeatedWork { .. }));
        let is_slow = repeats || (timed_out > 0 && matches!(judged.verdict, Verdict::Pass | Verdict::TimeOut));
        let work = self.probes().into_iter().filter(|_| is_slow).filter_map(|probe| P::work(probe, self.arrays()));
        let of = self.judging.session().suite().len();
        Report {
            incomplete: judged.verdict == Verdict::Pass && judged.untried * UNTRIED_SHARE > of,
            score: self.score(judged.verdict),
            judged,
            of,
            timed_out,
            arrays: self.arrays().map(P::names).unwrap_or_default(),
            choices: self.choices.iter().map(P::names).collect(),
            finding: self.finding.clone(),
            shown: self.shown.as_ref().map(|trial| trial.puzzle.to_text()),
            is_cut: self.shown.as_ref().is_some_and(|trial| trial.recording.is_cut),
            work: work.collect(),
        }
    }
}
