//! What the counts in a program's table may mean, and what they should then be.

use crate::city::table::{self, Counts};
use crate::city::{Cell, City, Direction, MODULUS, table_outgoing};
use crate::engine::spot::Spot;
use crate::programs::debug::{Counted, Way};

/// One count for each cell. A direction is 0 for down and 1 for right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Total,
    Arriving(usize),
    Leaving(usize),
}

impl Meaning {
    pub const ALL: [Self; 5] = [Self::Total, Self::Arriving(0), Self::Arriving(1), Self::Leaving(0), Self::Leaving(1)];

    pub fn way(self) -> Option<Way> {
        match self {
            Self::Total => None,
            Self::Arriving(direction) | Self::Leaving(direction) => Some([Way::Down, Way::Right][direction]),
        }
    }

    pub fn counted(self, is_backward: bool) -> Counted {
        match (self, is_backward) {
            (Self::Leaving(_), false) => Counted::Leaving,
            (Self::Leaving(_), true) => Counted::OnwardAfter,
            (_, false) => Counted::Arriving,
            (_, true) => Counted::Onward,
        }
    }
}

/// The right tables of one city. A table that is filled from the goal is that of the city turned half a circle.
pub(super) struct Truth<'a> {
    pub city: &'a City,
    is_backward: bool,
    arriving: Vec<Counts>,
    leaving: Vec<Counts>,
}

impl<'a> Truth<'a> {
    pub fn new(city: &'a City, is_backward: bool) -> Self {
        let turned = if is_backward { city.reversed() } else { city.clone() };
        let (mut arriving, mut leaving) = (table::fill(&turned), table_outgoing::fill(&turned));
        if is_backward {
            arriving.reverse();
            leaving.reverse();
        }
        Self { city, is_backward, arriving, leaving }
    }

    /// The cell from which the table is filled, and the one that holds the answer.
    pub fn ends(&self) -> (Spot, Spot) {
        if self.is_backward { (self.city.goal(), City::START) } else { (City::START, self.city.goal()) }
    }

    /// The cell that is filled from this one.
    pub fn next(&self, spot: Spot, direction: usize) -> Option<Spot> {
        let direction = Direction::BOTH[direction];
        if self.is_backward { City::before(spot, direction) } else { self.city.after(spot, direction) }
    }

    /// A no-turn cell that this one is filled from, if letting cars turn there would give just this count.
    pub fn turn_behind(&self, meaning: Meaning, spot: Spot, count: u32) -> Option<Spot> {
        let turns = Direction::BOTH.into_iter().enumerate().filter_map(|(nth, direction)| {
            let from = if self.is_backward { self.city.after(spot, direction) } else { City::before(spot, direction) };
            let from = from.filter(|&from| self.city.at(from) == Cell::NoTurn)?;
            let is_counted = match meaning {
                Meaning::Arriving(own) => own == nth,
                Meaning::Leaving(own) => own == nth || self.city.at(spot) == Cell::Free,
                Meaning::Total => true,
            };
            Some((from, self.count(Meaning::Arriving(1 - nth), from))).filter(|&(_, routes)| is_counted && routes > 0)
        });
        let (cells, routes): (Vec<Spot>, Vec<u32>) = turns.unzip();
        let turning = (self.count(meaning, spot) + routes.iter().sum::<u32>()) % MODULUS;
        cells.first().copied().filter(|_| count == turning && self.city.at(spot) != Cell::Blocked)
    }

    pub fn count(&self, meaning: Meaning, spot: Spot) -> u32 {
        let index = self.city.index_of(spot);
        match meaning {
            Meaning::Total => self.arriving[index].iter().sum::<u32>() % MODULUS,
            Meaning::Arriving(direction) => self.arriving[index][direction],
            Meaning::Leaving(direction) => self.leaving[index][direction],
        }
    }

    /// Whether a sound program could hold this count here. Programs differ over the entries that they never need.
    pub fn allows(&self, meaning: Meaning, spot: Spot, count: u32) -> bool {
        let (first, last) = self.ends();
        let is = |meaning| count == self.count(meaning, spot);
        is(meaning)
            || match meaning {
                Meaning::Total => {
                    self.city.at(spot) == Cell::NoTurn
                        && (count == 0 || is(Meaning::Leaving(0)) || is(Meaning::Leaving(1)))
                }
                Meaning::Arriving(_) => spot == first && count <= 1,
                Meaning::Leaving(direction) => spot != last && self.next(spot, direction).is_none(),
            }
    }
}
