//! [`table`](crate::city::table) and [`table_outgoing`](crate::city::table_outgoing) in one pass, with no division and no
//! branch on a cell. The page fills a table again in every frame of a stroke.

use std::hint::select_unpredictable as select;

use crate::city::table::Counts;
use crate::city::{Cell, City, MODULUS};

/// The counts of every cell, row by row: the routes that arrive there, or if `outgoing`, those that may leave.
pub(crate) fn fill(city: &City, outgoing: bool) -> Vec<Counts> {
    let mut table = vec![[0, 0]; city.cells().len()];
    let mut downs = vec![0; city.columns()];
    downs[0] = 1;
    for (row, counts) in table.chunks_mut(city.columns()).enumerate() {
        fill_row(city.row(row), &mut downs, counts, outgoing);
    }
    table
}

/// `downs` holds the routes that come down onto each cell of the row, and then those that leave it.
#[inline(never)]
fn fill_row(cells: &[Cell], downs: &mut [u32], counts: &mut [Counts], outgoing: bool) {
    let (downs, counts) = (&mut downs[..cells.len()], &mut counts[..cells.len()]);
    let mut right = 0;
    for column in 0..cells.len() {
        let (blocked, free) = (cells[column] == Cell::Blocked, cells[column] == Cell::Free);
        let (above, left) = (select(blocked, 0, downs[column]), select(blocked, 0, right));
        let sum = add(above, left);
        let down = select(free, sum, above);
        right = select(free, sum, left);
        downs[column] = down;
        counts[column] = if outgoing { [down, right] } else { [above, left] };
    }
}

/// Both counts are below the modulus, so one subtraction does the work of `%`.
#[expect(clippy::inline_always, reason = "a build for size would call it for every cell")]
#[inline(always)]
pub(super) fn add(first: u32, second: u32) -> u32 {
    let sum = first + second;
    select(sum < MODULUS, sum, sum.wrapping_sub(MODULUS))
}
