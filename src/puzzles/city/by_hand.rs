//! The table, filled in an order of the learner's own. A cell that is still empty counts as 0, as it would in a program.

use serde::Serialize;
use tsify::Tsify;

use super::City;
use super::table::{add, fill, fill_cell};
use crate::engine::spot::Spot;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct HandTable {
    /// Each cell's two counts, row by row, if it has been filled.
    pub table: Vec<[Option<u32>; 2]>,
    /// The filled cells whose counts are not the true ones.
    pub wrong: Vec<Spot>,
    /// Once every cell is filled.
    #[tsify(optional)]
    pub answer: Option<u32>,
}

impl City {
    pub(crate) fn filled_by_hand(&self, order: &[Spot]) -> HandTable {
        let (mut table, mut is_filled) = (vec![[0, 0]; self.cells().len()], vec![false; self.cells().len()]);
        let order = order.iter().copied().filter(|&spot| self.contains(spot));
        for spot in order.clone() {
            match self.index_of(spot) {
                0 => table[0] = [1, 0],
                _ => fill_cell(self, &mut table, spot),
            }
            is_filled[self.index_of(spot)] = true;
        }
        let (right, [down, across]) = (fill(self), table[table.len() - 1]);
        HandTable {
            wrong: order.filter(|&spot| table[self.index_of(spot)] != right[self.index_of(spot)]).collect(),
            answer: is_filled.iter().all(|&filled| filled).then(|| add(down, across)),
            table: table
                .iter()
                .zip(is_filled)
                .map(|(counts, filled)| counts.map(|count| filled.then_some(count)))
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn an_order_works_if_each_cell_comes_after_its_two_neighbours() {
        let city = City::parse("2 3\n0 0 0\n0 0 0\n").unwrap();
        let cells = (0..2).cartesian_product(0..3).map(|(row, column)| Spot::new(row, column));
        let works = |order: &Vec<Spot>| {
            let filled = city.filled_by_hand(order);
            assert_eq!(filled.wrong.is_empty(), filled.answer == Some(3));
            filled.wrong.is_empty()
        };
        // The standard Young tableaux of this shape: the third Catalan number.
        assert_eq!(cells.permutations(6).filter(works).count(), 5);
    }
}
