//! Small ladders never reach the later stages of the solver by themselves, so these tests start there.

use itertools::Itertools;
use proptest::prelude::*;

use super::crossings::Crossings;
use super::halves::{self, Halves};
use super::search::{Search, Table};
use super::{Bounds, Patience, Stage, Unsettled, beam, repair, repair_in_stages, slots, stuck_token};
use crate::Spot;
use crate::engine::trace::plain_run::seeded;
use crate::ladder::Ladder;
use crate::ladder::cycles::cycles_of;
use crate::ladder::cycles::wires::{Goals, swaps};
use crate::ladder::fixtures::{first_repair, ladders, scattered};

/// Wide ladders with few enough free slots for the slow solver. Half of them are a repaired ladder less some rungs.
fn wide_ladders() -> impl Strategy<Value = Ladder> {
    let dense =
        (9..=10usize, 2..=8usize, any::<u64>()).prop_map(|(lines, rows, seed)| scattered(lines, rows, rows * 3, seed));
    let undone = (9..=10usize, 0..=7usize, any::<u64>()).prop_map(|(lines, missing, seed)| {
        let mut ladder = Ladder::new(lines, 8).unwrap();
        for rung in scattered(lines, 4, usize::MAX, seed).rungs() {
            ladder.place(rung);
            ladder.place(Spot::new(9 - rung.row, rung.column));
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

/// Whether these rungs keep to the rules, and send every token home.
fn repairs(ladder: &Ladder, added: &[Spot]) -> bool {
    ladder.try_with(added).is_some_and(|whole| whole.first_miss().is_none())
}

/// Full rows laid like bricks. As many rows as lines reverse the tokens.
fn bricks(lines: usize, rows: usize, full: std::ops::Range<usize>) -> Ladder {
    let ladder = Ladder::new(lines, rows).unwrap();
    ladder.with(
        &ladder.slots().filter(|slot| full.contains(&slot.row) && (slot.row + slot.column) % 2 == 0).collect_vec(),
    )
}

/// The pairs of tokens that end in the wrong order. Between empty rows, each needs a rung of its own.
fn inversions(ladder: &Ladder) -> usize {
    ladder.destinations().into_iter().array_combinations().filter(|[left, right]| left > right).count()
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
        (search.tables, search.effort) = (vec![Box::new(crossings) as Box<dyn Table>], u64::MAX);
        let any = search.repair(Search::ANY).unwrap();
        assert_eq!(any.is_some(), expected.is_some());
        assert!(any.is_none_or(|any| repairs(ladder, &slots(&any))));
        let mut depths = (lines - goals.cycles(lines).count..=swaps.len()).step_by(2);
        let found = depths.find_map(|rungs| search.repair(rungs).unwrap());
        assert_eq!(found.as_deref().map(slots), expected, "groups of {group_size}");
    }
    // With no effort to spare, the solver gets to its second table and its beam.
    let stages = [Stage { table_bytes: 56 << 20, effort_to_settle: 39, effort: 0 }];
    assert_eq!(repair_in_stages(ladder, usize::MAX, &stages, Patience::Long, &mut |_| {}), Ok(expected));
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
        let found = repair_in_stages(&ladder, budget, &stages, Patience::Long, &mut |bounds| reports.push(bounds.clone()));
        prop_assert_eq!(found, Ok(expected.clone().filter(|repair| repair.len() <= budget)));
        prop_assert!(reports.is_sorted_by_key(|bounds| bounds.at_least));
        let fewest = expected.map_or(usize::MAX, |repair| repair.len());
        for Bounds { at_least, at_most, added } in reports {
            prop_assert!((at_least..=at_most.unwrap_or(usize::MAX)).contains(&fewest));
            prop_assert!(at_most.is_none_or(|most| added.len() == most && repairs(&ladder, &added)));
        }
    }

    #[test]
    fn a_stuck_token_has_no_way_home(ladder in ladders(2..=5, 1..=4)) {
        let repaired = ladder.free_slots().powerset().filter_map(|added| Some(ladder.try_with(&added)?.destinations()));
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

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn halves_are_the_general_table(ladder in ladders(9..=10, 6..=20), seed in any::<u64>()) {
        let (mut goals, swaps) = (Goals::of(&ladder), swaps(&ladder));
        let (general, halves) = (Crossings::new(ladder.lines(), &goals, &swaps, 5), Halves::new(&ladder, &swaps, halves::LEFT));
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..300 {
            for from in 0..=swaps.len() {
                prop_assert_eq!(halves.rungs_needed(&goals, from), general.rungs_needed(&goals, from));
            }
            goals.swap([(); 2].map(|()| random.u8(..ladder.lines() as u8)));
        }
    }
}

#[test]
fn a_band_of_bricks_needs_a_rung_for_each_inversion() {
    for full in [1..11, 11..21, 9..16, 13..17] {
        let ladder = bricks(10, 30, full);
        let found = repair(&ladder, usize::MAX, Patience::Long, &mut |_| {}).unwrap().unwrap();
        assert!(repairs(&ladder, &found));
        assert_eq!(found.len(), inversions(&ladder));
    }
}

#[test]
fn the_first_beams_repair_the_largest_ladders() {
    let reversed = bricks(32, 200, 1..33);
    for (ladder, most) in [(reversed.clone(), inversions(&reversed)), (scattered(32, 200, 1500, 1), 48)] {
        let (goals, swaps) = (Goals::of(&ladder), swaps(&ladder));
        let found = beam::round(0).into_iter().filter_map(|settings| beam::repair(32, goals, &swaps, settings));
        let sizes = found.map(|mut found| {
            beam::trim(goals, &mut found);
            assert!(repairs(&ladder, &slots(&found)));
            found.len()
        });
        assert!(sizes.min().is_some_and(|size| size <= most));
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
            search.tables.extend(crossings.map(|table| Box::new(table) as Box<dyn Table>));
            search.effort = u64::MAX;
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
    assert!(bounds.at_least >= 32 - cycles_of(&ladder).len());
}
