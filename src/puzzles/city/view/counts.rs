//! Writes counts. They are written whole and large enough to read, or not at all.

use super::contents::Held;
use crate::city::Direction;
use crate::engine::scene::{Align, Face, Pen, Point, Scene, Text};

const SMALLEST: f64 = 9.0;
/// The usual size, and the width that counts may take, as shares of a cell. The rest is for the arrows on its edges.
const USUAL: f64 = 0.25;
const WIDTH: f64 = 0.76;
/// The size of a cell, in pixels, from which it can hold counts.
pub(super) const NUMBERS_FROM: f64 = 26.0;
/// The room for the arrow before a count, as a share of its size.
const ARROW: f64 = 0.9;

/// The counts of one cell, ready to write.
pub(super) struct Block {
    lines: Vec<(Option<Direction>, i64, String)>,
    face: Face,
}

impl Block {
    pub fn of(held: Held) -> Self {
        let line = |direction, count: i64| (direction, count, count.to_string());
        let lines: Vec<_> = match held {
            Held::Nothing => Vec::new(),
            Held::One(count) => vec![line(None, count)],
            Held::Two(counts) => Direction::BOTH
                .into_iter()
                .zip(counts)
                .filter_map(|(way, count)| Some(line(Some(way), count?)))
                .collect(),
        };
        let long = lines.iter().any(|(.., digits)| digits.len() > 4);
        Self { lines, face: if long { Face::Plain } else { Face::Bold } }
    }

    pub fn is_zero(&self) -> bool {
        self.lines.iter().all(|&(_, count, _)| count == 0)
    }

    /// As a share of its size.
    pub fn width(&self) -> f64 {
        let width = |(way, _, digits): &(Option<Direction>, i64, String)| {
            self.face.width(digits) + if way.is_some() { ARROW } else { 0.0 }
        };
        self.lines.iter().map(width).fold(0.0, f64::max)
    }

    /// The size at which it fits a cell, if that can be read.
    pub fn size_in(&self, cell: f64) -> Option<f64> {
        let size = (cell * USUAL).max(SMALLEST).min(cell * WIDTH / self.width());
        (cell >= NUMBERS_FROM && size >= SMALLEST).then_some(size)
    }

    /// The size of the smallest cell that it fits with ease.
    pub fn least_cell(&self) -> f64 {
        SMALLEST / USUAL.min(WIDTH / self.width())
    }

    /// Each direction keeps its own line, `apart` pixels from the other.
    pub fn write(self, centre: Point, size: f64, apart: f64, scene: &mut Scene) {
        let (theme, left) = (scene.theme, centre.x - self.width() * size / 2.0);
        for (way, count, words) in self.lines {
            let color =
                if count == 0 { theme.muted } else { way.map_or(theme.ink, |way| theme.directions[way as usize]) };
            let mut at = Point::new(left, centre.y);
            if let Some(way) = way {
                at.y += apart * (way as usize as f64 - 0.5);
                let (middle, arm) = (at + Point::new(size * 0.32, 0.0), super::glyphs::heading(way) * size * 0.3);
                scene.arrow([middle - arm, middle + arm], size * 0.22, Pen::solid(color, (size * 0.085).max(1.0)));
                at.x += ARROW * size;
            }
            let face = if count == 0 { Face::Plain } else { self.face };
            scene.write(Text { at, words, size, color, align: Align::Start, face });
        }
    }
}
