//! What the `backtracking` listings and their wrong variants hold.

use super::At;
use crate::engine::code::CodeWriter;
use crate::engine::spot::Spot;
use crate::engine::trace::Event as _;
use crate::ladder::Event;
use crate::ladder::mistakes::Flaw;

pub(super) fn write(at: &At, code: &mut CodeWriter) {
    match at.event {
        Event::Done { .. } => {}
        Event::Deepen { depth } => _ = code.call("solve", "deepen").with("depth", depth),
        _ => write_searches(at, code.call("solve", "in-solve").with("depth", at.depth)),
    }
}

fn write_searches(at: &At, code: &mut CodeWriter) {
    let waiting = waiting(at).iter().map(|&rung| ("in-search", Some(rung)));
    let mut newest = None;
    for (placed, (tag, slot)) in waiting.chain([(at.event.tag(), at.event.slot())]).enumerate() {
        let first = usize::from(at.flaw == Some(Flaw::SkipsFirstSlot));
        let start = newest.map_or(first, |rung| at.ladder.index_of(rung) + 1);
        code.call("search", tag);
        if at.flaw != Some(Flaw::RestartsEachLevel) {
            code.with("start", start);
        }
        code.with("remaining", at.depth - placed);
        if at.flaw == Some(Flaw::CarriesStartGap) {
            code.with("left", newest.map_or(1, |rung| own(at, rung).column));
        }
        if let Some(slot) = slot {
            let Spot { row, column } = own(at, slot);
            code.with("slot", at.ladder.index_of(slot)).with("row", row).with("column", column);
        }
        newest = slot;
    }
}

/// The rungs whose calls are waiting for a deeper one.
fn waiting<'a>(at: &At<'a>) -> &'a [Spot] {
    let all_but_newest = at.added.len().saturating_sub(1);
    match (at.flaw, at.event) {
        // Its round of one rung fills the ladder, so no later round gets below its first call.
        (Some(Flaw::ForgetsToRemove), Event::Check { .. }) => &at.added[all_but_newest..],
        (Some(Flaw::ForgetsToRemove), _) => &[],
        (_, Event::Place { .. }) => &at.added[..all_but_newest],
        _ => at.added,
    }
}

/// A slot by the program's own indices.
fn own(at: &At, slot: Spot) -> Spot {
    if at.widened { Spot::new(slot.row - 1, 2 * slot.column - 1) } else { slot }
}
