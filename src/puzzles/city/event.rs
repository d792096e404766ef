//! The steps of the city algorithms. Links hold step numbers, so no kind may be added to or dropped from a run.

use serde::Serialize;
use tsify::Tsify;

use super::state::State;
use super::{Cell, Direction};
use crate::engine::spot::Spot;
use crate::engine::trace::{self, Choice, Meaning, Outcome};

/// Which rule gives a cell its counts, or a call its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// The start has one route.
    Start,
    /// No route passes a blocked cell.
    Blocked,
    /// A no-turn cell keeps the two directions apart.
    NoTurn,
    /// The routes from above and from the left are taken together.
    Sum,
}

impl Rule {
    pub(super) fn fill_tag(self) -> &'static str {
        ["start", "blocked", "no-turn", "fill"][self as usize]
    }
}

/// What one neighbour gives to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Feed {
    /// The neighbour's row, from 0.
    pub row: usize,
    /// The neighbour's column, from 0.
    pub column: usize,
    /// What stands on the neighbour.
    pub cell: Cell,
    /// The way from that neighbour to this cell.
    pub direction: Direction,
    /// The routes that come this way, modulo 20170805.
    pub routes: u32,
}

/// What happens in one step of a city algorithm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[tsify(rename = "CityEvent")]
#[non_exhaustive]
pub enum Event {
    /// A table fills one cell from its `feeds`.
    Fill {
        /// The cell's row, from 0.
        row: usize,
        /// The cell's column, from 0.
        column: usize,
        /// The routes that arrive moving down; in `table-outgoing`, those that may leave downward.
        down: u32,
        /// The same for moving right.
        right: u32,
        /// The rule that applies.
        rule: Rule,
        /// What the upper and left neighbours give.
        feeds: Vec<Feed>,
    },

    /// `routes(row, column, direction)` is called: how many routes may leave this cell in this direction?
    Call {
        /// The cell's row, from 0.
        row: usize,
        /// The cell's column, from 0.
        column: usize,
        /// The way in which the routes leave the cell.
        direction: Direction,
        /// What stands on the cell.
        cell: Cell,
    },
    /// A call returns.
    Return {
        /// The cell's row, from 0.
        row: usize,
        /// The cell's column, from 0.
        column: usize,
        /// The way in which the routes leave the cell.
        direction: Direction,
        /// The number of routes, modulo 20170805.
        value: u32,
        /// The rule that applies.
        rule: Rule,
    },
    /// A call is answered from the memo.
    Hit {
        /// The cell's row, from 0.
        row: usize,
        /// The cell's column, from 0.
        column: usize,
        /// The way in which the routes leave the cell.
        direction: Direction,
        /// The number of routes, modulo 20170805.
        value: u32,
    },

    /// `dfs` moves onto a cell.
    Enter {
        /// The cell's row, from 0.
        row: usize,
        /// The cell's column, from 0.
        column: usize,
        /// The way in which the car came.
        direction: Direction,
        /// What stands on the cell.
        cell: Cell,
        /// The ways in which the car may go on.
        exits: Vec<Direction>,
    },
    /// `dfs` is at the goal, and counts one route.
    Route {
        /// The cell's row, from 0.
        row: usize,
        /// The cell's column, from 0.
        column: usize,
    },
    /// `dfs` backs out of a cell.
    Leave {
        /// The cell's row, from 0.
        row: usize,
        /// The cell's column, from 0.
        column: usize,
    },

    /// The last step of every run.
    Done {
        /// The number of routes, modulo 20170805.
        answer: u32,
    },
}

impl Event {
    /// The cell that this step is about.
    pub(crate) fn cell(&self) -> Option<Spot> {
        match *self {
            Self::Fill { row, column, .. }
            | Self::Call { row, column, .. }
            | Self::Return { row, column, .. }
            | Self::Hit { row, column, .. }
            | Self::Enter { row, column, .. }
            | Self::Route { row, column }
            | Self::Leave { row, column } => Some(Spot::new(row, column)),
            Self::Done { .. } => None,
        }
    }
}

impl trace::Event for Event {
    type State = State;

    fn tag(&self) -> &'static str {
        match self {
            Self::Fill { rule, .. } | Self::Return { rule: rule @ (Rule::Start | Rule::Blocked), .. } => {
                rule.fill_tag()
            }
            Self::Call { .. } => "call",
            Self::Return { .. } => "return",
            Self::Hit { .. } => "hit",
            Self::Enter { .. } => "enter",
            Self::Route { .. } => "route",
            Self::Leave { .. } => "leave",
            Self::Done { .. } => "done",
        }
    }

    fn stops_at(&self, spot: Spot) -> bool {
        matches!(self, Self::Fill { .. } | Self::Call { .. } | Self::Hit { .. } | Self::Enter { .. })
            && self.cell() == Some(spot)
    }

    fn answer(&self) -> Option<i64> {
        if let Self::Done { answer } = *self { Some(answer.into()) } else { None }
    }

    fn meaning(&self) -> Meaning {
        let choice = match *self {
            Self::Call { direction, .. } | Self::Hit { direction, .. } | Self::Enter { direction, .. } => {
                self.cell().map(|spot| Choice::Visit { spot, right: direction == Direction::Right })
            }
            _ => None,
        };
        let outcome = match self {
            Self::Return { value, .. } => Some(Outcome::Returned(value.to_string())),
            Self::Hit { value, .. } => Some(Outcome::Hit(value.to_string())),
            Self::Route { .. } => Some(Outcome::Route),
            _ => None,
        };
        Meaning { choice, outcome }
    }
}
