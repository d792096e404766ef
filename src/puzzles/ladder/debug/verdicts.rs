//! Learns from the probes how a program shows that it accepts a ladder: the first turn that it takes only when a
//! repair stands on its board.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Watched;
use crate::ladder::Budget;
use crate::programs::debug::recording::{Action, Recording, Value};
use crate::programs::debug::{Branches, Edge};

/// With fewer ladders turned down than this, any turn might look like an acceptance.
const FEW_REFUSALS: usize = 6;

pub(super) struct Verdicts {
    accepting: Vec<Edge>,
    /// The functions in which those turns are taken.
    testers: Vec<String>,
    pub branches: Branches,
}

impl Verdicts {
    pub fn learn(probes: &[Watched], failure: &Recording) -> Self {
        let mut usual = FxHashSet::default();
        let mut refusals = 0;
        for probe in probes {
            let found_none = probe.trial.got.is_some() && probe.claim().is_none_or(|n| n > Budget::default().rungs());
            let first_repair = probe.timeline.stands.iter().position(|stand| stand.repairs(probe.ladder()));
            if probe.trial.is_right() || (found_none && first_repair.is_none()) {
                let end = first_repair.map_or(u32::MAX, |nth| probe.timeline.stands[nth].step);
                usual.extend(probe.recording().edges().take_while(|&(.., at)| at <= end).map(|(edge, ..)| edge));
                refusals += first_repair.unwrap_or(probe.timeline.stands.len());
            }
        }
        let (mut accepting, mut testers) = (Vec::new(), Vec::new());
        for probe in probes.iter().filter(|_| refusals >= FEW_REFUSALS) {
            let is_repaired = |at| probe.timeline.at(at).is_some_and(|stand| stand.repairs(probe.ladder()));
            // Before a wrong answer, the first new turn may have been taken for some other ladder.
            let mut new = probe.recording().edges().filter(|(edge, ..)| !usual.contains(edge));
            if let Some((edge, _, at)) = new.next().filter(|&(.., at)| is_repaired(at)) {
                accepting.push(edge);
                testers.push(probe.recording().function_at(at).into());
            }
        }
        Self { accepting, testers, branches: Branches::of(probes.iter().map(Watched::recording).chain([failure])) }
    }

    pub fn is_tester(&self, function: &str) -> bool {
        self.testers.iter().any(|tester| tester == function)
    }

    /// For each acceptance, the step of the test that decided it.
    pub fn acceptances(&self, recording: &Recording) -> Vec<u32> {
        let taken = recording.edges().filter(|(edge, ..)| self.accepting.contains(edge));
        taken.map(|(_, from, _)| self.deciding(recording, from)).collect()
    }

    /// A loop that runs out has decided nothing: the test is the last branch in its body.
    fn deciding(&self, recording: &Recording, from: u32) -> u32 {
        let step = recording.step(from);
        let inner = self.branches.last(recording, recording.call(step.call).first..from, Some(step.call));
        inner.filter(|&inner| recording.step(inner).line > step.line).unwrap_or(from)
    }

    /// The last test in the call that looked at the ladder during these steps.
    pub fn test_in(&self, recording: &Recording, steps: &Range<u32>) -> Option<u32> {
        let is_tester = |&at: &u32| self.is_tester(recording.function_at(at));
        let call = if self.testers.is_empty() {
            let starts = steps.clone().filter(|&at| recording.step(at).action == Action::Call);
            let calls = starts.map(|at| recording.step(at).call);
            let whole = calls.filter(|&call| recording.call(call).last < steps.end && !recording.is_recursive(call));
            let longest = whole.max_by_key(|&call| recording.call(call).last - recording.call(call).first)?;
            let answers = |&call: &u32| matches!(recording.call(call).returned, Value::Bool(_));
            let hands_on = |&call: &u32| recording.children(call).exactly_one().ok().filter(answers);
            std::iter::successors(Some(longest), hands_on).last()?
        } else {
            let first = steps.clone().filter(is_tester).find(|&at| recording.step(at).action == Action::Call);
            recording.step(first.or_else(|| steps.clone().find(is_tester))?).call
        };
        let own = steps.start.max(recording.call(call).first)..steps.end.min(recording.call(call).last + 1);
        if own.end > recording.call(call).last && self.branches.gives_yes_and_no(recording.step(own.end - 1).line) {
            return Some(own.end - 1);
        }
        let last = self.branches.last(recording, own.clone(), Some(call));
        Some(last.map_or(own.end - 1, |last| self.deciding(recording, last)))
    }
}
