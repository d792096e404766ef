//! Tasks and answers as they are stored.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::spot::{Direction, Spot};
use crate::teaching::question::Ask;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Task {
    /// A question of the quiz about the next step.
    Predict {
        ask: Ask,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token: Option<usize>,
        /// Asks for one of a cell's two counts.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        only: Option<Direction>,
    },
    /// With no `of`, the puzzle's answer.
    Answer {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        of: Option<Quantity>,
    },
    Table,
    Repair,
    /// Block cells until this many routes are left.
    Routes {
        target: u64,
    },
    /// Draw a puzzle that this mistake of the gallery gets wrong.
    Break {
        mistake: String,
    },
    Program,
    /// One function of a program, which is checked alone.
    Function {
        name: String,
    },
    /// Add to the drawing until it has this answer.
    Draw {
        answer: i32,
    },
    AddRung {
        slot: Spot,
    },
    /// Step to the line of code with this tag.
    Reach {
        tag: String,
    },
}

impl Task {
    pub fn takes_code(&self) -> bool {
        matches!(self, Self::Program | Self::Function { .. })
    }

    /// A program must pass on every puzzle, and a puzzle that breaks a mistake may be any.
    pub fn is_about_puzzle(&self) -> bool {
        !self.takes_code() && !matches!(self, Self::Break { .. })
    }

    /// It is answered by stepping the run.
    pub fn asks_to_step(&self) -> bool {
        matches!(self, Self::Reach { .. })
    }

    /// It cannot be asked on the bare puzzle.
    pub fn shows_step(&self) -> bool {
        matches!(self, Self::Predict { .. } | Self::Reach { .. })
    }

    pub fn terms(&self) -> TaskTerms {
        let quantity = if let Self::Answer { of } = self { Some(of.unwrap_or(Quantity::Answer)) } else { None };
        TaskTerms {
            hides_answer: matches!(self, Self::Table | Self::Repair) || quantity == Some(Quantity::Answer),
            asks_to_step: self.asks_to_step(),
            is_counted_by_hand: !matches!(quantity, None | Some(Quantity::Answer | Quantity::Bound)),
            keeps_caption: self.takes_code() || self.asks_to_step(),
        }
    }
}

/// What a task asks of the page that holds it, whatever the puzzle.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub(crate) struct TaskTerms {
    /// The puzzle's answer would give it away.
    hides_answer: bool,
    asks_to_step: bool,
    /// It asks for a total of a whole run, which homework does not show.
    is_counted_by_hand: bool,
    /// A caption that puts the question holds for a student's own puzzle too.
    keeps_caption: bool,
}

/// A number that a whole run gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quantity {
    Answer,
    Steps,
    Bound,
    Placements,
    Combinations,
    Checks,
    Calls,
    Hits,
    Routes,
    Filled,
}

/// An answer to a task. A missing number is a field left empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Attempt {
    Numbers(#[tsify(type = "(number | null)[]")] Vec<Option<i64>>),
    Yes(bool),
    Spots(Vec<Spot>),
    /// For each cell in reading order, its entries.
    Table(#[tsify(type = "(number | null)[][]")] Vec<Vec<Option<i64>>>),
    /// The plain text of a drawing.
    Puzzle(String),
    Position(String),
    Program {
        #[tsify(type = r#""python" | "cpp" | "c" | "java""#)]
        language: String,
        source: String,
    },
}
