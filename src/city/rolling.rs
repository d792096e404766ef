//! The table with only one row kept, for when the answer is all that is wanted.

use super::table::add;
use super::{Cell, City};

pub(super) fn count(city: &City) -> u32 {
    let mut downs = vec![0; city.columns()];
    downs[0] = 1;
    for row in 0..city.rows() {
        let mut right = 0;
        for (down, &cell) in downs.iter_mut().zip(city.row(row)) {
            match cell {
                Cell::Free => {
                    right = add(*down, right);
                    *down = right;
                }
                Cell::Blocked => (*down, right) = (0, 0),
                Cell::NoTurn => {}
            }
        }
    }
    downs[city.columns() - 1]
}
