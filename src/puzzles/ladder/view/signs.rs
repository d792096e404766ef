//! The ladder's legend, as a figure draws it.

use crate::engine::board::Sign;
use crate::engine::scene::{Pen, Point, Scene};

fn ends(at: Point) -> [Point; 2] {
    [-9.0, 9.0].map(|x| at + Point::new(x, 0.0))
}

fn tried(scene: &mut Scene, at: Point) {
    scene.line(ends(at), Pen::solid(scene.theme.tried, 3.0));
    for end in ends(at) {
        scene.disc(end, 4.0, scene.theme.tried);
        scene.disc(end, 2.0, scene.theme.paper);
    }
}

fn added(scene: &mut Scene, at: Point) {
    scene.line(ends(at), Pen::solid(scene.theme.right_answer, 3.0));
    scene.disc(at, 5.5, scene.theme.right_answer);
    for arm in [Point::new(2.8, 0.0), Point::new(0.0, 2.8)] {
        scene.line([at - arm, at + arm], Pen::solid(scene.theme.paper, 1.5));
    }
}

pub(super) const SIGNS: &[Sign] = &[
    Sign::of_puzzle("given", |scene, at| scene.line(ends(at), Pen::solid(scene.theme.ink, 3.0))),
    Sign::of_run("tried", tried),
    Sign::of_run("added", added),
    Sign::of_run("untried", |scene, at| scene.line(ends(at), Pen::dashed(scene.theme.right_answer, 2.4))),
    Sign::of_run("home", |scene, at| scene.tick(at, 4.8, Pen::solid(scene.theme.right_answer, 2.3))),
    Sign::of_run("miss", |scene, at| scene.cross(at, 4.0, Pen::solid(scene.theme.wrong, 2.3))),
];
