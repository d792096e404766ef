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
    assert!(!report.incomplete);
    assert_eq!(slow_program(30, 0).report().judged.verdict, Verdict::TimeOut);
    assert_eq!(slow_program(30, 3).report().judged.verdict, Verdict::WrongAnswer);
}

#[test]
fn a_check_that_runs_out_of_time_half_way_is_incomplete() {
    let mut debugger = Debugger::<City>::new(1, false, &[]);
    while let Some(job) = debugger.next() {
        let answer = City::read_case(&job.input).unwrap().expected();
        debugger.reply(Reply { ms: 200.0, ..reply("exit", &answer) }, None).unwrap();
    }
    let report = debugger.report();
    assert_eq!((report.judged.passed, report.incomplete), (100, true));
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
    assert!(Plan::new::<Ladder>(1, &[]).cases.iter().all(|case| case.job.before.is_none()));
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
    let Seen::StaleState { name, before, .. } = seen else { panic!("{seen:?}") };
    assert_eq!((name.as_deref(), before.as_str()), (Some("seen"), "2 3\n0 0 0\n0 0 0\n"));
}

#[test]
fn an_endless_loop_is_found_at_its_own_lines() {
    let calls = "def same(x):\n    y = x\n    return y\nfor start in range(3):\n    n = 0\n    while n < 5:\n        n = same(min(n + 1, 4))\n";
    let counts = "def go():\n    n = 0\n    while n >= 0:\n        for k in range(3):\n            n += k\n    return n\nprint(go())\n";
    for (source, line, last_line, is_stuck) in [(calls, 6, 7, true), (counts, 3, 5, false)] {
        let report = Python::start().debug::<Ladder>(source, usize::MAX).report();
        let finding = report.finding.unwrap();
        assert_eq!((report.judged.verdict, report.is_cut), (Verdict::TimeOut, true));
        assert_eq!((finding.line, finding.seen), (Some(line), Seen::EndlessLoop { last_line, is_stuck }));
    }
}

#[test]
fn a_search_that_is_only_long_is_not_called_a_loop() {
    let source = "def go(n):\n    for k in range(4 * (n < 40)):\n        go(n + 1)\ngo(0)\n";
    let finding = Python::start().debug::<Ladder>(source, usize::MAX).report().finding.unwrap();
    assert_eq!(finding.seen, Seen::Unknown { is_cut: true });
}

const TWO_TABLES: &str = "\
def solution(m, n, city):
    down = [[0] * (n + 1) for _ in range(m + 1)]
    right = [[0] * (n + 1) for _ in range(m + 1)]
    down[1][1] = right[1][1] = 1
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            if i + j > 2 and city[i - 1][j - 1] == 0:
                down[i][j] = (down[i - 1][j] + right[i][j - 1]) % 20170805
                right[i][j] = down[i][j]
            elif city[i - 1][j - 1] == 2:
                down[i][j] = down[i - 1][j]
                right[i][j] = right[i][j - 1]
    return down[m][n]
";

#[test]
fn a_count_from_the_wrong_neighbour_is_blamed_on_its_line_under_its_own_subscript() {
    let faults = [
        ("right[i][j] = right[i][j - 1]", "right[i][j] = down[i - 1][j]", 12),
        ("right[i][j] = down[i][j]", "right[i][j] = down[i - 1][j]", 9),
        ("down[i][j] = down[i - 1][j]", "down[i][j] = right[i][j - 1]", 11),
    ];
    for (right, wrong, line) in faults {
        let source = TWO_TABLES.replace(right, wrong);
        let finding = Python::start().debug::<City>(&source, usize::MAX).report().finding.unwrap();
        let (Seen::WrongCount { entry, .. }, Some(spot)) = (&finding.seen, finding.spot) else { panic!("{finding:?}") };
        let own = format!("{}[{}][{}]", wrong.split('[').next().unwrap(), spot.row + 1, spot.column + 1);
        assert_eq!((finding.line, entry), (Some(line), &Some(own)), "{wrong}");
    }
}

#[test]
fn calls_for_different_cells_are_no_repeats_when_the_cell_is_a_list() {
    let source = "\
def go(m, n, city, memo, at, way):
    i, j = at
    if i > m or j > n or city[i - 1][j - 1] == 1:
        return 0
    if (i, j) == (m, n):
        return 1
    if (i, j, way) not in memo:
        total = 0
        for next_way in [way] if city[i - 1][j - 1] == 2 else [0, 1]:
            total += go(m, n, city, memo, [i + 1 - next_way, j + next_way], next_way)
        KEEP
    return memo.get((i, j, way), 0) if KEPT else total
def solution(m, n, city):
    return go(m, n, city, {}, [1, 1], 0)
";
    let repeats = |keep: &str, kept: &str| {
        let source = source.replace("KEEP", keep).replace("KEPT", kept);
        let finding = Python::start().debug::<City>(&source, 3).report().finding;
        finding.is_some_and(|finding| matches!(finding.seen, Seen::RepeatedWork { .. }))
    };
    assert!(repeats("pass", "False"));
    assert!(!repeats("memo[i, j, way] = total", "True"));
}

#[test]
fn repeated_work_names_its_cell_and_its_call() {
    let source = "\
def go(m, n, city, i, j, way):
    if i > m or j > n or city[i - 1][j - 1] == 1:
        return 0
    if (i, j) == (m, n):
        return 1
    ways = [way] if city[i - 1][j - 1] == 2 else [0, 1]
    total = 0
    for next_way in ways:
        total += go(m, n, city, i + 1 - next_way, j + next_way, next_way)
    return total
def solution(m, n, city):
    return go(m, n, city, 1, 1, 0)
";
    let finding = Python::start().debug::<City>(source, 3).report().finding.unwrap();
    let (Seen::RepeatedWork { call: Some(call), .. }, Some(spot)) = (&finding.seen, finding.spot) else {
        panic!("{finding:?}")
    };
    assert!(call.starts_with(&format!("go(4, 5, …, {}, {}, ", spot.row + 1, spot.column + 1)), "{call} {spot:?}");
}

#[test]
fn a_plan_begins_with_earlier_counterexamples_and_ranks_each_case_among_smaller_ones() {
    let earlier = "3 3\n0 2 0\n1 0 2\n0 1 0\n";
    let Plan { cases, smaller, .. } = Plan::new::<City>(1, &[earlier.into()]);
    let size = |text: &str| City::read_case(text).unwrap().size();
    let (below, above) = smaller.split_at(cases[0].rank);
    assert_eq!(cases[0].job.input, earlier);
    assert!(below.len() > 20 && below.iter().all(|each| size(&each.job.input) < size(earlier)));
    assert!(size(&above[0].job.input) >= size(earlier));
}

#[test]
fn the_plan_alone_leads_to_the_finding() {
    let (source, mut python) = (LEAVING_TABLE.replace("= above, left", "= left, above"), Python::start());
    let plan = Plan::new::<City>(1, &[]);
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
    assert_eq!(finding.seen, Seen::OutOfBounds { index: Some("2".into()), length: Some("2".into()), array: None });
}
