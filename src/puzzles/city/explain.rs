//! Why a city's answer is what it is.

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::Zero;
use serde::Serialize;
use tsify::Tsify;

use super::{Cell, City, Direction, MODULUS, heat};
use crate::engine::board::{Overlay, OverlayKind};
use crate::engine::error::{Fault, InputError};
use crate::engine::spot::Spot;

/// The outlines of one kind that an overlay holds.
const MOST_OUTLINES: usize = 4000;

/// One cell's part in the count. All numbers are exact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct CellReport {
    pub cell: Cell,
    /// Routes from the start that arrive moving down, and moving right.
    pub arriving: [String; 2],
    /// Ways on to the goal that leave downward, and rightward.
    pub onward: [String; 2],
    /// The routes through it, which blocking it would cost. For a blocked cell: those that opening it would add.
    pub through: String,
    /// The count once it is blocked, or opened. Absent for the start and the goal, which stay free.
    pub otherwise: Option<String>,
    /// The same, modular.
    pub answer: Option<u32>,
}

impl City {
    pub(crate) fn report(&self, spot: Spot) -> Result<CellReport, InputError> {
        if !self.contains(spot) {
            return Err(Fault::NoSuchCell { row: spot.row, column: spot.column }.into());
        }
        let (cell, goal) = (self.at(spot), self.goal());
        let arriving = self.exact_arriving(spot);
        let onward = self.reversed().exact_arriving(Spot::new(goal.row - spot.row, goal.column - spot.column));
        let through = match cell {
            Cell::NoTurn => &arriving[0] * &onward[0] + &arriving[1] * &onward[1],
            Cell::Free | Cell::Blocked => (&arriving[0] + &arriving[1]) * (&onward[0] + &onward[1]),
        };
        let otherwise = (spot != Self::START && spot != goal)
            .then(|| if cell == Cell::Blocked { self.exact_count() + &through } else { self.exact_count() - &through });
        Ok(CellReport {
            cell,
            arriving: arriving.map(|count| count.to_string()),
            onward: onward.map(|count| count.to_string()),
            through: through.to_string(),
            answer: otherwise.as_ref().and_then(|count| u32::try_from(count % MODULUS).ok()),
            otherwise: otherwise.map(|count| count.to_string()),
        })
    }

    pub(crate) fn traffic(&self) -> Overlay {
        Overlay { kind: OverlayKind::Traffic, shades: heat::traffic(self), ..Overlay::default() }
    }

    /// Shades the cells that a car can reach, and marks the walls and no-turn cells that stop it.
    pub(crate) fn cut_off(&self) -> Overlay {
        let shades: Vec<u8> = heat::reach(self).into_iter().map(|shade| shade.min(1) * 90).collect();
        let reached = |spot: Spot| shades[self.index_of(spot)] > 0;
        let stops = |&spot: &Spot| match self.at(spot) {
            Cell::Free => false,
            Cell::Blocked => Direction::BOTH.iter().any(|&way| Self::before(spot, way).is_some_and(reached)),
            Cell::NoTurn => {
                let shut = |next: Spot| !reached(next) && self.at(next) != Cell::Blocked;
                reached(spot) && Direction::BOTH.iter().any(|&way| self.after(spot, way).is_some_and(shut))
            }
        };
        let mut spots: Vec<Spot> = (0..shades.len()).map(|index| self.spot(index)).filter(stops).collect();
        // Walls that cars drive round are not the cause; those at the rim of the reached region are.
        spots.retain(|&spot| self.at(spot) == Cell::NoTurn || !self.is_passed(spot, &reached));
        spots.drain(..spots.len().saturating_sub(MOST_OUTLINES));
        spots.extend(self.in_the_way().take(MOST_OUTLINES));
        spots.sort_unstable();
        spots.dedup();
        Overlay { kind: OverlayKind::Reason, spots, shades, ..Overlay::default() }
    }

    /// The walls and no-turn cells that routes would pass, if that one cell were free.
    fn in_the_way(&self) -> impl Iterator<Item = Spot> {
        let sides = self.approached().into_iter().zip(self.reversed().approached().into_iter().rev()).enumerate();
        sides
            .filter(|&(index, (from_start, from_goal))| from_start && from_goal && self.cells()[index] != Cell::Free)
            .map(|(index, _)| self.spot(index))
    }

    /// For each cell, whether a car can drive up to it, whatever stands there.
    fn approached(&self) -> Vec<bool> {
        let mut downs: Vec<bool> = (0..self.columns()).map(|column| column == 0).collect();
        let mut approached = Vec::with_capacity(self.cells().len());
        for row in 0..self.rows() {
            let mut right = false;
            for (down, &cell) in downs.iter_mut().zip(self.row(row)) {
                approached.push(*down || right);
                if cell != Cell::NoTurn {
                    right = cell == Cell::Free && (*down || right);
                    *down = right;
                }
            }
        }
        approached
    }

    fn is_passed(&self, wall: Spot, reached: &dyn Fn(Spot) -> bool) -> bool {
        let below = (wall.row + 1..self.rows()).any(|row| reached(Spot::new(row, wall.column)));
        below && (wall.column + 1..self.columns()).any(|column| reached(Spot::new(wall.row, column)))
    }

    /// A route number, from 1, with every route as likely as any other.
    pub(crate) fn random_route_number(&self, rng: &mut Rng) -> BigUint {
        let routes = self.exact_count();
        let words = routes.bits().div_ceil(32);
        loop {
            let digits: Vec<u32> = (0..words).map(|_| rng.u32(..)).collect();
            let drawn = BigUint::new(digits) >> (words * 32 - routes.bits());
            if drawn < routes || routes.is_zero() {
                return drawn + 1u8;
            }
        }
    }
}
