//! The bottom-up table of arriving routes.
//!
//! Each cell holds two counts: the routes that arrive moving down, and those that arrive moving right. One count would
//! not do, because a no-turn cell must know the way in which a car came. A cell needs only its upper and left
//! neighbours, so any order that fills those first is right.

use super::{Cell, City, Direction, MODULUS};
use crate::spot::Spot;

/// A cell's two counts, by direction.
pub(crate) type Counts = [u32; 2];

/// The counts of every cell, row by row.
pub(super) fn fill(city: &City) -> Vec<Counts> {
    let (cells, columns) = (city.cells(), city.columns());
    let mut table = vec![[0, 0]; cells.len()];
    table[0] = [1, 0];
    for (row, column) in itertools::iproduct!(0..city.rows(), 0..columns).skip(1) {
        let here = city.index_of(Spot::new(row, column));
        if cells[here] == Cell::Blocked {
            continue;
        }
        let from = |neighbour: usize, direction| leaving(cells[neighbour], table[neighbour], direction);
        let down = if row > 0 { from(here - columns, Direction::Down) } else { 0 };
        let right = if column > 0 { from(here - 1, Direction::Right) } else { 0 };
        table[here] = [down, right];
    }
    table
}

/// Of the routes that arrive at a cell, those that may leave it in `direction`.
pub(super) fn leaving(cell: Cell, arriving: Counts, direction: Direction) -> u32 {
    match cell {
        Cell::NoTurn => arriving[direction as usize],
        Cell::Free | Cell::Blocked => add(arriving[0], arriving[1]),
    }
}

/// Both counts are below the modulus, so one subtraction does the work of `%`.
pub(super) fn add(first: u32, second: u32) -> u32 {
    let sum = first + second;
    sum.min(sum.wrapping_sub(MODULUS))
}
