//! A legend: each sign with its name, in centred rows.

use super::prose::Style;
use super::{PADDING, Sheet};
use crate::engine::scene::{Align, Point, Scene};

const SIGN_WIDTH: f64 = 32.0;
const GAP: f64 = 10.0;
const ROW_HEIGHT: f64 = 22.0;

pub(super) type Entry<'a> = (fn(&mut Scene, Point), &'a str);

fn span(row: &[Entry]) -> f64 {
    row.iter().map(|(_, name)| SIGN_WIDTH + Style::NOTE.width_of(name) + GAP).sum::<f64>() - GAP
}

/// Rows of about one length.
fn rows<'a>(mut entries: &'a [Entry<'a>], room: f64) -> Vec<&'a [Entry<'a>]> {
    let mut rows = Vec::new();
    while !entries.is_empty() {
        let share = entries.len().div_ceil((span(entries) / room).ceil().max(1.0) as usize);
        let count = (1..=share).rfind(|&count| span(&entries[..count]) <= room).unwrap_or(1);
        rows.push(&entries[..count]);
        entries = &entries[count..];
    }
    rows
}

/// It takes the room of `room_for`.
pub(super) fn draw(entries: &[Entry], room_for: &[Entry], sheet: &mut Sheet) {
    let room = sheet.width - 2.0 * PADDING;
    for (nth, row) in rows(entries, room).into_iter().enumerate() {
        let mut at = Point::new((sheet.width - span(row)) / 2.0, sheet.top + ROW_HEIGHT * (nth as f64 + 0.5) + 2.0);
        for entry @ &(sign, name) in row {
            sign(&mut sheet.scene, at + Point::new(SIGN_WIDTH / 2.0 - 1.0, 0.0));
            Style::NOTE.put(name.into(), at + Point::new(SIGN_WIDTH, 0.0), Align::Start, &mut sheet.scene);
            at.x += span(std::slice::from_ref(entry)) + GAP;
        }
    }
    sheet.top += ROW_HEIGHT * rows(room_for, room).len() as f64;
}
