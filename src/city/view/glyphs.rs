//! The signs on cells. Each is drawn about `at`, and reaches `size` from it.

use crate::scene::{Color, Pen, Point, Scene};

pub(super) type Glyph = fn(&mut Scene, Point, f64, Color);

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
    let flag = [
        (-0.6, 1.0),
        (-0.6, -0.9),
        (0.85, -0.4),
        (-0.6, 0.1),
        (-0.4, -0.2),
        (0.5, -0.4),
        (-0.4, -0.6),
        (-0.4, -0.4),
        (0.2, -0.4),
    ];
    scene.line(flag.map(|(x, y)| at + Point::new(x, y) * size), Pen::solid(color, size * 0.27));
}
