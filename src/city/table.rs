//! The bottom-up table of arriving routes.
//!
//! Each cell holds two counts: the routes that arrive moving down, and those that arrive moving right. One count would
//! not do, because a no-turn cell must know the way in which a car came. A cell needs only its upper and left
//! neighbours, so any order that fills those first is right.

use super::{Cell, City, Direction, MODULUS};

/// A cell's two counts, by direction.
pub(crate) type Counts = [u32; 2];

/// The counts of every cell, row by row.
pub(super) fn fill(city: &City) -> Vec<Counts> {
    let mut table = vec![[0, 0]; city.cells().len()];
    // What each cell's upper neighbour sends down. One route comes down onto the start.
    let mut from_above = vec![0; city.columns()];
    from_above[0] = 1;
    for (row, counts) in table.chunks_mut(city.columns()).enumerate() {
        let cells = city.row(row);
        let mut from_left = 0;
        for column in 0..cells.len() {
            let arriving = if cells[column] == Cell::Blocked { [0, 0] } else { [from_above[column], from_left] };
            counts[column] = arriving;
            from_above[column] = leaving(cells[column], arriving, Direction::Down);
            from_left = leaving(cells[column], arriving, Direction::Right);
        }
    }
    table
}

/// Of the routes that arrive at a cell, those that may leave it in `direction`.
#[expect(clippy::inline_always, reason = "a build for size would call it for every cell")]
#[inline(always)]
pub(super) fn leaving(cell: Cell, arriving: Counts, direction: Direction) -> u32 {
    match cell {
        Cell::NoTurn => arriving[direction as usize],
        Cell::Free | Cell::Blocked => add(arriving[0], arriving[1]),
    }
}

/// Both counts are below the modulus, so one subtraction does the work of `%`.
#[expect(clippy::inline_always, reason = "a build for size would call it for every cell")]
#[inline(always)]
pub(super) fn add(first: u32, second: u32) -> u32 {
    let sum = first + second;
    if sum < MODULUS { sum } else { sum - MODULUS }
}
