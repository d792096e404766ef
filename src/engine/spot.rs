use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A place on a board: a ladder's slot, counted from 1, or a city's cell, counted from 0.
///
/// Spots sort in row-major order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify)]
pub struct Spot {
    /// The row, counted from the top.
    pub row: usize,
    /// A city's column or a ladder's gap, counted from the left.
    pub column: usize,
}

impl Spot {
    /// The spot in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The spots on the way to `end`, both ends included, each sharing a side with the one before.
    pub(crate) fn line_to(self, end: Self) -> Vec<Self> {
        let (rows, columns) = (self.row.abs_diff(end.row), self.column.abs_diff(end.column));
        let toward = |from: usize, to: usize, by: usize| if to > from { from + by } else { from - by };
        let (mut down, mut across) = (0, 0);
        let mut spots = vec![self];
        while down < rows || across < columns {
            if (2 * down + 1) * columns < (2 * across + 1) * rows {
                down += 1;
            } else {
                across += 1;
            }
            spots.push(Self::new(toward(self.row, end.row, down), toward(self.column, end.column, across)));
        }
        spots
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_no_gaps_in_any_direction() {
        let start = Spot::new(4, 4);
        for (row, column) in itertools::iproduct!(0..9, 0..9) {
            let line = start.line_to(Spot::new(row, column));
            assert_eq!((line[0], line[line.len() - 1]), (start, Spot::new(row, column)));
            assert!(line.windows(2).all(|w| w[0].row.abs_diff(w[1].row) + w[0].column.abs_diff(w[1].column) == 1));
        }
    }
}

/// A way to move on a grid, as a car does in a city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// To the next row.
    Down,
    /// To the next column.
    Right,
}

impl Direction {
    /// In the order in which every search tries them.
    pub(crate) const BOTH: [Self; 2] = [Self::Down, Self::Right];

    pub(crate) fn arrow(self) -> &'static str {
        ["↓", "→"][self as usize]
    }
}
