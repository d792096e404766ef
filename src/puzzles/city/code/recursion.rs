//! What the listings of `recursion`, `memo` and their wrong variants hold.

use super::{At, call_with_size};
use crate::city::mistakes::Flaw;
use crate::city::recursion::rule;
use crate::city::state::Visit;
use crate::city::{Cell, City, Direction, Event, Rule};
use crate::engine::code::CodeWriter;
use crate::engine::spot::Spot;
use crate::engine::trace::Event as _;

pub(super) fn write(at: &At, code: &mut CodeWriter) {
    call_with_size(at, code, "solution", "done");
    if let Event::Done { answer } = at.event {
        code.with("answer", answer);
    }
    let path = &at.state.path;
    for (depth, &visit @ Visit { spot, direction }) in path.iter().enumerate() {
        let waits_for = path.get(depth + 1).map(|callee| callee.direction);
        code.call("routes", waits_for.map_or(at.event.tag(), |way| ["in-above", "in-left"][way as usize]));
        code.with("row", spot.row).with("column", spot.column).with("direction", direction as u8);
        if waits_for.is_some() || !matches!(at.event, Event::Hit { .. }) {
            code.with("cell", at.city.at(spot) as u8);
        }
        let answer_from = |way| callee(at.city, visit, way).map_or(0, |callee| returned(at, callee));
        match (waits_for, at.event) {
            (Some(Direction::Down), _) => _ = code.with("above", 0).with("left", 0),
            (Some(Direction::Right), _) => _ = code.with("above", answer_from(Direction::Down)).with("left", 0),
            (None, Event::Return { value, rule: Rule::Sum | Rule::NoTurn, .. }) => {
                let [above, left] = Direction::BOTH.map(answer_from);
                code.with("above", above).with("left", left).with("total", value);
            }
            (None, _) => {}
        }
    }
}

/// The call that `visit` makes for the routes that come to it in `direction`.
fn callee(city: &City, visit: Visit, direction: Direction) -> Option<Visit> {
    let may_leave = city.at(visit.spot) == Cell::Free || direction == visit.direction;
    City::before(visit.spot, direction).filter(|_| may_leave).map(|spot| Visit { spot, direction })
}

/// The value of a call that has returned.
fn returned(at: &At, Visit { spot, direction }: Visit) -> u32 {
    // A wrong memo's own values come first.
    at.state.stored.counts(spot)[direction as usize].unwrap_or_else(|| at.leaving(spot)[direction as usize])
}

/// The counts stored for a cell, even in a memo that is never read. It is asked about no cell above `corner` or to its left.
pub(super) fn stored<'a>(at: &'a At, corner: Spot) -> impl Fn(Spot) -> [Option<u32>; 2] + 'a {
    let finished = (at.flaw == Some(Flaw::MemoNeverRead)).then(|| finished_calls(at, corner));
    move |spot| {
        let Some(finished) = &finished else { return at.state.stored.counts(spot) };
        let stores = matches!(rule(at.city, spot), Rule::Sum | Rule::NoTurn);
        [0, 1].map(|way| (stores && finished[at.city.index_of(spot)][way]).then(|| at.leaving(spot)[way]))
    }
}

/// By cell and direction, whether a plain recursion has finished that call, from the goal back to `corner`.
fn finished_calls(at: &At, corner: Spot) -> Vec<[bool; 2]> {
    let (city, path) = (at.city, &at.state.path);
    let before_the_left = path.windows(2).filter(|pair| pair[1].direction == Direction::Right);
    let just_now = match at.event {
        Event::Return { .. } => path.last().copied(),
        Event::Done { .. } => Some(Visit { spot: city.goal(), direction: Direction::Down }),
        _ => None,
    };
    let mut finished = vec![[false; 2]; city.cells().len()];
    for visit in before_the_left.filter_map(|pair| callee(city, pair[0], Direction::Down)).chain(just_now) {
        finished[city.index_of(visit.spot)][visit.direction as usize] = true;
    }
    // A call finishes only after all that it makes.
    let (cells, columns) = (city.cells(), city.columns());
    for row in (corner.row..city.rows()).rev() {
        for column in (corner.column..columns).rev() {
            let here = row * columns + column;
            let [down, right] = finished[here];
            let [above, left] = match cells[here] {
                Cell::Free => [down || right; 2],
                Cell::Blocked => [false; 2],
                Cell::NoTurn => [down, right],
            };
            if above && row > 0 {
                finished[here - columns][0] = true;
            }
            if left && column > 0 {
                finished[here - 1][1] = true;
            }
        }
    }
    finished
}
