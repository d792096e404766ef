//! A recording as a run.

use num_bigint::BigUint;

use super::LEAVING_TABLE;
use super::python::Python;
use crate::city::{City, Held};
use crate::debug::{Debugger, Diagnosed, RecordedRun, Stored};
use crate::ladder::{Ladder, Mark};
use crate::run::{Happening, Run};
use crate::spot::Spot;
use crate::text::Language;
use crate::trace::Move;
use crate::trace::plain_run::{callees, root};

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

    let code = run.code(&store.clone().into(), Language::Java, None);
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
    let source = include_str!("../../../tests/data/learners/ladder/deepens-and-exits.py");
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
    let code = run.code(&(run.length() - 1u8).into(), Language::Python, None);
    assert_eq!((code.output.as_deref(), code.stack.len()), (Some("1\n"), 2));
}
