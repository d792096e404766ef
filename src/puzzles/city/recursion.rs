//! Top-down recursion, with and without a memo.
//!
//! `routes(cell, direction)` is the number of routes from the start that may leave the cell in that direction. It asks
//! the upper and left neighbours the same question. With no memory the same questions come up again and again, and the
//! work grows with the number of routes. A memo answers each one once, so the work grows with the number of cells.

use super::table::add;
use super::{Cell, City, Direction, Event, Rule};
use crate::engine::spot::Spot;

/// The number of routes, by plain recursion. `watch` sees each step.
pub(super) fn count(city: &City, watch: impl FnMut(&Event)) -> u32 {
    Recursion { city, memo: None, watch }.routes(city.goal(), Direction::Down)
}

/// The number of routes, with a memo keyed by cell and direction.
pub(super) fn count_with_memo(city: &City, watch: impl FnMut(&Event)) -> u32 {
    Recursion { city, memo: Some(vec![[None; 2]; city.cells().len()]), watch }.routes(city.goal(), Direction::Down)
}

struct Recursion<'a, W> {
    city: &'a City,
    memo: Option<Vec<[Option<u32>; 2]>>,
    watch: W,
}

impl<W: FnMut(&Event)> Recursion<'_, W> {
    fn routes(&mut self, spot: Spot, direction: Direction) -> u32 {
        let Spot { row, column } = spot;
        let (index, cell) = (self.city.index_of(spot), self.city.at(spot));
        if let Some(value) = self.memo.as_ref().and_then(|memo| memo[index][direction as usize]) {
            (self.watch)(&Event::Hit { row, column, direction, value });
            return value;
        }
        (self.watch)(&Event::Call { row, column, direction, cell });

        let rule = rule(self.city, spot);
        let mut value = u32::from(rule == Rule::Start);
        if matches!(rule, Rule::Sum | Rule::NoTurn) {
            for arriving in Direction::BOTH {
                let may_leave = cell == Cell::Free || arriving == direction;
                if may_leave && let Some(neighbour) = City::before(spot, arriving) {
                    value = add(value, self.routes(neighbour, arriving));
                }
            }
            if let Some(memo) = &mut self.memo {
                memo[index][direction as usize] = Some(value);
            }
        }
        (self.watch)(&Event::Return { row, column, direction, value, rule });
        value
    }
}

pub(super) fn rule(city: &City, spot: Spot) -> Rule {
    match city.at(spot) {
        Cell::Free if spot == City::START => Rule::Start,
        Cell::Free => Rule::Sum,
        Cell::Blocked => Rule::Blocked,
        Cell::NoTurn => Rule::NoTurn,
    }
}
