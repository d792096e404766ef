//! The paths that a program takes through its lines.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::recording::{Action, Recording, Value};

/// What follows a line in its own call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Turn {
    To(u32),
    /// The call ends, with yes, no, or neither.
    Returns(Option<bool>),
    /// A test with no branch shows only in the variable that keeps its result.
    SetsTrue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edge {
    pub line: u32,
    pub turn: Turn,
}

impl Recording {
    /// Every turn taken, with the step of the line that it follows and the step at which it shows.
    pub fn edges(&self) -> impl Iterator<Item = (Edge, u32, u32)> {
        let mut latest: Vec<Option<u32>> = vec![None; self.calls.len()];
        let mut flags = self.writes.iter().filter(|write| write.owner.call().is_some()).peekable();
        (0..=self.last()).flat_map(move |at| {
            let step = self.step(at);
            let latest = &mut latest[step.call as usize];
            let turn = match (step.action, self.call(step.call).returned) {
                (Action::Line, _) => Some(Turn::To(step.line)),
                (Action::Return, Value::Bool(yes)) => Some(Turn::Returns(Some(yes))),
                (Action::Return, Value::Int(number @ (0 | 1))) => Some(Turn::Returns(Some(number == 1))),
                (Action::Return, _) => Some(Turn::Returns(None)),
                _ => None,
            };
            let taken = latest.zip(turn).map(|(from, turn)| (Edge { line: self.step(from).line, turn }, from, at));
            *latest = Some(at);
            let mut sets_true = false;
            while let Some(write) = flags.next_if(|write| write.step <= at) {
                sets_true |= write.value == Value::Bool(true) && step.action != Action::Call;
            }
            taken.into_iter().chain(sets_true.then_some((Edge { line: step.line, turn: Turn::SetsTrue }, at, at)))
        })
    }

    /// The step that is responsible for this one: for the start of a call, the caller's line.
    pub fn cause(&self, at: u32) -> u32 {
        let step = self.step(at);
        let parent = self.call(step.call).parent;
        let in_caller = || (0..at).rev().find(|&earlier| self.step(earlier).call == parent);
        if step.action == Action::Call { in_caller().unwrap_or(at) } else { at }
    }
}

/// The lines that have been seen to go more than one way.
pub(crate) struct Branches {
    edges: FxHashSet<Edge>,
    lines: FxHashSet<u32>,
}

impl Branches {
    pub fn of<'a>(recordings: impl Iterator<Item = &'a Recording>) -> Self {
        let edges: FxHashSet<Edge> = recordings.flat_map(Recording::edges).map(|(edge, ..)| edge).collect();
        let ways = edges.iter().filter_map(|edge| match edge.turn {
            Turn::To(next) => Some((edge.line, Some(next))),
            Turn::Returns(_) => Some((edge.line, None)),
            Turn::SetsTrue => None,
        });
        Self { lines: ways.unique().map(|(line, _)| line).duplicates().collect(), edges }
    }

    /// Whether a line returns the result of a test.
    pub fn gives_yes_and_no(&self, line: u32) -> bool {
        [true, false].iter().all(|&yes| self.edges.contains(&Edge { line, turn: Turn::Returns(Some(yes)) }))
    }

    /// The last of these steps at which the program, or one call of it, chose its way.
    pub fn last(&self, recording: &Recording, steps: Range<u32>, call: Option<u32>) -> Option<u32> {
        steps.rev().find(|&at| {
            let step = recording.step(at);
            step.action == Action::Line && call.is_none_or(|call| call == step.call) && self.lines.contains(&step.line)
        })
    }
}
