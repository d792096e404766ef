//! The trace of either table. Step `k` fills the `k`th cell in teaching order, which arithmetic finds.

use std::rc::Rc;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::state::{Store, Stored};
use super::table::{self, Counts};
use super::tuned::tables;
use super::{Cell, City, Direction, Event, Feed, Rule, State};
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, Move, Seek, Step, Totals};

/// The teaching order of a table: the start, the first column, the first row, then the interior row by row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Order {
    rows: usize,
    columns: usize,
}

impl Order {
    pub fn of(city: &City) -> Self {
        Self { rows: city.rows(), columns: city.columns() }
    }

    pub fn cell(self, step: usize) -> Spot {
        match step.checked_sub(self.rows) {
            None => Spot::new(step, 0),
            Some(rest) => Spot::new(rest / (self.columns - 1), rest % (self.columns - 1) + 1),
        }
    }

    pub fn step(self, Spot { row, column }: Spot) -> usize {
        if column == 0 { row } else { self.rows + row * (self.columns - 1) + column - 1 }
    }
}

/// A finished table. A cell is written once, so its state at any step is these counts or nothing.
#[derive(Debug)]
pub(crate) struct Table {
    pub(super) order: Order,
    pub(super) counts: Vec<Counts>,
}

impl Store for Table {
    fn counts(&self, spot: Spot, step: usize) -> [Option<u32>; 2] {
        let filled = self.order.step(spot) <= step;
        self.counts[spot.row * self.order.columns + spot.column].map(|count| filled.then_some(count))
    }

    fn filled_in_row(&self, row: usize, step: usize) -> Option<usize> {
        let beyond_first = (step + 1).saturating_sub(self.order.step(Spot::new(row, 1))).min(self.order.columns - 1);
        Some(usize::from(row <= step) + beyond_first)
    }
}

pub(super) struct TableTrace {
    city: City,
    outgoing: bool,
    table: Rc<Table>,
    length: BigUint,
}

impl TableTrace {
    pub fn new(city: &City, outgoing: bool) -> Self {
        let counts = tables::fill(city, outgoing);
        let length = (counts.len() + 1).into();
        Self { city: city.clone(), outgoing, table: Rc::new(Table { order: Order::of(city), counts }), length }
    }

    fn cells(&self) -> usize {
        self.table.counts.len()
    }

    /// The routes that leave `spot` in `direction`.
    fn leaving(&self, spot: Spot, direction: Direction) -> u32 {
        let counts = self.table.counts[self.city.index_of(spot)];
        if self.outgoing { counts[direction as usize] } else { table::leaving(self.city.at(spot), counts, direction) }
    }

    fn rule(&self, spot: Spot) -> Rule {
        match self.city.at(spot) {
            Cell::Free if spot == City::START => Rule::Start,
            Cell::Blocked => Rule::Blocked,
            Cell::NoTurn if self.outgoing => Rule::NoTurn,
            Cell::Free | Cell::NoTurn => Rule::Sum,
        }
    }

    fn event(&self, step: usize) -> Event {
        if step == self.cells() {
            return Event::Done { answer: self.leaving(self.city.goal(), Direction::Down) };
        }
        let spot = self.table.order.cell(step);
        let [down, right] = self.table.counts[self.city.index_of(spot)];
        let rule = self.rule(spot);
        let feed = |direction| {
            let from = City::before(spot, direction).filter(|_| rule != Rule::Blocked)?;
            let routes = self.leaving(from, direction);
            Some(Feed { row: from.row, column: from.column, cell: self.city.at(from), direction, routes })
        };
        let feeds = Direction::BOTH.into_iter().filter_map(feed).collect();
        Event::Fill { row: spot.row, column: spot.column, down, right, rule, feeds }
    }

    fn step(&self, step: usize) -> Step<Event> {
        Step { event: self.event(step), totals: Totals::of([(Counter::Filled, self.cells().min(step + 1))]) }
    }
}

impl Seek<Event> for TableTrace {
    fn length(&self) -> &BigUint {
        &self.length
    }

    fn steps(&self, from: &BigUint, count: usize) -> Vec<Step<Event>> {
        (from.to_usize().unwrap_or_default()..=self.cells()).take(count).map(|step| self.step(step)).collect()
    }

    fn moment(&self, at: &BigUint) -> (Step<Event>, State) {
        let step = at.to_usize().unwrap_or_default();
        (self.step(step), State { path: Vec::new(), stored: Stored::After(self.table.clone(), step) })
    }

    fn jump(&self, from: &BigUint, to: &Move) -> Option<BigUint> {
        let (from, order) = (from.to_usize()?, self.table.order);
        let mut later = from + 1..self.cells();
        let step = match to {
            Move::Over | Move::Out | Move::Change | Move::Back(_) => None,
            Move::Row => Some(later.find(|&step| order.cell(step).column == 1).unwrap_or(self.cells())),
            Move::Spot(spot) => self.city.contains(*spot).then(|| order.step(*spot)).filter(|&step| step > from),
            Move::Line(tag) => later.find(|&step| self.rule(order.cell(step)).fill_tag() == tag),
        };
        step.map(BigUint::from)
    }

    fn weight(&self) -> usize {
        self.cells() * 9
    }
}
