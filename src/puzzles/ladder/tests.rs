//! The ladder's traces against the plain algorithms, and its solvers against each other.

use proptest::prelude::*;

use super::fixtures::{drawn, first_repair, ladders, scattered};
use super::registration::Settings;
use super::{Algorithm, Budget, Check, Event, Ladder, Prune, Solution, State, backtracking, combinations};
use crate::engine::error::Fault;
use crate::engine::spot::Spot;
use crate::engine::trace::plain_run::{Counted, PlainRun, events_of, seeded};
use crate::engine::trace::{Counter, Move};

const TAGS: [&str; 11] =
    ["deepen", "skip", "cut", "place", "remove", "check", "list", "choose", "reject", "swap", "done"];
const PLACEMENTS: Counted<Event> = (Counter::Placements, |event| matches!(event, Event::Place { .. }));
const CHOSEN: Counted<Event> = (Counter::Combinations, |event| matches!(event, Event::Choose { .. }));
const CHECKS: Counted<Event> = (Counter::Checks, |event| matches!(event, Event::Check { .. }));

fn checks() -> impl Strategy<Value = Check> {
    prop_oneof![Just(Check::EarlyExit), Just(Check::Full)]
}

fn prunes() -> impl Strategy<Value = Prune> {
    prop_oneof![Just(Prune::Misplaced), Just(Prune::Cycles)]
}

fn plain_events(ladder: &Ladder, Settings { algorithm, budget, check, prune }: Settings) -> Vec<Event> {
    let mut events = Vec::new();
    let watch = |event: &Event| events.push(event.clone());
    let repair = match algorithm {
        Algorithm::Backtracking => backtracking::search(ladder, budget.rungs(), check, prune, watch),
        _ => combinations::search(ladder, budget.rungs(), check, watch),
    };
    let answer = Solution::from(repair).answer;
    events.push(Event::Done { answer });
    events
}

/// The state after each event.
fn replay(events: &[Event]) -> Vec<State> {
    let mut state = State::default();
    let after = |event: &Event| {
        match *event {
            Event::Deepen { depth } => state = State { added: Vec::new(), depth: Some(depth) },
            Event::Place { row, column } | Event::Swap { row, column, .. } => state.added.push(Spot::new(row, column)),
            Event::Remove { .. } => drop(state.added.pop()),
            Event::Choose { ref rungs } => state.added.clone_from(rungs),
            Event::Done { answer: -1 } => state = State::default(),
            _ => {}
        }
        state.clone()
    };
    events.iter().map(after).collect()
}

fn assert_search(ladder: &Ladder, algorithm: Algorithm, budget: usize, check: Check, counted: Counted<Event>) {
    assert_trace(ladder, Settings::unpruned(algorithm, Budget::Rungs(budget), check), counted);
}

fn assert_trace(ladder: &Ladder, settings: Settings, counted: Counted<Event>) {
    let events = plain_events(ladder, settings);
    let trace = ladder.trace_of(settings).unwrap();
    let run = PlainRun::new(&events, &[counted, CHECKS]);
    run.assert_steps(&trace);
    run.assert_breakpoints(&trace, &TAGS, ladder.slots().chain([Spot::new(0, 0), Spot::new(1, ladder.lines())]));

    let (name, slots): (_, Vec<Spot>) = match settings.algorithm {
        Algorithm::Backtracking => ("search", ladder.slots().collect()),
        _ => ("choose", ladder.free_slots().collect()),
    };
    let mut stacks = Vec::new();
    for (at, (event, state)) in events.iter().zip(replay(&events)).enumerate() {
        assert_eq!(trace.0.moment(&at.into()).1, state, "state at {at}");
        let removed = event.slot().filter(|_| matches!(event, Event::Remove { .. }));
        let starts = state.added.into_iter().chain(removed).map(|rung| slots.partition_point(|&slot| slot <= rung));
        let calls = std::iter::once(0).chain(starts).zip(state.depth.into_iter().flat_map(|depth| (0..=depth).rev()));
        stacks.push(calls.map(|(start, remaining)| format!("{name}({start}, {remaining})")).collect());
    }
    run.assert_calls(&trace, &stacks, &|_| false);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_backtracking_trace_is_the_plain_run(ladder in ladders(2..=5, 1..=4), budget in 0..=4usize, check in checks()) {
        assert_search(&ladder, Algorithm::Backtracking, budget, check, PLACEMENTS);
    }

    #[test]
    fn the_pruned_trace_is_the_plain_run(ladder in ladders(2..=6, 1..=4), rungs in 0..=5usize, check in checks(), prune in prunes()) {
        let settings = Settings { algorithm: Algorithm::Backtracking, budget: Budget::Rungs(rungs), check, prune };
        assert_trace(&ladder, settings, PLACEMENTS);
    }

    #[test]
    fn the_combinations_trace_is_the_plain_run(ladder in ladders(2..=5, 1..=4), budget in 0..=4usize, check in checks()) {
        assert_search(&ladder, Algorithm::Combinations, budget, check, CHOSEN);
    }

    #[test]
    fn the_cycles_trace_builds_the_repair(ladder in ladders(2..=7, 1..=10), budget in 0..=8usize) {
        let trace = ladder.trace(Algorithm::Cycles, Budget::Rungs(budget), Check::default()).unwrap();
        let events = events_of(&trace);
        let run = PlainRun::new(&events, &[(Counter::Placements, |event| matches!(event, Event::Swap { .. })), CHECKS]);
        run.assert_steps(&trace);
        run.assert_breakpoints(&trace, &TAGS, ladder.slots());
        let solution = ladder.solve(Algorithm::Cycles, Budget::Rungs(budget)).unwrap();
        prop_assert_eq!(events.last(), Some(&Event::Done { answer: solution.answer }));
        prop_assert_eq!(trace.0.moment(&trace.last()).1.added, solution.added);
        for (at, state) in replay(&events).into_iter().enumerate() {
            prop_assert_eq!(trace.0.moment(&at.into()).1.added, state.added);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_solver_finds_the_first_smallest_repair(ladder in ladders(2..=5, 1..=6), rungs in 0..=7usize) {
        let repair = first_repair(&ladder);
        let within = Solution::from(repair.clone().filter(|repair| repair.len() <= rungs));
        for algorithm in [Algorithm::Backtracking, Algorithm::Combinations, Algorithm::Cycles] {
            prop_assert_eq!(&ladder.solve(algorithm, Budget::Rungs(rungs))?, &within);
            if repair.is_some() || algorithm == Algorithm::Cycles {
                prop_assert_eq!(ladder.solve(algorithm, Budget::Unlimited)?, repair.clone().into());
            }
        }
        for prune in [Prune::Misplaced, Prune::Cycles] {
            prop_assert_eq!(&Solution::from(backtracking::search(&ladder, rungs, Check::Full, prune, |_| {})), &within);
        }
        prop_assert_eq!(ladder.solve_briefly(Budget::Rungs(rungs)), Some(within));
    }
}

#[test]
fn a_search_deeper_than_its_free_slots_is_traced() {
    let ladder = drawn(4, 2, &[(1, 1), (2, 2)]);
    assert_search(&ladder, Algorithm::Backtracking, 9, Check::Full, PLACEMENTS);
    assert_search(&ladder, Algorithm::Combinations, 9, Check::Full, CHOSEN);
}

#[test]
fn the_two_checks_differ_only_in_tokens_walked() {
    let ladder = drawn(4, 1, &[(1, 2)]);
    let miss = Some(super::Miss { token: 2, line: 3 });
    assert_eq!(super::check::check(&ladder, Check::EarlyExit), Event::Check { passed: false, miss, walked: 2 });
    assert_eq!(super::check::check(&ladder, Check::Full), Event::Check { passed: false, miss, walked: 4 });
}

#[test]
fn a_gap_may_hold_an_odd_number_of_rungs() {
    let braid = drawn(3, 6, &[(1, 1), (2, 2), (3, 1), (4, 2), (5, 1), (6, 2)]);
    assert_eq!(braid.solve(Algorithm::Cycles, Budget::default()).unwrap().answer, 0);
}

#[test]
fn the_last_check_of_a_contest_size_search_is_reached_at_once() {
    let ladder = scattered(10, 30, 12, 1);
    let trace = ladder.trace(Algorithm::Backtracking, Budget::Unlimited, Check::default()).unwrap();
    assert!(*trace.length() > u32::MAX.into());
    let (step, state) = trace.0.moment(&(trace.last() - 1u8));
    assert_eq!(step.event, Event::Check { passed: true, miss: None, walked: 10 });
    assert_eq!(state.added, ladder.solve(Algorithm::Cycles, Budget::Unlimited).unwrap().added);
    assert_eq!(trace.jump(&(trace.last() - 2u8), &Move::Line("check".into())), Some(trace.last() - 1u8));
}

#[test]
fn a_pruned_search_of_contest_size_has_the_steps_of_a_real_run() {
    for prune in [Prune::Misplaced, Prune::Cycles] {
        let ladder = drawn(10, 30, &[(9, 3), (17, 4), (28, 8)]);
        let settings =
            Settings { algorithm: Algorithm::Backtracking, budget: Budget::default(), check: Check::default(), prune };
        let (events, trace) = (plain_events(&ladder, settings), ladder.trace_of(settings).unwrap());
        assert_eq!(*trace.length(), events.len().into());
        assert!(events.iter().any(|event| matches!(event, Event::Cut { .. })));
        for at in (0..events.len()).step_by(events.len() / 200 + 1) {
            assert_eq!(trace.step(&at.into()).unwrap().event, events[at]);
        }
    }
}

#[test]
fn a_search_with_no_end_is_refused() {
    let stuck = drawn(2, 1, &[(1, 1)]);
    for algorithm in [Algorithm::Backtracking, Algorithm::Combinations] {
        let endless = Some(Fault::EndlessSearch {}.into());
        assert_eq!(stuck.trace(algorithm, Budget::Unlimited, Check::default()).err(), endless);
        assert_eq!(stuck.solve(algorithm, Budget::Unlimited).err(), endless);
    }
    let lesson = stuck.trace(Algorithm::Cycles, Budget::Unlimited, Check::default()).unwrap();
    assert_eq!(events_of(&lesson).last(), Some(&Event::Done { answer: -1 }));
}

#[test]
fn a_run_that_cannot_finish_is_refused_with_its_length() {
    let ladder = scattered(10, 30, 12, 1);
    let steps =
        ladder.trace(Algorithm::Combinations, Budget::Unlimited, Check::default()).unwrap().length().to_string();
    let fault = Fault::RunTooLong { algorithm: "combinations".into(), steps, instead: "cycles".into() };
    assert_eq!(ladder.solve(Algorithm::Combinations, Budget::Unlimited), Err(fault.into()));
}

#[test]
fn a_search_too_deep_to_count_is_refused() {
    let no_repair = Solution::from(None);
    let trace = Ladder::new(32, 200)
        .unwrap()
        .trace_to(&no_repair, Settings::unpruned(Algorithm::Backtracking, Budget::Rungs(99), Check::Full));
    assert_eq!(trace.err(), Some(Fault::SearchTooDeepToTrace { depth: 99 }.into()));
}

#[test]
fn sizes_past_the_limits_are_refused() {
    assert!(Ladder::new(2, 1).is_ok() && Ladder::new(32, 200).is_ok());
    for lines in [0, 1, 33, usize::MAX] {
        assert_eq!(
            Ladder::new(lines, 1),
            Err(Fault::LadderLines { found: lines.to_string(), least: 2, most: 32 }.into())
        );
    }
    for rows in [0, 201, usize::MAX] {
        assert_eq!(Ladder::new(2, rows), Err(Fault::LadderRows { found: rows.to_string(), most: 200 }.into()));
    }
}
