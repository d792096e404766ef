//! The inside of a check: token by token, and row by row.

use serde::Serialize;
use tsify::Tsify;

use crate::ladder::{Event, Ladder};
use crate::run::Moment;

/// A token passes `row`, from one line to another or the same. One row past the last, it has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Walk {
    pub token: usize,
    pub row: usize,
    pub from: usize,
    pub line: usize,
    pub arrived: bool,
}

impl Walk {
    pub fn count(ladder: &Ladder, event: &Event) -> usize {
        if let Event::Check { walked, .. } = event { walked * (ladder.rows() + 1) } else { 0 }
    }

    pub fn at(given: &Ladder, moment: &Moment<Event>) -> Option<Self> {
        let inner = moment.inner?;
        let ladder = given.with_those_that_fit(moment.state.added.iter().copied());
        let (token, row) = (inner / (ladder.rows() + 1) + 1, inner % (ladder.rows() + 1) + 1);
        let from = (1..row).fold(token, |line, row| ladder.cross(row, line));
        let arrived = row > ladder.rows();
        Some(Self { token, row, from, line: if arrived { from } else { ladder.cross(row, from) }, arrived })
    }
}
