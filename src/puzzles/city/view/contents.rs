//! What is on a city at a step. Its counts need not be right, and it is drawn as it is given.

use std::rc::Rc;

use crate::city::Feed;
use crate::engine::spot::Spot;

#[derive(Clone, Default)]
pub(crate) struct Contents {
    pub counts: Option<Rc<dyn Counts>>,
    /// The cells of the running calls, outermost first.
    pub path: Vec<Spot>,
    pub motion: Motion,
    /// The cell that the step is about. Like the faults, it may be off the map.
    pub current: Option<Spot>,
    /// The step has reached the goal, or the answer.
    pub arrived: bool,
    /// What the current cell takes from its neighbours.
    pub feeds: Vec<Feed>,
    pub bubble: Option<Bubble>,
    /// The cells at which something is wrong.
    pub faults: Vec<Spot>,
}

/// What the step does with the last move of the path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Motion {
    #[default]
    Still,
    Advancing,
    Retreating,
}

/// A few signs over the current cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bubble {
    pub words: String,
    /// It tells of a gain: a route found, or work saved.
    pub good: bool,
}

/// A table as it stands. It is asked only about cells on the map, and only those in view.
pub(crate) trait Counts {
    fn at(&self, spot: Spot) -> Held;

    fn holds(&self, spot: Spot) -> bool {
        !self.at(spot).is_empty()
    }

    /// How many cells of a row hold counts, if those are always its leftmost. This spares asking for each.
    fn filled_in_row(&self, _row: usize) -> Option<usize> {
        None
    }

    /// Whether they are meant as routes from the start, by direction, so that the true numbers of those can shade them.
    fn are_from_start(&self) -> bool {
        false
    }
}

/// A table that is given whole, row by row.
pub(super) struct Written {
    pub columns: usize,
    pub cells: Vec<[Option<i64>; 2]>,
}

impl Counts for Written {
    fn at(&self, Spot { row, column }: Spot) -> Held {
        self.cells.get(row * self.columns + column).map_or(Held::Nothing, |&counts| Held::Two(counts))
    }
}

/// What a table holds for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Held {
    Nothing,
    One(i64),
    /// Down, then right.
    Two([Option<i64>; 2]),
}

impl Held {
    pub(super) fn is_empty(self) -> bool {
        matches!(self, Self::Nothing | Self::Two([None, None]))
    }

    pub(super) fn is_zero(self) -> bool {
        matches!(self, Self::One(0) | Self::Two([None | Some(0), None | Some(0)]))
    }
}

impl Contents {
    pub(super) fn held(&self, spot: Spot) -> Held {
        self.counts.as_ref().map_or(Held::Nothing, |counts| counts.at(spot))
    }
}
