//! The findings that need no knowledge of the puzzle.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::recording::{Action, Alarm, Recording, Value};
use super::{Finding, Path, Seen, Trial};

/// Enough of an array to tell whether a call has changed it.
const REACH: usize = 24;
/// A call empties its arrays in its first steps, if at all.
const STEPS_TO_EMPTY: usize = 200;
/// More than there are cells along a probe's edge.
const MANY_SLIPS: usize = 14;

impl Recording {
    fn alarm(&self, (step, alarm): &(u32, Alarm)) -> Finding {
        let seen = match alarm.clone() {
            Alarm::Bounds { index, length, array } => Seen::OutOfBounds { index, length, array },
            Alarm::Overflow { expression } => Seen::Overflow { expression },
            Alarm::Exception { name, message } => Seen::Exception { name, message },
        };
        seen.at(self, *step, None)
    }

    /// The indices out of range and the overflows, in order.
    pub(super) fn warnings(&self) -> impl Iterator<Item = Finding> {
        self.alarms.iter().filter(|(_, alarm)| !matches!(alarm, Alarm::Exception { .. })).map(|alarm| self.alarm(alarm))
    }

    /// Whether some line goes out of range most times that it runs, and not only at an edge. Its array is then not laid
    /// out as the program means it to be.
    pub(super) fn is_mostly_out_of_bounds(&self) -> bool {
        let steps = self.warnings().filter(Finding::is_bad_index).filter_map(|finding| finding.step).dedup();
        let runs = self.steps.iter().map(|step| step.line).counts();
        let slips = steps.map(|at| self.step(at).line).counts();
        slips.into_iter().any(|(line, count)| count >= MANY_SLIPS && 2 * count > runs[&line])
    }

    /// What ended the run, if it did not end by itself. An index that led to it says more than its name does.
    pub(super) fn crash(&self) -> Option<Finding> {
        let last @ (end, Alarm::Exception { name, .. }) = self.alarms.last()? else { return None };
        let cause = self.alarms.iter().rev().nth(1).filter(|(step, _)| step + 1 == *end);
        let earlier = self.warnings().find(Finding::is_bad_index).filter(|_| cause.is_none() && name == "SIGSEGV");
        Some(earlier.unwrap_or_else(|| Finding { step: Some(*end), ..self.alarm(cause.unwrap_or(last)) }))
    }

    /// The step that gives the answer: the return from `solution`, or the print, or the return of what is printed.
    pub(super) fn answering_step(&self, answer: &str) -> Option<u32> {
        if let Some(&entry) = self.entries.last() {
            let returns =
                |&at: &u32| self.step(at).action == Action::Return && self.call(self.step(at).call).parent == 0;
            return (entry..=self.last()).rev().find(returns);
        }
        let (print, _) = self.prints().rev().find(|(_, text)| text.lines().any(|line| line.trim() == answer))?;
        let is_resumed = self.step(print).action == Action::Resume;
        let returned = is_resumed.then(|| self.digits(self.call(self.step(print - 1).call).returned)).flatten();
        Some(if returned.as_deref() == Some(answer) { print - 1 } else { print })
    }

    /// Nothing was seen. The run opens where it answers or, if it never does, where it ends.
    pub(super) fn unknown(&self, answer: Option<&str>) -> Finding {
        let step = answer.and_then(|answer| self.answering_step(answer)).unwrap_or(self.last());
        Finding { step: Some(step), ..Seen::Unknown { is_cut: self.is_cut }.nowhere() }
    }

    fn contents(&self, value: Value, at: u32) -> Vec<(Path, Value)> {
        let mut contents = Vec::new();
        self.walk(value, Path::default(), at, REACH, &mut |path, part, _| contents.push((path, part)));
        contents
    }

    /// The global that carries the first call's work into the second. Of several, one of the `drawn` arrays is named.
    pub(super) fn stale_state(&self, right: i32, before: &str, drawn: &[String]) -> Finding {
        let seen = |name| Seen::StaleState { name, right, before: before.into() };
        let [first, second] = self.entries[..] else { return seen(None).nowhere() };
        let (start, between) = (first.saturating_sub(1), second.saturating_sub(1));
        let again = self.writes_in(second..self.last() + 1);
        let is_stale = |name| {
            let left = self.variable(0, name, between);
            let was = self.variable(0, name, start);
            let mut fresh =
                again.iter().filter(|write| write.owner.call() == Some(0) && write.key == Value::Text(name));
            // A global that starts the second call as it started the first has been reset.
            let first_set = self.writes_in(first + 1..second).iter().find(|write| write.key == Value::Text(name));
            let is_reset = fresh.next().is_some_and(|write| {
                write.value.has_parts() || first_set.is_some_and(|earlier| earlier.value == write.value)
            });
            let before: FxHashSet<_> = self.contents(was, start).into_iter().collect();
            let is_changed = |at| self.contents(left, at).iter().any(|entry| !before.contains(entry));
            let is_emptied = || left.has_parts() && !(second..=self.last()).take(STEPS_TO_EMPTY).all(is_changed);
            !is_reset && is_changed(between) && !is_emptied()
        };
        let stale = self.declarations.iter().filter(|&&(name, _)| is_stale(name));
        let rank = |&&(name, _): &&_| {
            let is_kept = self.variable(0, name, between) == self.variable(0, name, self.last());
            let is_array = self.variable(0, name, between).has_parts();
            (!drawn.iter().any(|array| array == self.text(name)), is_array, !is_array && is_kept)
        };
        let global = stale.min_by_key(rank);
        let finding = seen(global.map(|&(name, _)| self.text(name).into())).at(self, second, None);
        Finding { line: global.map(|&(_, line)| line).or(finding.line), ..finding }
    }
}

impl<P> Trial<P> {
    /// For a puzzle's diagnosis, once it has seen that the table or the search is right.
    pub fn wrong_result(&self) -> Option<Finding> {
        let got = self.got.clone()?;
        let step = self.recording.answering_step(&got)?;
        Some(Seen::WrongResult { got, right: self.expected, modulus: None }.at(&self.recording, step, None))
    }
}
