//! The inside of a check: token by token, and row by row.

use serde::Serialize;
use tsify::Tsify;

use super::contents::Route;
use crate::ladder::{Event, Ladder};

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

    pub fn at(routes: &[Route], inner: usize) -> Option<Self> {
        let rows = routes.first()?.lines.len();
        let (token, row) = (inner / (rows + 1) + 1, inner % (rows + 1) + 1);
        let lines = &routes.get(token - 1)?.lines;
        let from = lines[..row - 1].last().copied().unwrap_or(token);
        Some(Self { token, row, from, line: lines.get(row - 1).copied().unwrap_or(from), arrived: row > rows })
    }
}
