//! The bottom-up table of leaving routes.
//!
//! Each cell holds the routes that may leave it downward, and those that may leave it rightward. A free cell lets
//! every route go either way, so both of its counts are the same routes: the answer is one of the goal's counts, not
//! their sum.

use super::table::{Counts, add};
use super::{Cell, City};
use crate::spot::Spot;

/// The counts of every cell, row by row.
pub(super) fn fill(city: &City) -> Vec<Counts> {
    let mut table = vec![[0, 0]; city.cells().len()];
    table[0] = [1, 1];
    for (row, column) in itertools::iproduct!(0..city.rows(), 0..city.columns()).skip(1) {
        let here = city.index_of(Spot::new(row, column));
        let above = if row > 0 { table[here - city.columns()][0] } else { 0 };
        let left = if column > 0 { table[here - 1][1] } else { 0 };
        table[here] = match city.cells()[here] {
            Cell::Free => [add(above, left); 2],
            Cell::Blocked => [0, 0],
            Cell::NoTurn => [above, left],
        };
    }
    table
}
