//! Small maps for a `solution` that knows only some of the rules yet.

use itertools::{Itertools, iproduct};

use crate::city::City;
use crate::programs::judge::{Cases, Dice, Judged, drill};

const SIZES: [(usize, usize); 10] = [(2, 2), (2, 3), (3, 2), (3, 3), (1, 1), (1, 4), (4, 1), (3, 5), (6, 4), (9, 10)];

pub(super) fn drills(function: &str) -> Option<Cases> {
    // The cells to draw from, and how many maps to draw of each size.
    let (cells, maps): (&[u8], _) = match function {
        "open-map" => (&[0], 1),
        "walls" => (&[0, 0, 0, 0, 1], 6),
        "no-turn" => (&[0, 0, 0, 0, 1, 2, 2, 2], 8),
        _ => return None,
    };
    let mut dice = Dice::new(1);
    let text = |((rows, columns), _): ((usize, usize), _)| {
        let is_corner = |at| at == (0, 0) || at == (rows - 1, columns - 1);
        let mut cell = |at| if is_corner(at) { 0 } else { cells[dice.roll(0..=cells.len() - 1)] };
        let map = (0..rows).map(|row| (0..columns).map(|column| cell((row, column))).join(" ")).join("\n");
        format!("{rows} {columns}\n{map}\n")
    };
    let case = |text: String| Some(drill(text.clone(), City::read_case(&text).ok()?.expected()));
    iproduct!(SIZES, 0..maps).map(text).unique().map(case).collect()
}
