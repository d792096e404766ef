use itertools::Itertools;
use proptest::prelude::*;

use super::{Patience, plain, repair};
use crate::engine::trace::Event as _;
use crate::engine::trace::plain_run::{events_of, seeded};
use crate::ladder::fixtures::{drawn, first_repair, ladders};
use crate::ladder::{Algorithm, Budget, Check, Event, Ladder};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_plain_search_finds_the_first_repair(ladder in ladders(2..=5, 1..=6)) {
        prop_assert_eq!(plain::repair(&ladder, usize::MAX), first_repair(&ladder));
    }

    #[test]
    fn the_tuned_search_is_the_plain_one(ladder in ladders(4..=10, 8..=30), budget in 0..=7usize) {
        prop_assert_eq!(repair(&ladder, budget, Patience::Long, &mut |_| {}), Ok(plain::repair(&ladder, budget)));
    }
}

fn outline(ladder: &Ladder, budget: Budget) -> String {
    let trace = ladder.trace(Algorithm::Cycles, budget, Check::default()).unwrap();
    let brief = |event: Event| match (&event, event.slot()) {
        (Event::Deepen { depth }, _) => format!("deepen{depth}"),
        (Event::Prune { reason, .. }, Some(slot)) => format!("{reason:?}({},{})", slot.row, slot.column),
        (_, Some(slot)) => format!("{}({},{})", event.tag(), slot.row, slot.column),
        _ => event.tag().into(),
    };
    events_of(&trace).into_iter().map(brief).join(" ")
}

/// Links hold step numbers, so a change here breaks links that people have shared.
#[test]
fn the_teaching_trace_keeps_its_numbering() {
    let staircase = drawn(4, 5, &[(1, 1), (2, 2), (4, 3)]);
    let start = "follow follow follow follow cycle bound";
    assert_eq!(outline(&staircase, Budget::Rungs(2)), format!("{start} done"));
    assert_eq!(
        outline(&staircase, Budget::default()),
        format!("{start} label deepen3 swap(1,3) DeadEnd(3,1) swap(3,2) swap(4,1) check done")
    );
    let needs_a_join = drawn(4, 6, &[(3, 1), (4, 2), (5, 3), (6, 1)]);
    assert_eq!(
        outline(&needs_a_join, Budget::Unlimited),
        "follow follow follow follow cycle cycle bound label \
         deepen2 Joins(1,1) Joins(1,2) DeadEnd(1,3) DeadEnd(6,3) \
         deepen4 DeadEnd(1,1) swap(1,2) swap(2,1) Joins(2,3) swap(5,1) swap(6,3) check done"
    );
}
