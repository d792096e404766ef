//! The signs on cells. Each is drawn about `at`, and reaches `size` from it.

use crate::city::Direction;
use crate::engine::scene::{Color, Pen, Point, Scene};

pub(super) type Glyph = fn(&mut Scene, Point, f64, Color);

/// One pixel in that direction.
pub(super) fn heading(way: Direction) -> Point {
    [Point::new(0.0, 1.0), Point::new(1.0, 0.0)][way as usize]
}

/// An arrowhead on the edge by which routes enter a cell.
pub(super) fn inlet(scene: &mut Scene, at: Point, way: Direction, size: f64, color: Color) {
    let (ahead, aside) = (heading(way) * size, Point::new(heading(way).y, heading(way).x) * size);
    scene.polygon([at - ahead + aside * 1.35, at + ahead, at - ahead - aside * 1.35], color);
}

/// Straight on only: two arrows that cross.
pub(super) fn no_turn(scene: &mut Scene, at: Point, size: f64) {
    let pen = Pen::solid(scene.theme.no_turn, (size * 0.17).max(1.1));
    for arm in [Point::new(size, 0.0), Point::new(0.0, size)] {
        if size >= 5.0 {
            scene.arrow([at - arm, at + arm], size * 0.42, pen);
        } else {
            scene.line([at - arm, at + arm], pen);
        }
    }
}

/// No entry.
pub(super) fn wall(scene: &mut Scene, at: Point, size: f64) {
    let (pen, arm) = (Pen::solid(scene.theme.paper.faded(0.85), size * 0.2), Point::new(size * 0.5, 0.0));
    scene.ring(at, size, Pen { width: size * 0.14, ..pen });
    scene.line([at - arm, at + arm], pen);
}

pub(super) fn start(scene: &mut Scene, at: Point, size: f64, color: Color) {
    scene.ring(at, size * 0.8, Pen::solid(color, size * 0.2));
    scene.disc(at, size * 0.4, color);
}

pub(super) fn goal(scene: &mut Scene, at: Point, size: f64, color: Color) {
    let point = |(x, y): (f64, f64)| at + Point::new(x, y) * size;
    scene.line([(-0.55, 1.0), (-0.55, -0.9)].map(point), Pen::solid(color, size * 0.2));
    scene.polygon([(-0.55, -0.98), (0.95, -0.4), (-0.55, 0.18)].map(point), color);
}
