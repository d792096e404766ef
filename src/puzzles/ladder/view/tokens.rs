//! Draws the tokens, their routes and the cycles that they form.

use super::contents::{Emphasis, Route};
use super::measures::{radius, reach, ticks, weight, x_of};
use crate::engine::scene::{Align, Pen, Point, Rect, Scene, Viewport};

impl Route {
    /// How many rows down it has come.
    fn depth(&self, progress: f64) -> f64 {
        let [before, after] = self.passed.map(|rows| rows as f64);
        before + (after - before) * progress
    }

    /// The line on which it stands at the foot, once it is there.
    fn arrival(&self, progress: f64) -> Option<usize> {
        self.lines.last().copied().filter(|_| self.depth(progress) > self.lines.len() as f64 + 0.99)
    }

    /// It runs along the middle of a rung, which hides it: two colours change places there.
    fn points(&self, token: usize, progress: f64, view: Viewport) -> Vec<Point> {
        let y_of = |depth: f64| view.to_screen(Point::new(0.0, depth)).y;
        let (mut line, depth) = (token, self.depth(progress));
        let mut points = vec![Point::new(x_of(view, line), y_of(0.0) - reach(view))];
        for (row, &next) in self.lines.iter().enumerate() {
            let across = (depth - row as f64 - 0.3) / 0.4;
            if next != line && across > 0.0 {
                let [from, to] = [line, next].map(|line| Point::new(x_of(view, line), y_of(row as f64 + 0.5)));
                points.extend([from, from.toward(to, across.min(1.0))]);
                if across < 1.0 {
                    return points;
                }
                line = next;
            }
        }
        let rows = self.lines.len() as f64;
        points.push(Point::new(x_of(view, line), y_of(depth.min(rows)) + (depth - rows).max(0.0) * reach(view)));
        points
    }
}

pub(super) fn draw_routes(routes: &[Route], progress: f64, scene: &mut Scene) {
    let (view, paper) = (scene.view, scene.theme.paper);
    let width = (weight(view) * 0.6).max(1.8).min(weight(view));
    // Where a wrong walk sends two tokens down one line, the stronger route lies on top.
    for emphasis in [Emphasis::Dim, Emphasis::Plain, Emphasis::Strong] {
        for (route, token) in routes.iter().zip(1..).filter(|(route, _)| route.emphasis == emphasis) {
            let (color, points) = (scene.theme.token(token), route.points(token, progress, view));
            if emphasis == Emphasis::Strong {
                scene.line(points.clone(), Pen::solid(color.faded(0.24), width * 3.0 + 5.0));
            }
            scene.line(
                points,
                Pen::solid(if emphasis == Emphasis::Dim { color.toward(paper, 0.68) } else { color }, width),
            );
        }
    }
}

fn token_at(scene: &mut Scene, at: Point, token: usize, radius: f64, solid: bool) {
    let (color, paper) = (scene.theme.token(token), scene.theme.paper);
    scene.disc(at, radius, color);
    if !solid {
        scene.disc(at, radius - 1.4, paper);
    }
    if radius >= 6.5 {
        let size = (radius * 1.1).max(9.5).min(radius * if token > 9 { 1.15 } else { 1.4 });
        scene.bold(at, token.to_string(), size, if solid { paper } else { color }, Align::Middle);
    }
}

/// Both rows of tokens stay in view when the ladder slides under them. Returns the room that those on their way take.
pub(super) fn draw_tokens(lines: usize, routes: &[Route], progress: f64, scene: &mut Scene) -> Vec<Rect> {
    let (view, theme, radius) = (scene.view, scene.theme, radius(scene.view));
    let (top, foot) = (view.visible().min.y - reach(view), view.visible().max.y + reach(view));
    for line in 1..=lines {
        let x = x_of(view, line);
        token_at(scene, Point::new(x, top), line, radius, true);

        // A wrong walk can end several tokens on one line.
        let arrived: Vec<(&Route, usize)> =
            routes.iter().zip(1..).filter(|(route, _)| route.arrival(progress) == Some(line)).collect();
        let shared = radius.min(view.unit.x * 0.46 / arrived.len() as f64);
        for (nth, &(route, token)) in arrived.iter().enumerate() {
            let at = Point::new(x + shared * ((2 * nth + 1) as f64 - arrived.len() as f64), foot);
            token_at(scene, at, token, shared, route.emphasis != Emphasis::Dim);
            let (mark, size) = (at + Point::new(0.0, radius + ticks(view) * 0.5), (shared * 0.32).max(2.5));
            match route.emphasis {
                Emphasis::Dim => {}
                _ if token == line => scene.tick(mark, size * 1.1, Pen::solid(theme.right_answer, size * 0.5)),
                _ => scene.cross(mark, size, Pen::solid(theme.wrong, size * 0.5)),
            }
        }
    }
    let (mut walkers, radius) = (Vec::new(), radius.min((view.unit.y * 0.4).max(8.0)));
    for (route, token) in routes.iter().zip(1..).filter(|(route, _)| route.arrival(progress).is_none()) {
        if let Some(&at) = route.points(token, progress, view).last() {
            token_at(scene, at, token, radius, true);
            walkers.push(Rect::around(at, radius, radius));
        }
    }
    walkers
}

/// An arrow from each token to the line on which it ends. Following them goes round a cycle.
pub(super) fn draw_arcs(routes: &[Route], scene: &mut Scene) {
    let view = scene.view;
    let base = view.visible().min.y - reach(view) - radius(view) - 2.0;
    for (route, token) in routes.iter().zip(1..).filter(|(route, _)| route.emphasis != Emphasis::Dim) {
        let Some(&end) = route.lines.last().filter(|&&end| end != token) else { continue };
        let inward = radius(view) * if end > token { 0.3 } else { -0.3 };
        let (from, to) = (x_of(view, token) + inward, x_of(view, end) - inward);
        let height = (base - 2.0).min(60.0)
            * (0.55 + 0.45 * end.abs_diff(token) as f64 / view.layout.extent.x)
            * if end > token { 1.0 } else { 0.5 };
        let arc: Vec<Point> = (0..=24)
            .map(|at| f64::from(at) / 24.0)
            .map(|t| Point::new(from + (to - from) * t, base - height * 4.0 * t * (1.0 - t)))
            .collect();
        scene.arrow(arc, 3.5 + 2.0 * view.ease().y, Pen::solid(scene.theme.token(token), 1.3 + 0.4 * view.ease().y));
    }
}
