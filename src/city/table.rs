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
    let (cells, columns) = (city.cells(), city.columns());
    let mut table = vec![[0, 0]; cells.len()];
    table[0] = [1, 0];
    for row in 0..city.rows() {
        for column in 0..columns {
            let here = row * columns + column;
            if here == 0 || cells[here] == Cell::Blocked {
                continue;
            }
            let (mut down, mut right) = (0, 0);
            if row > 0 {
                down = leaving(cells[here - columns], table[here - columns], Direction::Down);
            }
            if column > 0 {
                right = leaving(cells[here - 1], table[here - 1], Direction::Right);
            }
            table[here] = [down, right];
        }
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
