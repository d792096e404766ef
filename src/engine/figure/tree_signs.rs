//! Small copies of what a tree draws, for its legend.

use crate::engine::scene::{Align, Color, Pen, Point, Rect, Scene};
use crate::engine::tree::TreeSign;

/// Each subproblem has a colour of its own, and this one stands for all.
fn tint(scene: &Scene) -> Color {
    scene.theme.token(4)
}

fn pruned(scene: &mut Scene, at: Point) {
    let (pen, slash) = (Pen::solid(scene.theme.tried, 1.7), Point::new(3.4, -3.4));
    scene.ring(at, 5.0, pen);
    scene.line([at - slash, at + slash], pen);
}

fn repeat(scene: &mut Scene, at: Point) {
    let (rect, tint) = (Rect::around(at, 9.0, 6.0), tint(scene));
    scene.fill(rect, 3.0, scene.theme.paper.toward(tint, 0.22));
    scene.outline(rect, 3.0, Pen::solid(tint, 1.0));
}

fn hit(scene: &mut Scene, at: Point) {
    let curve = [(10.0, -3.0), (6.0, 1.5), (0.0, 3.5), (-5.0, 1.5), (-9.0, -3.0)];
    scene.arrow(curve.map(|(x, y)| at + Point::new(x, y)), 4.0, Pen::dashed(tint(scene), 1.4));
}

fn wedge(scene: &mut Scene, at: Point) {
    let [apex, left, right] = [(0.0, -6.0), (-9.0, 6.0), (9.0, 6.0)].map(|(x, y)| at + Point::new(x, y));
    scene.polygon([apex, left, right], scene.theme.paper.toward(scene.theme.muted, 0.2));
    scene.line([apex, left, right, apex], Pen::solid(scene.theme.muted, 1.0));
}

pub(super) fn drawing_of(sign: TreeSign) -> fn(&mut Scene, Point) {
    const SLOPE: Point = Point::new(8.0, -5.0);
    match sign {
        TreeSign::Running => |scene, at| scene.line([at - SLOPE, at + SLOPE], Pen::solid(scene.theme.current, 2.2)),
        TreeSign::Ahead => |scene, at| scene.ring(at, 3.5, Pen::solid(scene.theme.faint, 1.3)),
        TreeSign::Failed => |scene, at| scene.cross(at, 3.8, Pen::solid(scene.theme.wrong, 1.7)),
        TreeSign::Pruned => pruned,
        TreeSign::Repaired | TreeSign::Route => {
            |scene, at| scene.tick(at, 4.6, Pen::solid(scene.theme.right_answer, 1.7))
        }
        TreeSign::Returned => |scene, at| scene.bold(at, "2".into(), 12.0, scene.theme.ink, Align::Middle),
        TreeSign::First => |scene, at| scene.outline(Rect::around(at, 9.0, 6.0), 3.0, Pen::solid(tint(scene), 2.0)),
        TreeSign::Repeat => repeat,
        TreeSign::Hit => hit,
        TreeSign::Astray => {
            |scene, at| scene.outline(Rect::around(at, 9.0, 6.0), 4.0, Pen::dashed(scene.theme.wrong, 1.7))
        }
        TreeSign::Wedge => wedge,
    }
}
