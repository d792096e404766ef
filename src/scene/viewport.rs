//! Where a board lies on the screen.

use std::ops::Range;

use super::{Point, Rect};

/// A board's needs. Its own units are columns across and rows down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub extent: Point,
    /// Room for labels in pixels, which zooming leaves alone: left and top, then right and bottom.
    pub before: Point,
    pub after: Point,
    /// The pixels to a unit in an exported figure. A fitted board is never much larger.
    pub unit: Point,
    /// How far a fit may change the shape of a unit: 1 for not at all.
    pub stretch: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub size: Point,
    pub unit: Point,
    origin: Point,
    pub layout: Layout,
    /// A fitted view stays fitted when the screen or the board changes.
    fitted: bool,
}

impl Viewport {
    const LARGEST_FIT: f64 = 1.7;
    const LARGEST_ZOOM: f64 = 2.5;
    /// iOS caps a canvas at 4096 pixels a side.
    const LARGEST_FIGURE: f64 = 4000.0;

    /// The whole board, centred in `size`.
    pub fn fit(layout: Layout, size: Point) -> Self {
        let room = size - layout.before - layout.after;
        let scale = |room: f64, extent: f64, unit: f64| (room.max(1.0) / extent / unit).min(Self::LARGEST_FIT);
        let (across, down) =
            (scale(room.x, layout.extent.x, layout.unit.x), scale(room.y, layout.extent.y, layout.unit.y));
        let unit = Point::new(
            across.min(down * layout.stretch) * layout.unit.x,
            down.min(across * layout.stretch) * layout.unit.y,
        );
        let spare = room - Point::new(layout.extent.x * unit.x, layout.extent.y * unit.y);
        Self { size, unit, origin: layout.before + spare * 0.5, layout, fitted: true }
    }

    /// The whole board at its natural size, or as near to that as an image allows.
    pub fn figure(layout: Layout) -> Self {
        let natural = Point::new(layout.extent.x * layout.unit.x, layout.extent.y * layout.unit.y);
        let margins = layout.before + layout.after;
        let shrink = ((Self::LARGEST_FIGURE - margins.x) / natural.x)
            .min((Self::LARGEST_FIGURE - margins.y) / natural.y)
            .min(1.0);
        let size = natural * shrink + margins;
        Self::fit(layout, Point::new(size.x.ceil(), size.y.ceil()))
    }

    pub fn resized(self, size: Point) -> Self {
        if self.fitted { Self::fit(self.layout, size) } else { Self { size, ..self }.panned((size - self.size) * 0.5) }
    }

    pub fn showing(self, layout: Layout) -> Self {
        if layout == self.layout { self } else { Self::fit(layout, self.size) }
    }

    /// Some of the board always stays in view.
    pub fn panned(self, by: Point) -> Self {
        let (origin, keep) = (self.origin + by, self.size * 0.3);
        let limit = |at: f64, length: f64, keep: f64, size: f64| at.max(keep - length).min(size - keep);
        let origin = Point::new(
            limit(origin.x, self.layout.extent.x * self.unit.x, keep.x, self.size.x),
            limit(origin.y, self.layout.extent.y * self.unit.y, keep.y, self.size.y),
        );
        Self { origin, fitted: false, ..self }
    }

    /// Zooms about a point on the screen. Zooming all the way out fits the board.
    pub fn zoomed(self, factor: f64, about: Point) -> Self {
        let whole = Self::fit(self.layout, self.size);
        let grow = |unit: f64, least: f64, natural: f64| (unit * factor).min(natural * Self::LARGEST_ZOOM).max(least);
        let unit = Point::new(
            grow(self.unit.x, whole.unit.x, self.layout.unit.x),
            grow(self.unit.y, whole.unit.y, self.layout.unit.y),
        );
        if unit == whole.unit {
            return whole;
        }
        let held = self.to_board(about);
        let zoomed = Self { unit, ..self };
        zoomed.panned(about - zoomed.to_screen(held))
    }

    /// Brings a point of the board to the middle if it is near the edge of the view or beyond it.
    pub fn revealing(self, point: Point) -> Self {
        let at = self.to_screen(point);
        let (low, high) = (self.layout.before + self.unit * 0.5, self.size - self.layout.after - self.unit * 0.5);
        let shift =
            |at: f64, low: f64, high: f64| if at < low || at > high { f64::midpoint(low, high) - at } else { 0.0 };
        let by = Point::new(shift(at.x, low.x, high.x), shift(at.y, low.y, high.y));
        if self.fitted || by == Point::default() { self } else { self.panned(by) }
    }

    pub fn to_screen(self, point: Point) -> Point {
        self.origin + Point::new(point.x * self.unit.x, point.y * self.unit.y)
    }

    pub fn to_board(self, point: Point) -> Point {
        let offset = point - self.origin;
        Point::new(offset.x / self.unit.x, offset.y / self.unit.y)
    }

    /// The whole board on the screen.
    pub fn bounds(self) -> Rect {
        Rect { min: self.origin, max: self.to_screen(self.layout.extent) }
    }

    /// The rows in view, from 0.
    pub fn rows(self) -> Range<usize> {
        let (first, last) = (self.to_board(Point::default()).y, self.to_board(self.size).y);
        first as usize..last.ceil().min(self.layout.extent.y) as usize
    }

    pub fn columns(self) -> Range<usize> {
        let (first, last) = (self.to_board(Point::default()).x, self.to_board(self.size).x);
        first as usize..last.ceil().min(self.layout.extent.x) as usize
    }
}
