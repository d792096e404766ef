//! Moves, hints and challenges.

use itertools::Itertools;

use super::{TOWN, empty_city, spots};
use crate::city::City;
use crate::engine::board::tests::{city, ladder, random};
use crate::engine::spot::Spot;
use crate::ladder::Ladder;
use crate::teaching::task::moves::Headway;
use crate::teaching::task::{Attempt, Goal, Refusal, Task, Tasked, Unfit, play};

/// Follows the hints to the end, and gives them.
fn hints<P: Tasked>(puzzle: &P, goal: &Goal, first: &[Spot]) -> Vec<Spot> {
    let mut clicks = first.to_vec();
    loop {
        let standing = goal.standing(puzzle, &play(puzzle, &clicks).moves).unwrap();
        let Some(hint) = standing.hint else {
            assert_eq!(standing.headway, Headway::Solved);
            return clicks.split_off(first.len());
        };
        assert!(!clicks[first.len()..].contains(&hint), "{hint:?} is hinted twice after {first:?}");
        clicks.push(hint);
    }
}

#[test]
fn hints_solve_a_challenge_and_never_reverse_themselves() {
    let taken_back = hints(&ladder(), &ladder().challenge(0).unwrap(), &spots(&[(3, 3), (1, 1)]))[0];
    assert_eq!(taken_back, Spot::new(3, 3));
    let (mut rng, mut solved) = (fastrand::Rng::with_seed(1), 0);
    for seed in 0..300 {
        let first = (0..rng.usize(0..6)).map(|_| Spot::new(rng.usize(0..7), rng.usize(0..5))).collect_vec();
        let (ladder, city) = (random(&ladder(), 6, 5, rng.u8(0..60), seed), random(&city(), 4, 5, rng.u8(0..60), seed));
        solved += ladder.challenge(seed).map(|goal| hints(&ladder, &goal, &first)).iter().count();
        solved += city.challenge(seed).map(|goal| hints(&city, &goal, &first)).iter().count();
    }
    assert!(solved > 300);
}

#[test]
fn hints_lead_to_a_right_answer_to_a_teachers_task() {
    let on = super::city(TOWN);
    for task in (0..6).map(|target| Task::Routes { target }) {
        let (first, model) = (spots(&[(0, 1), (3, 2)]), on.pose(&task).unwrap().added);
        let clicks = [hints(&on.puzzle, &Goal { task: task.clone(), model }, &first), first].concat();
        assert!(on.mark(&task, &Attempt::Spots(play(&on.puzzle, &clicks).moves)).is_right());
    }
}

#[test]
fn a_click_that_does_nothing_says_why() {
    let on_ladder = |clicks: &[_]| play(&ladder(), &spots(clicks)).refusal;
    assert_eq!(on_ladder(&[(1, 3)]), Some(Refusal::Given));
    assert_eq!(on_ladder(&[(1, 2)]), Some(Refusal::Forbidden));
    assert_eq!(on_ladder(&[(3, 1), (3, 2)]), Some(Refusal::Forbidden));
    assert_eq!(on_ladder(&[(3, 1), (3, 2), (3, 1), (3, 2)]), None);
    let on_city = |click| play(&city(), &spots(&[click])).refusal;
    let forbidden = Some(Refusal::Forbidden);
    assert_eq!([(0, 0), (2, 3), (2, 0), (1, 1)].map(on_city), [forbidden, forbidden, Some(Refusal::Given), None]);
}

#[test]
fn a_repair_that_is_too_long_is_told_from_a_failure() {
    let ladder = Ladder::parse("2 1 4\n1 1\n").unwrap();
    let goal = ladder.challenge(0).unwrap();
    let after = |rungs| goal.standing(&ladder, &spots(&[(2, 1), (3, 1), (4, 1)][..rungs])).unwrap().headway;
    assert_eq!([0, 1, 2, 3].map(after), [Headway::Open, Headway::Solved, Headway::Overshot, Headway::Wasteful]);
}

#[test]
fn a_challenge_counts_past_the_modulus_but_not_past_what_can_be_read() {
    let large = City::parse(&empty_city(20)).unwrap();
    let goal = large.challenge(0).unwrap();
    let after = |walls: &[Spot]| goal.standing(&large, walls).map(|it| (it.headway, it.tally.to_string())).unwrap();
    assert_eq!(after(&[]), (Headway::Open, "35345263800".into()));
    assert_eq!(after(&spots(&[(0, 1), (1, 0)])), (Headway::Overshot, "0".into()));
    let (headway, tally) = after(&goal.model);
    assert_eq!((headway, Task::Routes { target: tally.parse().unwrap() }), (Headway::Solved, goal.task.clone()));
    assert_eq!(City::parse(&empty_city(40)).unwrap().challenge(0), Err(Unfit::CountTooLarge));
}
