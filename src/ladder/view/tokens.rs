//! Draws the tokens, their routes and the cycles that they form.

use super::rungs::weight;
use super::walk::Walk;
use crate::board::{OverlayKind, Picture};
use crate::ladder::{Algorithm, Event, Ladder};
use crate::scene::{Align, Pen, Point, Rect, Scene, Viewport};

/// How one token's route is shown.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Hidden,
    Dim,
    /// Drawn to this depth in rows. One past the last row is the token's place below the ladder.
    Walked {
        depth: f64,
        strong: bool,
    },
}

fn showing(ladder: &Ladder, token: usize, picture: &Picture<Ladder>) -> Showing {
    let (whole, progress) = (ladder.rows() as f64 + 1.0, picture.look.progress);
    let plain = Showing::Walked { depth: whole, strong: false };
    let strong_if = |strong: bool, depth: f64| if strong { Showing::Walked { depth, strong } } else { Showing::Dim };
    if picture.look.conceal {
        return Showing::Hidden;
    }
    let Some(moment) = picture.moment else {
        return picture.overlay.token.map_or(plain, |picked| strong_if(picked == token, whole));
    };
    match (&moment.step.event, Walk::at(ladder, moment)) {
        (_, Some(walk)) if token == walk.token => strong_if(true, walk.row as f64 - 1.0 + progress),
        (_, Some(walk)) if token > walk.token => Showing::Hidden,
        (Event::Check { walked, .. }, None) if token > *walked => Showing::Dim,
        (Event::Check { miss, .. }, None) => {
            Showing::Walked { depth: whole * progress, strong: miss.is_some_and(|miss| miss.token == token) }
        }
        (Event::Follow { token: followed, .. }, _) if token >= *followed => {
            strong_if(token == *followed, whole * progress)
        }
        (Event::Cycle { tokens }, _) => strong_if(tokens.contains(&token), whole),
        _ => plain,
    }
}

fn radius(view: Viewport) -> f64 {
    (view.unit.x * 0.4).clamp(4.0, 16.0)
}

fn x_of(view: Viewport, line: usize) -> f64 {
    view.to_screen(Point::new(line as f64 - 1.0, 0.0)).x
}

/// Where the tokens start and end. Both stay in view when the ladder slides under them.
fn ends(view: Viewport) -> (f64, f64) {
    let reach = radius(view) + 6.0;
    ((view.bounds().min.y - reach).max(reach), (view.bounds().max.y + reach).min(view.size.y - reach - 24.0))
}

/// A token's route down to `depth`. It passes above a rung going right and below it going left.
fn route(ladder: &Ladder, token: usize, depth: f64, view: Viewport) -> Vec<Point> {
    let y_of = |depth: f64| view.to_screen(Point::new(0.0, depth)).y;
    let (mut line, reach) = (token, radius(view) + 6.0);
    let mut points = vec![Point::new(x_of(view, line), y_of(0.0) - reach)];
    for row in (1..=ladder.rows()).take_while(|&row| depth > row as f64 - 0.7) {
        let next = ladder.cross(row, line);
        if next != line {
            let y = y_of(row as f64 - 0.5) + weight(view) * if next > line { -1.0 } else { 1.0 };
            let (from, to) = (Point::new(x_of(view, line), y), Point::new(x_of(view, next), y));
            let across = (depth - (row as f64 - 0.7)) / 0.4;
            points.extend([from, from.toward(to, across.min(1.0))]);
            if across < 1.0 {
                return points;
            }
            line = next;
        }
    }
    let rows = ladder.rows() as f64;
    points.push(Point::new(x_of(view, line), y_of(depth.min(rows)) + (depth - rows).max(0.0) * reach));
    points
}

pub(super) fn draw_routes(ladder: &Ladder, picture: &Picture<Ladder>, scene: &mut Scene) {
    let (view, whole) = (scene.view, ladder.rows() as f64 + 1.0);
    let width = (weight(view) * 0.62).max(if view.unit.y >= 8.0 { 1.8 } else { 1.2 });
    for token in 1..=ladder.lines() {
        let color = scene.theme.token(token);
        match showing(ladder, token, picture) {
            Showing::Hidden => {}
            Showing::Dim => {
                scene.line(route(ladder, token, whole, view), Pen::solid(color.toward(scene.theme.paper, 0.72), width));
            }
            Showing::Walked { depth, strong } => {
                if strong {
                    scene.line(route(ladder, token, depth, view), Pen::solid(color.faded(0.2), width * 3.0 + 5.0));
                }
                scene.line(route(ladder, token, depth, view), Pen::solid(color, width));
            }
        }
    }
}

fn token_at(scene: &mut Scene, at: Point, token: usize, solid: bool) {
    let (radius, color, paper) = (radius(scene.view), scene.theme.token(token), scene.theme.paper);
    scene.disc(at, radius, color);
    if !solid {
        scene.disc(at, radius - 1.5, paper);
    }
    if radius >= 6.5 {
        scene.bold(
            at,
            token.to_string(),
            radius * if token > 9 { 1.0 } else { 1.1 },
            if solid { paper } else { color },
            Align::Middle,
        );
    }
}

pub(super) fn draw_tokens(ladder: &Ladder, picture: &Picture<Ladder>, scene: &mut Scene) {
    let (view, theme) = (scene.view, scene.theme);
    let ((top, bottom), radius) = (ends(view), radius(view));
    for (from, to) in [(0.0, top + radius + 3.0), (bottom - radius - 3.0, view.size.y)] {
        if to - from < 2.0 * radius + 34.0 {
            scene.fill(
                Rect { min: Point::new(0.0, from), max: Point::new(view.size.x, to) },
                0.0,
                theme.paper.faded(0.92),
            );
        }
    }
    draw_cycles(ladder, picture, scene);

    for (end, token) in ladder.destinations().into_iter().zip(1..) {
        token_at(scene, Point::new(x_of(view, token), top), token, true);
        let below = Point::new(x_of(view, end), bottom);
        match showing(ladder, token, picture) {
            Showing::Dim => token_at(scene, below, token, false),
            Showing::Walked { depth, .. } if depth > ladder.rows() as f64 + 0.99 => {
                token_at(scene, below, token, true);
                let (mark, size) = (below + Point::new(0.0, radius + 13.0), (radius * 0.36).max(2.5));
                if end == token {
                    scene.tick(mark, size * 1.1, Pen::solid(theme.right_answer, size * 0.5));
                } else {
                    scene.cross(mark, size, Pen::solid(theme.wrong, size * 0.5));
                }
            }
            Showing::Walked { depth, .. } => {
                if let Some(&at) = route(ladder, token, depth, view).last() {
                    token_at(scene, at, token, true);
                }
            }
            Showing::Hidden => {}
        }
    }
}

/// An arrow from each token to the line on which it ends. Following them goes round a cycle.
fn draw_cycles(ladder: &Ladder, picture: &Picture<Ladder>, scene: &mut Scene) {
    let wanted = picture.overlay.kind == OverlayKind::Reason
        || (picture.moment.is_some() && picture.settings.algorithm == Algorithm::Cycles);
    let view = scene.view;
    let base = ends(view).0 - radius(view) - 2.0;
    for (end, token) in ladder.destinations().into_iter().zip(1..).filter(|_| wanted) {
        if end != token && matches!(showing(ladder, token, picture), Showing::Walked { .. }) {
            let inward = if end > token { 4.0 } else { -4.0 };
            let (from, to) = (x_of(view, token) + inward, x_of(view, end) - inward);
            let height = (base - 3.0).min(60.0)
                * (0.45 + 0.55 * end.abs_diff(token) as f64 / ladder.gaps() as f64)
                * if end > token { 1.0 } else { 0.55 };
            let arc: Vec<Point> = (0..=24)
                .map(|at| f64::from(at) / 24.0)
                .map(|t| Point::new(from + (to - from) * t, base - height * 4.0 * t * (1.0 - t)))
                .collect();
            scene.arrow(arc, 6.0, Pen::solid(scene.theme.token(token), 1.8));
        }
    }
}
