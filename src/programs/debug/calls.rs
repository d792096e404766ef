//! The calls of a recording, as a tree.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Diagnosed;
use super::code::{Inspector, position};
use super::drawn::Drawn;
use super::recording::{Recording, Value};
use crate::engine::spot::Spot;
use crate::engine::trace::{About, Branch, Calls, Outcome};

/// A position is told from another by what it holds. Any other object, such as a map or a memo, is only ever itself.
fn identity(recording: &Recording, value: Value, at: u32) -> Vec<Value> {
    position(recording, value, at).unwrap_or_else(|| vec![value])
}

/// For each call, the first call of its function with the same arguments.
fn originals(recording: &Recording) -> Vec<u32> {
    let mut asked = FxHashMap::default();
    let original = |call: u32| {
        if !recording.is_recursive(call) {
            return call;
        }
        let made = recording.call(call);
        let question = recording.arguments(call).flat_map(|value| identity(recording, value, made.first)).collect_vec();
        if question.iter().all(|value| matches!(value, Value::Object(_))) {
            return call;
        }
        *asked.entry((made.function, question)).or_insert(call)
    };
    (0..recording.calls.len() as u32).map(original).collect()
}

pub(super) struct RecordedCalls<'a, P: Diagnosed>(pub &'a Drawn<P>);

impl<P: Diagnosed> RecordedCalls<'_, P> {
    /// The spot that the caller has just taken, or the one under which the call stores its result.
    fn spot(&self, call: u32) -> Option<Spot> {
        let (recording, drawing) = (&self.0.trial.recording, &self.0.drawing);
        let made = Some(recording.call(call)).filter(|_| recording.is_recursive(call))?;
        if drawing.stores_choices() {
            return drawing.taken(recording.call(call - 1).first..made.first + 1);
        }
        let stores = drawing.stores();
        let &(step, spot) = stores[..stores.partition_point(|&(step, _)| step <= made.last)].last()?;
        (recording.step(step).call == call).then_some(spot)
    }
}

impl<P: Diagnosed> Calls for RecordedCalls<'_, P> {
    fn children(&mut self, parent: &Branch) -> Vec<Branch> {
        let recording = &self.0.trial.recording;
        let branch = |call: u32| {
            let made = recording.call(call);
            Branch { id: call as usize, steps: made.first.into()..(made.last + 1).into() }
        };
        recording.children(parent.id as u32).map(branch).collect()
    }

    fn about(&self, branch: &Branch) -> About {
        let (run, call) = (self.0, branch.id as u32);
        let (recording, label) = (&run.trial.recording, Inspector::label(run, call));
        let made = recording.call(call);
        // Where a call's question is the board as it stands, equal arguments do not make a repeat.
        let is_pure = !run.drawing.stores_choices();
        let original = if is_pure { run.originals.get_or_init(|| originals(recording))[branch.id] } else { call };
        let repeated = original != call && recording.call(original).last < made.first;
        let is_leaf = |call| recording.children(call).next().is_none();
        let result = |call| identity(recording, recording.call(call).returned, recording.call(call).last);
        // A call that is turned away with another value, as by a set of visited cells, has asked no memo.
        let is_hit = repeated && is_leaf(call) && !is_leaf(original) && result(call) == result(original);

        let value = Some(made.returned).filter(|value| !matches!(value, Value::Gone | Value::Unset | Value::Null));
        let value = value.map(|value| Inspector::new(run, made.last).written(value));
        let ending = if is_hit { Outcome::Hit } else { Outcome::Returned };
        // Below a call of the same function, the arguments are all that is new.
        let name = recording.text(made.function);
        let arguments = label[name.len() + 1..label.len() - 1].split(", ").filter(|&each| each != "…").join(",");
        let choice = match (arguments.is_empty(), recording.call(made.parent).function == made.function) {
            (false, true) => arguments,
            (false, false) if recording.is_recursive(call) => format!("{name}({arguments})"),
            _ => name.into(),
        };
        About {
            choice,
            label,
            spot: self.spot(original),
            outcome: value.map(|value| (ending(value), made.last.into())),
            subproblem: is_pure.then_some(original as usize),
            repeated,
            solved_at: is_hit.then(|| recording.call(original).first.into()),
        }
    }
}
