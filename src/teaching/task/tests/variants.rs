//! What a variant has in common with its puzzle. `tests/node/tasks.test.js` holds variants to their released values.

use itertools::Itertools;
use num_bigint::BigUint;

use super::brute::{Map, Sketch};
use super::{SMALL, TOWN, city, empty_city, ladder, stage};
use crate::city::City;
use crate::ladder::{Event, Ladder};
use crate::teaching::question::Ask;
use crate::teaching::task::{Stage, Task, Tasked};

const ANSWER: Task = Task::Answer { of: None };

fn variants<P: Tasked>(on: &Stage<P>, task: &Task) -> Vec<(Stage<P>, Task)> {
    (0..30).map(|seed| on.variant(task, seed).unwrap()).collect()
}

fn distinct<P: Tasked>(variants: &[(Stage<P>, Task)]) -> usize {
    variants.iter().unique_by(|(own, task)| format!("{} {} {task:?}", own.puzzle.to_text(), own.step)).count()
}

fn has_about_as_many_routes(one: &Map, other: &Map) -> bool {
    one.routes(&[]) <= 2 * other.routes(&[]) && other.routes(&[]) <= 2 * one.routes(&[])
}

#[test]
fn a_ladder_keeps_its_size_its_number_of_rungs_and_its_answer() {
    for text in [SMALL, "5 3 5\n1 1\n2 2\n2 4\n", "5 4 4\n1 1\n1 3\n2 2\n2 4\n"] {
        let variants = variants(&ladder(text), &ANSWER);
        assert!(distinct(&variants) >= 22, "{text}");
        for own in variants.iter().map(|(own, _)| own.puzzle.to_text()) {
            assert_ne!(own, text);
            assert_eq!(own.lines().next(), text.lines().next());
            assert_eq!(Sketch::read(&own).answer(), Sketch::read(text).answer());
        }
    }
}

#[test]
fn a_city_keeps_its_walls_and_signs_about_as_many_routes_and_a_task_that_can_be_done() {
    let map = Map::read(TOWN);
    let stock = |map: &Map| (map.0.len(), map.0.concat().into_iter().sorted().collect_vec());
    let counts = Task::Predict { ask: Ask::Counts, token: None, only: None };
    for (task, step) in [(Task::Table, 0), (Task::Routes { target: 3 }, 0), (counts, 12)] {
        let on = stage::<City>(TOWN, "table", step);
        let variants = variants(&on, &task);
        assert!(distinct(&variants) >= 28);
        for (own, own_task) in variants {
            let drawn = Map::read(&own.puzzle.to_text());
            assert_eq!((stock(&drawn), &own.step), (stock(&map), &on.step));
            assert!(has_about_as_many_routes(&drawn, &map));
            assert_eq!(own.pose(&own_task).unwrap().added.len(), on.pose(&task).unwrap().added.len());
            assert!(step == 0 || drawn.0[2][2] == 2);
        }
    }
}

#[test]
fn the_same_question_is_asked_near_the_same_step_and_a_finished_run_stays_finished() {
    let task = Task::Predict { ask: Ask::NextSlot, token: None, only: None };
    let on =
        (11..30).map(|step| stage::<Ladder>(SMALL, "backtracking", step)).find(|on| on.pose(&task).is_ok()).unwrap();
    for (own, _) in variants(&on, &task) {
        let steps = own.run().unwrap().steps(&own.step, 2);
        assert!(matches!(steps[1].event.of_algorithm(), Some(Event::Place { .. })));
        assert!(own.step <= &on.step + 40u8 && on.step <= own.step + 40u8);
    }
    for (own, _) in variants(&Stage { step: BigUint::from(10u8).pow(3999) - 1u8, ..on }, &Task::Repair) {
        assert_eq!(&own.step + 1u8, *own.run().unwrap().length());
    }
}

#[test]
fn there_is_none_where_no_other_puzzle_is_like_the_one_given() {
    assert!(city(&empty_city(4)).variant(&Task::Table, 1).is_none());
    assert!(ladder("4 0 4\n").variant(&ANSWER, 1).is_none());
    assert!(ladder(SMALL).variant(&Task::Program, 1).is_none());
}

/// Mulberry32 as it is published. It gives a whole number below `count`.
fn mulberry(mut state: u32) -> impl FnMut(usize) -> usize {
    move |count| {
        state = state.wrapping_add(0x6d2b_79f5);
        let mut bits = (state ^ (state >> 15)).wrapping_mul(state | 1);
        bits ^= bits.wrapping_add((bits ^ (bits >> 7)).wrapping_mul(bits | 0x3d));
        (f64::from(bits ^ (bits >> 14)) / 2f64.powi(32) * count as f64) as usize
    }
}

#[test]
fn a_variant_is_what_the_format_describes() {
    let map = Map::read(TOWN);
    let map_of = |cells: &[usize]| Map(cells.chunks(map.0[0].len()).map(Vec::from).collect());
    for seed in [0, 1, u32::MAX] {
        let (mut below, mut cells) = (mulberry(seed), map.0.concat());
        for _ in 0..200 {
            let marked = cells.iter().positions(|&cell| cell != 0).collect_vec();
            let mut swapped = cells.clone();
            swapped.swap(marked[below(marked.len())], 1 + below(cells.len() - 2));
            if has_about_as_many_routes(&map_of(&swapped), &map) {
                cells = swapped;
            }
        }
        assert_eq!(Map::read(&city(TOWN).variant(&ANSWER, seed).unwrap().0.puzzle.to_text()), map_of(&cells));
    }
}
