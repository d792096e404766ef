//! How large a city's cells must be on paper.

use super::contents::{Contents, Held};
use super::counts::Block;
use crate::city::{City, MODULUS};
use crate::engine::board::number_width;
use crate::engine::scene::Point;

/// A cell with no count shows its sign from this size, and is no clearer beyond the other.
const BARE: f64 = 26.5;
const AMPLE: f64 = 64.0;
/// A larger map is taken to hold the longest count, which spares reading it through at each step.
const MOST_READ: usize = 10_000;

pub(super) fn units(city: &City, contents: Option<&Contents>) -> [Point; 2] {
    let cells = city.cells().len();
    let needed = |held| Block::of(held).least_cell() + 0.5;
    let counts = contents.filter(|contents| contents.counts.is_some()).map_or(0.0, |contents| {
        if cells > MOST_READ {
            return needed(Held::Two([Some(MODULUS.into()); 2]));
        }
        (0..cells).map(|index| needed(contents.held(city.spot(index)))).fold(0.0, f64::max)
    });
    let column_number = number_width(city.columns()) * 1.2 + 3.5;
    let least = counts.max(column_number).max(BARE);
    [least, least.max(AMPLE)].map(|side| Point::new(side, side))
}
