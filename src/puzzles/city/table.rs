//! The bottom-up table of arriving routes.
//!
//! Each cell holds two counts: the routes that arrive moving down, and those that arrive moving right. One count would
//! not do, because a no-turn cell must know the way in which a car came. A cell needs only its upper and left
//! neighbours, so any order that fills those first is right.

use super::{Cell, City, Direction, MODULUS};
use crate::engine::spot::Spot;

/// A cell's two counts, by direction.
pub(crate) type Counts = [u32; 2];

/// The counts of every cell, row by row. They are filled in the order in which the page shows them.
pub(super) fn fill(city: &City) -> Vec<Counts> {
    let mut table = vec![[0, 0]; city.cells().len()];
    // One route comes down onto the start.
    table[0] = [1, 0];
    for row in 1..city.rows() {
        fill_cell(city, &mut table, Spot::new(row, 0));
    }
    for column in 1..city.columns() {
        fill_cell(city, &mut table, Spot::new(0, column));
    }
    for row in 1..city.rows() {
        for column in 1..city.columns() {
            fill_cell(city, &mut table, Spot::new(row, column));
        }
    }
    table
}

pub(super) fn fill_cell(city: &City, table: &mut [Counts], spot: Spot) {
    if city.at(spot) == Cell::Blocked {
        return;
    }
    let arriving = |direction| match City::before(spot, direction) {
        Some(neighbour) => leaving(city.at(neighbour), table[city.index_of(neighbour)], direction),
        None => 0,
    };
    table[city.index_of(spot)] = [arriving(Direction::Down), arriving(Direction::Right)];
}

/// Of the routes that arrive at a cell, those that may leave it in `direction`.
pub(super) fn leaving(cell: Cell, arriving: Counts, direction: Direction) -> u32 {
    match cell {
        Cell::NoTurn => arriving[direction as usize],
        Cell::Free | Cell::Blocked => add(arriving[0], arriving[1]),
    }
}

pub(super) fn add(first: u32, second: u32) -> u32 {
    (first + second) % MODULUS
}
