//! Chooses a quiz's questions. Each is about a step, and is asked on the step before it.

use fastrand::Rng;
use itertools::Itertools;
use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use crate::engine::board::Board;
use crate::engine::run::{Run, StepOf};
use crate::engine::trace::decimal;
use crate::teaching::practice::Practised;
use crate::teaching::question::{Coming, Question, Reply};

/// How far ahead a quiz looks for a step to ask about: a short way at first, since that nearly always does.
const REACHES: [usize; 2] = [24, 8000];
/// How far past a yes-or-no question its opposite may lie.
const OPPOSITE_REACH: usize = 40;

impl<P: Practised> Board<P> {
    /// A question about a step soon after `from`. The seed chooses among those that could be asked.
    pub fn question(&self, from: &BigUint, seed: usize) -> Option<Asked> {
        REACHES.into_iter().find_map(|reach| self.question_within(from, reach, &mut Rng::with_seed(seed as u64)))
    }

    fn question_within(&self, from: &BigUint, reach: usize, rng: &mut Rng) -> Option<Asked> {
        let run = self.run_with(from)?;
        let steps = run.steps(from, reach + OPPOSITE_REACH);
        let offers = |at: usize, rng: &mut Rng| {
            let mut questions = questions_on(&self.puzzle, self.settings, run, &(from + (at - 1)), &steps[at - 1..]);
            rng.shuffle(&mut questions);
            questions.into_iter().map(|question| Asked { step: from + at, question }).collect_vec()
        };
        for at in 1..steps.len().min(reach) {
            for asked in offers(at, rng).into_iter().unique_by(|asked| asked.question.ask) {
                let Reply::Yes(yes) = asked.question.reply else { return Some(asked) };
                // A run's checks nearly all fail, so a coin chooses between this question and its opposite.
                let is_opposite = |other: &Asked| {
                    other.question.ask == asked.question.ask && other.question.reply == Reply::Yes(!yes)
                };
                let mut near = at..steps.len().min(at + OPPOSITE_REACH);
                if let Some(opposite) = near.find_map(|at| offers(at, rng).into_iter().find(is_opposite)) {
                    return Some(if rng.bool() { asked } else { opposite });
                }
            }
        }
        None
    }
}

/// All that could be asked about the step after `shown`, if the run has one.
pub(crate) fn questions_after<P: Practised>(
    puzzle: &P,
    settings: P::Settings,
    run: &dyn Run<P>,
    shown: &BigUint,
) -> Vec<Question> {
    if shown < run.length() { questions_on(puzzle, settings, run, shown, &run.steps(shown, 2)) } else { Vec::new() }
}

/// The same, given the steps from number `at` on.
fn questions_on<P: Practised>(
    puzzle: &P,
    settings: P::Settings,
    run: &dyn Run<P>,
    at: &BigUint,
    steps: &[StepOf<P>],
) -> Vec<Question> {
    let events = steps.iter().map(|step| step.event.of_algorithm()).next_tuple();
    let Some((Some(shown), Some(event))) = events else { return Vec::new() };
    let contents = || run.frame(&at.clone().into()).contents;
    puzzle.questions(settings, &Coming { event, shown, contents: &contents })
}

/// A question, and the number of the step that answers it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Asked {
    #[serde(serialize_with = "decimal")]
    #[tsify(type = "string")]
    pub step: BigUint,
    #[serde(flatten)]
    pub question: Question,
}
