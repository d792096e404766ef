//! Each student's own puzzle. A teacher's page makes it again to mark a hand-in, so whatever is changed here changes a
//! stored format: `tests/data/format-1/variants.json` pins it.

use num_bigint::BigUint;
use num_traits::Zero;

use super::{Attempt, Lot, Posing, Quantity, Stage, Task, Tasked, fits, solved};
use crate::engine::board::Occupant;
use crate::teaching::question::{Question, Reply};

/// How far each try wanders from the puzzle. One that has few like it has them close by.
const NUDGES: [usize; 3] = [200, 20, 4];
const TRIES: usize = 20;
/// How far a question may lie from the step at which it was set.
const REACH: usize = 40;

pub(crate) fn is_within_double(one: u64, other: u64) -> bool {
    one.max(other) <= one.min(other).saturating_mul(2)
}

/// What a variant is held to.
struct Original<'a, P: Tasked> {
    stage: &'a Stage<P>,
    task: &'a Task,
    posing: Posing,
    solution: P::Solution,
    /// The length of its run, if its step needs mapping.
    length: Option<BigUint>,
}

impl<P: Tasked> Stage<P> {
    /// Another puzzle that makes the task as hard, if one is found.
    pub fn variant(&self, task: &Task, seed: u32) -> Option<(Self, Task)> {
        if task.takes_code() || !fits(&self.puzzle, P::VARIED) {
            return None;
        }
        let has_step = matches!(task, Task::Predict { .. }) || !self.step.is_zero();
        let original = Original {
            stage: self,
            task,
            posing: self.pose(task).ok()?,
            solution: solved(&self.puzzle, self.settings).ok()?,
            length: has_step.then(|| self.run().ok()).flatten().map(|run| run.length().clone()),
        };
        let mut lot = Lot::new(seed);
        NUDGES.into_iter().flat_map(|nudges| [nudges; TRIES]).find_map(|nudges| {
            let puzzle = wandered(&self.puzzle, nudges, &mut lot);
            original.restaged(puzzle, &mut lot)
        })
    }
}

fn wandered<P: Tasked>(from: &P, nudges: usize, lot: &mut Lot) -> P {
    let hardness = from.hardness();
    (0..nudges).fold(from.clone(), |puzzle, _| {
        puzzle.nudged(lot).filter(|nudged| P::is_as_hard(nudged.hardness(), hardness)).unwrap_or(puzzle)
    })
}

impl<P: Tasked> Original<'_, P> {
    /// The task on this puzzle, if it is new and as hard there.
    fn restaged(&self, puzzle: P, lot: &mut Lot) -> Option<(Stage<P>, Task)> {
        let task = match *self.task {
            Task::Routes { .. } => {
                let moves = &self.posing.added;
                let left = |played: usize| self.stage.puzzle.after_moves(&moves[..played]).hardness();
                let way: Vec<u64> = (1..=moves.len()).map(left).collect();
                Task::Routes { target: puzzle.target_by_lot(&way, lot)?.into() }
            }
            ref same => same.clone(),
        };
        let is_new = puzzle != self.stage.puzzle || task != *self.task;
        if !is_new || !P::are_alike(&solved(&puzzle, self.stage.settings).ok()?, &self.solution) {
            return None;
        }
        let mut stage = Stage { puzzle, ..self.stage.clone() };
        if let Some(length) = &self.length {
            stage.step = self.step_in(&stage, length)?;
        }
        let posing = stage.pose(&task).ok()?;
        let counts_work = matches!(task, Task::Answer { of: Some(of) } if of != Quantity::Answer);
        let as_much = match (&posing.model, &self.posing.model) {
            (Some(Attempt::Numbers(new)), Some(Attempt::Numbers(old))) if counts_work => new
                .iter()
                .flatten()
                .zip(old.iter().flatten())
                .all(|(&new, &old)| is_within_double(new as u64, old as u64)),
            _ => posing.added.len() == self.posing.added.len(),
        };
        as_much.then_some((stage, task))
    }

    fn step_in(&self, new: &Stage<P>, old_length: &BigUint) -> Option<BigUint> {
        let (run, old) = (new.run().ok()?, &self.stage.step);
        let last = run.length() - 1u8;
        let same = if old + 1u8 >= *old_length { last } else { old.clone().min(last) };
        let Some(asked) = &self.posing.question else { return Some(same) };
        // Runs of one length, such as a table's, keep the very step: the page's text may name its cell.
        let reach = if run.length() == old_length { 0 } else { REACH };
        let around = |by: usize| [Some(&same + by), (by > 0 && same >= by.into()).then(|| &same - by)];
        (0..=reach).flat_map(around).flatten().find(|step| {
            let question = new.question(&*run, step, asked.ask, asked.token);
            question.is_some_and(|question| gist(&new.puzzle, &question) == gist(&self.stage.puzzle, asked))
        })
    }
}

/// What keeps a question as hard: what stands on its spot, whether its numbers are all zero, and how many spots it takes.
fn gist<P: Tasked>(puzzle: &P, question: &Question) -> (Option<Occupant>, usize) {
    let extent = match &question.reply {
        Reply::Numbers(numbers) => numbers.iter().any(|&number| number > 0).into(),
        Reply::Spots(spots) => spots.len(),
        Reply::Yes(_) => 0,
    };
    (question.about.map(|spot| puzzle.describe(spot, None).content), extent)
}
