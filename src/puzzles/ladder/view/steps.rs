//! What each step of an algorithm or a mistake puts on the ladder.

use super::contents::{Contents, Emphasis, Mark, Route, Tone};
use super::walk::Walk;
use crate::engine::run::{Moment, Variant};
use crate::engine::spot::Spot;
use crate::ladder::cycles::wires::swaps;
use crate::ladder::mistakes::FlawedLadder;
use crate::ladder::{Algorithm, Event, Ladder, Prune};

/// The rungs in place, with the tokens' routes as this program walks them.
fn walked(given: &Ladder, variant: Variant<Ladder>, added: &[Spot]) -> Contents {
    let Some(flaw) = variant.flaw else { return Contents::of_rungs(given, added.to_vec(), Vec::new()) };
    let held = FlawedLadder::new(given, flaw).with(added);
    Contents {
        added: added.to_vec(),
        routes: Route::all(given, &|row, line| held.cross(row, line)),
        marks: given.slots().filter(|&slot| held.imagines(slot)).map(|slot| (slot, Mark::Imagined)).collect(),
        ..Contents::default()
    }
}

pub(super) fn walk(given: &Ladder, variant: Variant<Ladder>, moment: &Moment<Event>) -> Option<Walk> {
    let inner = moment.inner?;
    Walk::at(&walked(given, variant, &moment.state.added).routes, inner)
}

pub(super) fn contents(given: &Ladder, variant: Variant<Ladder>, moment: &Moment<Event>) -> Contents {
    let (mut contents, event) = (walked(given, variant, &moment.state.added), &moment.step.event);
    contents.repaired = matches!(event, Event::Done { answer } if *answer >= 0);
    let counts_cycles = variant.settings.prune == Prune::Cycles && matches!(event, Event::Cut { .. });
    contents.arcs = counts_cycles || variant.settings.algorithm == Algorithm::Cycles;
    contents.marks.extend(marks(given, event));
    match moment.inner.and_then(|inner| Walk::at(&contents.routes, inner)) {
        Some(Walk { token, row, .. }) => {
            contents.routes.truncate(token);
            contents.routes[token - 1].emphasis = Emphasis::Strong;
            contents.routes[token - 1].passed = [row - 1, row];
        }
        None => send_tokens(event, &mut contents),
    }
    contents
}

fn send_tokens(event: &Event, contents: &mut Contents) {
    let mut send = |first: usize, last: usize, strong: Option<usize>| {
        for (route, token) in contents.routes.iter_mut().zip(1..) {
            if token > last {
                route.emphasis = Emphasis::Dim;
            } else if token >= first {
                route.passed[0] = 0;
                route.emphasis = if strong == Some(token) { Emphasis::Strong } else { Emphasis::Plain };
            }
        }
    };
    match *event {
        Event::Check { walked, miss, .. } => send(1, walked, miss.map(|miss| miss.token)),
        Event::Cut { .. } => send(1, Ladder::MAX_LINES, None),
        Event::Follow { token, .. } => {
            send(token, token, Some(token));
            // Where the later tokens end is for the next steps to tell.
            contents.routes.truncate(token);
        }
        Event::Cycle { ref tokens } => contents.pick_out(tokens),
        _ => {}
    }
}

fn marks(given: &Ladder, event: &Event) -> Vec<(Spot, Mark)> {
    let here = |marks: &[Mark]| marks.iter().filter_map(|&mark| Some((event.slot()?, mark))).collect::<Vec<_>>();
    match *event {
        Event::Skip { obstacle, .. } => {
            let in_the_way = (event.slot() != Some(obstacle)).then_some((obstacle, Mark::Fault));
            in_the_way.into_iter().chain(here(&[Mark::Current, Mark::Refused])).collect()
        }
        Event::Place { .. } => here(&[Mark::Placed]),
        Event::Remove { .. } => here(&[Mark::Lifted]),
        Event::Prune { wires, .. } => here(&[Mark::Current, Mark::Wires(wires, Tone::Wrong)]),
        Event::Swap { wires, .. } => here(&[Mark::Placed, Mark::Wires(wires, Tone::Tried)]),
        Event::Reject { touching } => touching.map(|slot| (slot, Mark::Fault)).into(),
        Event::List { .. } => given.free_slots().map(|slot| (slot, Mark::Free)).collect(),
        Event::Label { .. } => swaps(given)
            .into_iter()
            .map(|swap| {
                let tone = if swap.is_earliest(0) { Tone::Current } else { Tone::Quiet };
                (swap.slot, Mark::Wires(swap.wires.map(|wire| usize::from(wire) + 1), tone))
            })
            .collect(),
        _ => Vec::new(),
    }
}
