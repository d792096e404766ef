use super::generate::with_routes;
use super::*;
use crate::city::{Event, MODULUS, mistakes, rolling};
use crate::engine::puzzle::{Options, Puzzle};
use crate::programs::judge::testing::{answering, generated, judged};
use crate::programs::judge::{Outcome, Session, Symptom, Verdict, suite};

fn every_city(rows: usize, columns: usize) -> impl Iterator<Item = City> {
    (0..3usize.pow((rows * columns).saturating_sub(2) as u32)).map(move |mut code| {
        let mut cell = |_| {
            let digit = code % 3;
            code /= 3;
            Cell::from_digit(digit as u8).unwrap()
        };
        drawn(rows, columns, &mut cell).unwrap()
    })
}

fn shapes(most_cells: usize) -> impl Iterator<Item = (usize, usize)> {
    itertools::iproduct!(1..=most_cells, 1..=most_cells).filter(move |(rows, columns)| rows * columns <= most_cells)
}

#[test]
fn no_smaller_city_shows_a_mistake() {
    for mistake in City::MISTAKES {
        let shows = |city: &City| match mistake.flaw {
            Flaw::MemoNeverRead => city.mistake_trace(mistake.id).unwrap().1.is_some(),
            flaw => city.flawed_answer(flaw) != Some(city.expected()),
        };
        let example = City::parse(mistake.counterexample).unwrap();
        assert!(shows(&example), "{}", mistake.id);
        for (rows, columns) in shapes(example.cells().len()) {
            let empty = City::new(rows, columns).unwrap();
            if mistake.id == "no-final-modulus" {
                // No map has more routes than the empty one of its shape.
                assert!(empty.size() == example.size() || empty.exact_count() < MODULUS.into());
            } else if let Some(city) =
                every_city(rows, columns).find(|city| city.size() < example.size() && shows(city))
            {
                panic!("{}: {}", mistake.id, city.to_text());
            }
        }
    }
}

#[test]
fn a_mistake_takes_the_right_steps_until_it_parts() {
    for (city, mistake) in itertools::iproduct!(every_city(3, 3).step_by(13), City::MISTAKES) {
        let options = Options { algorithm: Some(mistake.algorithm.into()), ..Options::default() };
        let right = city.trace(City::settings(&options).unwrap()).unwrap();
        let (wrong, parting) = city.mistake_trace(mistake.id).unwrap();
        let answer = city.flawed_answer(mistake.flaw).unwrap() as u32;
        assert_eq!(wrong.step(&wrong.last()).unwrap().event, Event::Done { answer }, "{}", mistake.id);
        let shared = parting.clone().unwrap_or_else(|| right.length().clone());
        for at in 0..u32::try_from(&shared).unwrap() {
            let [ours, theirs] = [&wrong, &right].map(|trace| trace.0.moment(&at.into()));
            assert_eq!((ours.0.event, ours.1.path), (theirs.0.event, theirs.1.path), "{}", mistake.id);
        }
        assert_eq!(wrong.step(&shared) == right.step(&shared), parting.is_none());
    }
}

#[test]
fn a_wrong_trace_holds_the_wrong_counts() {
    let counts_at_end = |text: &str, id: &str, spot: Spot| {
        let (trace, _) = City::parse(text).unwrap().mistake_trace(id).unwrap();
        trace.0.moment(&trace.last()).1.stored.counts(spot)
    };
    assert_eq!(counts_at_end("1 3\n0 1 0\n", "fills-past-wall", Spot::new(0, 2)), [Some(0), Some(1)]);
    assert_eq!(counts_at_end("2 3\n0 2 0\n0 0 0\n", "memo-without-direction", Spot::new(0, 1)), [Some(1); 2]);
}

#[test]
fn the_wrong_memo_is_traced_as_it_runs() {
    for seed in 0..200 {
        let edit =
            crate::engine::board::Edit::Random { rows: 7, columns: 6, density: (seed % 60) as u8, answer: None, seed };
        let city = &crate::engine::board::Shown::edited(&City::new(1, 1).unwrap(), &edit).unwrap();
        let mut events = Vec::new();
        let answer = mistakes::memo::count(city, &mut |event| events.push(event.clone()));
        events.push(crate::city::Event::Done { answer });
        let steps = city.mistake_trace("memo-without-direction").unwrap().0.steps(&0u8.into(), usize::MAX);
        assert!(steps.into_iter().map(|step| step.event).eq(events), "{}", city.to_text());
    }
}

#[test]
fn what_would_take_too_long_is_refused() {
    let city = City::new(500, 500).unwrap();
    assert_eq!(city.mistake_answer("memo-never-read"), None);
    assert_eq!(city.mistake_answer("memo-without-direction"), Some(rolling::count(&city).into()));
    let refusal = Some(crate::engine::run::TooLong.into());
    assert!(city.mistake_trace("memo-without-direction").unwrap().1.is_some());
    assert_eq!(City::new(501, 2).unwrap().mistake_trace("fills-past-wall").err(), refusal);
}

#[test]
fn a_map_is_built_for_any_count() {
    for routes in (1..40).chain([MODULUS.into(), 1 << 32]) {
        assert_eq!(with_routes(routes).unwrap().exact_count(), routes.into());
    }
}

#[test]
fn the_generators_expose_every_mistake_without_the_gallery() {
    for seed in 0..3 {
        let cases = generated::<City>(seed);
        for mistake in City::MISTAKES {
            let exposes = |case: &Rc<dyn Case>| case.answer_by(mistake.id) != Some(case.expected());
            assert!(cases.iter().any(exposes), "{} with seed {seed}", mistake.id);
        }
    }
}

/// Checks a program that is wrong where `fails` says so, given the city and whether it has just been run on it.
fn counterexample_to(fails: impl Fn(&City, bool) -> bool) -> (City, bool) {
    let (mut session, mut last) = (Session::new::<City>(1), String::new());
    while let Some(text) = session.next_case().map(|case| case.text()) {
        let city = City::parse(&text).unwrap();
        let wrong = fails(&city, text == last) && (session.has_failed() || city.cells().len() > 1000);
        session.record(Some(answering(city.expected() + i64::from(wrong))), 0);
        last = text;
    }
    let report = session.report();
    (City::parse(&report.faults[0].text).unwrap(), report.flaky)
}

#[test]
fn shrinking_keeps_only_faults_that_repeat() {
    let (steady, flaky) = counterexample_to(|city, _| city.rows() >= 9);
    assert_eq!((steady, flaky), (City::new(9, 1).unwrap(), false));
    let (unsteady, flaky) = counterexample_to(|city, again| city.rows() >= 9 || !again);
    assert_eq!((unsteady, flaky), (City::new(9, 1).unwrap(), true));
}

fn by_mistake(id: &str, text: &str) -> Outcome {
    answering(City::parse(text).unwrap().mistake_answer(id).unwrap())
}

#[test]
fn a_fault_on_one_cell_alone_leaves_no_puzzle_untried() {
    let report = judged(Session::new::<City>(1), |text| by_mistake("counts-start-twice", text));
    assert_eq!((report.tried, report.untried, report.passed), (1, 0, suite::<City>(1).len() - 1));
    let [fault] = &report.faults[..] else { panic!("{report:?}") };
    assert_eq!((fault.symptom, &fault.hints[..]), (Some(Symptom::SingleCell), &["counts-start-twice"][..]));
}

#[test]
fn each_distinct_fault_is_shrunk_and_hinted_apart() {
    let report = judged(Session::new::<City>(1), |text| {
        let city = City::parse(text).unwrap();
        let ids = ["counts-start-twice", "fills-past-wall", "no-final-modulus"];
        let wrong = ids.map(|id| by_mistake(id, text)).into_iter().find(|outcome| !outcome.is(city.expected()));
        if city.rows() > 30 { Outcome::Crash } else { wrong.unwrap_or(answering(city.expected())) }
    });
    let mut found: Vec<_> = report.faults.iter().map(|fault| (fault.text.split('\n').next(), &fault.hints)).collect();
    found.sort();
    let expected = [
        (Some("1 1"), &vec!["counts-start-twice"]),
        (Some("1 3"), &vec!["fills-past-wall"]),
        (Some("12 18"), &vec!["no-final-modulus"]),
        (Some("31 1"), &vec![]),
    ];
    assert_eq!(found, expected);
    assert_eq!((report.verdict, report.tried), (Verdict::WrongAnswer, 1));
}

#[test]
fn one_cause_is_reported_once() {
    let doubled = judged(Session::new::<City>(1), |text| by_mistake("adds-both-leaving-counts", text));
    assert_eq!(doubled.faults.iter().map(|fault| &fault.hints[..]).collect::<Vec<_>>(), [["adds-both-leaving-counts"]]);
    let broken = judged(Session::new::<City>(1), |_| Outcome::Crash);
    assert!(broken.faults.len() == 1 && broken.untried > 150, "{broken:?}");
}

#[test]
fn a_time_out_is_not_blamed_on_a_memo() {
    let report = judged(Session::new::<City>(1), |text| {
        let city = City::parse(text).unwrap();
        let is_slow = city.exact_count() > 1_000_000u32.into();
        if is_slow { Outcome::TimeOut } else { answering(city.expected()) }
    });
    assert_eq!((report.verdict, &report.faults[0].hints[..]), (Verdict::TimeOut, &["repeated-work"][..]));
}

#[test]
fn an_earlier_counterexample_goes_first_and_only_once() {
    let (mut session, text) = (Session::new::<City>(1), "1 3\n0 1 0\n");
    let size = session.suite().len();
    session.try_first(City::read_case(text).unwrap());
    assert_eq!((session.next_case().map(|case| case.text()).as_deref(), session.suite().len()), (Some(text), size));
}
