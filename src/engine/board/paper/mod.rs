//! A board on paper: whole, in parts, or as the part around a step. Sizes are CSS pixels, 96 to the inch.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use itertools::iproduct;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::board::{Board, Facts, Shown};
use crate::engine::scene::{Color, Layout, Point, Scene, Shape, Viewport};
use crate::engine::spot::Spot;

/// A scene's smallest text, enlarged by `SCALE`, prints at 8.1 pt.
const SMALLEST_TEXT: f64 = 9.0;
const SCALE: f64 = 1.2;
const WHITE: Color = Color([u8::MAX; 4]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct PaperSize {
    pub width: f64,
    pub height: f64,
}

impl PaperSize {
    fn of(size: Point) -> Self {
        Self { width: size.x * SCALE, height: size.y * SCALE }
    }

    fn in_scene(self) -> Point {
        Point::new(self.width / SCALE, self.height / SCALE)
    }
}

/// A rectangle of spots, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct PaperPart {
    pub first: Spot,
    pub last: Spot,
}

impl PaperPart {
    fn rows(self) -> usize {
        self.last.row.saturating_sub(self.first.row) + 1
    }

    fn columns(self) -> usize {
        self.last.column.saturating_sub(self.first.column) + 1
    }

    fn covered(self, unit: Point) -> Point {
        Point::new(self.columns() as f64 * unit.x, self.rows() as f64 * unit.y)
    }
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct PaperFigure {
    pub svg: String,
    /// It must be printed no smaller.
    pub size: PaperSize,
}

/// What a board, at its present step, needs of the paper.
pub(crate) struct Press {
    layout: Layout,
    whole: PaperPart,
    least: Point,
    most: Point,
    focus: Option<Spot>,
}

impl Press {
    pub fn of<P: Shown>(board: &Board<P>) -> Self {
        let Facts { first_spot: first, last_spot: last, .. } = board.puzzle.facts();
        let [smallest, largest] = board.puzzle.printed_units(board.contents());
        let focus = board.frame.as_ref().and_then(|frame| frame.focus);
        Self { layout: board.puzzle.layout(), whole: PaperPart { first, last }, least: smallest, most: largest, focus }
    }

    /// The least size of a part, or of the whole board.
    pub fn least_size(&self, part: Option<PaperPart>) -> PaperSize {
        PaperSize::of(self.with_margins(part.unwrap_or(self.whole).covered(self.least)))
    }

    /// The fewest parts, of even size and in reading order, that each fit in `room`.
    pub fn parts(&self, room: PaperSize) -> Vec<PaperPart> {
        let (first, [rows, columns]) = (self.whole.first, self.capacity(room));
        let cuts = |from: usize, all: usize, most: usize| {
            let count = all.div_ceil(most);
            (0..count).map(move |at| (from + all * at / count, from + all * (at + 1) / count - 1))
        };
        iproduct!(cuts(first.row, self.whole.rows(), rows), cuts(first.column, self.whole.columns(), columns))
            .map(|((top, bottom), (left, right))| PaperPart {
                first: Spot::new(top, left),
                last: Spot::new(bottom, right),
            })
            .collect()
    }

    /// As much of the board as fits in `room`, with the step's own spot in it.
    pub fn window(&self, room: PaperSize) -> PaperPart {
        let (PaperPart { first, last }, [rows, columns]) = (self.whole, self.capacity(room));
        let focus = self.focus.unwrap_or(last);
        let start = |focus: usize, count: usize, first: usize, last: usize| {
            focus.saturating_sub(count / 2).clamp(first, last + 1 - count)
        };
        let (top, left) =
            (start(focus.row, rows, first.row, last.row), start(focus.column, columns, first.column, last.column));
        PaperPart { first: Spot::new(top, left), last: Spot::new(top + rows - 1, left + columns - 1) }
    }

    /// A part, or the whole board, as large as `room` allows. It outgrows the room sooner than become illegible.
    pub fn figure(
        &self,
        part: Option<PaperPart>,
        room: PaperSize,
        draw: impl FnOnce(Viewport) -> Scene,
    ) -> PaperFigure {
        let mut scene = draw(self.viewport(part.unwrap_or(self.whole), room));
        for shape in &mut scene.shapes {
            match shape {
                // A wrong walk can crowd tokens together, whatever the unit.
                Shape::Text(text) => text.size = text.size.max(SMALLEST_TEXT),
                // A printer drops the faintest lines, and a pencil needs them.
                Shape::Line { pen, .. } if pen.color.0[..3] == scene.theme.faint.0[..3] => {
                    pen.color = scene.theme.muted.faded(0.35);
                }
                _ => {}
            }
        }
        let svg = scene.to_svg().replace(&scene.theme.paper.to_string(), &WHITE.to_string());
        PaperFigure { svg, size: PaperSize::of(scene.view.size) }
    }

    fn viewport(&self, part: PaperPart, room: PaperSize) -> Viewport {
        let inner = self.within_margins(room.in_scene());
        let (across, down) = (inner.x / part.columns() as f64, inner.y / part.rows() as f64);
        // A unit keeps the shape of the largest one, as far as the layout asks.
        let (across, down) = ((across / self.most.x).min(1.0), (down / self.most.y).min(1.0));
        let unit = Point::new(
            (across.min(down * self.layout.stretch) * self.most.x).max(self.least.x),
            (down.min(across * self.layout.stretch) * self.most.y).max(self.least.y),
        );
        let mut view = Viewport::fit(self.layout, self.with_margins(part.covered(unit)));
        view.unit = unit;
        let (first, origin) = (part.first, self.whole.first);
        let corner = Point::new(first.column as f64 - origin.column as f64, first.row as f64 - origin.row as f64);
        view.panned(view.room().min - view.to_screen(corner))
    }

    /// How many rows and columns fit in `room`: at least one of each, and at most the board's.
    fn capacity(&self, room: PaperSize) -> [usize; 2] {
        let inner = self.within_margins(room.in_scene());
        [(inner.y / self.least.y, self.whole.rows()), (inner.x / self.least.x, self.whole.columns())]
            .map(|(fitting, all)| ((fitting + 1e-3) as usize).clamp(1, all))
    }

    fn within_margins(&self, size: Point) -> Point {
        Viewport::fit(self.layout, size).room().size()
    }

    /// Margins grow with the picture, so the size that leaves `inner` is approached from below.
    fn with_margins(&self, inner: Point) -> Point {
        (0..200).fold(inner, |size, _| size + inner - self.within_margins(size))
    }
}
