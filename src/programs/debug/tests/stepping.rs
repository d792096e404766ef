//! A recording as a run.

use num_bigint::BigUint;

use super::LEAVING_TABLE;
use super::python::Python;
use crate::city::{City, Held};
use crate::engine::run::{Happening, Run};
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::engine::trace::plain_run::{callees, root};
use crate::engine::trace::{About, Move, Outcome};
use crate::ladder::{Ladder, Mark};
use crate::programs::debug::{Debugger, Diagnosed, RecordedRun, Stored};

fn recorded<P: Diagnosed>(source: &str, puzzle: &str) -> (Debugger<P>, RecordedRun<P>) {
    let mut python = Python::start();
    let mut debugger = python.debug::<P>(source, 1);
    debugger.record(puzzle).unwrap();
    python.finish(source, &mut debugger, 1);
    let run = debugger.run(source, Language::Python).unwrap();
    (debugger, run)
}

fn stores<P: Diagnosed>(run: &RecordedRun<P>, at: &BigUint) -> Vec<Stored> {
    let Happening::Program(event) = run.frame(&at.clone().into()).step.event else { panic!("not the program's step") };
    event.stores
}

#[test]
fn a_table_is_drawn_and_each_cell_leads_to_its_store() {
    let (mut debugger, run) = recorded::<City>(LEAVING_TABLE, "2 3\n0 2 0\n0 0 0\n");
    let end = run.length() - 1u8;
    let held =
        |run: &RecordedRun<City>, at: &BigUint, spot| Some(run.frame(&at.clone().into()).contents.counts?.at(spot));
    let no_turn = Spot::new(0, 1);
    let store = run.jump(&end, &Move::Back(Box::new(Move::Spot(no_turn)))).unwrap();
    assert_eq!(held(&run, &store, no_turn), Some(Held::Two([Some(0), Some(1)])));
    assert_eq!(held(&run, &(&store - 1u8), no_turn), Some(Held::Two([None, None])));

    let count =
        |entry: &str, value: &str| Stored::Count { spot: no_turn, value: value.into(), entry: Some(entry.into()) };
    assert_eq!(stores(&run, &store), [count("dp[0][1][0]", "0"), count("dp[0][1][1]", "1")]);

    let code = run.code(&store.clone().into(), Language::Java, None).unwrap();
    let variables: Vec<_> =
        code.stack[0].variables.iter().map(|each| format!("{}={}", each.name, each.value)).collect();
    assert_eq!((code.line, variables.join(" ").as_str()), (11, "m=2 n=3 i=0 j=1 above=0 left=1"));
    let entry = &code.arrays[1].rows[0][1];
    assert_eq!((code.arrays[1].name.as_str(), entry.value.as_str(), entry.spot), ("dp[…][…][1]", "1", Some(no_turn)));

    let changes = std::iter::successors(Some(BigUint::ZERO), |at| run.jump(at, &Move::Change)).skip(1);
    assert_eq!(changes.filter_map(|at| run.frame(&at.into()).focus).count(), 6);
    assert_eq!(run.jump(&BigUint::ZERO, &Move::Line("99,11".into())), Some(store.clone()));
    assert_eq!((run.jump(&store, &Move::Out), run.answer()), (Some(end.clone()), Some(2)));

    debugger.choose(usize::MAX);
    assert_eq!(held(&debugger.run(LEAVING_TABLE, Language::Python).unwrap(), &end, no_turn), None);
}

#[test]
fn a_search_is_drawn_rung_by_rung_and_its_calls_can_be_stepped_over() {
    let source = include_str!("../../../../tests/data/learners/ladder/deepens-and-exits.py");
    let (_, run) = recorded::<Ladder>(source, "3 1 2\n1 2\n");
    let changes = std::iter::successors(Some(BigUint::ZERO), |at| run.jump(at, &Move::Change));
    let marks: Vec<_> = changes.flat_map(|at| run.frame(&at.into()).contents.marks).collect();
    let [first, second] = [Spot::new(2, 1), Spot::new(2, 2)];
    assert_eq!(marks, [(first, Mark::Placed), (first, Mark::Lifted), (second, Mark::Placed)]);

    let changes = std::iter::successors(Some(BigUint::ZERO), |at| run.jump(at, &Move::Change));
    let rung = |spot, has: bool| Stored::Rung { spot, had: Some(!has), has: Some(has) };
    let stored: Vec<_> = changes.flat_map(|at| stores(&run, &at)).collect();
    assert!(stored.ends_with(&[rung(first, true), rung(first, false), rung(second, true)]), "{stored:?}");

    let mut calls = run.calls().unwrap();
    let rounds = callees(&mut *calls, &root(run.length()));
    assert_eq!(
        rounds.iter().map(|(_, about)| about.label.as_str()).collect::<Vec<_>>(),
        ["go(0, 1, 0)", "go(0, 1, 1)"]
    );
    assert_eq!(run.jump(&(&rounds[0].0.steps.start - 1u8), &Move::Over), Some(rounds[0].0.steps.end.clone()));
    let tried: Vec<_> = callees(&mut *calls, &rounds[1].0).into_iter().filter_map(|(_, about)| about.spot).collect();
    assert_eq!(tried, [first, second]);
    let code = run.code(&(run.length() - 1u8).into(), Language::Python, None).unwrap();
    assert_eq!((code.output.as_deref(), code.stack.len()), (Some("1\n"), 2));
}

/// Counts the routes on an empty map. The capitals stand for how a position is passed, and what is remembered.
const WALK: &str = "\
class At:
    def __init__(self, r, c):
        self.r, self.c = r, c
def moved(at, r, c):
    at[0], at[1] = r, c
    return at
def go(city, memo, at, d):
    r, c = READ
    if r < 0 or c < 0:
        return 0
    if r + c == 0:
        return 1
    if (r, c, d) in memo:
        return KNOWN
    count = go(city, memo, MAKE(r - 1, c), 0) + go(city, memo, MAKE(r, c - 1), 1)
    KEEP
    return count
def solution(m, n, city):
    at = [0, 0]
    return go(city, {}, MAKE(m - 1, n - 1), 0)
";

/// The calls of `go` on an empty 3 × 3 map, in the order in which they are made.
fn walked(source: &str) -> Vec<About> {
    let (_, run) = recorded::<City>(source, "3 3\n0 0 0\n0 0 0\n0 0 0\n");
    let mut calls = run.calls().unwrap();
    let (mut pending, mut all) = (callees(&mut *calls, &root(run.length())), Vec::new());
    while let Some((branch, about)) = pending.pop() {
        pending.extend(callees(&mut *calls, &branch).into_iter().rev());
        all.extend(about.label.starts_with("go(").then_some(about));
    }
    all
}

#[test]
fn a_position_makes_the_same_repeats_and_hits_however_it_is_passed() {
    let is_hit = |about: &About| matches!(about.outcome, Some((Outcome::Hit(_), _)));
    // Only (0, 1) from below and (1, 0) from the right are asked twice, each by the two calls for (1, 1).
    let keep = "memo[r, c, d] = count";
    for (kept, known, hits) in [("pass", "0", 0), (keep, "memo[r, c, d]", 2), (keep, "0", 0)] {
        let source = WALK.replace("KEEP", kept).replace("KNOWN", known);
        let marks = |make: &str, read: &str| {
            let calls = walked(&source.replace("MAKE", make).replace("READ", read));
            assert!(calls[1].choice.contains('1') && calls[1].choice.contains('2'), "{}", calls[1].choice);
            calls.iter().map(|about| (about.repeated, is_hit(about))).collect::<Vec<_>>()
        };
        let by_tuple = marks("", "at");
        assert_eq!(by_tuple.iter().filter(|(_, is_hit)| *is_hit).count(), hits, "{kept}, {known}");
        assert!(by_tuple.iter().any(|(repeated, _)| *repeated));
        for (make, read) in
            [("(lambda r, c: [r, c])", "at"), ("At", "at.r, at.c"), ("(lambda r, c: moved(at, r, c))", "at")]
        {
            assert_eq!(marks(make, read), by_tuple, "{make}, {kept}, {known}");
        }
    }
}
