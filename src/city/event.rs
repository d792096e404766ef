//! The steps of the city algorithms. Links hold step numbers, so no kind may be added to or dropped from a run.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::graph::Visit;
use super::memo_tree::Memo;
use super::table_trace::Table;
use super::{Cell, Direction};
use crate::spot::Spot;
use crate::trace;

/// Which rule gives a cell its counts, or a call its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Start,
    Blocked,
    /// A no-turn cell keeps the two directions apart.
    NoTurn,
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
    pub row: usize,
    pub column: usize,
    pub cell: Cell,
    /// The way from that neighbour to this cell.
    pub direction: Direction,
    pub routes: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[tsify(rename = "CityEvent")]
#[non_exhaustive]
pub enum Event {
    /// A table fills one cell from its `feeds`.
    Fill {
        row: usize,
        column: usize,
        down: u32,
        right: u32,
        rule: Rule,
        feeds: Vec<Feed>,
    },

    /// `routes(row, column, direction)` is called: how many routes may leave this cell in this direction?
    Call {
        row: usize,
        column: usize,
        direction: Direction,
        cell: Cell,
    },
    Return {
        row: usize,
        column: usize,
        direction: Direction,
        value: u32,
        rule: Rule,
    },
    /// A call is answered from the memo.
    Hit {
        row: usize,
        column: usize,
        direction: Direction,
        value: u32,
    },

    /// `dfs` moves onto a cell. `exits` are the ways on from there.
    Enter {
        row: usize,
        column: usize,
        direction: Direction,
        cell: Cell,
        exits: Vec<Direction>,
    },
    /// `dfs` is at the goal, and counts one route.
    Route {
        row: usize,
        column: usize,
    },
    Leave {
        row: usize,
        column: usize,
    },

    Done {
        answer: u32,
    },
}

/// What an algorithm holds at a step.
#[derive(Clone, Debug, Default)]
pub struct State {
    /// The running calls, outermost first.
    pub(crate) path: Vec<Visit>,
    pub(crate) stored: Stored,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Stored {
    #[default]
    Nothing,
    /// A table, and how many of its cells are filled.
    Table(Rc<Table>, usize),
    /// A memo, as it stands at this step.
    Memo(Rc<Memo>, u32),
}

impl Stored {
    /// The counts held for a cell, by direction.
    pub fn counts(&self, spot: Spot) -> [Option<u32>; 2] {
        match self {
            Self::Nothing => [None; 2],
            Self::Table(table, filled) => table.counts(spot, *filled).map_or([None; 2], |counts| counts.map(Some)),
            Self::Memo(memo, step) => Direction::BOTH.map(|direction| memo.value(Visit { spot, direction }, *step)),
        }
    }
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
}
