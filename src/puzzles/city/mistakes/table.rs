//! Tables with one flaw. They fill the same cells in the same order as the right ones, with other numbers.

use std::rc::Rc;

use num_bigint::BigUint;

use crate::city::state::Stored;
use crate::city::table::{self, Counts, add};
use crate::city::table_trace::{Order, Table};
use crate::city::{Cell, City, Direction, Event, MODULUS, State, table_outgoing};
use crate::engine::spot::Spot;
use crate::engine::trace::{Move, Seek, Step, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableFlaw {
    /// The start holds one route for each direction, and sends each on its own way.
    CountsStartTwice,
    /// Every open cell of the first row gets one route.
    FillsPastWall,
    /// A no-turn cell passes on its total less the total of its other neighbour.
    SubtractsDiagonal,
    NoFinalModulus,
    AddsBothLeavingCounts,
}

pub(super) fn answer(city: &City, flaw: TableFlaw) -> u32 {
    finish(fill(city, flaw)[city.index_of(city.goal())], flaw)
}

pub(super) fn trace(city: &City, flaw: TableFlaw, right: Trace<Event>) -> Trace<Event> {
    let table = Rc::new(Table { order: Order::of(city), counts: fill(city, flaw) });
    Trace::new(FlawedTable { city: city.clone(), flaw, table, right })
}

fn finish([down, right]: Counts, flaw: TableFlaw) -> u32 {
    if flaw == TableFlaw::NoFinalModulus { down + right } else { add(down, right) }
}

fn fill(city: &City, flaw: TableFlaw) -> Vec<Counts> {
    if flaw == TableFlaw::AddsBothLeavingCounts {
        return table_outgoing::fill(city);
    }
    let mut counts = vec![[0, 0]; city.cells().len()];
    counts[0] = [1, u32::from(flaw == TableFlaw::CountsStartTwice)];
    for index in (1..counts.len()).filter(|&index| city.cells()[index] != Cell::Blocked) {
        counts[index] = Direction::BOTH.map(|direction| {
            City::before(city.spot(index), direction).map_or(0, |from| leaving(city, flaw, &counts, from, direction))
        });
    }
    counts
}

fn leaving(city: &City, flaw: TableFlaw, counts: &[Counts], from: Spot, direction: Direction) -> u32 {
    let held = counts[city.index_of(from)];
    let total = |spot| table::leaving(Cell::Free, counts[city.index_of(spot)], direction);
    match flaw {
        TableFlaw::AddsBothLeavingCounts => held[direction as usize],
        TableFlaw::CountsStartTwice if from == City::START => 1,
        TableFlaw::FillsPastWall if from.row == 0 && direction == Direction::Right => 1,
        TableFlaw::SubtractsDiagonal if city.at(from) == Cell::NoTurn => {
            let across = Direction::BOTH[1 - direction as usize];
            (total(from) + MODULUS - City::before(from, across).map_or(0, total)) % MODULUS
        }
        _ => table::leaving(city.at(from), held, direction),
    }
}

struct FlawedTable {
    city: City,
    flaw: TableFlaw,
    table: Rc<Table>,
    right: Trace<Event>,
}

impl FlawedTable {
    fn spoil(&self, event: &mut Event) {
        let (city, counts) = (&self.city, &self.table.counts);
        match event {
            Event::Fill { row, column, down, right, feeds, .. } => {
                [*down, *right] = counts[city.index_of(Spot::new(*row, *column))];
                for feed in feeds {
                    feed.routes = leaving(city, self.flaw, counts, Spot::new(feed.row, feed.column), feed.direction);
                }
            }
            Event::Done { answer } => *answer = finish(counts[city.index_of(city.goal())], self.flaw),
            _ => {}
        }
    }
}

impl Seek<Event> for FlawedTable {
    fn length(&self) -> &BigUint {
        self.right.length()
    }

    fn steps(&self, from: &BigUint, count: usize) -> Vec<Step<Event>> {
        let mut steps = self.right.steps(from, count);
        for step in &mut steps {
            self.spoil(&mut step.event);
        }
        steps
    }

    fn moment(&self, at: &BigUint) -> (Step<Event>, State) {
        let (mut step, mut state) = self.right.0.moment(at);
        self.spoil(&mut step.event);
        if let Stored::After(table, _) = &mut state.stored {
            *table = self.table.clone();
        }
        (step, state)
    }

    fn jump(&self, from: &BigUint, to: &Move) -> Option<BigUint> {
        self.right.0.jump(from, to)
    }

    fn weight(&self) -> usize {
        2 * self.right.0.weight()
    }
}
