//! The loop that a program was going round when its recording stopped.

use itertools::Itertools;

use super::recording::{Action, Recording};
use super::source::{Source, words};
use super::{Finding, Seen};

/// In the latter half of the recording. An outer loop of a search that is merely slow makes fewer.
const MANY_ROUNDS: usize = 50;
/// The most rounds after which a state is looked for again.
const LONGEST_CYCLE: usize = 32;

impl Recording {
    /// For a run that did not end. The loop is endless only if the latter half of the recording repeats its states.
    pub(super) fn last_loop(&self, source: Source) -> Option<Finding> {
        let middle = Some(self.last() / 2).filter(|_| self.is_cut)?;
        let call =
            self.stack(self.step(self.last()).call).find(|&call| call == 0 || self.call(call).first <= middle)?;
        let is_own = |&at: &u32| self.step(at).call == call && self.step(at).action == Action::Line;
        let line = |at: u32| self.step(at).line;
        let late = || (middle..=self.last()).filter(is_own).map(line);
        let counts = late().counts();
        let (first, last_line) =
            counts.iter().filter(|&(_, &count)| count > 1).map(|(&line, _)| line).minmax().into_option()?;
        let comes_back = late().skip_while(|&line| line != last_line).any(|line| line == first);
        if counts[&first] < MANY_ROUNDS || !comes_back {
            return None;
        }
        let inside = (0..=self.last()).rev().filter(is_own).take_while(|&at| (first..=last_line).contains(&line(at)));
        let rounds = inside.filter(|&at| line(at) == first).collect_vec();
        let repeats_from = |cycle: usize| {
            let alike = rounds.windows(cycle + 1).take_while(|some| !self.changes_between(some[cycle], some[0]));
            Some((cycle, alike.last()?[cycle])).filter(|&(_, step)| step <= middle)
        };
        // A loop over a collection keeps its place in no variable.
        let heading = source.line(first);
        let has_hidden_place = words(heading).next() == Some("for") && !heading.contains(';');
        Some(match (1..=LONGEST_CYCLE).find_map(repeats_from).filter(|_| !has_hidden_place) {
            Some((cycle, step)) => Seen::EndlessLoop { last_line, is_stuck: cycle == 1 }.at(self, step, None),
            None => Seen::LongLoop { last_line }.at(self, *rounds.last()?, None),
        })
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
