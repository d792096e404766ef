//! The course of a check.

use super::python::{Python, order};
use super::{LEAVING_TABLE, kind_of};
use crate::city::City;
use crate::engine::text::Language;
use crate::ladder::Ladder;
use crate::programs::debug::{Debugger, Order, Plan, Seen};
use crate::programs::judge::{Ending, Job, Judged, Reply, Verdict};

#[test]
fn an_earlier_counterexample_goes_first_as_it_was_written() {
    let earlier = "4 2 3\n3 1\n1 2\n";
    let mut debugger =
        Debugger::<Ladder>::new(Order { earlier: vec!["no ladder".into(), earlier.into()], ..order("") });
    assert_eq!(debugger.next().unwrap().input, earlier);
}

#[test]
fn a_ladder_program_is_never_called_twice() {
    assert!(Plan::new::<Ladder>(1, Language::Java, &[]).cases.iter().all(|case| case.job.before.is_none()));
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
    let (endless, long) = (Seen::EndlessLoop { last_line: 7, is_stuck: true }, Seen::LongLoop { last_line: 5 });
    for (source, line, seen) in [(calls, 6, endless), (counts, 3, long)] {
        let report = Python::start().debug::<Ladder>(source, usize::MAX).report();
        let finding = report.finding.unwrap();
        assert_eq!((report.judged.verdict, report.is_cut), (Verdict::TimeOut, true));
        assert_eq!((finding.line, finding.seen), (Some(line), seen));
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
    let Plan { cases, smaller, .. } = Plan::new::<City>(1, Language::Java, &[earlier.into()]);
    let size = |text: &str| City::read_case(text).unwrap().size();
    let (below, above) = smaller.split_at(cases[0].rank);
    assert_eq!(cases[0].job.input, earlier);
    assert!(below.len() > 20 && below.iter().all(|each| size(&each.job.input) < size(earlier)));
    assert!(size(&above[0].job.input) >= size(earlier));
}

#[test]
fn the_plan_alone_leads_to_the_finding() {
    let (source, mut python) = (LEAVING_TABLE.replace("= above, left", "= left, above"), Python::start());
    let plan = Plan::new::<City>(1, Language::Java, &[]);
    let mut batch: Vec<(Job, _)> = plan.probes.iter().map(|job| (job.clone(), python.run(&source, job))).collect();
    for case in &plan.cases {
        let result = python.run(&source, &case.job);
        let is_wrong = result.0.returned != Some(case.expected.to_string());
        batch.push((case.job.clone(), result));
        if is_wrong {
            let job = Job { steps: plan.recordings[0].steps, ..case.job.clone() };
            batch.push((job.clone(), python.run(&source, &job)));
            break;
        }
    }
    let mut debugger = Debugger::<City>::new(order(&source));
    while let Some(job) = debugger.next() {
        let known = batch.iter().find(|(own, _)| Job { seconds: job.seconds, ..own.clone() } == job);
        let (reply, recording) =
            known.map_or((Reply { ending: Ending::Skipped, ..Reply::default() }, None), |(_, result)| result.clone());
        debugger.reply(reply, recording.as_deref().map(str::as_bytes));
    }
    let finding = debugger.report().finding.unwrap();
    assert_eq!((kind_of(&finding).as_str(), finding.line), ("wrong-count", Some(11)));
}

#[test]
fn an_index_out_of_range_comes_with_a_pass_and_a_damaged_recording_loses_nothing() {
    let mut debugger = Debugger::<City>::new(order(""));
    let mut recordings = ["nonsense", "stepladder-recording 1\nL 4\nL 9\nW bounds 2 2\nL 10\n"].into_iter();
    while let Some(job) = debugger.next() {
        let stdout = City::read_case(&job.input).unwrap().expected().to_string();
        let recording = job.steps.and_then(|_| recordings.next());
        debugger.reply(Reply { stdout, ..Reply::default() }, recording.map(str::as_bytes));
    }
    let report = debugger.report();
    let finding = report.finding.unwrap();
    assert_eq!((report.judged.verdict, finding.line), (Verdict::Pass, Some(9)));
    assert_eq!(finding.seen, Seen::OutOfBounds { index: Some("2".into()), length: Some("2".into()), array: None });
}
