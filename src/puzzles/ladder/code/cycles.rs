//! What the `cycles` listings hold.

use super::At;
use crate::engine::code::CodeWriter;
use crate::engine::trace::Event as _;
use crate::ladder::Event;
use crate::ladder::cycles::cycles_of;
use crate::ladder::cycles::wires::{Swap, swaps};

pub(super) fn write(at: &At, code: &mut CodeWriter) {
    let cycles = cycles_of(at.ladder);
    let bound = |cycles: &[Vec<usize>]| cycles.iter().map(|cycle| cycle.len() - 1).sum::<usize>();
    match at.event {
        Event::Done { .. } => {}
        Event::Follow { token, line } => {
            code.call("solve", "in-following").call("follow_all", "follow").with("token", token).with("line", line);
        }
        Event::Cycle { tokens } => {
            let (so_far, cycle) = (cycles.partition_point(|cycle| cycle <= tokens), code.notation.numbers(tokens));
            code.call("solve", "bound").call("fewest_rungs", "cycle");
            code.with("bound", bound(&cycles[..so_far])).with("cycle", cycle);
        }
        Event::Bound { bound, .. } => _ = code.call("solve", "bound").with("bound", bound),
        _ => write_rounds(at, bound(&cycles), code),
    }
}

/// From the labelling on.
fn write_rounds(at: &At, bound: usize, code: &mut CodeWriter) {
    let (notation, swaps) = (code.notation, swaps(at.ladder));
    let record = |swap: &Swap| {
        let [first, second] = swap.wires.map(|wire| usize::from(wire) + 1);
        let fields = [("row", swap.slot.row), ("column", swap.slot.column), ("first", first), ("second", second)];
        notation.record("Slot", &fields)
    };
    let slots = notation.list(&swaps, record);
    let searching = !matches!(at.event, Event::Label { .. } | Event::Deepen { .. });
    code.call("solve", if searching { "in-solve" } else { at.event.tag() }).with("bound", bound).with("slots", &slots);
    if !matches!(at.event, Event::Label { .. }) {
        code.with("most", swaps.len().min(at.settings.budget.rungs())).with("depth", at.depth);
    }
    if !searching {
        return;
    }
    let waiting = at.added.iter().filter(|&&rung| Some(rung) != at.event.slot()).map(|&rung| ("in-search", Some(rung)));
    let mut start = 0;
    for (placed, (tag, slot)) in waiting.chain([(at.event.tag(), at.event.slot())]).enumerate() {
        code.call("search", tag).with("slots", &slots).with("start", start).with("remaining", at.depth - placed);
        if let Some(slot) = slot {
            let index = swaps.partition_point(|swap| swap.slot < slot);
            code.with("i", index).with("slot", record(&swaps[index]));
            start = swaps[index].resume;
        }
    }
}
