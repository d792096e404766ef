//! A scene is plain data: the shapes in view, in logical pixels. The canvas painter and the SVG writer both draw it.

mod geometry;
mod shape;
mod svg;
mod theme;
mod viewport;

pub(crate) use geometry::{Point, Rect};
pub(crate) use shape::{Align, Face, Pen, Shape, Text};
pub(crate) use theme::{Color, Theme};
pub(crate) use viewport::{Layout, Margins, Viewport};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub view: Viewport,
    pub theme: &'static Theme,
    /// Back to front.
    pub shapes: Vec<Shape>,
    /// Where something floats over the board, and hides the spots under it.
    pub floating: Option<Rect>,
}

impl Scene {
    pub fn new(view: Viewport, theme: &'static Theme) -> Self {
        Self { view, theme, shapes: Vec::new(), floating: None }
    }

    /// Adds the shapes of another scene, with its corner `at` this point.
    pub fn paste(&mut self, other: Self, at: Point) {
        self.shapes.extend(other.shapes.into_iter().map(|shape| shape.moved(at)));
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.shapes.push(Shape::Line { points: points.into(), pen });
    }

    pub fn fill(&mut self, rect: Rect, radius: f64, color: Color) {
        self.shapes.push(Shape::Box { rect, radius, fill: Some(color), pen: None });
    }

    pub fn outline(&mut self, rect: Rect, radius: f64, pen: Pen) {
        self.shapes.push(Shape::Box { rect, radius, fill: None, pen: Some(pen) });
    }

    pub fn disc(&mut self, centre: Point, radius: f64, color: Color) {
        self.fill(Rect::around(centre, radius, radius), radius, color);
    }

    pub fn ring(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.outline(Rect::around(centre, radius, radius), radius, pen);
    }

    pub fn polygon(&mut self, points: impl Into<Vec<Point>>, fill: Color) {
        self.shapes.push(Shape::Polygon { points: points.into(), fill });
    }

    pub fn write(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }

    pub fn text(&mut self, at: Point, words: String, size: f64, color: Color, align: Align) {
        self.write(Text { at, words, size, color, align, face: Face::Plain });
    }

    pub fn bold(&mut self, at: Point, words: String, size: f64, color: Color, align: Align) {
        self.write(Text { at, words, size, color, align, face: Face::Bold });
    }

    /// A short label on a rounded patch of colour.
    pub fn pill(&mut self, at: Point, words: String, size: f64, color: Color) {
        self.fill(pill_bounds(at, &words, size), size * 0.7, color);
        self.bold(at, words, size, self.theme.paper, Align::Middle);
    }

    /// A line with a head at its last point.
    pub fn arrow(&mut self, points: impl Into<Vec<Point>>, head: f64, pen: Pen) {
        let points = points.into();
        if let [.., from, tip] = points[..] {
            let back = (from - tip) * (head / from.distance(tip).max(1e-6));
            let side = Point::new(-back.y, back.x) * 0.75;
            self.line([tip + back + side, tip, tip + back - side], Pen { dashed: false, ..pen });
        }
        self.line(points, pen);
    }

    pub fn tick(&mut self, at: Point, size: f64, pen: Pen) {
        self.line([(-1.0, 0.1), (-0.3, 0.8), (1.1, -0.8)].map(|(x, y)| at + Point::new(x, y) * size), pen);
    }

    pub fn cross(&mut self, at: Point, size: f64, pen: Pen) {
        for slope in [1.0, -1.0] {
            let arm = Point::new(size, size * slope);
            self.line([at - arm, at + arm], pen);
        }
    }

    /// Blanks the left and right margins where the board has slid under them, but for the `spare` pixels nearest it.
    pub fn cover_sides(&mut self, spare: f64) {
        let (size, bounds, room) = (self.view.size, self.view.bounds(), self.view.room());
        if bounds.min.x < room.min.x - 0.5 {
            self.blank(Point::default(), Point::new(room.min.x - spare, size.y));
        }
        if bounds.max.x > room.max.x + 0.5 {
            self.blank(Point::new(room.max.x + spare, 0.0), size);
        }
    }

    /// The same for the top and the bottom.
    pub fn cover_ends(&mut self) {
        let (size, bounds, room) = (self.view.size, self.view.bounds(), self.view.room());
        if bounds.min.y < room.min.y - 0.5 {
            self.blank(Point::default(), Point::new(size.x, room.min.y));
        }
        if bounds.max.y > room.max.y + 0.5 {
            self.blank(Point::new(0.0, room.max.y), size);
        }
    }

    fn blank(&mut self, min: Point, max: Point) {
        self.fill(Rect { min, max: Point::new(max.x.max(min.x), max.y.max(min.y)) }, 0.0, self.theme.paper);
    }

    /// The keyboard's cursor: corner marks, which no step uses.
    pub fn brackets(&mut self, rect: Rect, color: Color) {
        let arm = (rect.size().x.min(rect.size().y) * 0.3).max(4.0);
        for pen in [Pen::solid(self.theme.paper, 6.0), Pen::solid(color, 3.0)] {
            for (x, across) in [(rect.min.x, arm), (rect.max.x, -arm)] {
                for (y, down) in [(rect.min.y, arm), (rect.max.y, -arm)] {
                    self.line([Point::new(x + across, y), Point::new(x, y), Point::new(x, y + down)], pen);
                }
            }
        }
    }
}

pub(crate) fn pill_bounds(at: Point, words: &str, size: f64) -> Rect {
    Rect::around(at, size * (Face::Bold.width(words) / 2.0 + 0.35), size * 0.7)
}
