//! Depth-first search: drive every route from the start, down before right, and count those that reach the goal.
//!
//! It is right, and hopelessly slow: it takes at least one step for each route, and an empty 20 × 20 city has 35
//! thousand million of them.

use super::table::add;
use super::{Cell, City, Direction, Event};
use crate::engine::spot::Spot;

/// The number of routes. `watch` sees each step, so it is `None` when only the answer is wanted.
pub(super) fn count(city: &City, watch: &mut Option<&mut dyn FnMut(&Event)>) -> u32 {
    walk(city, City::START, Direction::Down, watch)
}

fn walk(city: &City, spot: Spot, direction: Direction, watch: &mut Option<&mut dyn FnMut(&Event)>) -> u32 {
    let Spot { row, column } = spot;
    if let Some(watch) = watch {
        watch(&enter(city, spot, direction));
    }
    let mut routes = 0;
    if spot == city.goal() {
        routes = 1;
        if let Some(watch) = watch {
            watch(&Event::Route { row, column });
        }
    }
    for onward in Direction::BOTH {
        if let Some(next) = exit(city, spot, direction, onward) {
            routes = add(routes, walk(city, next, onward, watch));
        }
    }
    if let Some(watch) = watch {
        watch(&Event::Leave { row, column });
    }
    routes
}

/// The cell that a car reaches by going `onward`, having come to `spot` in `direction`, if it may go that way.
pub(super) fn exit(city: &City, spot: Spot, direction: Direction, onward: Direction) -> Option<Spot> {
    let may_go = city.at(spot) == Cell::Free || onward == direction;
    city.after(spot, onward).filter(|&next| may_go && city.at(next) != Cell::Blocked)
}

pub(super) fn enter(city: &City, spot: Spot, direction: Direction) -> Event {
    let exits = Direction::BOTH.into_iter().filter(|&onward| exit(city, spot, direction, onward).is_some()).collect();
    Event::Enter { row: spot.row, column: spot.column, direction, cell: city.at(spot), exits }
}
