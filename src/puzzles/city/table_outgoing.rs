//! The bottom-up table of leaving routes.
//!
//! Each cell holds the routes that may leave it downward, and those that may leave it rightward. A free cell lets
//! every route go either way, so both of its counts are the same routes: the answer is one of the goal's counts, not
//! their sum.

use super::table::{Counts, add};
use super::{Cell, City};

/// The counts of every cell, row by row.
pub(super) fn fill(city: &City) -> Vec<Counts> {
    let (cells, columns) = (city.cells(), city.columns());
    let mut table = vec![[0, 0]; cells.len()];
    for row in 0..city.rows() {
        for column in 0..columns {
            let here = row * columns + column;
            let above = if row > 0 { table[here - columns][0] } else { 0 };
            let left = if column > 0 { table[here - 1][1] } else { 0 };
            table[here] = match cells[here] {
                Cell::Free if here == 0 => [1, 1],
                Cell::Free => [add(above, left); 2],
                Cell::Blocked => [0, 0],
                Cell::NoTurn => [above, left],
            };
        }
    }
    table
}
