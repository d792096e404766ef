use super::{Color, Point, Rect};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Plain,
    Bold,
    /// For what a program says, as against what the puzzle does.
    Code,
    BoldCode,
}

impl Face {
    pub fn family(self) -> &'static str {
        match self {
            Self::Plain | Self::Bold => "system-ui, 'Segoe UI', 'Noto Sans', 'DejaVu Sans', sans-serif",
            Self::Code | Self::BoldCode => "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
        }
    }

    pub fn weight(self) -> u16 {
        if matches!(self, Self::Bold | Self::BoldCode) { 600 } else { 400 }
    }

    /// A scene cannot measure text, so it allows for the widest font of the family. The width is a share of the size.
    pub fn width(self, text: &str) -> f64 {
        let digit = [0.64, 0.7, 0.61, 0.61][self as usize];
        let advance = |letter: char| match letter {
            ' ' | ',' | '·' | '(' | ')' if matches!(self, Self::Plain | Self::Bold) => digit * 0.65,
            _ if letter.is_ascii() => digit,
            _ => 1.0,
        };
        text.chars().map(advance).sum()
    }
}

/// One line of text. `at` is half way up its digits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub at: Point,
    pub words: String,
    pub size: f64,
    pub color: Color,
    pub align: Align,
    pub face: Face,
}

impl Text {
    pub fn baseline(&self) -> f64 {
        self.at.y + self.size * 0.36
    }

    /// The room that it may take.
    pub fn bounds(&self) -> Rect {
        let half = self.face.width(&self.words) * self.size / 2.0;
        let shift = [half, 0.0, -half][self.align as usize];
        Rect::around(self.at + Point::new(shift, 0.0), half, self.size * 0.45)
    }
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
    Polygon {
        points: Vec<Point>,
        fill: Color,
    },
    Text(Text),
    /// RGBA pixels, row by row, stretched over `rect` with no smoothing.
    Image {
        rect: Rect,
        width: usize,
        pixels: Vec<[u8; 4]>,
    },
}

impl Shape {
    pub fn moved(mut self, by: Point) -> Self {
        match &mut self {
            Self::Line { points, .. } | Self::Polygon { points, .. } => {
                for point in points {
                    *point = *point + by;
                }
            }
            Self::Box { rect, .. } | Self::Image { rect, .. } => {
                *rect = Rect { min: rect.min + by, max: rect.max + by }
            }
            Self::Text(text) => text.at = text.at + by,
        }
        self
    }
}
