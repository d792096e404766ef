//! Marks an answer. It trusts nothing in it, and takes the puzzle from the task's view alone.

use serde::Serialize;
use tsify::Tsify;

use super::pose::both_answers;
use super::{Attempt, Derivation, Stage, Table, Task, Tasked, Unfit, answer_to, fits};
use crate::engine::board::Size;
use crate::engine::spot::Spot;
use crate::engine::trace::Position;

/// Far more than the text of any puzzle that a task has room for.
const LONGEST_DRAWING: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MarkVerdict {
    Right,
    Wrong,
    Blank,
    /// It is no answer to this task.
    Damaged,
    /// A program, which only running can mark.
    Unjudged,
    /// The task does not fit its view.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "why", rename_all = "kebab-case")]
pub(crate) enum Reason {
    /// The first entry of a table that is wrong or empty, and how many are.
    Entry {
        spot: Spot,
        entry: usize,
        found: Option<i64>,
        expected: u32,
        derivation: Derivation,
        wrong: usize,
    },
    /// The drawing has another size, or lacks something of the given puzzle.
    Altered,
    /// The rules allow no move there.
    Forbidden {
        spot: Spot,
    },
    Misses {
        token: usize,
        line: usize,
    },
    Wasteful {
        moves: usize,
    },
    Routes {
        found: u64,
    },
    Answers {
        found: i64,
    },
    /// The rung is there, and so are others.
    Extra,
    TooLarge {
        most: Size,
    },
    /// The mistake gives the right answer.
    Agrees {
        answer: i64,
    },
    Breaks {
        says: i64,
        answer: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Mark {
    pub verdict: MarkVerdict,
    #[tsify(optional)]
    pub reason: Option<Reason>,
}

impl Mark {
    pub const DAMAGED: Self = Self::plain(MarkVerdict::Damaged);
    pub const BLANK: Self = Self::plain(MarkVerdict::Blank);

    /// Marks the answer to a question that has only one right answer, in a task or in a quiz.
    pub fn against(model: &Attempt, given: &Attempt) -> Self {
        match (given, model) {
            (Attempt::Spots(given), Attempt::Spots(_)) if given.is_empty() => Self::BLANK,
            (Attempt::Spots(given), Attempt::Spots(right)) => {
                Self::of(given.iter().all(|spot| right.contains(spot)) && right.iter().all(|spot| given.contains(spot)))
            }
            (Attempt::Numbers(given), Attempt::Numbers(right)) if given.len() == right.len() => {
                if given.iter().all(Option::is_none) { Self::BLANK } else { Self::of(given == right) }
            }
            (Attempt::Yes(given), Attempt::Yes(right)) => Self::of(given == right),
            _ => Self::DAMAGED,
        }
    }

    pub fn is_right(self) -> bool {
        self.verdict == MarkVerdict::Right
    }

    const fn plain(verdict: MarkVerdict) -> Self {
        Self { verdict, reason: None }
    }

    fn of(right: bool) -> Self {
        Self::plain(if right { MarkVerdict::Right } else { MarkVerdict::Wrong })
    }

    fn unless(fault: Option<Reason>) -> Self {
        Self { reason: fault, ..Self::of(fault.is_none()) }
    }
}

impl<P: Tasked> Stage<P> {
    pub fn mark(&self, task: &Task, attempt: &Attempt) -> Mark {
        self.try_mark(task, attempt).unwrap_or(Mark::plain(MarkVerdict::Void))
    }

    fn try_mark(&self, task: &Task, attempt: &Attempt) -> Result<Mark, Unfit> {
        let posing = self.pose(task)?;
        Ok(match (task, attempt, &posing.model) {
            (Task::Repair | Task::Routes { .. }, Attempt::Spots(moves), _) => {
                self.mark_moves(task, moves, &posing.added)
            }
            (_, Attempt::Spots(_) | Attempt::Numbers(_) | Attempt::Yes(_), Some(model)) => {
                Mark::against(model, attempt)
            }
            (_, Attempt::Table(given), _) => posing.table.map_or(Mark::DAMAGED, |table| mark_table(&table, given)),
            (_, Attempt::Puzzle(text), Some(Attempt::Puzzle(_))) if text.len() <= LONGEST_DRAWING => {
                P::parse(text).map_or(Ok(Mark::DAMAGED), |drawn| self.mark_drawing(task, &drawn, &posing.added))?
            }
            (Task::Reach { tag }, Attempt::Position(written), _) => {
                let run = self.run()?;
                let position = written.parse::<Position>().ok().filter(|position| position.step < *run.length());
                position.map_or(Mark::DAMAGED, |position| Mark::of(run.frame(&position).tag == tag.as_str()))
            }
            (Task::Program | Task::Function { .. }, Attempt::Program { source, .. }, _) if source.trim().is_empty() => {
                Mark::BLANK
            }
            (Task::Program | Task::Function { .. }, Attempt::Program { .. }, _) => Mark::plain(MarkVerdict::Unjudged),
            _ => Mark::DAMAGED,
        })
    }

    fn mark_moves(&self, task: &Task, moves: &[Spot], model: &[Spot]) -> Mark {
        if moves.is_empty() {
            return Mark::BLANK;
        }
        for (before, &spot) in moves.iter().enumerate() {
            if moves[..before].contains(&spot) || self.puzzle.refusal(&moves[..before], spot).is_some() {
                return Mark::unless(Some(Reason::Forbidden { spot }));
            }
        }
        Mark::unless(self.puzzle.shortfall(task, moves, model))
    }

    fn mark_drawing(&self, task: &Task, drawn: &P, added: &[Spot]) -> Result<Mark, Unfit> {
        let most = P::room_for(task).ok_or(Unfit::OtherPuzzle)?;
        Ok(match *task {
            _ if *drawn == self.puzzle => Mark::BLANK,
            Task::Break { .. } if !fits(drawn, most) => Mark::unless(Some(Reason::TooLarge { most })),
            Task::Break { ref mistake } => match both_answers(drawn, mistake)? {
                [says, answer] if says == answer => Mark::unless(Some(Reason::Agrees { answer })),
                [says, answer] => Mark { reason: Some(Reason::Breaks { says, answer }), ..Mark::of(true) },
            },
            _ if !drawn.adds_to(&self.puzzle) => Mark::unless(Some(Reason::Altered)),
            Task::Draw { answer } => {
                let found = answer_to(drawn, self.settings)?;
                Mark::unless((found != i64::from(answer)).then_some(Reason::Answers { found }))
            }
            _ => match self.puzzle.after_moves(added) {
                right if right == *drawn => Mark::of(true),
                right => Mark { reason: drawn.adds_to(&right).then_some(Reason::Extra), ..Mark::of(false) },
            },
        })
    }
}

fn mark_table(table: &Table, given: &[Vec<Option<i64>>]) -> Mark {
    let pairs = || table.cells.iter().zip(given);
    if given.len() != table.cells.len() || pairs().any(|(cell, found)| cell.entries.len() != found.len()) {
        return Mark::DAMAGED;
    }
    let asked = || pairs().filter(|(cell, _)| !cell.given);
    if asked().all(|(_, found)| found.iter().all(Option::is_none)) {
        return Mark::BLANK;
    }
    let entries = asked().flat_map(|(cell, found)| found.iter().enumerate().map(move |(at, &found)| (cell, at, found)));
    let wrong: Vec<_> = entries.filter(|&(cell, at, found)| found != Some(cell.entries[at].into())).collect();
    Mark::unless(wrong.first().map(|&(cell, entry, found)| Reason::Entry {
        spot: cell.spot,
        entry,
        found,
        expected: cell.entries[entry],
        derivation: cell.derivations[entry],
        wrong: wrong.len(),
    }))
}
