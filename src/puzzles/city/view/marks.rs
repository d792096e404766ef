//! Draws what a step adds to the cells: the current one, what flows into it, and the route so far.

use super::contents::{Contents, Motion};
use super::counts::NUMBERS_FROM;
use super::glyphs;
use crate::city::{Cell, City, Direction, Feed};
use crate::engine::board::{Look, Overlay, OverlayKind, Shown};
use crate::engine::scene::{Pen, Point, Rect, Scene, Theme, Viewport, pill_bounds};
use crate::engine::spot::Spot;

/// Below this size in pixels, a cell is too small to mark by its own edges.
const FAR_BELOW: f64 = 10.0;
/// A figure may be shown this narrow.
const BLOG_WIDTH: f64 = 700.0;

/// How much thicker strokes must be, to be seen once the picture is shrunk to the width of a blog.
pub(super) fn boldness(view: Viewport) -> f64 {
    (view.visible().size().x / BLOG_WIDTH).max(1.0)
}

/// A cell that is off the map, however far, lies in the margin.
fn centre(view: Viewport, spot: Spot) -> Point {
    let (at, edge) = (view.to_screen(City::centre(spot)), view.bounds().max);
    let within = |at: f64, edge: f64| if at > edge { edge + (view.unit.x * 0.5).clamp(5.0, 8.0) } else { at };
    Point::new(within(at.x, edge.x), within(at.y, edge.y))
}

/// A cell's square, kept large enough to find on a far map. Off the map it is a thin strip.
pub(super) fn area(view: Viewport, spot: Spot) -> Rect {
    let (at, edge) = (centre(view, spot), view.bounds().max);
    let half = |at: f64, edge: f64| if at > edge { at - edge } else { (view.unit.x * 0.5).max(5.0 * boldness(view)) };
    Rect::around(at, half(at.x, edge.x), half(at.y, edge.y))
}

fn stroke_width(view: Viewport) -> f64 {
    if view.unit.x < FAR_BELOW { 2.0 * boldness(view) } else { (view.unit.x * 0.04).clamp(2.0, 3.5) }
}

fn frame(scene: &mut Scene, spot: Spot, pen: Pen) {
    let rect = area(scene.view, spot);
    if scene.view.unit.x < FAR_BELOW {
        scene.outline(rect, 3.0, Pen::solid(scene.theme.paper, pen.width * 2.5));
    }
    scene.outline(rect, 3.0, pen);
}

pub(super) fn draw_path(contents: &Contents, progress: f64, scene: &mut Scene) {
    let (view, theme, unit) = (scene.view, scene.theme, scene.view.unit.x);
    let mut points: Vec<Point> = contents.path.iter().map(|&spot| centre(view, spot)).collect();
    let [.., from, tip] = &mut points[..] else { return };
    if contents.motion == Motion::Advancing {
        *tip = from.toward(*tip, progress.max(0.05));
    }
    let (last_move, retreating) = ([*from, *tip], contents.motion == Motion::Retreating);
    let color = if contents.arrived { theme.right_answer } else { theme.tried };
    let pen = Pen::solid(color, (unit * 0.07).min(7.0).max(3.0 * boldness(view)));
    if retreating {
        points.pop();
    }
    if unit >= NUMBERS_FROM && contents.counts.is_some() {
        // Numbers lie on the path, so it is a pale band.
        if retreating {
            scene.line(last_move, Pen::solid(color.faded(0.08), unit * 0.2));
        }
        return scene.line(points, Pen::solid(color.faded(0.2), unit * 0.2));
    }
    if retreating {
        scene.line(last_move, Pen::dashed(color.faded(0.6), stroke_width(view)));
    }
    if unit < FAR_BELOW {
        scene.line(points.clone(), Pen::solid(theme.paper, pen.width * 1.9));
    }
    if unit < NUMBERS_FROM || retreating {
        scene.line(points, pen);
    } else {
        // The head stops short of the sign in the middle of the cell.
        let last = points.len() - 1;
        points[last] = last_move[0].toward(last_move[1], 0.68);
        scene.arrow(points, unit * 0.11, pen);
    }
}

pub(super) fn feeder_pen(theme: &Theme, way: Direction, routes: u32) -> Pen {
    Pen::solid(if routes == 0 { theme.muted } else { theme.directions[way as usize] }, 1.5)
}

fn draw_feed(feed: &Feed, into: Spot, progress: f64, scene: &mut Scene) {
    let (view, unit, pen) = (scene.view, scene.view.unit.x, feeder_pen(scene.theme, feed.direction, feed.routes));
    let (start, end) = (centre(view, Spot::new(feed.row, feed.column)), centre(view, into));
    if feed.cell != Cell::Blocked {
        scene.outline(Rect::around(start, unit * 0.5 - 1.0, unit * 0.5 - 1.0), 3.0, pen);
    }
    glyphs::inlet(scene, start.toward(end, 0.5), feed.direction, (unit * 0.085).max(3.0), pen.color);
    if progress < 1.0 && unit >= NUMBERS_FROM {
        let color = pen.color.faded((4.0 - 4.0 * progress).min(1.0));
        scene.pill(start.toward(end, progress), feed.routes.to_string(), (unit * 0.18).max(10.0), color);
    }
}

fn bubble_size(view: Viewport) -> f64 {
    (view.unit.x * 0.16).clamp(10.0, 16.0) * if view.unit.x < FAR_BELOW { boldness(view) } else { 1.0 }
}

/// A bubble lies over the top edge of its cell, clear of the counts, and on the screen if the cell is.
pub(super) fn bubble_bounds(contents: &Contents, view: Viewport) -> Option<Rect> {
    let (words, size, at) = (&contents.bubble.as_ref()?.words, bubble_size(view), centre(view, contents.current?));
    let half = pill_bounds(at, words, size).size() * 0.5;
    let lift = if view.unit.x >= NUMBERS_FROM { view.unit.x * 0.5 } else { view.unit.x * 0.5 + size * 0.5 + half.y };
    let on_screen = Point::new(at.x.min(view.size.x - half.x - 1.0).max(half.x + 1.0), (at.y - lift).max(half.y));
    view.visible().grown(8.0).contains(at).then(|| Rect::around(on_screen, half.x, half.y))
}

pub(super) fn draw_bubble(contents: &Contents, scene: &mut Scene) {
    if let Some((bubble, bounds)) = contents.bubble.as_ref().zip(bubble_bounds(contents, scene.view)) {
        let color = if bubble.good { scene.theme.right_answer } else { scene.theme.current };
        scene.pill(bounds.centre(), bubble.words.clone(), bubble_size(scene.view), color);
    }
}

pub(super) fn draw_step(contents: &Contents, progress: f64, scene: &mut Scene) {
    let (view, theme, width) = (scene.view, scene.theme, stroke_width(scene.view));
    if let Some(spot) = contents.current {
        if view.unit.x < FAR_BELOW && !contents.arrived {
            let (at, bounds, pen) =
                (centre(view, spot), view.bounds(), Pen::solid(theme.current.faded(0.45), width / 2.0));
            scene.line([Point::new(bounds.min.x, at.y), Point::new(bounds.max.x, at.y)], pen);
            scene.line([Point::new(at.x, bounds.min.y), Point::new(at.x, bounds.max.y)], pen);
        }
        frame(scene, spot, Pen::solid(if contents.arrived { theme.right_answer } else { theme.current }, width));
        for feed in contents.feeds.iter().filter(|_| view.unit.x >= 14.0) {
            draw_feed(feed, spot, progress, scene);
        }
    }
    for &spot in &contents.faults {
        frame(scene, spot, Pen::solid(theme.wrong, width * 1.2));
        // The corner that no sign takes.
        let (corner, radius) = (area(view, spot).min, (view.unit.x * 0.12).clamp(5.0, 10.0));
        scene.disc(corner, radius, theme.wrong);
        scene.cross(corner, radius * 0.38, Pen::solid(theme.paper, radius * 0.24));
    }
}

pub(super) fn draw_overlay(city: &City, overlay: &Overlay, scene: &mut Scene) {
    let (view, theme, width, unit) = (scene.view, scene.theme, stroke_width(scene.view), scene.view.unit.x);
    let (rows, columns) = (view.rows(), view.columns());
    let in_view = |spot: &&Spot| city.contains(**spot) && rows.contains(&spot.row) && columns.contains(&spot.column);
    for at in overlay.spots.iter().filter(in_view).map(|&spot| centre(view, spot)) {
        if overlay.kind == OverlayKind::Reason {
            let half = (unit * 0.5 - width).max(1.0);
            scene.outline(Rect::around(at, half, half), 2.0, Pen::solid(theme.wrong, width * 1.3));
        } else if overlay.kind == OverlayKind::Attempt {
            let half = (unit * 0.44).max(2.0);
            scene.fill(Rect::around(at, half, half), unit * 0.1, theme.tried);
            scene.cross(at, unit * 0.15, Pen::solid(theme.paper, unit * 0.06));
        }
    }
}

pub(super) fn draw_pointer(look: &Look, scene: &mut Scene) {
    let (view, theme) = (scene.view, scene.theme);
    for &spot in &look.marks {
        scene.fill(area(view, spot), 3.0, theme.tried.faded(0.14));
        frame(scene, spot, Pen::dashed(theme.tried, stroke_width(view)));
    }
    if let Some(spot) = look.hover {
        scene.fill(area(view, spot), 0.0, theme.muted.faded(0.14));
        scene.outline(area(view, spot), 0.0, Pen::solid(theme.muted, 1.5));
    }
    if let Some(spot) = look.cursor {
        scene.brackets(area(view, spot), theme.ink);
    }
}
