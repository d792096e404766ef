//! The table with only one row kept, for when the answer is all that is wanted.
//!
//! It is [`table_outgoing`](crate::city::table_outgoing), tuned in three ways. Counts are 64 bits wide, so that one `%` serves
//! a column of four cells. Those four rows advance together, so that the processor has four sums to work on at once.
//! And no branch depends on a cell, since a map is too irregular to predict.

use std::hint::select_unpredictable as select;

use crate::city::{Cell, City, MODULUS};

/// The rows that advance together.
const BAND: usize = 4;

// Across an empty band, a count grows by a factor below (columns + BAND)^BAND / BAND!.
const _: () = assert!(((City::MAX_SIDE + BAND) as u64).pow(BAND as u32) / 24 < u64::MAX / MODULUS as u64);

pub(crate) fn count(city: &City) -> u32 {
    let mut downs = vec![0; city.columns()];
    downs[0] = 1;
    // Routes go straight down through no-turn cells, so rows of them fill up the last band.
    let filler = vec![Cell::NoTurn; city.columns()];
    for top in (0..city.rows()).step_by(BAND) {
        let row = |offset| if top + offset < city.rows() { city.row(top + offset) } else { &filler };
        cross_band(&mut downs, std::array::from_fn(row));
    }
    downs[city.columns() - 1] as u32
}

/// `downs` holds the routes that come down onto each column of the band, and then those that leave it.
#[inline(never)]
fn cross_band(downs: &mut [u64], [first, second, third, fourth]: [&[Cell]; BAND]) {
    // Equal lengths let the compiler drop the bounds checks.
    let columns = downs.len();
    let (first, second, third, fourth) = (&first[..columns], &second[..columns], &third[..columns], &fourth[..columns]);
    let mut rights = [0; BAND];
    for column in 0..columns {
        let mut down = downs[column];
        down = cross_cell(first[column], down, &mut rights[0]);
        down = cross_cell(second[column], down, &mut rights[1]);
        down = cross_cell(third[column], down, &mut rights[2]);
        down = cross_cell(fourth[column], down, &mut rights[3]);
        downs[column] = down % u64::from(MODULUS);
    }
}

/// Returns the routes that leave the cell downward, and sets `right` to those that leave it rightward.
fn cross_cell(cell: Cell, down: u64, right: &mut u64) -> u64 {
    *right = select(cell == Cell::Free, down + *right, select(cell == Cell::Blocked, 0, *right));
    select(cell == Cell::NoTurn, down, *right)
}
