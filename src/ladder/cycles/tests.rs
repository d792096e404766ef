//! Small ladders never reach the later stages of the solver by themselves, so these tests start there.

use itertools::Itertools;
use proptest::prelude::*;

use super::crossings::Crossings;
use super::search::Search;
use super::wires::{Goals, swaps};
use super::{Bounds, Patience, Stage, Unsettled, repair, repair_in_stages, stuck_token};
use crate::ladder::fixtures::{drawn, first_repair, ladders, scattered};
use crate::ladder::{Algorithm, Budget, Check, Event, Ladder};
use crate::trace::Event as _;
use crate::trace::plain_run::seeded;

/// Wide ladders with few enough free slots for the slow solver. Half of them are a repaired ladder less some rungs.
fn wide_ladders() -> impl Strategy<Value = Ladder> {
    let dense =
        (9..=10usize, 2..=8usize, any::<u64>()).prop_map(|(lines, rows, seed)| scattered(lines, rows, rows * 3, seed));
    let undone = (9..=10usize, 0..=7usize, any::<u64>()).prop_map(|(lines, missing, seed)| {
        let mut ladder = Ladder::new(lines, 8).unwrap();
        for rung in scattered(lines, 4, usize::MAX, seed).rungs() {
            ladder.place(rung);
            ladder.place(crate::Spot::new(9 - rung.row, rung.column));
        }
        let mut rungs: Vec<_> = ladder.rungs().collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut rungs);
        for &rung in &rungs[..missing] {
            ladder.remove(rung);
        }
        ladder
    });
    prop_oneof![dense, undone]
}

fn assert_every_group_size(ladder: &Ladder) {
    let (lines, goals, swaps) = (ladder.lines(), Goals::of(ladder), swaps(ladder));
    let expected = first_repair(ladder);
    for group_size in 1..=lines.min(5) {
        let crossings = Crossings::new(lines, &goals, &swaps, group_size);
        let needed = crossings.rungs_needed(&goals, 0);
        if let Some(expected) = &expected {
            assert!(needed.is_some_and(|needed| needed <= expected.len()), "groups of {group_size} ask too much");
        }
        if group_size == lines {
            assert_eq!(needed, expected.as_ref().map(Vec::len), "one group of all the tokens is exact");
        }

        // One search serves every pass, so that each meets the failures that the earlier ones remembered.
        let mut search = Search::new(lines, goals, &swaps);
        (search.crossings, search.effort) = (Some(crossings), u64::MAX);
        let any = search.repair(Search::ANY).unwrap();
        assert_eq!(any.is_some(), expected.is_some());
        assert!(any.is_none_or(|any| ladder.with(&any).destinations().into_iter().eq(1..=lines)));
        let mut depths = (lines - goals.cycles(lines).count..=swaps.len()).step_by(2);
        assert_eq!(depths.find_map(|rungs| search.repair(rungs).unwrap()), expected, "groups of {group_size}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn tables_of_any_group_size_keep_the_first_repair(ladder in ladders(2..=6, 1..=12)) {
        assert_every_group_size(&ladder);
    }

    #[test]
    fn a_stage_may_run_out_of_effort_at_any_point(
        ladder in ladders(4..=6, 4..=12),
        efforts in prop::array::uniform4(0..200u64),
        budget in 0..=14usize,
    ) {
        let stages = [
            Stage { table_bytes: 0, effort_to_settle: 0, effort: efforts[0] },
            Stage { table_bytes: 1, effort_to_settle: 0, effort: efforts[1] },
            Stage { table_bytes: 5000, effort_to_settle: efforts[2], effort: efforts[2] },
            Stage { table_bytes: 1 << 20, effort_to_settle: efforts[3] * 10, effort: u64::MAX },
        ];
        let expected = first_repair(&ladder);
        let mut reports = Vec::new();
        let found = repair_in_stages(&ladder, budget, &stages, &mut |bounds| reports.push(bounds));
        prop_assert_eq!(found, Ok(expected.clone().filter(|repair| repair.len() <= budget)));
        prop_assert!(reports.is_sorted_by_key(|bounds| bounds.at_least));
        let fewest = expected.map_or(usize::MAX, |repair| repair.len());
        for Bounds { at_least, at_most } in reports {
            prop_assert!((at_least..=at_most.unwrap_or(usize::MAX)).contains(&fewest));
        }
    }

    #[test]
    fn a_stuck_token_has_no_way_home(ladder in ladders(2..=5, 1..=4)) {
        let repaired = ladder.free_slots().powerset().filter_map(|added| {
            let mut ladder = ladder.clone();
            added.into_iter().all(|rung| ladder.add(rung).is_ok()).then(|| ladder.destinations())
        });
        let outcomes: Vec<Vec<usize>> = repaired.collect();
        let stuck = (1..=ladder.lines()).find(|&token| outcomes.iter().all(|ends| ends[token - 1] != token));
        prop_assert_eq!(stuck_token(&ladder), stuck);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn groups_of_five_work_on_ten_lines(ladder in wide_ladders()) {
        assert_every_group_size(&ladder);
    }
}

/// Starting one swap earlier each time, a search meets its last failure. With no tables it remembers none.
#[test]
fn remembered_failures_never_hide_a_repair() {
    let mut repaired = 0;
    for seed in 0..300 {
        let ladder = scattered(7, 16, 15 + seed % 16, seed as u64);
        let (goals, swaps) = (Goals::of(&ladder), swaps(&ladder));
        let rungs = 7 - goals.cycles(7).count + 2;
        let [forgetful, remembering] = [None, Some(Crossings::new(7, &goals, &swaps, 1))].map(|crossings| {
            let mut search = Search::new(7, goals, &swaps);
            (search.crossings, search.effort) = (crossings, u64::MAX);
            (0..swaps.len()).rev().find(|&from| search.finish(rungs, from).unwrap())
        });
        assert_eq!(remembering, forgetful, "seed {seed}");
        repaired += usize::from(forgetful.is_some());
    }
    assert!(repaired > 150, "most of these ladders should have a repair to find");
}

#[test]
fn brief_patience_gives_up_on_a_hard_ladder() {
    let ladder = Ladder::new(32, 200).unwrap().with(&scattered(32, 32, usize::MAX, 1).rungs().collect_vec());
    let Err(Unsettled(bounds)) = repair(&ladder, usize::MAX, Patience::Brief, &mut |_| {}) else {
        panic!("this ladder is far too hard for one frame");
    };
    assert!(bounds.at_least >= 32 - super::cycles_of(&ladder).len());
}

fn outline(ladder: &Ladder, budget: Budget) -> String {
    let trace = ladder.trace(Algorithm::Cycles, budget, Check::default()).unwrap();
    let brief = |event: Event| match (&event, event.slot()) {
        (Event::Deepen { depth }, _) => format!("deepen{depth}"),
        (Event::Prune { reason, .. }, Some(slot)) => format!("{reason:?}({},{})", slot.row, slot.column),
        (_, Some(slot)) => format!("{}({},{})", event.tag(), slot.row, slot.column),
        _ => event.tag().into(),
    };
    trace.steps(&0u8.into(), usize::MAX).into_iter().map(|step| brief(step.event)).join(" ")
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
