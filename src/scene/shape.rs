use super::{Color, Point, Rect};

pub(crate) const FONT: &str = "system-ui, 'Segoe UI', 'Noto Sans', 'DejaVu Sans', sans-serif";

/// Lines have round ends and corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub color: Color,
    pub width: f64,
    pub dashed: bool,
}

impl Pen {
    pub fn solid(color: Color, width: f64) -> Self {
        Self { color, width, dashed: false }
    }

    pub fn dashed(color: Color, width: f64) -> Self {
        Self { color, width, dashed: true }
    }

    /// The lengths of a dash and of a gap.
    pub fn dashes(self) -> Option<[f64; 2]> {
        self.dashed.then_some([self.width * 1.1, self.width * 1.8])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Line {
        points: Vec<Point>,
        pen: Pen,
    },
    /// A rectangle with round corners, and so a circle too.
    Box {
        rect: Rect,
        radius: f64,
        fill: Option<Color>,
        pen: Option<Pen>,
    },
    /// `at` is half way up the digits.
    Text {
        at: Point,
        text: String,
        size: f64,
        color: Color,
        align: Align,
        bold: bool,
    },
    /// RGBA pixels, row by row, stretched over `rect` with no smoothing.
    Image {
        rect: Rect,
        width: usize,
        pixels: Vec<[u8; 4]>,
    },
}

impl Shape {
    /// How far a text's baseline lies below its middle, as a share of its size.
    pub const BASELINE: f64 = 0.36;
}
