//! What a check has come to.

use serde::Serialize;
use tsify::Tsify;

use super::{Debugger, Task};
use crate::programs::debug::{Diagnosed, Finding, Seen, Work};
use crate::programs::judge::{self, Counterexample, EXTRA_OUTPUT, Standing, Verdict};

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugReport")]
pub(crate) struct Report {
    /// A fault's `run` is the number of its job.
    #[serde(flatten)]
    #[tsify(type = "JudgeReport")]
    pub judged: judge::Report,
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
    /// Only for a program that is too slow or repeats its work, and only where it does much more than ours.
    #[tsify(type = "CountedWork[]")]
    pub work: Vec<Work>,
}

impl<P: Diagnosed> Debugger<P> {
    pub(super) fn judged(&self) -> judge::Report {
        let mut report = self.judge.report();
        if let (Some(first), Some(better)) = (report.faults.first_mut(), &self.better_failure) {
            *first = Counterexample { hints: std::mem::take(&mut first.hints), ..better.clone() };
        }
        report
    }

    pub fn progress(&self) -> Standing {
        let standing = self.judge.standing();
        let is_recording = self.running.as_ref().is_some_and(|(task, _)| *task != Task::Judge);
        Standing { phase: if is_recording { "recording" } else { standing.phase }, ..standing }
    }

    /// The line of a probe's first print that is not its answer. A recording does not tell the two streams apart.
    fn stray_print(&self) -> Option<u32> {
        let mut quiet = self.probes.iter().filter(|(_, job)| self.replies[*job].stderr.is_empty());
        quiet.find_map(|(probe, _)| {
            let answer = probe.got.as_deref()?;
            let prints: Vec<_> = probe.recording.prints().filter(|(_, text)| !text.trim().is_empty()).collect();
            let (step, _) = prints.iter().find(|(_, text)| text.trim() != answer).or(prints.get(1))?;
            Some(probe.recording.step(*step).line)
        })
    }

    pub fn report(&self) -> Report {
        let mut judged = self.judged();
        for note in judged.notes.iter_mut().filter(|note| note.kind == EXTRA_OUTPUT) {
            note.line = self.stray_print();
        }
        let repeats = self.finding.as_ref().is_some_and(|finding| matches!(finding.seen, Seen::RepeatedWork { .. }));
        let is_slow = repeats || judged.verdict == Verdict::TimeOut;
        let work = self.probes().into_iter().filter(|_| is_slow).filter_map(|probe| P::work(probe, self.arrays()));
        Report {
            judged,
            arrays: self.arrays().map(P::names).unwrap_or_default(),
            choices: self.choices.iter().map(P::names).collect(),
            finding: self.finding.clone(),
            shown: self.shown.as_ref().map(|trial| trial.puzzle.to_text()),
            is_cut: self.shown.as_ref().is_some_and(|trial| trial.recording.is_cut),
            work: work.filter(|work| work.theirs >= 2 * work.ours.max(1)).collect(),
        }
    }
}
