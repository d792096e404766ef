//! Exact route counts, with no modulus. Only one row of big numbers is kept at a time.

use num_bigint::BigUint;
use num_traits::Zero;

use super::{Cell, City, Direction};
use crate::engine::error::{Fault, InputError};
use crate::engine::spot::Spot;

/// A table's row: for each column, the routes that leave it downward.
type Row = Vec<BigUint>;

impl City {
    /// The number of routes, with no modulus.
    pub fn exact_count(&self) -> BigUint {
        let [down, right] = self.exact_arriving(self.goal());
        down + right
    }

    /// The routes that come to `spot` moving down, and moving right, whatever stands on it.
    pub(super) fn exact_arriving(&self, spot: Spot) -> [BigUint; 2] {
        let mut downs = above_first_row(spot.column + 1);
        for row in 0..spot.row {
            advance(&mut downs, self.row(row));
        }
        let right = advance(&mut downs[..spot.column], self.row(spot.row));
        [downs.swap_remove(spot.column), right]
    }

    /// The cells of the route with this number, counted from 1 in the order in which `dfs` finds them.
    pub(crate) fn route(&self, number: &BigUint) -> Result<Vec<Spot>, InputError> {
        // Routes from a cell to the goal are routes from the start in the reversed city. The drive needs that table's
        // rows last first, so a first pass keeps some of them, and each band is worked out again when it is reached.
        let reversed = self.reversed();
        let band = self.rows().isqrt().div_ceil(2);
        let mut downs = above_first_row(self.columns());
        let mut kept: Vec<Row> = Vec::new();
        for row in 0..self.rows() {
            if row % band == 0 {
                kept.push(downs.clone());
            }
            advance(&mut downs, reversed.row(row));
        }
        let routes = &downs[self.columns() - 1];
        if number.is_zero() || number > routes {
            return Err(Fault::NoSuchRoute { route: number.to_string(), routes: routes.to_string() }.into());
        }

        let mut ahead = number - 1u8;
        let (mut spot, mut direction) = (Self::START, Direction::Down);
        let mut route = vec![spot];
        while let Some(mut downs) = kept.pop() {
            let first = kept.len() * band;
            let mut rows: Vec<Row> = Vec::new();
            for row in first..self.rows().min(first + band) {
                rows.push(downs.clone());
                advance(&mut downs, reversed.row(row));
            }
            // Each of these rows holds the routes that go on downward from one row of this city.
            for by_going_down in rows.iter().rev() {
                let row = spot.row;
                while spot.row == row && spot != self.goal() {
                    if self.at(spot) == Cell::Free {
                        let below = &by_going_down[self.columns() - 1 - spot.column];
                        direction = if ahead < *below { Direction::Down } else { Direction::Right };
                        if direction == Direction::Right {
                            ahead -= below;
                        }
                    }
                    spot = self.after(spot, direction).expect("the counts lead to the goal");
                    route.push(spot);
                }
            }
        }
        Ok(route)
    }
}

/// One route comes down onto the start.
fn above_first_row(columns: usize) -> Row {
    let mut downs = vec![BigUint::ZERO; columns];
    downs[0] = 1u8.into();
    downs
}

/// Moves the counts through one row of cells, and returns the routes that leave its end rightward.
fn advance(downs: &mut [BigUint], cells: &[Cell]) -> BigUint {
    let mut right = BigUint::ZERO;
    for (down, cell) in downs.iter_mut().zip(cells) {
        match cell {
            Cell::Free => {
                right += &*down;
                down.clone_from(&right);
            }
            Cell::Blocked => {
                down.set_zero();
                right.set_zero();
            }
            Cell::NoTurn => {}
        }
    }
    right
}
