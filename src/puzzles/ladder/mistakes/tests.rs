//! A mistake is stepped like any other run: its calls and its coarse moves are those of its real search.

use std::ops::Range;

use num_bigint::BigUint;

use super::{Flaw, record, trace};
use crate::engine::run::Mistaken;
use crate::engine::spot::Spot;
use crate::engine::trace::plain_run::{PlainRun, callees, events_of, root};
use crate::engine::trace::{Branch, Calls, Counter, Trace};
use crate::ladder::{Algorithm, Budget, Check, Event, Ladder};

/// A mistake's own counterexample shows its flaw, and these add a run that fails, one that needs no rung and a longer one.
const LADDERS: [&str; 3] = ["5 1 1\n1 1\n", "2 0 1\n", "4 2 3\n1 1\n2 2\n"];

/// Its label, spot and steps. The steps tell which calls it is inside.
type Call = (String, Option<Spot>, Range<BigUint>);

fn calls_below(calls: &mut dyn Calls, parent: &Branch) -> Vec<Call> {
    let mut all = Vec::new();
    for (call, about) in callees(calls, parent) {
        all.push((about.label, about.spot, call.steps.clone()));
        all.extend(calls_below(calls, &call));
    }
    all
}

fn all_calls(trace: &Trace<Event>) -> Vec<Call> {
    calls_below(&mut *trace.0.calls().unwrap(), &root(trace.length()))
}

#[test]
fn a_mistake_has_the_calls_and_the_moves_of_its_real_search() {
    for mistake in Ladder::MISTAKES {
        for ladder in LADDERS.into_iter().chain([mistake.counterexample]).map(|text| Ladder::parse(text).unwrap()) {
            let (stepped, real) = (trace(&ladder, mistake.flaw).unwrap(), record(&ladder, mistake.flaw).unwrap());
            assert_eq!(all_calls(&stepped), all_calls(&real), "{}", mistake.id);

            let events = events_of(&real);
            let opened = events.iter().filter(|event| matches!(event, Event::Deepen { .. } | Event::Place { .. }));
            assert_eq!(all_calls(&real).len(), opened.count(), "{}", mistake.id);
            let plain = PlainRun::new(
                &events,
                &[
                    (Counter::Placements, |event| matches!(event, Event::Place { .. })),
                    (Counter::Checks, |event| matches!(event, Event::Check { .. })),
                ],
            );
            plain.assert_steps(&stepped);
            plain.assert_breakpoints(&stepped, &["deepen", "skip", "place", "check", "remove", "done"], ladder.slots());
        }
    }
}

#[test]
fn restarting_checks_each_set_of_rungs_once_for_each_of_its_orders() {
    let checks = |trace: Trace<Event>| u64::try_from(trace.total(Counter::Checks).unwrap()).unwrap();
    // Four swaps need four rungs, so every round runs to its end.
    let ladder = Ladder::parse("10 4 30\n1 1\n1 3\n1 5\n1 7\n").unwrap();
    let up_to = |rungs| checks(ladder.trace(Algorithm::Backtracking, Budget::Rungs(rungs), Check::EarlyExit).unwrap());
    let ordered = up_to(1) + 2 * (up_to(2) - up_to(1)) + 6 * (up_to(3) - up_to(2));
    assert_eq!(checks(trace(&ladder, Flaw::RestartsEachLevel).unwrap()), ordered);
}
