//! What the `combinations` listings hold.

use super::At;
use crate::engine::code::CodeWriter;
use crate::engine::spot::Spot;
use crate::engine::trace::Event as _;
use crate::ladder::Event;

pub(super) fn write(at: &At, code: &mut CodeWriter) {
    let notation = code.notation;
    let slots = |slots: &[Spot]| notation.list(slots, |&slot| notation.spot("Slot", slot));
    let free: Vec<Spot> = at.ladder.free_slots().collect();
    let picks: Vec<usize> = at.added.iter().map(|rung| free.partition_point(|slot| slot < rung)).collect();
    code.global("slots", slots(&free)).global("picks", notation.numbers(&picks));
    match at.event {
        Event::Done { .. } => {}
        Event::List { .. } => _ = code.call("solve", "list"),
        Event::Deepen { depth } => _ = code.call("solve", "deepen").with("depth", depth),
        event => {
            code.call("solve", "in-solve").with("depth", at.depth);
            let mut start = 0;
            for (picked, pick) in picks.iter().enumerate() {
                code.call("choose", "in-choose").with("start", start).with("remaining", at.depth - picked);
                code.with("i", pick);
                start = pick + 1;
            }
            code.call("choose", "in-last-choose").with("start", start).with("remaining", 0);
            code.call("try_picks", event.tag()).with("chosen", slots(at.added));
        }
    }
}
