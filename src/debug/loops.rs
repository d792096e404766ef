//! The loop that a program was going round when its recording stopped.

use itertools::Itertools;

use super::recording::{Action, Recording};
use super::{Finding, Seen};

/// In the latter half of the recording. An outer loop of a search that is merely slow makes fewer.
const MANY_ROUNDS: usize = 50;
/// A loop's heading may be more than one step of a round.
const ROUNDS_ALIKE: usize = 3;

impl Recording {
    /// For a run that did not end.
    pub(super) fn endless_loop(&self) -> Option<Finding> {
        let middle = self.last() / 2;
        let call =
            self.stack(self.step(self.last()).call).find(|&call| call == 0 || self.call(call).first <= middle)?;
        let is_own = |&at: &u32| self.step(at).call == call && self.step(at).action == Action::Line;
        let line = |at: u32| self.step(at).line;
        let late = (middle..=self.last()).filter(is_own).map(line).counts();
        let (first, last) =
            late.iter().filter(|&(_, &count)| count > 1).map(|(&line, _)| line).minmax().into_option()?;
        if late[&first] < MANY_ROUNDS {
            return None;
        }
        let inside = (0..=self.last()).rev().filter(is_own).take_while(|&at| (first..=last).contains(&line(at)));
        let mut rounds = inside.filter(|&at| line(at) == first).collect_vec();
        rounds.reverse();
        let changes = |nth: usize| self.changes_between(rounds[nth], rounds[nth + 1]);
        let alike = (0..rounds.len().saturating_sub(1)).rev().take_while(|&nth| !changes(nth)).count();
        let is_stuck = alike >= ROUNDS_ALIKE;
        let step = *rounds.get(if is_stuck { rounds.len() - 1 - alike } else { 0 })?;
        Some(Seen::EndlessLoop { last_line: last, is_stuck }.at(self, step, None))
    }

    /// Whether any variable, or anything that one holds, differs between the starts of two steps.
    fn changes_between(&self, from: u32, to: u32) -> bool {
        self.writes_in(from..to).iter().any(|write| {
            let has_ended = write.owner.call().is_some_and(|call| call > 0 && self.call(call).last < to);
            let held = |at: u32| Some(self.last_write(write.owner, write.key, at.checked_sub(1)?)?.value);
            !has_ended && held(from) != held(to)
        })
    }
}
