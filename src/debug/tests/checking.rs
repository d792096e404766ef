//! The course of a check.

use super::python::Python;
use super::{LEAVING_TABLE, kind_of};
use crate::city::City;
use crate::debug::session::{Job, Reply};
use crate::debug::{Debugger, Plan, Seen};
use crate::judge::{Judged, Verdict};
use crate::ladder::Ladder;

fn reply(ending: &str, answer: &impl ToString) -> Reply {
    Reply { ending: ending.into(), answer: answer.to_string(), ..Reply::default() }
}

#[test]
fn an_earlier_counterexample_goes_first_as_it_was_written() {
    let earlier = "4 2 3\n3 1\n1 2\n";
    let mut debugger = Debugger::<Ladder>::new(1, false, &["not a ladder".into(), earlier.into()]);
    assert_eq!(debugger.next().unwrap().input, earlier);
}

/// A program with no recorder, which is right on maps of up to `cells` cells, apart from those with `wrong_rows` rows.
fn slow_program(cells: usize, wrong_rows: usize) -> Debugger<City> {
    let mut debugger = Debugger::<City>::new(1, false, &[]);
    while let Some(job) = debugger.next() {
        let city = City::parse(&job.input).unwrap();
        let ending = if city.cells().len() > cells { "time-out" } else { "exit" };
        let answer = i64::from(city.rows() == wrong_rows) + city.into_case().expected();
        debugger.reply(reply(ending, &answer), None).unwrap();
    }
    debugger
}

#[test]
fn a_slow_program_is_judged_on_what_it_can_finish() {
    let report = slow_program(50_000, 0).report();
    assert_eq!((report.judged.verdict, report.finding), (Verdict::Pass, None));
    assert!((1..=report.judged.untried).contains(&report.timed_out));
    assert_eq!(report.judged.passed + report.judged.untried, report.of);
    assert_eq!(slow_program(30, 0).report().judged.verdict, Verdict::TimeOut);
    assert_eq!(slow_program(30, 3).report().judged.verdict, Verdict::WrongAnswer);
}

#[test]
fn a_wrong_answer_counts_though_the_time_is_then_up() {
    let mut debugger = Debugger::<City>::new(1, false, &[]);
    let first = debugger.next().unwrap().input;
    while let Some(job) = debugger.next() {
        let ending = if job.input == first && job.steps.is_none() { "exit" } else { "skipped" };
        debugger.reply(Reply { ms: 60_000.0, ..reply(ending, &-7) }, None).unwrap();
    }
    assert_eq!(debugger.report().judged.verdict, Verdict::WrongAnswer);
}

#[test]
fn a_ladder_program_is_never_called_twice() {
    assert!(Plan::new::<Ladder>(1).cases.iter().all(|case| case.job.before.is_none()));
}

#[test]
fn a_stall_in_a_second_call_is_no_fault() {
    let (mut python, mut debugger) = (Python::start(), Debugger::<City>::new(1, true, &[]));
    debugger.hurry();
    let mut stalls = 0;
    while let Some(job) = debugger.next() {
        stalls += usize::from(job.before.is_some());
        let (reply, recording) =
            if job.before.is_some() { (reply("time-out", &""), None) } else { python.run(LEAVING_TABLE, &job) };
        debugger.reply(reply, recording.as_deref().map(str::as_bytes)).unwrap();
    }
    assert!(stalls > 0);
    assert_eq!(debugger.report().judged.verdict, Verdict::Pass);
}

#[test]
fn an_array_that_is_emptied_is_not_blamed_for_a_second_call() {
    let source = LEAVING_TABLE
        .replace(
            "def solution(m, n, city):\n    dp = [",
            "dp = []\nseen = []\ndef solution(m, n, city):\n    dp.clear()\n    dp[:] = [",
        )
        .replace("return dp[-1][-1][0]", "seen.append(dp[-1][-1][0])\n    return sum(seen)");
    let seen = Python::start().debug::<City>(&source, 3).report().finding.unwrap().seen;
    assert!(matches!(&seen, Seen::StaleState { name: Some(name), .. } if name == "seen"), "{seen:?}");
}

#[test]
fn an_endless_loop_is_a_time_out_with_a_run_that_is_cut() {
    let report = Python::start().debug::<Ladder>("n = 0\nwhile n < 1:\n    n -= 0\n", usize::MAX).report();
    assert_eq!(report.judged.verdict, Verdict::TimeOut);
    assert_eq!(report.finding.unwrap().seen, Seen::Unknown { is_cut: true });
}

#[test]
fn the_plan_alone_leads_to_the_finding() {
    let (source, mut python) = (LEAVING_TABLE.replace("= above, left", "= left, above"), Python::start());
    let plan = Plan::new::<City>(1);
    let mut batch: Vec<(Job, _)> = plan.probes.iter().map(|job| (job.clone(), python.run(&source, job))).collect();
    for case in &plan.cases {
        let result = python.run(&source, &case.job);
        let is_wrong = result.0.answer != case.expected.to_string();
        batch.push((case.job.clone(), result));
        if is_wrong {
            let job = Job { steps: Some(plan.steps), ..case.job.clone() };
            batch.push((job.clone(), python.run(&source, &job)));
            break;
        }
    }
    let mut debugger = Debugger::<City>::new(1, true, &[]);
    while let Some(job) = debugger.next() {
        let known = batch.iter().find(|(own, _)| Job { seconds: job.seconds, ..own.clone() } == job);
        let (reply, recording) = known.map_or((reply("skipped", &""), None), |(_, result)| result.clone());
        debugger.reply(reply, recording.as_deref().map(str::as_bytes)).unwrap();
    }
    let finding = debugger.report().finding.unwrap();
    assert_eq!((kind_of(&finding).as_str(), finding.line), ("wrong-count", Some(11)));
}

#[test]
fn an_index_out_of_range_comes_with_a_pass_and_a_damaged_recording_loses_nothing() {
    let mut debugger = Debugger::<City>::new(1, false, &[]);
    debugger.hurry();
    let mut recordings = ["nonsense", "stepladder-recording 1\nL 4\nL 9\nW bounds 2 2\nL 10\n"].into_iter();
    let mut refusals = 0;
    while let Some(job) = debugger.next() {
        let answer = City::read_case(&job.input).unwrap().expected();
        refusals += usize::from(debugger.reply(reply("exit", &answer), recordings.next().map(str::as_bytes)).is_err());
    }
    let report = debugger.report();
    let finding = report.finding.unwrap();
    assert_eq!((refusals, report.judged.verdict, finding.line), (1, Verdict::Pass, Some(9)));
    assert_eq!(finding.seen, Seen::OutOfBounds { index: Some("2".into()), length: Some("2".into()) });
}
