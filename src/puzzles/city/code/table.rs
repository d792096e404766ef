//! What the two tables' listings and their wrong variants hold.

use super::{At, call_with_size};
use crate::city::{Algorithm, City, Direction, Event, Rule};
use crate::engine::code::CodeWriter;
use crate::engine::spot::Spot;
use crate::engine::trace::Event as _;

pub(super) fn write(at: &At, code: &mut CodeWriter) {
    let spot @ Spot { row, column } = at.event.cell().unwrap_or(at.city.goal());
    let (tag, in_rows, in_columns) = match (at.event, row, column) {
        (Event::Done { .. }, ..) => ("done", false, false),
        (_, 0, 0) => ("start", false, false),
        (_, _, 0) => ("in-first-column", true, false),
        (_, 0, _) => ("in-first-row", false, true),
        _ => ("in-interior", true, true),
    };
    call_with_size(at, code, "solution", tag);
    let left_over_row = if tag == "in-first-row" { at.city.goal().row } else { row };
    if in_rows || (code.is_python() && left_over_row > 0) {
        code.with("row", left_over_row);
    }
    if in_columns || (code.is_python() && column > 0) {
        code.with("column", column);
    }
    match *at.event {
        Event::Done { answer } => _ = code.with("answer", answer),
        Event::Fill { down, right, rule, .. } if rule != Rule::Start => {
            code.call("fill", at.event.tag()).with("row", row).with("column", column);
            if at.algorithm == Algorithm::TableOutgoing {
                let [above, left] = Direction::BOTH.map(|direction| {
                    City::before(spot, direction).and_then(|from| at.state.stored.counts(from)[direction as usize])
                });
                code.with("above", above.unwrap_or_default()).with("left", left.unwrap_or_default());
                if rule == Rule::Sum {
                    code.with("total", down);
                }
            } else if rule == Rule::Sum {
                code.with("above", down).with("left", right);
            }
        }
        _ => {}
    }
}
