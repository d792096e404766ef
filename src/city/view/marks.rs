//! Draws what a step adds to the cells: the current one, what flows into it, and the route so far.

use super::cells::NUMBERS_FROM;
use crate::board::{OverlayKind, Picture, Shown};
use crate::city::{Algorithm, Cell, City, Direction, Event, Feed};
use crate::scene::{Align, Color, Pen, Point, Rect, Scene, label_stride};
use crate::spot::Spot;

fn centre(scene: &Scene, spot: Spot) -> Point {
    scene.view.to_screen(City::centre(spot))
}

/// A cell's square, kept large enough to find on a far map.
fn area(scene: &Scene, spot: Spot) -> Rect {
    let half = (scene.view.unit.x * 0.5).max(5.0);
    Rect::around(centre(scene, spot), half, half)
}

fn frame(scene: &mut Scene, spot: Spot, pen: Pen) {
    let rect = area(scene, spot);
    if scene.view.unit.x < 10.0 {
        scene.outline(rect, 3.0, Pen::solid(scene.theme.paper, pen.width + 3.0));
    }
    scene.outline(rect, 3.0, pen);
}

fn stroke_width(scene: &Scene) -> f64 {
    (scene.view.unit.x * 0.045).clamp(2.0, 4.0)
}

pub(super) fn draw_path(picture: &Picture<City>, scene: &mut Scene) {
    let theme = scene.theme;
    let event = picture.moment.map(|moment| &moment.step.event);
    let mut points: Vec<Point> = match picture.moment {
        Some(moment) => moment.state.path.iter().map(|visit| centre(scene, visit.spot)).collect(),
        None if picture.overlay.kind == OverlayKind::Answer => {
            picture.overlay.spots.iter().map(|&spot| centre(scene, spot)).collect()
        }
        None => return,
    };
    let [.., from, tip] = &mut points[..] else { return };
    let retreating = matches!(event, Some(Event::Leave { .. } | Event::Return { .. }));
    if matches!(event, Some(Event::Enter { .. } | Event::Call { .. } | Event::Hit { .. })) {
        *tip = from.toward(*tip, picture.look.progress.max(0.05));
    }
    let last_move = [*from, *tip];
    let color = if matches!(event, None | Some(Event::Route { .. })) { theme.right_answer } else { theme.tried };
    let unit = scene.view.unit.x;
    // A memo's numbers lie on the path, so there it is a pale band.
    let banded = unit >= NUMBERS_FROM && picture.moment.is_some() && picture.settings == Algorithm::Memo;
    let pen = if banded {
        Pen::solid(color.faded(0.25), unit * 0.2)
    } else {
        Pen::solid(color, (unit * 0.07).clamp(2.0, 7.0))
    };
    if retreating {
        points.pop();
        scene.line(last_move, Pen::dashed(color.faded(0.6), stroke_width(scene)));
    }
    if unit < NUMBERS_FROM || banded || retreating {
        scene.line(points, pen);
    } else {
        // The head stops short of the sign in the middle of the cell.
        let last = points.len() - 1;
        points[last] = last_move[0].toward(last_move[1], 0.72);
        scene.arrow(points, unit * 0.11, pen);
    }
}

fn draw_feed(feed: &Feed, into: Spot, progress: f64, scene: &mut Scene) {
    let (from, unit) = (Spot::new(feed.row, feed.column), scene.view.unit.x);
    let color = if feed.routes == 0 { scene.theme.muted } else { scene.theme.directions[feed.direction as usize] };
    let (start, end) = (centre(scene, from), centre(scene, into));
    if feed.cell != Cell::Blocked {
        scene.outline(Rect::around(start, unit * 0.5 - 2.0, unit * 0.5 - 2.0), 3.0, Pen::dashed(color, 2.0));
    }
    let (border, radius) = (start.toward(end, 0.5), (unit * 0.125).max(6.0));
    let arm = (end - start) * (radius * 0.52 / unit);
    scene.disc(border, radius + 1.5, scene.theme.paper);
    scene.disc(border, radius, color);
    scene.arrow([border - arm, border + arm], radius * 0.5, Pen::solid(scene.theme.paper, radius * 0.2));
    if progress < 1.0 && unit >= NUMBERS_FROM {
        scene.pill(
            start.toward(end, progress),
            feed.routes.to_string(),
            unit * 0.2,
            color.faded((4.0 - 4.0 * progress).min(1.0)),
        );
    }
}

/// A bubble on the top edge of a cell.
fn announce(scene: &mut Scene, spot: Spot, text: String, color: Color) {
    let unit = scene.view.unit.x;
    let at = centre(scene, spot) - Point::new(0.0, (unit * 0.5).max(18.0));
    scene.pill(at, text, (unit * 0.17).clamp(11.0, 17.0), color);
}

fn draw_event(city: &City, event: &Event, progress: f64, scene: &mut Scene) {
    let (theme, width) = (scene.theme, stroke_width(scene));
    let spot = event.cell().unwrap_or(city.goal());
    let reached = matches!(event, Event::Done { .. } | Event::Route { .. });
    if scene.view.unit.x < 10.0 && !reached {
        let (at, bounds, pen) = (centre(scene, spot), scene.view.bounds(), Pen::solid(theme.current.faded(0.45), 1.0));
        scene.line([Point::new(bounds.min.x, at.y), Point::new(bounds.max.x, at.y)], pen);
        scene.line([Point::new(at.x, bounds.min.y), Point::new(at.x, bounds.max.y)], pen);
    }
    frame(scene, spot, Pen::solid(if reached { theme.right_answer } else { theme.current }, width));
    let asked = |direction: &Direction, value: &dyn std::fmt::Display| format!("{} {value}", direction.arrow());
    match event {
        Event::Fill { feeds, .. } if scene.view.unit.x >= 20.0 => {
            for feed in feeds {
                draw_feed(feed, spot, progress, scene);
            }
        }
        Event::Call { direction, .. } => announce(scene, spot, asked(direction, &"?"), theme.current),
        Event::Return { direction, value, .. } => announce(scene, spot, asked(direction, value), theme.current),
        Event::Hit { direction, value, .. } => {
            announce(scene, spot, format!("★ {}", asked(direction, value)), theme.right_answer);
        }
        Event::Route { .. } => announce(scene, spot, "+1".into(), theme.right_answer),
        _ => {}
    }
}

pub(super) fn draw(city: &City, picture: &Picture<City>, scene: &mut Scene) {
    let (theme, look, width) = (scene.theme, picture.look, stroke_width(scene));
    if let Some(moment) = picture.moment {
        draw_event(city, &moment.step.event, look.progress, scene);
    }
    if picture.overlay.kind == OverlayKind::Reason {
        let (rows, columns) = (scene.view.rows(), scene.view.columns());
        for &spot in
            picture.overlay.spots.iter().filter(|spot| rows.contains(&spot.row) && columns.contains(&spot.column))
        {
            let half = (scene.view.unit.x * 0.5 - width).max(1.0);
            scene.outline(Rect::around(centre(scene, spot), half, half), 2.0, Pen::solid(theme.wrong, width * 1.3));
        }
    }
    for &spot in &look.marks {
        scene.fill(area(scene, spot), 3.0, theme.tried.faded(0.14));
        frame(scene, spot, Pen::dashed(theme.tried, width));
    }
    if let Some(spot) = look.hover {
        scene.fill(area(scene, spot), 0.0, theme.muted.faded(0.14));
        scene.outline(area(scene, spot), 0.0, Pen::solid(theme.muted, 1.5));
    }
    if let Some(spot) = look.cursor {
        scene.brackets(area(scene, spot), theme.ink);
    }
}

/// Row and column numbers. They stay at the edge of the view when the map slides under them.
pub(super) fn draw_indices(focus: Option<Spot>, scene: &mut Scene) {
    let (view, theme) = (scene.view, scene.theme);
    let corner = view.bounds().min;
    let (x, y) = ((corner.x - 9.0).max(30.0), (corner.y - 17.0).max(11.0));
    for (covered, band) in
        [(corner.x < 35.0, Point::new(35.0, view.size.y)), (corner.y < 22.0, Point::new(view.size.x, 22.0))]
    {
        if covered {
            scene.fill(Rect { min: Point::default(), max: band }, 0.0, theme.paper.faded(0.94));
        }
    }
    let size = (view.unit.x * 0.14).clamp(11.0, 14.0);
    let number = |scene: &mut Scene, at: Point, index: usize, current: bool, align| {
        if current {
            scene.bold(at, index.to_string(), size, theme.current, align);
        } else {
            scene.text(at, index.to_string(), size, theme.muted, align);
        }
    };
    for row in view.rows().filter(|row| row % label_stride(view.unit.y, 18.0) == 0) {
        let at = Point::new(x, centre(scene, Spot::new(row, 0)).y);
        if at.y > 28.0 {
            number(scene, at, row, focus.is_some_and(|spot| spot.row == row), Align::End);
        }
    }
    for column in view.columns().filter(|column| column % label_stride(view.unit.x, 32.0) == 0) {
        let at = Point::new(centre(scene, Spot::new(0, column)).x, y);
        if at.x > 38.0 {
            number(scene, at, column, focus.is_some_and(|spot| spot.column == column), Align::Middle);
        }
    }
}
