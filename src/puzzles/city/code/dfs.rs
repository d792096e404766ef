//! What the `dfs` listings hold.

use num_bigint::BigUint;

use super::{At, call_with_size};
use crate::city::state::Visit;
use crate::city::{Cell, Direction, Event, MODULUS};
use crate::engine::code::CodeWriter;
use crate::engine::trace::{Counter, Event as _};

pub(super) fn write(at: &At, code: &mut CodeWriter) {
    let (notation, calls) = (code.notation, &at.state.path);
    let leaves = matches!(at.event, Event::Leave { .. });
    let path = notation.list(&calls[..calls.len() - usize::from(leaves)], |visit| notation.spot("Cell", visit.spot));
    let routes = at.totals.get(Counter::Routes).map_or(BigUint::ZERO, |routes| routes % MODULUS);

    call_with_size(at, code, "solution", if calls.is_empty() { "done" } else { "in-solution" });
    if code.is_python() {
        code.with("path", path).with("routes", routes);
    } else {
        code.global("height", at.city.rows()).global("width", at.city.columns());
        code.global("routes", routes).global("path", path);
    }
    for (depth, &Visit { spot, direction }) in calls.iter().enumerate() {
        let waits_for = calls.get(depth + 1).map(|callee| callee.direction);
        code.call("walk", waits_for.map_or(at.event.tag(), |way| ["in-below", "in-right"][way as usize]));
        code.with("row", spot.row).with("column", spot.column).with("direction", direction as u8);
        if waits_for.is_some() || leaves {
            let may_turn = at.city.at(spot) == Cell::Free;
            let [down, right] = Direction::BOTH.map(|way| notation.flag(may_turn || direction == way));
            code.with("may_turn", notation.flag(may_turn)).with("may_go_down", down).with("may_go_right", right);
        }
    }
}
