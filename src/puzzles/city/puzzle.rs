//! The city and its rules.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::error::{Fault, InputError};
use crate::engine::spot::{Direction, Spot};

/// Route counts are given modulo this number.
pub const MODULUS: u32 = 20_170_805;

/// A number of any length, modulo [`MODULUS`].
pub(super) fn remainder(number: &str) -> u32 {
    let digits = number.chars().filter_map(|digit| digit.to_digit(10));
    let rest = digits.fold(0, |rest, digit| (10 * rest + digit) % MODULUS);
    if number.starts_with('-') { (MODULUS - rest) % MODULUS } else { rest }
}

/// What stands on a cell. The values are the digits of the text form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[repr(u8)]
pub enum Cell {
    /// A car may go on or turn.
    Free = 0,
    /// No car may enter.
    Blocked = 1,
    /// A car leaves in the direction in which it came.
    NoTurn = 2,
}

impl Cell {
    pub(crate) fn from_digit(digit: u8) -> Option<Self> {
        [Self::Free, Self::Blocked, Self::NoTurn].get(usize::from(digit)).copied()
    }
}

/// A city map. It is always valid: within the limits, with a free start and a free goal.
///
/// Rows and columns are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct City {
    columns: usize,
    cells: Vec<Cell>,
}

impl City {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 2000;
    pub(crate) const CONTEST_SIDE: usize = 500;
    pub(crate) const START: Spot = Spot::new(0, 0);

    /// A city of free cells.
    ///
    /// # Errors
    /// If the size is outside the limits.
    pub fn new(rows: usize, columns: usize) -> Result<Self, InputError> {
        if ![rows, columns].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            return Err(
                Fault::CitySize { rows: rows.to_string(), columns: columns.to_string(), most: Self::MAX_SIDE }.into()
            );
        }
        Ok(Self { columns, cells: [Cell::Free].repeat(rows * columns) })
    }

    /// A city of whole rows of cells.
    pub(crate) fn from_cells(columns: usize, cells: Vec<Cell>) -> Result<Self, InputError> {
        let mut city = Self::new(cells.len() / columns, columns)?;
        city.set(Self::START, cells[0])?;
        city.set(city.goal(), cells[cells.len() - 1])?;
        Ok(Self { columns, cells })
    }

    /// Changes one cell.
    ///
    /// # Errors
    /// If the cell is off the map, or the start or goal would not be free. The city is then unchanged.
    pub fn set(&mut self, spot: Spot, cell: Cell) -> Result<(), InputError> {
        if !self.contains(spot) {
            return Err(Fault::NoSuchCell { row: spot.row, column: spot.column }.into());
        }
        let index = self.index_of(spot);
        match cell {
            Cell::Blocked | Cell::NoTurn if index == 0 => Err(Fault::StartNotFree {}.into()),
            Cell::Blocked | Cell::NoTurn if index == self.cells.len() - 1 => Err(Fault::GoalNotFree {}.into()),
            _ => {
                self.cells[index] = cell;
                Ok(())
            }
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn row(&self, row: usize) -> &[Cell] {
        &self.cells[row * self.columns..][..self.columns]
    }

    /// Whether it is large enough that a count could reach the modulus.
    pub(crate) fn may_wrap(&self) -> bool {
        self.rows() + self.columns() >= 30
    }

    pub(crate) fn goal(&self) -> Spot {
        Spot::new(self.rows() - 1, self.columns - 1)
    }

    pub(crate) fn contains(&self, spot: Spot) -> bool {
        spot.column < self.columns && spot.row < self.rows()
    }

    pub(crate) fn index_of(&self, spot: Spot) -> usize {
        spot.row * self.columns + spot.column
    }

    pub(crate) fn spot(&self, index: usize) -> Spot {
        Spot::new(index / self.columns, index % self.columns)
    }

    pub(crate) fn at(&self, spot: Spot) -> Cell {
        self.cells[self.index_of(spot)]
    }

    /// The cell that a car reaches from `spot`, unless it would leave the map.
    pub(crate) fn after(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        let next = match direction {
            Direction::Down => Spot::new(spot.row + 1, spot.column),
            Direction::Right => Spot::new(spot.row, spot.column + 1),
        };
        self.contains(next).then_some(next)
    }

    /// The cell from which a car moving in `direction` reaches `spot`.
    pub(crate) fn before(spot: Spot, direction: Direction) -> Option<Spot> {
        Some(match direction {
            Direction::Down => Spot::new(spot.row.checked_sub(1)?, spot.column),
            Direction::Right => Spot::new(spot.row, spot.column.checked_sub(1)?),
        })
    }

    /// The city turned half a circle. Its routes are this city's routes, driven backwards.
    pub(crate) fn reversed(&self) -> Self {
        Self { columns: self.columns, cells: self.cells.iter().rev().copied().collect() }
    }

    /// The plain text form: `m n`, then one row a line.
    pub fn to_text(&self) -> String {
        let mut text = format!("{} {}\n", self.rows(), self.columns);
        for row in self.cells.chunks(self.columns) {
            text.extend(row.iter().flat_map(|&cell| [char::from(b'0' + cell as u8), ' ']));
            text.pop();
            text.push('\n');
        }
        text
    }
}
