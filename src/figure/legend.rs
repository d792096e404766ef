//! The legend: each sign with its name, in centred rows.

use super::prose::Style;
use super::{PADDING, Sheet};
use crate::board::Sign;
use crate::scene::{Align, Point};

const SIGN_WIDTH: f64 = 32.0;
const GAP: f64 = 10.0;
const ROW_HEIGHT: f64 = 22.0;

/// Beside a `bare` puzzle, the signs of a run are left out.
pub(super) fn draw(names: &[(String, String)], signs: &[Sign], bare: bool, sheet: &mut Sheet) {
    let mut entries: Vec<(&Sign, &str)> = names
        .iter()
        .filter_map(|(id, name)| Some((signs.iter().find(|sign| sign.id == id)?, name.as_str())))
        .filter(|(sign, _)| sign.of_puzzle || !bare)
        .collect();
    let width = |name: &str| SIGN_WIDTH + Style::NOTE.width_of(name) + GAP;
    let span = |row: &[(&Sign, &str)]| row.iter().map(|(_, name)| width(name)).sum::<f64>() - GAP;
    let room = sheet.width - 2.0 * PADDING;
    while !entries.is_empty() {
        let share = entries.len().div_ceil((span(&entries) / room).ceil().max(1.0) as usize);
        let count = (1..=share).rfind(|&count| span(&entries[..count]) <= room).unwrap_or(1);
        let mut at = Point::new((sheet.width - span(&entries[..count])) / 2.0, sheet.top + ROW_HEIGHT / 2.0 + 2.0);
        for (sign, name) in entries.drain(..count) {
            (sign.draw)(&mut sheet.scene, at + Point::new(SIGN_WIDTH / 2.0 - 1.0, 0.0));
            Style::NOTE.put(name.into(), at + Point::new(SIGN_WIDTH, 0.0), Align::Start, &mut sheet.scene);
            at.x += width(name);
        }
        sheet.top += ROW_HEIGHT;
    }
}
