//! The city's traces against the plain algorithms, and its solvers against each other.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use num_bigint::BigUint;
use proptest::prelude::*;

use super::state::Visit;
use super::tuned::{first_callers, packing, tables};
use super::{Algorithm, Cell, City, Direction, Event, MODULUS, Rule, dfs, recursion, table, table_outgoing, work};
use crate::engine::error::Fault;
use crate::engine::puzzle::{pack_bits, unpack_bits};
use crate::engine::spot::Spot;
use crate::engine::trace::plain_run::{Counted, PlainRun, events_of, jump, seeded};
use crate::engine::trace::{Counter, Move};

const TAGS: [&str; 11] =
    ["start", "blocked", "no-turn", "fill", "call", "return", "hit", "enter", "route", "leave", "done"];
const CALLS: Counted<Event> = (Counter::Calls, opens);

fn opens(event: &Event) -> bool {
    matches!(event, Event::Call { .. } | Event::Hit { .. } | Event::Enter { .. })
}

/// Cities with up to `blocked` percent of their cells blocked, and up to half of them no-turn.
fn cities(side: RangeInclusive<usize>, blocked: u8) -> impl Strategy<Value = City> {
    (side.clone(), side, 0..=blocked, 0..=50u8, any::<u64>()).prop_map(|(rows, columns, blocked, no_turn, seed)| {
        let (mut city, mut random) = (City::new(rows, columns).unwrap(), fastrand::Rng::with_seed(seed));
        for index in 1..rows * columns - 1 {
            let cell = match random.u8(..100) {
                roll if roll < blocked => Cell::Blocked,
                roll if roll < blocked + no_turn => Cell::NoTurn,
                _ => Cell::Free,
            };
            city.set(city.spot(index), cell).unwrap();
        }
        city
    })
}

fn spots(city: &City) -> impl Iterator<Item = Spot> {
    (0..city.cells().len()).map(|index| city.spot(index))
}

fn plain_events(city: &City, algorithm: Algorithm) -> Vec<Event> {
    let mut events = Vec::new();
    let mut watch = |event: &Event| events.push(event.clone());
    let answer = match algorithm {
        Algorithm::Dfs => dfs::count(city, &mut Some(&mut watch)),
        Algorithm::Recursion => recursion::count(city, watch),
        _ => recursion::count_with_memo(city, watch),
    };
    events.push(Event::Done { answer });
    events
}

/// The running calls at each event.
fn paths(events: &[Event]) -> Vec<Vec<Visit>> {
    let mut path = Vec::new();
    let during = |event: &Event| {
        if let Event::Call { row, column, direction, .. }
        | Event::Hit { row, column, direction, .. }
        | Event::Enter { row, column, direction, .. } = *event
        {
            path.push(Visit { spot: Spot::new(row, column), direction });
        }
        let during = path.clone();
        if matches!(event, Event::Return { .. } | Event::Hit { .. } | Event::Leave { .. }) {
            path.pop();
        }
        during
    };
    events.iter().map(during).collect()
}

fn assert_search(city: &City, algorithm: Algorithm, counted: Counted<Event>) {
    let events = plain_events(city, algorithm);
    let trace = city.trace(algorithm).unwrap();
    let run = PlainRun::new(&events, &[CALLS, counted]);
    run.assert_steps(&trace);
    run.assert_breakpoints(&trace, &TAGS, spots(city).chain([Spot::new(0, city.columns())]));

    let paths = paths(&events);
    let mut memo = HashMap::new();
    for (at, event) in events.iter().enumerate() {
        if let Event::Return { row, column, direction, value, rule: Rule::Sum | Rule::NoTurn } = *event
            && algorithm == Algorithm::Memo
        {
            memo.insert((Spot::new(row, column), direction), value);
        }
        let (_, state) = trace.0.moment(&at.into());
        assert_eq!(state.path, paths[at], "path at {at}");
        for spot in spots(city) {
            assert_eq!(state.stored.counts(spot), Direction::BOTH.map(|way| memo.get(&(spot, way)).copied()));
        }
    }

    let name = if algorithm == Algorithm::Dfs { "walk" } else { "routes" };
    let way = |direction| format!("{direction:?}").to_uppercase();
    let label =
        |Visit { spot, direction }: &Visit| format!("{name}({}, {}, {})", spot.row, spot.column, way(*direction));
    let stacks: Vec<Vec<String>> = paths.iter().map(|path| path.iter().map(label).collect()).collect();
    run.assert_calls(&trace, &stacks, &|first| match algorithm {
        Algorithm::Memo => matches!(events[first], Event::Hit { .. }),
        _ => events[..first].contains(&events[first]),
    });
}

fn assert_table(city: &City, algorithm: Algorithm, counts: &[table::Counts]) {
    let mut order: Vec<Spot> = spots(city).collect();
    order.sort_by_key(|spot| spot.column > 0);
    let trace = city.trace(algorithm).unwrap();
    let events = events_of(&trace);
    assert_eq!(events[order.len()..], [Event::Done { answer: dfs::count(city, &mut None) }]);
    let run = PlainRun::new(&events, &[(Counter::Filled, |event| matches!(event, Event::Fill { .. }))]);
    run.assert_steps(&trace);
    run.assert_breakpoints(&trace, &TAGS, spots(city).chain([Spot::new(0, city.columns())]));

    for (at, &spot) in order.iter().enumerate() {
        let Event::Fill { down, right, rule, ref feeds, .. } = events[at] else { panic!("step {at} fills no cell") };
        assert_eq!((events[at].cell(), [down, right]), (Some(spot), counts[city.index_of(spot)]));
        let fed =
            Direction::BOTH.map(|way| feeds.iter().find(|feed| feed.direction == way).map_or(0, |feed| feed.routes));
        match rule {
            Rule::Start => assert_eq!(spot, City::START),
            Rule::Sum if algorithm == Algorithm::TableOutgoing => assert_eq!([down, right], [fed[0] + fed[1]; 2]),
            _ => assert_eq!([down, right], fed),
        }

        let (_, state) = trace.0.moment(&at.into());
        for (filled_at, &other) in order.iter().enumerate() {
            let shown = counts[city.index_of(other)].map(|count| (filled_at <= at).then_some(count));
            assert_eq!(state.stored.counts(other), shown);
        }
        let next_row = (at + 1..order.len()).find(|&later| order[later].column == 1).unwrap_or(order.len());
        assert_eq!(jump(&trace, at, &Move::Row), Some(next_row));
    }
}

fn assert_counted(city: &City) {
    for algorithm in [Algorithm::Dfs, Algorithm::Recursion] {
        let trace = city.trace(algorithm).unwrap();
        assert_eq!(&work::search_steps(city, algorithm == Algorithm::Dfs), trace.length());
        let done = trace.step(&trace.last()).unwrap();
        assert_eq!(done.event, Event::Done { answer: city.solve(Algorithm::Table).unwrap() });
        assert_eq!(done.totals.get(Counter::Routes), Some(&city.exact_count()));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn first_callers_are_those_of_the_trace(city in cities(1..=5, 25)) {
        for algorithm in [Algorithm::Dfs, Algorithm::Recursion] {
            let found = first_callers::find(&city, algorithm == Algorithm::Dfs);
            let (mut stack, mut first) = (vec![0], HashMap::new());
            for step in city.trace(algorithm)?.steps(&BigUint::ZERO, 10_000) {
                match step.event {
                    Event::Enter { row, column, direction, .. } | Event::Call { row, column, direction, .. } => {
                        let key = 2 * (row * city.columns() + column) + direction as usize;
                        prop_assert_eq!(found[key] as usize, *first.entry(key).or_insert(stack[stack.len() - 1]));
                        stack.push(key);
                    }
                    Event::Leave { .. } | Event::Return { .. } => stack.truncate(stack.len() - 1),
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn the_dfs_trace_is_the_plain_run(city in cities(1..=5, 25)) {
        assert_search(&city, Algorithm::Dfs, (Counter::Routes, |event| matches!(event, Event::Route { .. })));
    }

    #[test]
    fn the_recursion_trace_is_the_plain_run(city in cities(1..=5, 25)) {
        let routes: Counted<Event> = (Counter::Routes, |event| matches!(event, Event::Return { rule: Rule::Start, .. }));
        assert_search(&city, Algorithm::Recursion, routes);
    }

    #[test]
    fn the_memo_trace_is_the_plain_run(city in cities(1..=6, 25)) {
        assert_search(&city, Algorithm::Memo, (Counter::Hits, |event| matches!(event, Event::Hit { .. })));
    }

    #[test]
    fn the_table_traces_fill_the_plain_tables(city in cities(1..=6, 25)) {
        assert_table(&city, Algorithm::Table, &table::fill(&city));
        assert_table(&city, Algorithm::TableOutgoing, &table_outgoing::fill(&city));
    }

    #[test]
    fn the_tuned_tables_are_the_plain_ones_past_the_modulus(city in cities(1..=60, 4)) {
        prop_assert_eq!(tables::fill(&city, false), table::fill(&city));
        prop_assert_eq!(tables::fill(&city, true), table_outgoing::fill(&city));
    }

    #[test]
    fn tuned_packing_is_plain_packing(bytes in prop::collection::vec(any::<u8>(), 1..3), count in 1..10usize) {
        let plain: Option<Vec<Cell>> =
            unpack_bits(&bytes, 2, count).and_then(|digits| digits.map(Cell::from_digit).collect());
        prop_assert_eq!(packing::unpack(&bytes, count), plain);
        let digits: Vec<u8> = bytes.iter().cycle().take(count).zip(0..).map(|(byte, at)| (byte ^ at) % 3).collect();
        let cells: Vec<Cell> = digits.iter().filter_map(|&digit| Cell::from_digit(digit)).collect();
        prop_assert_eq!(packing::pack(&cells), pack_bits(&digits, 2).collect::<Vec<_>>());
        prop_assert_eq!(packing::unpack(&packing::pack(&cells), count), Some(cells));
    }

    #[test]
    fn every_solver_agrees_on_a_small_city(city in cities(1..=8, 25)) {
        for algorithm in Algorithm::ALL {
            prop_assert_eq!(BigUint::from(city.solve(algorithm)?), city.exact_count());
        }
    }

    #[test]
    fn the_fast_solvers_agree_past_the_modulus(city in cities(1..=150, 4)) {
        let expected = city.exact_count() % MODULUS;
        for algorithm in [Algorithm::Table, Algorithm::TableOutgoing, Algorithm::Memo] {
            prop_assert_eq!(&BigUint::from(city.solve(algorithm)?), &expected);
        }
    }

    #[test]
    fn routes_are_numbered_as_dfs_finds_them(city in cities(1..=7, 15)) {
        let events = plain_events(&city, Algorithm::Dfs);
        let found = paths(&events).into_iter().zip(&events).filter(|(_, event)| matches!(event, Event::Route { .. }));
        let routes: Vec<Vec<Spot>> = found.map(|(path, _)| path.iter().map(|visit| visit.spot).collect()).collect();
        for (route, number) in routes.iter().zip(1u32..) {
            prop_assert_eq!(&city.route(&number.into())?, route);
        }
        for number in [0, routes.len() + 1] {
            let fault = Fault::NoSuchRoute { route: number.to_string(), routes: routes.len().to_string() };
            prop_assert_eq!(city.route(&number.into()), Err(fault.into()));
        }
    }

    #[test]
    fn counted_steps_are_the_length_of_the_trace(city in cities(1..=40, 10)) {
        assert_counted(&city);
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn counted_sizes_carry_across_many_digits(city in cities(150..=260, 2)) {
        assert_counted(&city);
    }
}

#[test]
fn an_empty_city_has_a_binomial_count() {
    // The counts grow fastest with nothing in the way, so this is where a late reduction would overflow.
    for (rows, columns) in [(500, 500), (2000, 33), (33, 2000), (2000, 1), (1, 2000)] {
        let city = City::new(rows, columns).unwrap();
        let routes = (1..rows).fold(BigUint::from(1u8), |product, down| product * (columns - 1 + down) / down);
        assert_eq!(city.exact_count(), routes);
        assert_eq!(BigUint::from(city.solve(Algorithm::Table).unwrap()), routes % MODULUS);
    }
}

#[test]
fn a_seek_deep_into_dfs_meets_the_route_that_it_counts() {
    let city = City::new(120, 120).unwrap();
    let trace = city.trace(Algorithm::Dfs).unwrap();
    let at = trace.jump(&(trace.length() / 3u8), &Move::Line("route".into())).unwrap();
    let (step, state) = trace.0.moment(&at);
    let driven: Vec<Spot> = state.path.iter().map(|visit| visit.spot).collect();
    assert_eq!(city.route(step.totals.get(Counter::Routes).unwrap()), Ok(driven));
}

#[test]
fn a_run_that_cannot_finish_is_refused_with_its_length() {
    let city = City::new(30, 30).unwrap();
    for algorithm in [Algorithm::Dfs, Algorithm::Recursion] {
        let steps = city.trace(algorithm).unwrap().length().to_string();
        let fault = Fault::RunTooLong { algorithm: algorithm.name().into(), steps, instead: "table".into() };
        assert_eq!(city.solve(algorithm), Err(fault.into()));
    }
}

#[test]
fn only_tables_are_traced_past_the_contest_size() {
    for city in [City::new(501, 2).unwrap(), City::new(2, 501).unwrap()] {
        for algorithm in Algorithm::ALL {
            let fault = Fault::CityTooLargeToTrace { algorithm: algorithm.name().into(), most: 500 };
            assert_eq!(city.trace(algorithm).err(), (!algorithm.is_table()).then(|| fault.into()));
        }
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for (rows, columns) in [(0, 1), (1, 0), (2001, 1), (1, 2001), (usize::MAX, usize::MAX)] {
        let fault = Fault::CitySize { rows: rows.to_string(), columns: columns.to_string(), most: 2000 };
        assert_eq!(City::new(rows, columns), Err(fault.into()));
    }
}
