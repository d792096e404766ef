//! What a task asks on a view, and a right answer to it.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::Serialize;
use tsify::Tsify;

use super::{Attempt, Quantity, Stage, Table, Task, Tasked, answer_to};
use crate::engine::board::Size;
use crate::engine::puzzle::Options;
use crate::engine::run::Run;
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, Position};
use crate::teaching::question::{Ask, Question, Reply};
use crate::teaching::quiz::questions_after;

/// Nobody types a longer number, and JSON could not hold it.
pub(crate) const LONGEST_NUMBER: i64 = 999_999_999_999_999;

/// Why a task cannot be set on a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "why", rename_all = "kebab-case")]
pub(crate) enum Unfit {
    OtherPuzzle,
    TooLarge {
        most: Size,
    },
    TooHard,
    NoRun,
    NoSuchQuestion,
    NoSuchCount,
    CountTooLarge,
    NoSuchMistake,
    OnlySlow,
    NoSuchLine,
    SlotNotFree,
    AlreadyDone,
    NoRepair,
    /// No way was found with up to this many moves.
    OutOfReach {
        moves: usize,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Posing {
    /// A right answer. A program has none.
    #[tsify(optional)]
    pub model: Option<Attempt>,
    /// What that answer adds to the board.
    pub added: Vec<Spot>,
    #[tsify(optional)]
    pub question: Option<Question>,
    #[tsify(optional)]
    pub table: Option<Table>,
    /// The largest drawing that counts, where the student chooses its size.
    #[tsify(optional)]
    pub room: Option<Size>,
}

impl Posing {
    fn of(model: Attempt) -> Self {
        Self { model: Some(model), ..Self::default() }
    }
}

impl<P: Tasked> Stage<P> {
    pub fn pose(&self, task: &Task) -> Result<Posing, Unfit> {
        self.admits(task)?;
        let Self { puzzle, settings, .. } = self;
        Ok(match *task {
            Task::Predict { ask, token, only } => {
                let question = self.question(&*self.run()?, &self.step, ask, token).ok_or(Unfit::NoSuchQuestion)?;
                let model = match (&question.reply, only) {
                    (Reply::Numbers(both), Some(way)) if both.len() == 2 => numbers([both[way as usize]]),
                    (_, Some(_)) => return Err(Unfit::NoSuchQuestion),
                    (reply, None) => reply.clone().into(),
                };
                Posing { question: Some(question), ..Posing::of(model) }
            }
            Task::Answer { of } => Posing::of(numbers([self.quantity(of.unwrap_or(Quantity::Answer))?])),
            Task::Table => {
                let table = puzzle.table(*settings);
                if table.cells.iter().all(|cell| cell.given) {
                    return Err(Unfit::AlreadyDone);
                }
                let entries = table.cells.iter().map(|cell| cell.entries.iter().map(|&n| Some(n.into())).collect());
                let model = Attempt::Table(entries.collect());
                Posing { table: Some(table), ..Posing::of(model) }
            }
            Task::Repair | Task::Routes { .. } => {
                let added = puzzle.moves_for(*settings, task)?;
                Posing { added: added.clone(), ..Posing::of(Attempt::Spots(added)) }
            }
            Task::Draw { answer } if answer_to(puzzle, *settings)? == i64::from(answer) => {
                return Err(Unfit::AlreadyDone);
            }
            Task::Draw { .. } | Task::AddRung { .. } => {
                let added = puzzle.moves_for(*settings, task)?;
                let model = Attempt::Puzzle(puzzle.after_moves(&added).to_text());
                Posing { added, ..Posing::of(model) }
            }
            Task::Break { ref mistake } => {
                let known = P::MISTAKES.iter().find(|known| known.id == mistake).ok_or(Unfit::NoSuchMistake)?;
                if P::is_only_slow(known.flaw) {
                    return Err(Unfit::OnlySlow);
                }
                let [says, answer] = both_answers(puzzle, mistake)?;
                if says != answer {
                    return Err(Unfit::AlreadyDone);
                }
                Posing { room: P::room_for(task), ..Posing::of(Attempt::Puzzle(known.counterexample.into())) }
            }
            Task::Reach { ref tag } => {
                let run = self.run()?;
                let here = Position::from(self.step.clone().min(run.length() - 1u8));
                if run.frame(&here).tag == tag.as_str() {
                    return Err(Unfit::AlreadyDone);
                }
                Posing::of(Attempt::Position(run.run_to(&here, tag).ok_or(Unfit::NoSuchLine)?.to_string()))
            }
            Task::Function { ref name } if !P::FUNCTIONS.contains(&name.as_str()) => return Err(Unfit::OtherPuzzle),
            Task::Program | Task::Function { .. } => Posing::default(),
        })
    }

    pub(super) fn question(
        &self,
        run: &dyn Run<P>,
        shown: &BigUint,
        ask: Ask,
        token: Option<usize>,
    ) -> Option<Question> {
        let mut questions = questions_after(&self.puzzle, self.settings, run, shown).into_iter();
        questions.find(|question| (question.ask, question.token) == (ask, token))
    }

    pub(super) fn quantity(&self, quantity: Quantity) -> Result<i64, Unfit> {
        let counter = match quantity {
            Quantity::Answer => return answer_to(&self.puzzle, self.settings),
            Quantity::Bound => return self.puzzle.bound().map(|bound| bound as i64).ok_or(Unfit::NoSuchCount),
            Quantity::Steps => None,
            Quantity::Placements => Some(Counter::Placements),
            Quantity::Combinations => Some(Counter::Combinations),
            Quantity::Checks => Some(Counter::Checks),
            Quantity::Calls => Some(Counter::Calls),
            Quantity::Hits => Some(Counter::Hits),
            Quantity::Routes => Some(Counter::Routes),
            Quantity::Filled => Some(Counter::Filled),
        };
        let run = self.run()?;
        let last = run.steps(&(run.length() - 1u8), 1).pop().ok_or(Unfit::NoRun)?;
        let count = counter.map_or(Some(run.length()), |counter| last.totals.get(counter)).ok_or(Unfit::NoSuchCount)?;
        count.to_i64().filter(|&count| count <= LONGEST_NUMBER).ok_or(Unfit::CountTooLarge)
    }
}

/// What a mistake answers, and the right answer. Both keep to the contest's rules.
pub(super) fn both_answers<P: Tasked>(puzzle: &P, mistake: &str) -> Result<[i64; 2], Unfit> {
    let flaw = P::flaw(mistake).ok_or(Unfit::NoSuchMistake)?;
    let contest = P::settings(&Options::default()).map_err(|_| Unfit::NoRun)?;
    Ok([puzzle.flawed_answer(flaw).ok_or(Unfit::TooHard)?, answer_to(puzzle, contest)?])
}

impl From<Reply> for Attempt {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Numbers(all) => numbers(all),
            Reply::Spots(spots) => Self::Spots(spots),
            Reply::Yes(yes) => Self::Yes(yes),
        }
    }
}

fn numbers(all: impl IntoIterator<Item = impl Into<i64>>) -> Attempt {
    Attempt::Numbers(all.into_iter().map(|number| Some(number.into())).collect())
}
