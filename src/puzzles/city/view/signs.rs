//! The city's legend, as a figure draws it.

use super::glyphs;
use crate::city::Direction;
use crate::engine::board::Sign;
use crate::engine::scene::{Pen, Point, Rect, Scene};

fn blocked(scene: &mut Scene, at: Point) {
    scene.fill(Rect::around(at, 7.5, 7.5), 1.0, scene.theme.wall);
    glyphs::wall(scene, at, 4.8);
}

fn heading(scene: &mut Scene, at: Point, way: Direction) {
    let arm = glyphs::heading(way) * 6.0;
    scene.arrow([at - arm, at + arm], 4.0, Pen::solid(scene.theme.directions[way as usize], 1.6));
}

fn heat(scene: &mut Scene, at: Point) {
    let [least, most] = scene.theme.heat;
    for (x, share) in [(-7.0, 0.1), (0.0, 0.5), (7.0, 1.0)] {
        scene.fill(Rect::around(at + Point::new(x, 0.0), 3.5, 6.0), 0.0, least.toward(most, share));
    }
}

fn path(scene: &mut Scene, at: Point) {
    let corners = [(-9.0, -5.0), (-9.0, 4.0), (9.0, 4.0)].map(|(x, y)| at + Point::new(x, y));
    scene.arrow(corners, 3.5, Pen::solid(scene.theme.tried, 2.0));
}

pub(super) const SIGNS: &[Sign] = &[
    Sign::of_puzzle("start", |scene, at| glyphs::start(scene, at, 7.0, scene.theme.ink)),
    Sign::of_puzzle("goal", |scene, at| glyphs::goal(scene, at, 7.0, scene.theme.ink)),
    Sign::of_puzzle("blocked", blocked),
    Sign::of_puzzle("noTurn", |scene, at| glyphs::no_turn(scene, at, 7.0)),
    Sign::of_run("down", |scene, at| heading(scene, at, Direction::Down)),
    Sign::of_run("right", |scene, at| heading(scene, at, Direction::Right)),
    Sign::of_run("heat", heat),
    Sign::of_run("path", path),
];
