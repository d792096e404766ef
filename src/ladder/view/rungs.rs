//! Draws the lines, the rungs and whatever marks a slot.

use crate::board::{OverlayKind, Picture, Shown};
use crate::ladder::cycles::wires::swaps;
use crate::ladder::puzzle::Obstacle;
use crate::ladder::{Event, Ladder};
use crate::scene::{Align, Color, Pen, Point, Rect, Scene, Viewport};
use crate::spot::Spot;

/// The thickness of a rung, from which the other strokes follow.
pub(super) fn weight(view: Viewport) -> f64 {
    (view.unit.y * 0.09 + 1.0).min(view.unit.y * 0.2).min(view.unit.x * 0.1).clamp(1.0, 6.0)
}

fn centre(scene: &Scene, slot: Spot) -> Point {
    scene.view.to_screen(Ladder::centre(slot))
}

fn area(scene: &Scene, slot: Spot) -> Rect {
    let unit = scene.view.unit;
    Rect::around(centre(scene, slot), unit.x * 0.5 + weight(scene.view) * 2.2, (unit.y * 0.42).clamp(5.0, 22.0))
}

fn in_view(scene: &Scene, slot: Spot) -> bool {
    scene.view.rows().contains(&(slot.row - 1))
}

pub(super) fn draw_frame(ladder: &Ladder, scene: &mut Scene) {
    let (view, theme) = (scene.view, scene.theme);
    let bounds = view.bounds();
    for row in view.rows().filter(|_| view.unit.y >= 7.0) {
        let y = centre(scene, Spot::new(row + 1, 1)).y;
        scene.line([Point::new(bounds.min.x, y), Point::new(bounds.max.x, y)], Pen::solid(theme.faint.faded(0.6), 1.0));
    }
    for line in 0..ladder.lines() {
        let x = view.to_screen(Point::new(line as f64, 0.0)).x;
        let pen = Pen::solid(theme.muted.toward(theme.paper, 0.3), (weight(view) * 0.3).max(1.0));
        scene.line([Point::new(x, bounds.min.y - 12.0), Point::new(x, bounds.max.y + 12.0)], pen);
    }
}

#[derive(Clone, Copy)]
enum Style {
    Given,
    Tried,
    Final,
}

fn rung(scene: &mut Scene, at: Point, style: Style, color: Color) {
    let (weight, paper) = (weight(scene.view), scene.theme.paper);
    let half = Point::new(scene.view.unit.x * 0.5, 0.0);
    let ends = [at - half, at + half];
    if !matches!(style, Style::Given) {
        // A halo finds the few added rungs among a hundred given ones.
        scene.line(ends, Pen::solid(color.faded(0.18), (weight * 4.0).max(12.0)));
    }
    match style {
        Style::Given => scene.line(ends, Pen::solid(color, weight)),
        Style::Tried => scene.line(ends, Pen::dashed(color, weight.max(2.5))),
        Style::Final => scene.line(ends, Pen::solid(color, (weight * 1.25).max(3.0))),
    }
    for end in ends {
        scene.disc(end, weight * 1.45, color);
        if let Style::Tried = style {
            scene.disc(end, weight * 0.7, paper.faded(color.opacity()));
        }
    }
    if let Style::Final = style {
        let radius = (weight * 2.2).max(6.0);
        scene.disc(at, radius, color);
        for arm in [Point::new(radius * 0.5, 0.0), Point::new(0.0, radius * 0.5)] {
            scene.line([at - arm, at + arm], Pen::solid(paper, radius * 0.24));
        }
    }
}

fn highlight(scene: &mut Scene, slot: Spot, color: Color) {
    let rect = area(scene, slot);
    scene.fill(rect, rect.size().y / 2.0, color.faded(0.1));
    scene.outline(rect, rect.size().y / 2.0, Pen::solid(color, 1.5));
}

fn refuse(scene: &mut Scene, slot: Spot, color: Color) {
    let (at, size) = (centre(scene, slot), (weight(scene.view) * 1.2).max(3.5));
    scene.disc(at, size * 1.9, scene.theme.paper);
    scene.cross(at, size, Pen::solid(color, size * 0.4));
}

fn label(scene: &mut Scene, slot: Spot, [a, b]: [usize; 2], color: Color) {
    let size = (scene.view.unit.y * 0.3).clamp(9.0, 14.0);
    scene.pill(centre(scene, slot), format!("{a}·{b}"), size, color);
}

pub(super) fn draw(given: &Ladder, extra: &[Spot], picture: &Picture<Ladder>, scene: &mut Scene) {
    let (theme, progress) = (scene.theme, picture.look.progress);
    let event = picture.moment.map(|moment| &moment.step.event);
    for slot in given.rungs() {
        if in_view(scene, slot) {
            rung(scene, centre(scene, slot), Style::Given, theme.ink);
        }
    }

    let is_final = matches!(event, Some(Event::Done { .. })) || picture.overlay.kind == OverlayKind::Answer;
    let (style, color) = if is_final { (Style::Final, theme.right_answer) } else { (Style::Tried, theme.tried) };
    for &slot in extra.iter().filter(|&&slot| given.contains(slot)) {
        let dropping = if event.and_then(Event::slot) == Some(slot) { 1.0 - progress } else { 0.0 };
        let lift = Point::new(0.0, scene.view.unit.y * 0.7 * dropping);
        rung(scene, centre(scene, slot) - lift, style, color.faded(1.0 - dropping * 0.8));
    }
    if let Some(event) = event {
        draw_event(given, event, progress, scene);
    }
    draw_pointer(given, picture, scene);
}

fn draw_event(given: &Ladder, event: &Event, progress: f64, scene: &mut Scene) {
    let theme = scene.theme;
    if let Some(slot) = event.slot() {
        highlight(scene, slot, theme.current);
    }
    match (event, event.slot()) {
        (Event::Skip { obstacle, .. }, Some(slot)) => {
            if *obstacle != slot {
                highlight(scene, *obstacle, theme.wrong);
            }
            refuse(scene, slot, theme.wrong);
        }
        (Event::Remove { .. }, Some(slot)) => {
            let lift = Point::new(0.0, scene.view.unit.y * 0.7 * progress);
            rung(scene, centre(scene, slot) - lift, Style::Tried, theme.tried.faded(1.0 - progress));
        }
        (Event::Prune { wires, .. }, Some(slot)) => label(scene, slot, *wires, theme.wrong),
        (Event::Swap { wires, .. }, Some(slot)) => label(scene, slot, *wires, theme.tried),
        (Event::Reject { touching }, _) => touching.iter().for_each(|&slot| highlight(scene, slot, theme.wrong)),
        (Event::List { .. }, _) => {
            for slot in given.free_slots() {
                scene.disc(centre(scene, slot), weight(scene.view).max(2.0), theme.current);
            }
        }
        (Event::Label { .. }, _) if scene.view.unit.y >= 12.0 => {
            for swap in swaps(given) {
                let [a, b] = swap.wires.map(|wire| usize::from(wire) + 1);
                if swap.is_earliest(0) {
                    label(scene, swap.slot, [a, b], theme.current);
                } else if in_view(scene, swap.slot) {
                    let size = (scene.view.unit.y * 0.3).clamp(9.0, 14.0);
                    scene.fill(Rect::around(centre(scene, swap.slot), size * 1.4, 2.0), 0.0, theme.paper);
                    scene.text(centre(scene, swap.slot), format!("{a}·{b}"), size, theme.muted, Align::Middle);
                }
            }
        }
        _ => {}
    }
}

/// A free slot previews its rung. An illegal one shows the rung that it would touch.
fn draw_pointer(given: &Ladder, picture: &Picture<Ladder>, scene: &mut Scene) {
    let (theme, look) = (scene.theme, picture.look);
    for &slot in &look.marks {
        highlight(scene, slot, theme.tried);
    }
    if let Some(slot) = look.hover.or(look.cursor) {
        let own = if picture.overlay.kind == OverlayKind::Attempt { &picture.overlay.spots[..] } else { &[] };
        match given.with_those_that_fit(own.iter().copied()).obstacle(slot) {
            None => rung(scene, centre(scene, slot), Style::Given, theme.ink.faded(0.3)),
            Some(Obstacle::Taken) => highlight(scene, slot, theme.muted),
            Some(Obstacle::Touches(gap)) => {
                highlight(scene, Spot::new(slot.row, gap), theme.wrong);
                refuse(scene, slot, theme.wrong);
            }
        }
    }
    if let Some(slot) = look.cursor {
        scene.brackets(area(scene, slot), theme.ink);
    }
}
