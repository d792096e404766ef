//! The ladder as a program holds it.

use crate::board::{ArrayEntry, ArrayView, window};
use crate::ladder::Ladder;
use crate::spot::Spot;

const ROWS_SHOWN: usize = 12;

pub(super) fn arrays(given: &Ladder, added: &[Spot], around: Option<Spot>, with_origins: bool) -> Vec<ArrayView> {
    let ladder = given.with_those_that_fit(added.iter().copied());
    let rows = window(ladder.rows(), around.map_or(0, |slot| slot.row - 1), ROWS_SHOWN);
    let gap = |row: usize, gap: usize| {
        let slot = Spot::new(row + 1, gap);
        ArrayEntry {
            value: Some(ladder.has(slot).into()),
            spot: ladder.contains(slot).then_some(slot),
            written: added.contains(&slot),
        }
    };
    let line = ArrayEntry { value: Some(0), spot: None, written: false };
    let view = |name, first_row, width: usize, entry: &dyn Fn(usize, usize) -> ArrayEntry| ArrayView {
        name,
        first_row,
        first_column: 0,
        partial: rows.len() < ladder.rows(),
        rows: rows.clone().map(|row| (0..width).map(|column| entry(row, column)).collect()).collect(),
    };

    let mut arrays = vec![
        view("rung", rows.start + 1, ladder.lines() + 1, &gap),
        view("board", rows.start, 2 * ladder.lines() - 1, &|row, column| {
            if column % 2 == 0 { line.clone() } else { gap(row, column.div_ceil(2)) }
        }),
    ];
    if with_origins {
        let mut origins = vec![line.clone(); ladder.lines()];
        for (line, token) in ladder.destinations().into_iter().zip(1..) {
            origins[line - 1].value = Some(token);
        }
        arrays.insert(
            0,
            ArrayView { name: "origin", first_row: 0, first_column: 1, partial: false, rows: vec![origins] },
        );
    }
    arrays
}
