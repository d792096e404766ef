//! The arrays of the ladder's listings.

use super::At;
use crate::engine::code::{ArrayEntry, ArrayView, Holds, window};
use crate::engine::spot::Spot;
use crate::ladder::mistakes::Flaw;
use crate::ladder::{Algorithm, Event};

const ROWS_SHOWN: usize = 12;

pub(super) fn arrays(at: &At, around: Option<Spot>) -> Vec<ArrayView> {
    let mut arrays = if at.settings.algorithm == Algorithm::Cycles { permutations(at).into() } else { Vec::new() };
    arrays.push(rungs(at, around));
    arrays
}

fn rungs(at: &At, around: Option<Spot>) -> ArrayView {
    // `combinations` stores its rungs only once it knows that they do not touch.
    let stored = if matches!(at.event, Event::Choose { .. } | Event::Reject { .. }) { &[] } else { at.added };
    let entry = |spot: Option<Spot>, marked_by: &[Spot]| {
        let written = marked_by.iter().any(|slot| stored.contains(slot));
        let given = marked_by.iter().any(|&slot| at.ladder.has_rung(slot));
        let spot = spot.filter(|&slot| at.ladder.contains(slot));
        ArrayEntry { value: u8::from(given || written).to_string(), spot, written }
    };
    let compact = |row: usize, gap: usize| entry(Some(Spot::new(row, gap)), &[Spot::new(row, gap)]);
    let widened = |row: usize, column: usize| {
        let [left, right] = [column / 2, column / 2 + 1].map(|gap| Spot::new(row + 1, gap));
        match (column % 2 == 1, at.flaw == Some(Flaw::MarksBothEnds)) {
            (true, false) => entry(Some(right), &[right]),
            (true, true) => entry(Some(right), &[]),
            (false, false) => entry(None, &[]),
            (false, true) => entry(None, &[left, right]),
        }
    };

    let (lines, first) = (at.ladder.lines(), usize::from(at.widened));
    let (name, holds, width, entry): (_, _, _, &dyn Fn(usize, usize) -> ArrayEntry) = if at.widened {
        ("board", Holds::LinesAndRungs, 2 * lines - 1, &widened)
    } else {
        ("rung", Holds::Rungs, lines + 1, &compact)
    };
    let height = at.ladder.rows() + 1 - first;
    let rows = window(height, around.map_or(0, |slot| slot.row - first), ROWS_SHOWN);
    ArrayView {
        name: name.into(),
        holds: (at.flaw != Some(Flaw::MarksBothEnds)).then_some(holds),
        first_row: Some(rows.start),
        first_column: 0,
        partial: rows.len() < height,
        rows: rows.map(|row| (0..width).map(|column| entry(row, column)).collect()).collect(),
    }
}

/// Where each wire ends, and which token now ends on each line.
fn permutations(at: &At) -> [ArrayView; 2] {
    let lines = at.ladder.lines();
    let followed = if let Event::Follow { token, .. } = *at.event { token } else { lines };
    let (mut destination, mut origin, repaired) = (vec![0; lines + 1], vec![0; lines + 1], at.ladder.with(at.added));
    for token in 1..=followed {
        destination[token] = at.ladder.destination(token);
        origin[repaired.destination(token)] = token;
    }
    let entry = |value: usize| ArrayEntry { value: value.to_string(), spot: None, written: value > 0 };
    let view = |name: &str, holds, values: Vec<usize>| ArrayView {
        name: name.into(),
        holds: Some(holds),
        first_row: None,
        first_column: 0,
        partial: false,
        rows: vec![values.into_iter().map(entry).collect()],
    };
    [view("destination", Holds::Destinations, destination), view("origin", Holds::Origins, origin)]
}
