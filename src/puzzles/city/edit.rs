//! What gestures and buttons do to a city.

use fastrand::Rng;
use itertools::iproduct;

use super::{Cell, City, Direction};
use crate::engine::board::{Edit, Stroke};
use crate::engine::error::InputError;
use crate::engine::spot::Spot;

pub(super) fn edited(city: &City, edit: &Edit) -> Result<City, InputError> {
    match *edit {
        Edit::Stroke(ref stroke) => Ok(stroked(city, stroke)),
        Edit::Clear => City::new(city.rows(), city.columns()),
        Edit::Resize { rows, columns } => {
            let mut resized = City::new(rows, columns)?;
            for (index, &cell) in city.cells().iter().enumerate().filter(|(_, cell)| **cell != Cell::Free) {
                resized.paint(city.spot(index), cell);
            }
            Ok(resized)
        }
        Edit::Random { rows, columns, density, seed, .. } => Ok(random(City::new(rows, columns)?, density, seed)),
    }
}

impl City {
    /// Like `set`, but a brush passes over the start, the goal and the edge of the map with no complaint.
    pub(super) fn paint(&mut self, spot: Spot, cell: Cell) {
        if self.contains(spot) {
            let _ = self.set(spot, cell);
        }
    }
}

fn stroked(city: &City, stroke: &Stroke) -> City {
    let mut painted = city.clone();
    let brush = Cell::from_digit(stroke.brush).unwrap_or(Cell::Free);
    match stroke.path[..] {
        // A tap on a cell that already has this paint takes it off.
        [only] if stroke.finished && city.contains(only) && city.at(only) == brush => painted.paint(only, Cell::Free),
        [from, .., to] if stroke.rectangle => {
            let span = |a: usize, b: usize| a.min(b)..=a.max(b);
            for (row, column) in iproduct!(span(from.row, to.row), span(from.column, to.column)) {
                painted.paint(Spot::new(row, column), brush);
            }
        }
        _ => stroke.spots().for_each(|spot| painted.paint(spot, brush)),
    }
    painted
}

/// `density` percent of the cells are blocked or no-turn. One route is kept open, since a dense map would have none.
fn random(mut city: City, density: u8, seed: u32) -> City {
    let mut rng = Rng::with_seed(seed.into());
    for index in 0..city.cells().len() {
        if rng.u8(..100) < density {
            city.paint(city.spot(index), if rng.bool() { Cell::Blocked } else { Cell::NoTurn });
        }
    }
    let (mut spot, goal) = (City::START, city.goal());
    while spot != goal {
        let (rows, columns) = (goal.row - spot.row, goal.column - spot.column);
        let direction = if rng.usize(..rows + columns) < rows { Direction::Down } else { Direction::Right };
        spot = city.after(spot, direction).unwrap_or(goal);
        city.paint(spot, Cell::Free);
    }
    city
}
