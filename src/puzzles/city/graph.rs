//! The calls that a city search makes. `dfs` goes forward from the start; `recursion` and `memo` go back from the goal.

use super::state::Visit;
use super::{Cell, City, Direction, dfs};
use crate::engine::spot::Spot;
use crate::engine::trace::Move;

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub city: City,
    pub forward: bool,
}

impl Graph {
    pub fn first(&self) -> Visit {
        Visit { spot: if self.forward { City::START } else { self.city.goal() }, direction: Direction::Down }
    }

    /// Whether a search that gets here has found a route.
    pub fn ends_route(&self, spot: Spot) -> bool {
        spot == if self.forward { self.city.goal() } else { City::START }
    }

    /// The calls that `visit` makes, in order.
    pub fn next(&self, visit: Visit) -> impl Iterator<Item = Visit> + '_ {
        Direction::BOTH.into_iter().filter_map(move |direction| {
            let spot = if self.forward {
                dfs::exit(&self.city, visit.spot, visit.direction, direction)
            } else {
                let cell = self.city.at(visit.spot);
                City::before(visit.spot, direction)
                    .filter(|_| cell == Cell::Free || (cell == Cell::NoTurn && direction == visit.direction))
            };
            Some(Visit { spot: spot?, direction })
        })
    }

    /// A number for each cell and direction.
    pub fn key(&self, visit: Visit) -> usize {
        self.city.index_of(visit.spot) * 2 + visit.direction as usize
    }

    /// The same, but the two directions share a number wherever they lead to the same calls.
    pub fn subproblem(&self, visit: Visit) -> usize {
        let direction = if self.city.at(visit.spot) == Cell::NoTurn { visit.direction } else { Direction::Down };
        self.key(Visit { spot: visit.spot, direction })
    }

    pub fn keys(&self) -> usize {
        self.city.cells().len() * 2
    }

    /// Every visit, each after the calls that it makes.
    pub fn leaves_first(&self) -> impl Iterator<Item = Visit> + '_ {
        let cells = self.city.cells().len();
        (0..cells).flat_map(move |nth| {
            let spot = self.city.spot(if self.forward { cells - 1 - nth } else { nth });
            Direction::BOTH.map(|direction| Visit { spot, direction })
        })
    }

    /// By key: whether that call, or one below it, may be where a move ends.
    pub fn leads_to(&self, to: &Move) -> Vec<bool> {
        let wanted = |spot: Spot| match to {
            Move::Spot(wanted) => spot == *wanted,
            Move::Line(tag) => match tag.as_str() {
                "route" => self.forward && self.ends_route(spot),
                "start" => !self.forward && self.ends_route(spot),
                "blocked" => !self.forward && self.city.at(spot) == Cell::Blocked,
                "enter" | "leave" => self.forward,
                tag => !self.forward && (tag == "call" || tag == "return"),
            },
            _ => false,
        };
        let mut leads = vec![false; self.keys()];
        for visit in self.leaves_first() {
            leads[self.key(visit)] = wanted(visit.spot) || self.next(visit).any(|next| leads[self.key(next)]);
        }
        leads
    }

    pub fn label(&self, Visit { spot, direction }: Visit) -> String {
        format!(
            "{}({}, {}, {})",
            if self.forward { "walk" } else { "routes" },
            spot.row,
            spot.column,
            ["DOWN", "RIGHT"][direction as usize]
        )
    }
}
