//! A table to fill in.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::board::Occupant;
use crate::engine::spot::Spot;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Table {
    pub holds: Tabulated,
    pub columns: usize,
    /// In reading order, in which each follows from those before it.
    pub cells: Vec<TableCell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tabulated {
    /// The line on which the column's token leaves the row.
    Lines,
    /// The routes that arrive at the cell.
    Arriving,
    /// The routes that may leave it.
    Leaving,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct TableCell {
    pub spot: Spot,
    /// The right entries: one, or down and right.
    pub entries: Vec<u32>,
    /// It is filled in for the student.
    pub given: bool,
    pub content: Occupant,
    /// One for each entry.
    #[serde(skip)]
    pub derivations: Vec<Derivation>,
}

/// Where an entry comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "by", rename_all = "kebab-case")]
pub(crate) enum Derivation {
    /// The token comes into the row on this line.
    Walk { from: usize },
    /// There is no neighbour that way.
    Edge,
    /// The neighbour is blocked.
    Wall { from: Spot },
    /// The neighbour allows no turn, and passes on one count.
    Straight { from: Spot },
    /// The neighbour is free, and passes on both.
    Both { from: Spot, down: u32, right: u32 },
    /// The cell is free, so all that comes in may leave either way.
    Sum { above: u32, left: u32 },
    /// The cell allows no turn, so what leaves is what came in that way.
    Through,
}
