//! The city's part of tasks: walls that leave a number of routes, the two tables, and variants.

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::mistakes::Flaw;
use super::table::Counts;
use super::tuned::tables::fill;
use super::{Algorithm, Cell, City, CitySolution, Direction, rolling};
use crate::engine::board::{Shown, Size};
use crate::engine::error::InputError;
use crate::engine::spot::Spot;
use crate::teaching::task::{
    Derivation, Goal, LONGEST_NUMBER, Lot, Quantity, Reason, Refusal, Table, TableCell, Tabulated, Task, Tasked, Unfit,
    is_within_double,
};

/// Every way to place this many is tried, to know that a target can be reached.
const MOST_WALLS: usize = 3;
/// The most walls that a challenge asks for.
const CHALLENGE_WALLS: usize = 2;
/// With no more rows and columns together, a map has at most C(26, 13) routes, so the quick count is exact.
const SIDES_BELOW_MODULUS: usize = 28;

const fn square(side: usize) -> Size {
    Size { rows: side, columns: side }
}

impl Tasked for City {
    const VARIED: Size = square(20);
    const FUNCTIONS: &[&str] = &["open-map", "walls", "no-turn"];

    fn room_for(task: &Task) -> Option<Size> {
        match task {
            Task::Repair | Task::AddRung { .. } => None,
            // No count on such a map comes near the modulus.
            Task::Table | Task::Routes { .. } | Task::Draw { .. } => Some(square(10)),
            Task::Break { .. } => Some(square(20)),
            Task::Answer { of: None | Some(Quantity::Answer) } | Task::Program | Task::Function { .. } => {
                Some(square(Self::MAX_SIDE))
            }
            Task::Predict { .. } | Task::Answer { .. } | Task::Reach { .. } => Some(square(50)),
        }
    }

    fn answer_in(solution: &CitySolution) -> i64 {
        solution.answer.into()
    }

    fn is_only_slow(flaw: Flaw) -> bool {
        flaw == Flaw::MemoNeverRead
    }

    /// A recursion's calls ask for the routes that leave, and `dfs` drives those that arrive.
    fn table(&self, algorithm: Algorithm) -> Table {
        let outgoing = !matches!(algorithm, Algorithm::Table | Algorithm::Dfs);
        let (arriving, counts) = (fill(self, false), fill(self, outgoing));
        let cell = |(index, entries): (usize, Counts)| {
            let (spot, [above, left]) = (self.spot(index), arriving[index]);
            let derivation = |direction| match self.at(spot) {
                Cell::NoTurn if outgoing => Derivation::Through,
                _ if outgoing => Derivation::Sum { above, left },
                _ => arrival(self, &arriving, spot, direction),
            };
            TableCell {
                spot,
                entries: entries.into(),
                given: spot == Self::START || self.at(spot) == Cell::Blocked,
                content: self.describe(spot, None).content,
                derivations: Direction::BOTH.map(derivation).into(),
            }
        };
        let holds = if outgoing { Tabulated::Leaving } else { Tabulated::Arriving };
        Table { holds, columns: self.columns(), cells: counts.into_iter().enumerate().map(cell).collect() }
    }

    fn adds_to(&self, given: &Self) -> bool {
        (self.rows(), self.columns()) == (given.rows(), given.columns())
            && self.cells().iter().zip(given.cells()).all(|(cell, was)| cell == was || *was == Cell::Free)
    }

    fn refusal(&self, _: &[Spot], spot: Spot) -> Option<Refusal> {
        if !self.contains(spot) || spot == Self::START || spot == self.goal() {
            return Some(Refusal::Forbidden);
        }
        (self.at(spot) == Cell::Blocked).then_some(Refusal::Given)
    }

    fn after_moves(&self, walls: &[Spot]) -> Self {
        let mut city = self.clone();
        for &wall in walls {
            city.paint(wall, Cell::Blocked);
        }
        city
    }

    fn moves_for(&self, _: Algorithm, task: &Task) -> Result<Vec<Spot>, Unfit> {
        let out_of_reach = Unfit::OutOfReach { moves: MOST_WALLS };
        let target = target_of(task).and_then(|target| u32::try_from(target).ok()).ok_or(out_of_reach)?;
        if target == rolling::count(self) {
            return Err(Unfit::AlreadyDone);
        }
        // A drawing keeps all that is given, so its walls cannot stand on no-turn cells.
        let blockable: &[Cell] =
            if matches!(task, Task::Draw { .. }) { &[Cell::Free] } else { &[Cell::Free, Cell::NoTurn] };
        (1..=MOST_WALLS).find_map(|walls| walls_leaving(self, target, walls, blockable, 0)).ok_or(out_of_reach)
    }

    fn shortfall(&self, task: &Task, moves: &[Spot], _: &[Spot]) -> Option<Reason> {
        let found = routes_of(&self.after_moves(moves));
        (Some(found) != target_of(task)).then_some(Reason::Routes { found })
    }

    fn tally(&self, moves: &[Spot]) -> BigUint {
        self.after_moves(moves).exact_count()
    }

    fn hint(&self, moves: &[Spot], model: &[Spot]) -> Result<Option<Spot>, InputError> {
        let stray = moves.iter().rfind(|spot| !model.contains(spot));
        Ok(stray.or_else(|| model.iter().find(|spot| !moves.contains(spot))).copied())
    }

    /// The target comes from secret walls, so it can be reached on a map of any size.
    fn challenge(&self, seed: u32) -> Result<Goal, Unfit> {
        let model = secret_walls(self, seed);
        match routes_of(&self.after_moves(&model)) {
            _ if model.is_empty() => Err(Unfit::AlreadyDone),
            target if target > LONGEST_NUMBER as u64 => Err(Unfit::CountTooLarge),
            target => Ok(Goal { task: Task::Routes { target }, model }),
        }
    }

    fn nudged(&self, lot: &mut Lot) -> Option<Self> {
        let cells = self.cells();
        let from = lot.choose(&(0..cells.len()).filter(|&index| cells[index] != Cell::Free).collect::<Vec<_>>())?;
        let to = 1 + lot.below(cells.len() - 2);
        let mut city = self.clone();
        city.paint(self.spot(from), cells[to]);
        city.paint(self.spot(to), cells[from]);
        Some(city)
    }

    fn hardness(&self) -> u64 {
        routes_of(self)
    }

    fn is_as_hard(one: u64, other: u64) -> bool {
        is_within_double(one, other)
    }

    fn are_alike(_: &CitySolution, _: &CitySolution) -> bool {
        true
    }

    /// Twice no route is no route.
    fn shares_answer(&self) -> bool {
        rolling::count(self) == 0
    }

    fn target_by_lot(&self, way: &[u64], lot: &mut Lot) -> Option<u32> {
        let mut city = self.clone();
        for &wanted in way {
            let (count, mut cells) = (rolling::count(&city), traffic(&city));
            cells.retain(|&(_, routes)| is_within_double((count - routes).into(), wanted));
            city.paint(lot.choose(&cells)?.0, Cell::Blocked);
        }
        Some(rolling::count(&city))
    }
}

/// With no modulus, and as many as can be held if there are more.
fn routes_of(city: &City) -> u64 {
    if city.rows() + city.columns() <= SIDES_BELOW_MODULUS {
        return rolling::count(city).into();
    }
    city.exact_count().to_u64().unwrap_or(u64::MAX)
}

fn target_of(task: &Task) -> Option<u64> {
    match *task {
        Task::Routes { target } => Some(target),
        Task::Draw { answer } => answer.try_into().ok(),
        _ => None,
    }
}

fn arrival(city: &City, arriving: &[Counts], spot: Spot, direction: Direction) -> Derivation {
    let Some(from) = City::before(spot, direction) else { return Derivation::Edge };
    let [down, right] = arriving[city.index_of(from)];
    match city.at(from) {
        Cell::Blocked => Derivation::Wall { from },
        Cell::NoTurn => Derivation::Straight { from },
        Cell::Free => Derivation::Both { from, down, right },
    }
}

/// The cells that could be blocked and that some route passes, in reading order, with how many do.
fn traffic(city: &City) -> Vec<(Spot, u32)> {
    let (coming, going) = (fill(city, false), fill(&city.reversed(), false));
    let last = coming.len() - 1;
    let through = |index: usize| {
        let ([down, right], [on_down, on_right]) = (coming[index], going[last - index]);
        let turns = city.cells()[index] == Cell::Free;
        let routes = if turns { (down + right) * (on_down + on_right) } else { down * on_down + right * on_right };
        (routes > 0).then(|| (city.spot(index), routes))
    };
    (1..last).filter_map(through).collect()
}

/// This many walls on `blockable` cells, none before the cell numbered `from`, that leave `target` routes.
fn walls_leaving(city: &City, target: u32, walls: usize, blockable: &[Cell], from: usize) -> Option<Vec<Spot>> {
    let excess = rolling::count(city).checked_sub(target)?;
    let mut cells = traffic(city);
    cells.retain(|&(spot, routes)| {
        city.index_of(spot) >= from && blockable.contains(&city.at(spot)) && routes <= excess
    });
    if cells.iter().all(|&(_, routes)| routes * (walls as u32) < excess) {
        return None;
    }
    cells.into_iter().find_map(|(spot, routes)| {
        if walls == 1 {
            return (routes == excess).then(|| vec![spot]);
        }
        let rest = walls_leaving(&city.after_moves(&[spot]), target, walls - 1, blockable, city.index_of(spot) + 1)?;
        Some([vec![spot], rest].concat())
    })
}

fn secret_walls(city: &City, seed: u32) -> Vec<Spot> {
    let mut rng = Rng::with_seed(seed.into());
    let mut secret = Vec::new();
    for _ in 0..CHALLENGE_WALLS {
        // A cell that one route takes and another does not lowers the count, and leaves it above 0.
        let walled = city.after_moves(&secret);
        let routes = walled.exact_count();
        let drawn = walled.random_route_number(&mut rng);
        let other = if drawn == routes { 1u8.into() } else { routes };
        if let (Ok(taken), Ok(spared)) = (walled.route(&drawn), walled.route(&other)) {
            let apart: Vec<Spot> = taken.into_iter().zip(spared).filter(|(a, b)| a != b).map(|(a, _)| a).collect();
            secret.extend(rng.choice(apart));
        }
    }
    secret
}
