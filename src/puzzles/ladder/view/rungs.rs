//! Draws the lines, the rungs and whatever marks a slot.

use super::contents::{Contents, Mark, Tone};
use super::measures::{gutter, reach, span, weight, x_of};
use crate::engine::board::Look;
use crate::engine::scene::{Align, Color, Pen, Point, Rect, Scene, Viewport, pill_bounds};
use crate::engine::spot::Spot;
use crate::ladder::Ladder;

/// In rows flatter than this, a few added rungs are lost among a hundred given ones.
const DENSE_BELOW: f64 = 16.0;

fn centre(view: Viewport, slot: Spot) -> Point {
    let [left, right] = span(view, slot);
    left.toward(right, 0.5)
}

/// A slot with the ends of its rung.
pub(super) fn area(view: Viewport, slot: Spot) -> Rect {
    let ([left, right], half_height) = (span(view, slot), (view.unit.y * 0.32).clamp(5.0, 16.0));
    let overhang = half_height.min(gutter(view).x - 3.0);
    Rect::around(left.toward(right, 0.5), (right.x - left.x) / 2.0 + overhang, half_height)
}

fn in_view(view: Viewport, slot: Spot) -> bool {
    view.screen().overlaps(area(view, slot))
}

pub(super) fn draw_lines(ladder: &Ladder, scene: &mut Scene) {
    let (view, theme, bounds) = (scene.view, scene.theme, scene.view.bounds());
    for row in view.rows().filter(|_| view.unit.y >= 7.0) {
        let y = centre(view, Spot::new(row + 1, 1)).y;
        scene
            .line([Point::new(bounds.min.x, y), Point::new(bounds.max.x, y)], Pen::solid(theme.faint.faded(0.55), 1.0));
    }
    let pen = Pen::solid(theme.muted.toward(theme.paper, 0.25), (weight(view) * 0.3).max(1.0));
    for x in (1..=ladder.lines()).map(|line| x_of(view, line)) {
        scene.line([Point::new(x, bounds.min.y - reach(view)), Point::new(x, bounds.max.y + gutter(view).y)], pen);
    }
}

/// Each differs in shape, and not only in colour.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Given,
    /// Open ends.
    Tried,
    /// A plus in the middle.
    Final,
    /// Dashes, for a rung that is not there.
    Ghost,
}

/// `lift` is in rows.
fn rung(scene: &mut Scene, slot: Spot, lift: f64, style: Style, color: Color) {
    let (view, paper) = (scene.view, scene.theme.paper.faded(color.opacity()));
    let ends = span(view, slot).map(|end| end - Point::new(0.0, view.unit.y * lift));
    let weight = if style == Style::Given { weight(view) } else { weight(view).max(2.6) };
    if style == Style::Ghost {
        return scene.line(ends, Pen::dashed(color, weight * 0.75));
    }
    scene.line(ends, Pen::solid(color, weight));
    for end in ends {
        scene.disc(end, weight * if style == Style::Tried { 1.55 } else { 1.2 }, color);
        if style == Style::Tried {
            scene.disc(end, weight * 0.8, paper);
        }
    }
    if style == Style::Final {
        let (at, radius) = (ends[0].toward(ends[1], 0.5), (weight * 2.0).max(5.0));
        scene.disc(at, radius, color);
        for arm in [Point::new(radius * 0.5, 0.0), Point::new(0.0, radius * 0.5)] {
            scene.line([at - arm, at + arm], Pen::solid(paper, radius * 0.24));
        }
    }
}

fn wash(scene: &mut Scene, slot: Spot, color: Color) {
    let rect = area(scene.view, slot);
    let strength = if scene.view.unit.y < DENSE_BELOW { 0.26 } else { 0.15 };
    scene.fill(rect, rect.size().y / 2.0, color.faded(strength));
}

fn encircle(scene: &mut Scene, slot: Spot, color: Color) {
    let rect = area(scene.view, slot);
    scene.outline(rect, rect.size().y / 2.0, Pen::solid(color, 1.75));
}

fn refuse(scene: &mut Scene, slot: Spot) {
    let (at, size) = (centre(scene.view, slot), (weight(scene.view) * 1.1).max(3.0));
    scene.disc(at, size * 1.9, scene.theme.paper);
    scene.cross(at, size, Pen::solid(scene.theme.wrong, size * 0.45));
}

/// Where the labels of all slots could not stand side by side, only that of a step's own slot is worded.
fn label(scene: &mut Scene, slot: Spot, [a, b]: [usize; 2], tone: Tone) {
    let (view, theme, words) = (scene.view, scene.theme, format!("{a}·{b}"));
    let (at, size) = (centre(view, slot), (view.unit.y * 0.28).clamp(9.0, 14.0));
    let widest = (view.layout.extent.x as usize + 1).to_string();
    let needed = pill_bounds(at, &format!("{widest}·{widest}"), size).size();
    let fits = needed.x + 3.0 <= view.unit.x && needed.y <= view.unit.y;
    // In flat rows it is taller than its slot, and must keep off the numbers at the ends.
    let (bounds, half) = (view.bounds(), needed.y / 2.0);
    let inside = Point::new(at.x, at.y.max(bounds.min.y + half).min(bounds.max.y - half));
    match tone {
        Tone::Quiet if fits => {
            scene.fill(pill_bounds(at, &words, size), size, theme.paper);
            scene.text(at, words, size, theme.muted, Align::Middle);
        }
        Tone::Quiet => {}
        Tone::Current if fits => scene.pill(at, words, size, theme.current),
        Tone::Current => scene.disc(at, weight(view).max(2.0), theme.current),
        Tone::Tried => scene.pill(inside, words, size, theme.tried),
        Tone::Wrong => scene.pill(inside, words, size, theme.wrong),
    }
}

/// What lies behind the routes and rungs.
pub(super) fn draw_washes(contents: &Contents, scene: &mut Scene) {
    let theme = scene.theme;
    let is_current = |&&(_, mark): &&(Spot, Mark)| matches!(mark, Mark::Current | Mark::Placed | Mark::Lifted);
    let current: Vec<Spot> = contents.marks.iter().filter(is_current).map(|&(slot, _)| slot).collect();
    if scene.view.unit.y < DENSE_BELOW {
        for &slot in contents.added.iter().filter(|slot| !current.contains(slot)) {
            wash(scene, slot, if contents.repaired { theme.right_answer } else { theme.tried });
        }
    }
    for slot in current {
        wash(scene, slot, theme.current);
    }
}

pub(super) fn draw(given: &Ladder, contents: &Contents, progress: f64, scene: &mut Scene) {
    let (view, theme) = (scene.view, scene.theme);
    for slot in given.rungs().filter(|&slot| in_view(view, slot)) {
        if contents.removed.contains(&slot) {
            rung(scene, slot, 0.0, Style::Ghost, theme.muted);
        } else {
            rung(scene, slot, 0.0, Style::Given, theme.ink);
        }
    }
    for &slot in &contents.added {
        let (style, color) = match contents.repaired {
            _ if !given.contains(slot) => (Style::Tried, theme.wrong),
            true => (Style::Final, theme.right_answer),
            false => (Style::Tried, theme.tried),
        };
        let dropping = if contents.marks.contains(&(slot, Mark::Placed)) { 1.0 - progress } else { 0.0 };
        rung(scene, slot, 0.7 * dropping, style, color.faded(1.0 - dropping * 0.8));
    }
    for &(slot, mark) in contents.marks.iter().filter(|&&(slot, _)| in_view(view, slot)) {
        match mark {
            Mark::Lifted if progress < 1.0 => {
                rung(scene, slot, 0.7 * progress, Style::Tried, theme.tried.faded(1.0 - progress));
            }
            Mark::Current | Mark::Placed | Mark::Lifted => {}
            Mark::Refused => refuse(scene, slot),
            Mark::Fault => encircle(scene, slot, theme.wrong),
            Mark::Missed => rung(scene, slot, 0.0, Style::Ghost, theme.right_answer),
            Mark::Imagined => rung(scene, slot, 0.0, Style::Ghost, theme.wrong),
            Mark::Free => scene.disc(centre(view, slot), weight(view).max(2.0) * 0.8, theme.current),
            Mark::Wires(wires, tone) => label(scene, slot, wires, tone),
        }
    }
}

/// A free slot previews its rung. An illegal one shows the rung that it would touch.
pub(super) fn draw_pointer(has_rung: &dyn Fn(Spot) -> bool, look: &Look, scene: &mut Scene) {
    let theme = scene.theme;
    for &slot in &look.marks {
        wash(scene, slot, theme.tried);
        encircle(scene, slot, theme.tried);
    }
    if let Some(slot) = look.hover.or(look.cursor) {
        match beside(slot).into_iter().find(|&other| has_rung(other)) {
            _ if has_rung(slot) => encircle(scene, slot, theme.muted),
            None => rung(scene, slot, 0.0, Style::Given, theme.ink.faded(0.3)),
            Some(touched) => {
                encircle(scene, touched, theme.wrong);
                refuse(scene, slot);
            }
        }
    }
    if let Some(slot) = look.cursor {
        scene.brackets(area(scene.view, slot), theme.ink);
    }
}

/// The slots that share a line with one on the ladder.
pub(super) fn beside(slot: Spot) -> [Spot; 2] {
    [slot.column - 1, slot.column + 1].map(|gap| Spot::new(slot.row, gap))
}
