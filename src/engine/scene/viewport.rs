//! Where a board lies on the screen.

use std::ops::Range;

use super::{Point, Rect};

/// Room for labels in pixels, which zooming leaves alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Margins {
    /// Left and top.
    pub before: Point,
    /// Right and bottom.
    pub after: Point,
}

impl Margins {
    pub fn total(self) -> Point {
        self.before + self.after
    }
}

/// A board's needs. Its own units are columns across and rows down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub extent: Point,
    /// The margins go from `roomy` to `tight` as the screen runs short.
    pub roomy: Margins,
    pub tight: Margins,
    /// The pixels to a unit in an exported figure. A fitted board is never much larger.
    pub unit: Point,
    /// How far a fit may change the shape of a unit: 1 for not at all.
    pub stretch: f64,
    /// A unit stays this wide, if there is room, however flat its rows must be.
    pub least_width: f64,
}

impl Layout {
    /// From this size up, any board has roomy margins. A small one has them as soon as it fits at its natural size.
    const AMPLE: f64 = 700.0;
    const CRAMPED: f64 = 300.0;

    pub fn natural(self) -> Point {
        Point::new(self.extent.x * self.unit.x, self.extent.y * self.unit.y)
    }

    fn ease(self, size: Point) -> Point {
        let needed = self.natural() + self.roomy.total();
        let ease = |size: f64, needed: f64| {
            let (cramped, ample) = (Self::CRAMPED.min(needed * 0.7), Self::AMPLE.min(needed));
            ((size - cramped) / (ample - cramped)).clamp(0.0, 1.0)
        };
        Point::new(ease(size.x, needed.x), ease(size.y, needed.y))
    }

    /// What the margins leave of a screen.
    fn room(self, size: Point) -> Rect {
        let ease = self.ease(size);
        let mix = |tight: Point, roomy: Point| Point::new(tight.toward(roomy, ease.x).x, tight.toward(roomy, ease.y).y);
        let (min, max) = (mix(self.tight.before, self.roomy.before), size - mix(self.tight.after, self.roomy.after));
        Rect { min, max: Point::new(max.x.max(min.x + 1.0), max.y.max(min.y + 1.0)) }
    }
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
        let (room, natural) = (layout.room(size), layout.natural());
        let across = (room.size().x / natural.x).min(Self::LARGEST_FIT);
        let down = (room.size().y / natural.y).min(Self::LARGEST_FIT);
        let unit = Point::new(
            across.min((down * layout.stretch).max(layout.least_width / layout.unit.x)) * layout.unit.x,
            down.min(across * layout.stretch) * layout.unit.y,
        );
        let origin = room.centre() - Point::new(layout.extent.x * unit.x, layout.extent.y * unit.y) * 0.5;
        Self { size, unit, origin, layout, fitted: true }
    }

    /// The whole board at its natural size, or as near to that as an image allows.
    pub fn figure(layout: Layout) -> Self {
        let (natural, margins) = (layout.natural(), layout.roomy.total());
        let shrink = ((Self::LARGEST_FIGURE - margins.x) / natural.x)
            .min((Self::LARGEST_FIGURE - margins.y) / natural.y)
            .min(1.0);
        let size = natural * shrink + margins;
        Self::fit(layout, Point::new(size.x.ceil(), size.y.ceil()))
    }

    /// For a scene that holds no board of its own.
    pub fn plain(size: Point) -> Self {
        let (none, unit) = (Margins { before: Point::default(), after: Point::default() }, Point::new(1.0, 1.0));
        let layout = Layout { extent: size, roomy: none, tight: none, unit, stretch: 1.0, least_width: 0.0 };
        Self { size, unit, origin: Point::default(), layout, fitted: true }
    }

    /// A zoomed board stays put, since the zoom tools take their room in the middle of a pinch.
    pub fn resized(self, size: Point) -> Self {
        if self.fitted { Self::fit(self.layout, size) } else { Self { size, ..self }.panned(Point::default()) }
    }

    /// The unit and the origin of a view that has been panned or zoomed.
    pub fn placement(self) -> Option<[f64; 4]> {
        (!self.fitted).then_some([self.unit.x, self.unit.y, self.origin.x, self.origin.y])
    }

    pub fn placed(self, [across, down, x, y]: [f64; 4]) -> Self {
        Self { unit: Point::new(across, down), origin: Point::new(x, y), fitted: false, ..self }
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

    /// Brings a point of the board toward the middle, if it is near the edge of the view or beyond it.
    pub fn revealing(self, point: Point) -> Self {
        if self.fitted {
            return self;
        }
        let (at, room, bounds) = (self.to_screen(point), self.room(), self.bounds());
        let shift = |along: fn(Point) -> f64| {
            let (low, high, slack) = (along(room.min), along(room.max), along(self.unit) * 0.5 - 0.5);
            if (low + slack..=high - slack).contains(&along(at)) {
                return 0.0;
            }
            // The board's edge comes no further in than it must, so that the view stays full.
            let (to_low, to_high) = (low - along(bounds.min), high - along(bounds.max));
            (f64::midpoint(low, high) - along(at)).max(to_low.min(to_high)).min(to_low.max(to_high))
        };
        Self { origin: self.origin + Point::new(shift(|point| point.x), shift(|point| point.y)), ..self }
    }

    /// How roomy the margins are, across and down: from 0 for tight to 1.
    pub fn ease(self) -> Point {
        self.layout.ease(self.size)
    }

    pub fn screen(self) -> Rect {
        Rect { min: Point::default(), max: self.size }
    }

    /// The screen less its margins.
    pub fn room(self) -> Rect {
        self.layout.room(self.size)
    }

    /// The part of the board that is clear of the margins. Labels keep to its edges.
    pub fn visible(self) -> Rect {
        let (bounds, room) = (self.bounds(), self.room());
        let within =
            |point: Point| Point::new(point.x.max(room.min.x).min(room.max.x), point.y.max(room.min.y).min(room.max.y));
        Rect { min: within(bounds.min), max: within(bounds.max) }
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
