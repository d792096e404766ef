//! Marking, against brute force.

use std::collections::HashSet;
use std::mem::discriminant;

use itertools::{Itertools, chain, iproduct};
use num_bigint::BigUint;

use super::brute::{Map, Sketch, few_of};
use super::{SMALL, TOWN, city, empty_city, ladder, spots, stage};
use crate::city::City;
use crate::engine::spot::{Direction, Spot};
use crate::ladder::Ladder;
use crate::teaching::question::Ask;
use crate::teaching::task::mark::MarkVerdict::{Blank, Damaged, Right, Void, Wrong};
use crate::teaching::task::{Attempt, Derivation, Mark, Quantity, Reason, Stage, Task, Tasked, Unfit};

fn number(number: impl Into<i64>) -> Attempt {
    Attempt::Numbers(vec![Some(number.into())])
}

fn drawing(text: &str) -> Attempt {
    Attempt::Puzzle(text.into())
}

fn predict(ask: Ask) -> Task {
    Task::Predict { ask, token: None, only: None }
}

fn breaking(mistake: &str) -> Task {
    Task::Break { mistake: mistake.into() }
}

#[test]
fn every_smallest_repair_is_right_and_nothing_else() {
    let mut right = 0;
    for rungs in Sketch::samples(25) {
        let (on, slots, answer) = (ladder(&rungs.text()), rungs.slots(), rungs.answer());
        let fewest = rungs.fewest_of(&slots, 8);
        let unfit = [Unfit::NoRepair, Unfit::AlreadyDone].get((fewest + 1) as usize).copied();
        assert_eq!(on.pose(&Task::Repair).err(), unfit);
        for given in -1..=3 {
            assert_eq!(on.mark(&Task::Answer { of: None }, &number(given)).is_right(), given == answer);
        }
        for moves in few_of(&slots).filter(|_| fewest > 0) {
            let expected = moves.len() as i64 == fewest && rungs.is_repaired_by(&moves);
            assert_eq!(
                on.mark(&Task::Repair, &Attempt::Spots(moves.clone())).is_right(),
                expected,
                "{rungs:?} {moves:?}"
            );
            right += usize::from(expected);
        }
    }
    assert!(right > 20);
}

#[test]
fn just_the_targets_that_three_walls_reach_are_set() {
    for map in Map::samples(12) {
        let on = city(&map.text());
        let tries = few_of(&map.inner(&[0, 2])).map(|walls| (map.routes(&walls), walls)).collect_vec();
        for target in 0..=map.routes(&[]) + 1 {
            let task = Task::Routes { target };
            let expected = match tries.iter().find(|(left, _)| *left == target) {
                _ if target == map.routes(&[]) => Err(Unfit::AlreadyDone),
                Some((_, first)) => Ok((first.len(), target)),
                None => Err(Unfit::OutOfReach { moves: 3 }),
            };
            assert_eq!(on.pose(&task).map(|posing| (posing.added.len(), map.routes(&posing.added))), expected);
            for (found, walls) in tries.iter().take(40).filter(|_| expected.is_ok()).cloned() {
                let reason = (found != target).then_some(Reason::Routes { found });
                assert_eq!(on.mark(&task, &Attempt::Spots(walls)).reason, reason);
            }
        }
    }
}

/// Spoils each entry in turn, and gives what is said of it: its spot, its way, its right value and where that comes from.
fn faults<P: Tasked>(on: &Stage<P>, right: &[Vec<u32>]) -> Vec<(Spot, usize, u32, Derivation)> {
    let filled = right.iter().map(|cell| cell.iter().map(|&n| Some(i64::from(n))).collect_vec()).collect_vec();
    let posing = on.pose(&Task::Table).unwrap();
    assert_eq!(posing.model, Some(Attempt::Table(filled.clone())));
    assert!(on.mark(&Task::Table, &Attempt::Table(filled.clone())).is_right());
    let mut faults = Vec::new();
    for (at, cell) in posing.table.unwrap().cells.iter().enumerate().filter(|(_, cell)| !cell.given) {
        for (way, &value) in right[at].iter().enumerate() {
            let (mut spoilt, slip) = (filled.clone(), Some(i64::from(value) + 1));
            spoilt[at][way] = slip;
            spoilt[at + 1..].iter_mut().flatten().for_each(|later| *later = None);
            let reason = on.mark(&Task::Table, &Attempt::Table(spoilt)).reason;
            let Some(Reason::Entry { spot, entry, found, expected, derivation, .. }) = reason else {
                panic!("{reason:?}")
            };
            assert_eq!((spot, entry, expected, found), (cell.spot, way, value, slip));
            faults.push((spot, way, value, derivation));
        }
    }
    faults
}

#[test]
fn a_tables_first_wrong_entry_is_found_and_its_reason_adds_up() {
    let mut seen = HashSet::new();
    for map in Map::samples(12) {
        let (driven, outgoing) = (map.drive(), stage::<City>(&map.text(), "table-outgoing", 0));
        for (spot, way, value, derivation) in
            chain(faults(&city(&map.text()), &driven.arriving), faults(&outgoing, &driven.leaving))
        {
            let before = map.at(Spot::new((spot.row + way).wrapping_sub(1), spot.column.wrapping_sub(way)));
            let holds = match derivation {
                Derivation::Edge => before.is_none(),
                Derivation::Wall { .. } => before == Some(1),
                Derivation::Straight { .. } => before == Some(2),
                Derivation::Both { down, right, .. } => before == Some(0) && down + right == value,
                Derivation::Sum { above, left } => map.at(spot) == Some(0) && above + left == value,
                Derivation::Through => map.at(spot) == Some(2),
                Derivation::Walk { .. } => false,
            };
            assert!(holds, "{map:?} {spot:?} {derivation:?}");
            seen.insert(discriminant(&derivation));
        }
    }
    for rungs in Sketch::samples(6) {
        let lines = iproduct!(1..=rungs.rows, 1..=rungs.lines).map(|(row, token)| rungs.line_after(&[], token, row));
        for (spot, _, _, derivation) in
            faults(&ladder(&rungs.text()), &lines.map(|line| vec![line as u32]).collect_vec())
        {
            assert_eq!(derivation, Derivation::Walk { from: rungs.line_after(&[], spot.column, spot.row - 1) });
            seen.insert(discriminant(&derivation));
        }
    }
    assert_eq!(seen.len(), 7);
}

#[test]
fn a_prediction_is_held_to_the_next_step_and_a_count_to_the_whole_run() {
    let (arriving, routes) = (Map::read(TOWN).drive().arriving, Map::read(TOWN).routes(&[]) as u32);
    // Steps 0 to 7 fill the edges, and step 13 is cell (2, 2).
    let on = stage::<City>(TOWN, "table", 12);
    let [down, right] = [0, 1].map(|way| Some(i64::from(arriving[12][way])));
    let verdicts =
        [vec![down, right], vec![down, right.map(|n| n + 1)], vec![down, None], vec![None, None], vec![down]]
            .map(|numbers| on.mark(&predict(Ask::Counts), &Attempt::Numbers(numbers)).verdict);
    assert_eq!(verdicts, [Right, Wrong, Wrong, Blank, Damaged]);
    let only_right = Task::Predict { ask: Ask::Counts, token: None, only: Some(Direction::Right) };
    assert!(on.mark(&only_right, &Attempt::Numbers(vec![right])).is_right());
    let feed = |cells: &[_]| on.mark(&predict(Ask::Feeds), &Attempt::Spots(spots(cells))).is_right();
    assert!(feed(&[(2, 1), (1, 2)]) && !feed(&[(1, 2)]) && !feed(&[(2, 1), (1, 2), (1, 1)]));

    let calls: u32 = arriving.concat().iter().sum();
    for (of, count) in [(Quantity::Calls, calls), (Quantity::Routes, routes), (Quantity::Steps, 2 * calls + routes + 1)]
    {
        let posing = stage::<City>(TOWN, "dfs", 0).pose(&Task::Answer { of: Some(of) }).unwrap();
        assert_eq!(posing.model, Some(number(count)));
    }
}

#[test]
fn clearing_resizing_or_changing_the_puzzle_does_no_task() {
    let (on, home) = (ladder("3 3 4\n1 1\n3 2\n4 2\n"), Task::Draw { answer: 0 });
    let altered = Mark { verdict: Wrong, reason: Some(Reason::Altered) };
    for text in ["3 0 4\n", "3 2 4\n3 2\n4 2\n", "3 4 5\n1 1\n3 2\n4 2\n5 1\n"] {
        assert_eq!((Sketch::read(text).answer(), on.mark(&home, &drawing(text))), (0, altered));
    }
    assert!(on.mark(&home, &drawing("3 4 4\n1 1\n2 1\n3 2\n4 2\n")).is_right());
    assert_eq!(city(TOWN).mark(&Task::Draw { answer: 1 }, &drawing("1 1\n0\n")), altered);
    for spot in spots(&[(0, 0), (3, 4), (1, 3), (9, 0)]) {
        let mark = city(TOWN).mark(&Task::Routes { target: 0 }, &Attempt::Spots(vec![spot]));
        assert_eq!(mark.reason, Some(Reason::Forbidden { spot }));
    }
    let adds = |text| ladder("3 0 2\n").mark(&Task::AddRung { slot: Spot::new(2, 1) }, &drawing(text)).is_right();
    assert_eq!(["3 1 2\n2 1\n", "3 2 2\n1 1\n2 1\n", "3 1 2\n1 1\n"].map(adds), [true, false, false]);
}

#[test]
fn a_counterexample_is_taken_only_where_the_mistake_is_wrong() {
    let mark = |text: &str| ladder("3 0 3\n").mark(&breaking("skips-first-slot"), &drawing(text));
    let mut seen = HashSet::new();
    for rungs in Sketch::samples(40).chain([Sketch::read("2 1 2\n2 1\n")]).filter(|sample| !sample.rungs.is_empty()) {
        let (says, answer) = (rungs.fewest_of(&rungs.slots()[1..], 3), rungs.answer());
        let (verdict, reason) =
            if says == answer { (Wrong, Reason::Agrees { answer }) } else { (Right, Reason::Breaks { says, answer }) };
        assert_eq!(mark(&rungs.text()), Mark { verdict, reason: Some(reason) });
        seen.insert(says == answer);
    }
    assert_eq!(seen.len(), 2);
    assert!(matches!(mark("32 1 200\n1 1\n").reason, Some(Reason::TooLarge { .. })));
}

fn damaged_answers() -> Vec<Attempt> {
    let far = (u32::MAX as usize, u32::MAX as usize);
    let places = [&[far, far][..], &[(0, 0), far], &[(2, 1), (2, 1), far]].map(|pairs| Attempt::Spots(spots(pairs)));
    let texts = [String::new(), "2000 2000".into(), "\u{fffd}".into(), "9".repeat(30_000)];
    let written = texts.into_iter().flat_map(|text| [drawing(&text), Attempt::Position(text)]);
    chain!([Attempt::Numbers(Vec::new()), Attempt::Table(vec![Vec::new()])], places, written).collect()
}

fn mark_all_offers<P: Tasked>(first: &Stage<P>, asked: &mut HashSet<String>) {
    for step in (0..40u8).map(BigUint::from).chain([BigUint::from(10u8).pow(3999) - 1u8]) {
        let on = Stage { step, ..first.clone() };
        for task in on.offer().tasks.into_iter().chain([Task::Reach { tag: "done".into() }]) {
            let kind = match task {
                Task::Predict { ask, .. } => format!("{ask:?}"),
                _ if on.step == first.step => format!("{:?}", discriminant(&task)),
                _ => continue,
            };
            let Some(model) = on.pose(&task).ok().and_then(|posing| posing.model) else { continue };
            assert!(on.mark(&task, &model).is_right(), "{task:?} at {}", on.step);
            if asked.insert(kind) {
                for answer in damaged_answers() {
                    assert!(matches!(on.mark(&task, &answer).verdict, Wrong | Damaged), "{task:?} {answer:?}");
                }
            }
        }
    }
}

#[test]
fn every_offered_tasks_model_is_right_and_no_damaged_answer_is() {
    let mut asked = HashSet::new();
    for algorithm in ["backtracking", "combinations", "cycles"] {
        mark_all_offers(&stage::<Ladder>("4 2 4\n1 1\n2 2\n", algorithm, 0), &mut asked);
    }
    for algorithm in ["table", "table-outgoing", "recursion", "memo", "dfs"] {
        mark_all_offers(&stage::<City>(TOWN, algorithm, 0), &mut asked);
    }
    // The quiz's thirteen questions, and six other kinds.
    assert_eq!(asked.len(), 19);
}

#[test]
fn a_citys_drawing_is_set_just_when_three_walls_on_free_cells_do_it() {
    let mut seen = HashSet::new();
    for text in ["1 3\n0 2 0\n", "3 3\n0 2 0\n2 2 0\n0 0 0\n", "3 4\n0 2 2 0\n2 0 2 2\n0 2 2 0\n", TOWN] {
        let (on, map) = (city(text), Map::read(text));
        let reached = few_of(&map.inner(&[0])).map(|walls| map.routes(&walls)).collect_vec();
        for answer in 0..map.routes(&[]) {
            let task = Task::Draw { answer: answer as i32 };
            let outcome = on.pose(&task).map(|posing| on.mark(&task, &posing.model.unwrap()).verdict);
            let expected = if reached.contains(&answer) { Ok(Right) } else { Err(Unfit::OutOfReach { moves: 3 }) };
            assert_eq!(outcome, expected, "{answer} on {text}");
            seen.insert(outcome.is_ok());
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn the_key_of_every_drawing_on_a_ladder_is_right() {
    let (on, mut seen) = (ladder(SMALL), HashSet::new());
    let rungs = Sketch::read(SMALL).slots().into_iter().map(|slot| Task::AddRung { slot });
    for task in (-1..=3).map(|answer| Task::Draw { answer }).chain(rungs) {
        let Ok(Some(Attempt::Puzzle(text))) = on.pose(&task).map(|posing| posing.model) else { continue };
        assert!(Sketch::read(&text).allows(&[]) && on.mark(&task, &drawing(&text)).is_right(), "{task:?}");
        if let Task::Draw { answer } = task {
            assert_eq!(Sketch::read(&text).answer(), i64::from(answer));
        }
        seen.insert(discriminant(&task));
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn a_task_that_cannot_be_set_says_why() {
    fn why<P: Tasked>(on: &Stage<P>, task: &Task) -> Unfit {
        assert_eq!(on.mark(task, &number(1)).verdict, Void);
        on.pose(task).unwrap_err()
    }
    for (task, unfit) in [
        (Task::Routes { target: 1 }, Unfit::OtherPuzzle),
        (predict(Ask::Counts), Unfit::NoSuchQuestion),
        (Task::Answer { of: Some(Quantity::Hits) }, Unfit::NoSuchCount),
        (breaking("restarts-each-level"), Unfit::OnlySlow),
        (breaking("fills-past-wall"), Unfit::NoSuchMistake),
        (Task::AddRung { slot: Spot::new(1, 2) }, Unfit::SlotNotFree),
        (Task::AddRung { slot: Spot::new(0, 0) }, Unfit::SlotNotFree),
        (Task::Reach { tag: "hit".into() }, Unfit::NoSuchLine),
    ] {
        assert_eq!(why(&ladder(SMALL), &task), unfit);
    }
    assert_eq!(why(&city("1 1\n0\n"), &breaking("counts-start-twice")), Unfit::AlreadyDone);
    let large = stage::<City>(&empty_city(40), "dfs", 0);
    assert!(matches!(why(&large, &Task::Table), Unfit::TooLarge { .. }));
    assert_eq!(why(&large, &Task::Answer { of: Some(Quantity::Calls) }), Unfit::CountTooLarge);
}
