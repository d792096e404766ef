//! Where the parts of a ladder lie. From the top: arcs, tokens, gap numbers, rows, a program's indices, tokens, ticks.

use crate::engine::board::number_width;
use crate::engine::scene::{Layout, Margins, Point, Viewport};
use crate::engine::spot::Spot;
use crate::ladder::Ladder;

/// Each is a size in pixels where room is tight, then where it is not.
const ARCS: [f64; 2] = [10.0, 28.0];
const RADIUS: [f64; 2] = [8.5, 15.0];
const NUMBERS: [f64; 2] = [13.0, 19.0];
const TICKS: [f64; 2] = [12.0, 24.0];
const GUTTER: [f64; 2] = [12.0, 20.0];
/// For the name of a program's index.
const NAME: [f64; 2] = [42.0, 54.0];

pub(super) fn layout(ladder: &Ladder) -> Layout {
    let margins = |which: usize| {
        let (end, side) = (2.0 * RADIUS[which] + NUMBERS[which], number_width(ladder.rows()) + [4.0, 14.0][which]);
        let side = (GUTTER[which] + side).max(NAME[which]);
        Margins { before: Point::new(side, ARCS[which] + end), after: Point::new(side, end + TICKS[which]) }
    };
    Layout {
        extent: Point::new(ladder.gaps() as f64, ladder.rows() as f64),
        tight: margins(0),
        roomy: margins(1),
        unit: Point::new(84.0, 44.0),
        stretch: 3.0,
        least_width: 56.0,
    }
}

fn eased([tight, roomy]: [f64; 2], ease: f64) -> f64 {
    tight + (roomy - tight) * ease
}

/// The thickness of a rung, from which the other strokes follow.
pub(super) fn weight(view: Viewport) -> f64 {
    (view.unit.y * 0.08 + 1.0).clamp(2.0, 6.0).min(view.unit.y * 0.4).min(view.unit.x * 0.1).max(1.0)
}

/// Of a token.
pub(super) fn radius(view: Viewport) -> f64 {
    (view.unit.x * 0.44).clamp(3.0, eased(RADIUS, view.ease().y))
}

/// From the end of the rows to the middle of the tokens.
pub(super) fn reach(view: Viewport) -> f64 {
    eased(NUMBERS, view.ease().y) + radius(view)
}

/// The height of the strip under the tokens at the foot.
pub(super) fn ticks(view: Viewport) -> f64 {
    eased(TICKS, view.ease().y)
}

/// From the rows to their numbers.
pub(super) fn gutter(view: Viewport) -> Point {
    Point::new(eased(GUTTER, view.ease().x), eased(NUMBERS, view.ease().y) * 0.45)
}

pub(super) fn x_of(view: Viewport, line: usize) -> f64 {
    view.to_screen(Point::new(line as f64 - 1.0, 0.0)).x
}

/// The ends of a slot's rung. One that is off the ladder, however far, lies in the margin.
pub(super) fn span(view: Viewport, slot: Spot) -> [Point; 2] {
    let (bounds, extent) = (view.bounds(), view.layout.extent);
    let y = match slot.row {
        0 => bounds.min.y - gutter(view).y,
        row if row as f64 > extent.y => bounds.max.y + gutter(view).y,
        row => view.to_screen(Point::new(0.0, row as f64 - 0.5)).y,
    };
    let stub = (view.unit.x * 0.7).min(view.room().min.x - gutter(view).x);
    let across = match slot.column {
        0 => [bounds.min.x - stub, bounds.min.x],
        gap if gap as f64 > extent.x => [bounds.max.x, bounds.max.x + stub],
        gap => [x_of(view, gap), x_of(view, gap + 1)],
    };
    across.map(|x| Point::new(x, y))
}
