//! The test cities.

use std::ops::RangeInclusive;

use super::drawn;
use crate::city::{Cell, City, MODULUS, rolling};
use crate::engine::spot::Spot;
use crate::programs::judge::Dice;

const SIDE: usize = City::CONTEST_SIDE;

/// The range of both sides, and the number of random maps.
const CLASSES: [(RangeInclusive<usize>, usize); 5] =
    [(2..=4, 40), (3..=7, 40), (6..=13, 20), (16..=45, 20), (46..=150, 6)];

pub(super) fn cities(dice: &mut Dice) -> Vec<City> {
    let mut cities = Vec::new();
    // One wall or no-turn cell, in every place.
    for (rows, columns) in [(1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (3, 3)] {
        for index in 1..rows * columns - 1 {
            let marked = Spot::new(index / columns, index % columns);
            for cell in [Cell::Blocked, Cell::NoTurn] {
                cities.push(drawn(rows, columns, &mut |spot| if spot == marked { cell } else { Cell::Free }));
            }
        }
    }
    // The squares have counts just below and above the modulus, 31 bits, 32 bits, 53 bits and 64 bits.
    let squares = [1, 2, 3, 14, 15, 18, 19, 30, 36, SIDE].map(|side| (side, side));
    for (rows, columns) in squares.into_iter().chain([(1, 2), (2, 1), (1, SIDE), (SIDE, 1)]) {
        cities.push(drawn(rows, columns, &mut |_| Cell::Free));
    }
    for (sides, count) in CLASSES {
        for _ in 0..count {
            cities.push(scattered(dice.roll(sides.clone()), dice.roll(sides.clone()), dice));
        }
    }
    let (narrow, wide) = (dice.roll(2..=9), dice.roll(250..=SIDE - 1));
    for (rows, columns) in [(1, 8), (1, SIDE), (narrow, SIDE), (wide, SIDE), (SIDE, SIDE)] {
        cities.extend([scattered(rows, columns, dice), scattered(columns, rows, dice)]);
    }
    for (rows, columns) in [(3, 4), (5, 4), (40, 40), (SIDE, SIDE)] {
        cities.extend(patterns(rows, columns));
    }
    let modulus = u64::from(MODULUS);
    cities.extend([modulus - 1, modulus, modulus + 1, 2 * modulus, 1 << 31, 1 << 32].map(with_routes));
    cities.into_iter().flatten().collect()
}

/// Walls and no-turn cells at random. Most such maps have no route and test little, so it tries for one that has.
fn scattered(rows: usize, columns: usize, dice: &mut Dice) -> Option<City> {
    let (mut walls, signs) = (dice.roll(0..=25), dice.roll(5..=60));
    let mut city = None;
    for _ in 0..8 {
        city = drawn(rows, columns, &mut |_| match dice.roll(1..=100) {
            roll if roll <= walls => Cell::Blocked,
            roll if roll <= walls + signs => Cell::NoTurn,
            _ => Cell::Free,
        });
        if rolling::count(city.as_ref()?) > 0 {
            break;
        }
        walls /= 2;
    }
    city
}

fn patterns(rows: usize, columns: usize) -> [Option<City>; 5] {
    let on_edge = |spot: Spot| spot.row == 0 || spot.column == 0 || spot.row == rows - 1 || spot.column == columns - 1;
    let patterns: [(Cell, &dyn Fn(Spot) -> bool); 5] = [
        // Walled in at either end, a search covers the map and finds nothing: a memo must remember zeros.
        (Cell::Blocked, &|spot| spot.row + spot.column == 1),
        (Cell::Blocked, &|spot| spot.row + spot.column == rows + columns - 3),
        (Cell::NoTurn, &|_| true),
        (Cell::NoTurn, &on_edge),
        (Cell::NoTurn, &|spot| !on_edge(spot)),
    ];
    patterns.map(|(cell, marked)| drawn(rows, columns, &mut |spot| if marked(spot) { cell } else { Cell::Free }))
}

/// A map with exactly this many routes.
///
/// A band along the diagonal doubles the count in each row. Where the number has a 1 in binary, a corridor of no-turn
/// cells carries that row's count to the last column, which adds them up.
pub(super) fn with_routes(routes: u64) -> Option<City> {
    let rows = routes.checked_ilog2()? as usize + 1;
    drawn(rows, rows + 3, &mut |Spot { row, column }| match column as isize - row as isize {
        _ if column == rows + 2 => Cell::Free,
        -1..=1 => Cell::Free,
        2 if routes >> row & 1 == 0 => Cell::Blocked,
        2.. => Cell::NoTurn,
        _ => Cell::Blocked,
    })
}
