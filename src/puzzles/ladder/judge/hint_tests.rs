//! Hints for programs that are not the gallery's own.

use crate::engine::puzzle::Options;
use crate::ladder::Ladder;
use crate::ladder::mistakes::swaps_needed;
use crate::programs::judge::testing::{answering, judged};
use crate::programs::judge::{Judged, Opinion, Session};

/// A call of a search for exactly `placed + left` rungs.
#[derive(Clone, Copy)]
struct Call {
    odd: usize,
    placed: usize,
    left: usize,
    last_gap: usize,
}

type GivesUp = fn(Call) -> bool;

fn search(ladder: &mut Ladder, from: usize, mut call: Call, gives_up: GivesUp) -> bool {
    call.odd = ladder.odd_gaps();
    let ends: Vec<u8> = ladder.destinations().iter().map(|&line| line as u8 - 1).collect();
    if gives_up(call) || swaps_needed(&ends) > call.left {
        return false;
    }
    call.left == 0
        || (from..ladder.slot_count()).any(|index| {
            let slot = ladder.slot(index);
            if ladder.obstacle(slot).is_some() {
                return false;
            }
            ladder.place(slot);
            let next = Call { placed: call.placed + 1, left: call.left - 1, last_gap: slot.column, ..call };
            let found = search(ladder, index + 1, next, gives_up);
            ladder.remove(slot);
            found
        })
}

fn hints_for(gives_up: GivesUp) -> Vec<&'static str> {
    let mut report = judged(Session::new::<Ladder>(1), |text| {
        let mut ladder = Ladder::parse(text).unwrap();
        let repairs = |&left: &usize| search(&mut ladder, 0, Call { odd: 0, placed: 0, left, last_gap: 0 }, gives_up);
        answering((0..=3).find(repairs).map_or(-1, |rungs| rungs as i64))
    });
    report.faults.remove(0).hints
}

#[test]
fn the_odd_gap_rule_is_hinted_in_each_of_its_forms() {
    let prunings: [(&str, GivesUp); 5] = [
        ("against the budget", |call| call.odd + call.placed > 3),
        ("against the budget, after the walk", |call| call.left > 0 && call.odd + call.placed > 3),
        ("against the rungs left, before the walk", |call| call.odd > call.left),
        ("only as part of the walk", |call| call.left == 0 && call.odd > 0),
        ("as the first depth", |call| call.placed == 0 && call.odd > call.left),
    ];
    for (form, gives_up) in prunings {
        assert_eq!(hints_for(gives_up), ["prunes-odd-gaps"], "{form}");
    }
    let after_the_first_walk = |call: Call| call.placed == 0 && call.left > 0 && call.odd > 3;
    assert_eq!(hints_for(after_the_first_walk), ["rejects-odd-gaps"]);
}

#[test]
fn other_missed_repairs_are_not_blamed_on_it() {
    let others: [GivesUp; 2] = [|call| call.placed == 3, |call| call.placed == 2 && call.last_gap == 3];
    for gives_up in others {
        assert_eq!(hints_for(gives_up), [""; 0]);
    }
}

#[test]
fn a_right_answer_is_blamed_on_no_mistake() {
    let opinion = |text: &str, answer, budget: &str| {
        let options = Options { budget: Some(budget.into()), ..Options::default() };
        let opinion = Opinion::of(Ladder::parse(text).unwrap(), Some(answer), &options).unwrap();
        (format!("{:?}", opinion.standing), opinion.expected, opinion.mistakes)
    };
    let four = "5 4 8\n1 1\n2 2\n3 3\n4 4\n";
    assert_eq!(opinion(four, 4, "unlimited"), ("Right".into(), Some(4), vec![]));
    assert_eq!(opinion(four, -1, "unlimited"), ("RightInContest".into(), Some(4), vec![]));
    assert_eq!(opinion(four, -1, "3"), ("Right".into(), Some(-1), vec![]));
    assert_eq!(opinion("2 1 2\n2 1\n", -1, "3"), ("Wrong".into(), Some(1), vec!["skips-first-slot"]));
}

#[test]
fn a_saved_ladder_keeps_the_order_of_its_rungs() {
    let text = "3 2 4\n2 2\n1 1\n";
    assert_eq!(Ladder::read_case(text).unwrap().text(), text);
}
