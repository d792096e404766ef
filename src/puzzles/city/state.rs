//! What a city algorithm holds at a step.

use std::fmt::Debug;
use std::rc::Rc;

use super::Direction;
use crate::engine::spot::Spot;

/// The arguments of one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub spot: Spot,
    pub direction: Direction,
}

/// What an algorithm holds at a step.
#[derive(Clone, Debug, Default)]
pub struct State {
    /// The running calls, outermost first.
    pub(crate) path: Vec<Visit>,
    pub(crate) stored: Stored,
}

/// A table or a memo, at every step of its run.
pub(crate) trait Store: Debug {
    /// The counts held for a cell once `step` has happened, by direction.
    fn counts(&self, spot: Spot, step: usize) -> [Option<u32>; 2];

    /// Whether it holds any. A far map asks this for every pixel.
    fn holds(&self, spot: Spot, step: usize) -> bool {
        self.counts(spot, step) != [None; 2]
    }

    /// How many cells of a row hold counts, if those are always its leftmost.
    fn filled_in_row(&self, _row: usize, _step: usize) -> Option<usize> {
        None
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Stored {
    #[default]
    Nothing,
    /// A store, as it stands after this step.
    After(Rc<dyn Store>, usize),
}

impl Stored {
    /// The counts held for a cell, by direction.
    pub fn counts(&self, spot: Spot) -> [Option<u32>; 2] {
        match self {
            Self::Nothing => [None; 2],
            Self::After(store, step) => store.counts(spot, *step),
        }
    }
}
