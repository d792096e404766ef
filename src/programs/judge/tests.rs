//! The judge's rules, on made-up programs and machines.

use super::job::Note;
use super::*;
use crate::city::City;
use crate::engine::text::Language;
use crate::ladder::Ladder;

/// Milliseconds for our listing on the yardstick, on an idle machine.
const PACE: f64 = 150.0;
const PATIENT: Patience = Patience { to_shrink: 6000.0, to_go_on: f64::INFINITY };

fn judge<P: Judged>(is_marked: bool) -> Judge {
    let mut session = Session::new::<P>(1);
    if is_marked {
        session.mark();
    }
    Judge::new(session, Limit::Relative(Clock::new::<P>(Language::Python)), PATIENT, Prepared::default(), Vec::new())
}

/// `program` gives what it prints, and how many times as long as our listing it takes. `load` slows each job in turn.
fn judged<P: Judged>(
    mut judge: Judge,
    program: impl Fn(&dyn Case) -> (String, f64),
    mut load: impl FnMut() -> f64,
) -> Report {
    let yardstick = P::yardstick(Language::Python).effort(Language::Python).ours;
    while let Some(job) = judge.next() {
        let case = P::read_case(&job.input).unwrap();
        let (stdout, slowness) = if job.listing.is_some() { right(&*case, 1.0) } else { program(&*case) };
        let ms = PACE * load() * slowness * case.effort(Language::Python).ours / yardstick;
        let ending = if ms > job.seconds * 1000.0 { Ending::TimeOut } else { Ending::Exit };
        judge.reply(&Reply { ending, stdout, ms: ms.min(job.seconds * 1000.0), ..Reply::default() });
    }
    judge.report()
}

fn right(case: &dyn Case, slowness: f64) -> (String, f64) {
    (case.expected().to_string(), slowness)
}

fn city(program: impl Fn(&dyn Case) -> (String, f64)) -> Report {
    judged::<City>(judge::<City>(false), program, || 1.0)
}

fn cells(case: &dyn Case) -> u64 {
    case.size() >> 32
}

#[test]
fn the_largest_cities_are_never_skipped() {
    let whole = city(|case| right(case, 10.0));
    assert_eq!((whole.verdict, whole.passed, whole.untried), (Verdict::Pass, whole.of, 0));
    let endless = city(|case| right(case, if cells(case) == 250_000 { f64::INFINITY } else { 1.0 }));
    assert_eq!((endless.verdict, endless.timed_out), (Verdict::TimeOut, 1));
    let zero = city(|case| if cells(case) == 250_000 { ("0".into(), 10.0) } else { right(case, 10.0) });
    assert_eq!(zero.verdict, Verdict::WrongAnswer);
}

#[test]
fn a_pass_skips_only_the_ladders_that_take_our_python_listing_many_seconds() {
    let report = judged::<Ladder>(judge::<Ladder>(false), |case| right(case, 1.0), || 1.0);
    // Counted by a plain search in C++: six ladders take over 21 million steps of a token, and the rest under 14 million.
    assert_eq!((report.verdict, report.skipped, report.untried), (Verdict::Pass, 6, 6));
    let compiled = Clock::new::<Ladder>(Language::Cpp);
    assert!(suite::<Ladder>(1).iter().all(|case| compiled.allowance(&**case).is_some()));
}

#[test]
fn a_program_that_prunes_is_given_those_ladders_too_and_is_not_blamed_if_it_cannot_finish_one() {
    let is_hardest = |case: &dyn Case| case.effort(Language::Python).ours > 20e6;
    let report = |on_hardest: &dyn Fn(&dyn Case) -> (String, f64)| {
        let program = |case: &dyn Case| if is_hardest(case) { on_hardest(case) } else { right(case, 0.001) };
        let Report { verdict, skipped, .. } = judged::<Ladder>(judge::<Ladder>(false), program, || 1.0);
        (verdict, skipped)
    };
    assert_eq!(report(&|case| right(case, 0.001)), (Verdict::Pass, 0));
    assert_eq!(report(&|case| right(case, f64::INFINITY)), (Verdict::Pass, 6));
    assert_eq!(report(&|_| ("9".into(), 0.001)).0, Verdict::WrongAnswer);
}

#[test]
fn a_search_that_goes_on_after_the_best_answer_is_too_slow_in_python() {
    let exhaustive = |case: &dyn Case| {
        let Effort { ours, sound } = case.effort(Language::Python);
        right(case, (sound / ours).max(1.0))
    };
    assert_eq!(judged::<Ladder>(judge::<Ladder>(false), exhaustive, || 1.0).verdict, Verdict::TimeOut);
}

#[test]
fn load_may_leave_a_check_incomplete_but_never_flips_it() {
    let suite: Cases = suite::<Ladder>(1).into_iter().filter(|case| case.effort(Language::Python).ours > 1e6).collect();
    let mut dice = Dice::new(1);
    for (slowness, verdict) in [(2.0, Verdict::Pass), (7.0, Verdict::Pass), (20.0, Verdict::TimeOut)] {
        let mut settled = 0;
        for steadiness in [0, 80, 80, 90, 90, 95, 100, 100] {
            // The machine goes between idle and three times as slow, and stays so for a few jobs or for many.
            let (mut is_busy, mut jobs) = (dice.chance(50), 0);
            let load = || {
                jobs += 1;
                is_busy ^= jobs % 2 == 0 && !dice.chance(steadiness);
                if is_busy { 3.0 } else { 1.0 }
            };
            let limit = Limit::Relative(Clock::new::<Ladder>(Language::Python));
            let judge = Judge::new(Session::replaying(suite.clone()), limit, PATIENT, Prepared::default(), Vec::new());
            let got = judged::<Ladder>(judge, |case| right(case, slowness), load).verdict;
            assert!(got == verdict || got == Verdict::Incomplete, "{slowness} times as slow: {got:?}");
            settled += usize::from(got == verdict);
        }
        assert!(settled >= 5, "{slowness}: {settled}");
    }
}

#[test]
fn an_endless_program_is_timed_out_though_each_timing_of_ours_is_slower_than_the_last() {
    let mut load = 1.0;
    let rising = || {
        load *= 1.25;
        load
    };
    assert_eq!(
        judged::<City>(judge::<City>(false), |case| right(case, f64::INFINITY), rising).verdict,
        Verdict::TimeOut
    );
}

#[test]
fn a_slow_start_on_every_puzzle_hides_no_wrong_answer() {
    let program = |case: &dyn Case| {
        let answer = case.expected() + i64::from(cells(case) > 200);
        (answer.to_string(), 3.0 * 160_000.0 / cells(case) as f64)
    };
    for load in [1.0, 3.0, 10.0] {
        let report = judged::<City>(judge::<City>(false), program, || load);
        assert_eq!(report.verdict, Verdict::WrongAnswer, "{load}");
    }
}

#[test]
fn other_prints_are_a_fault_and_the_answers_are_judged_past_them() {
    let labelled = city(|case| (format!("정답: {}", case.expected()), 1.0));
    assert_eq!((labelled.verdict, labelled.passed), (Verdict::WouldBeRejected, labelled.of));
    let wrong = city(|case| (format!("정답: {}", case.expected().min(9)), 1.0));
    assert_eq!((wrong.verdict, wrong.notes[0].kind.as_str()), (Verdict::WrongAnswer, "extra-output"));
}

#[test]
fn a_marked_program_is_tried_on_the_whole_suite() {
    let marked = |program: fn(&dyn Case) -> (String, f64)| {
        let report = judged::<City>(judge::<City>(true), program, || 1.0);
        (report.verdict, report.passed, report.of - report.untried)
    };
    let suite = suite::<City>(1);
    let zeros = suite.iter().filter(|case| case.expected() == 0).count();
    assert_eq!(marked(|_| ("0".into(), 1.0)), (Verdict::WrongAnswer, zeros, suite.len()));
    assert_eq!(marked(|case| right(case, f64::INFINITY)), (Verdict::TimeOut, 0, 3));
    let endless_on_one = marked(|case| right(case, if cells(case) == 1 { f64::INFINITY } else { 1.0 }));
    let quick = suite.iter().filter(|case| case.is_quick()).count();
    assert_eq!(endless_on_one, (Verdict::TimeOut, quick - 1, quick));
}

#[test]
fn a_check_that_ends_early_or_cannot_run_is_no_pass_and_no_fault() {
    let mut hurried = judge::<City>(false);
    hurried.hurry();
    assert_eq!(judged::<City>(hurried, |case| right(case, 1.0), || 1.0).verdict, Verdict::Incomplete);

    for (ending, verdict, most_jobs) in
        [(Ending::Unsupported, Verdict::NotRun, 2), (Ending::Skipped, Verdict::Incomplete, 300)]
    {
        let (mut judge, mut jobs) = (judge::<City>(false), 0);
        while judge.next().is_some() {
            judge.reply(&Reply { ending, notes: vec![Note::default()], ..Reply::default() });
            jobs += 1;
        }
        let report = judge.report();
        assert_eq!((report.verdict, report.untried, jobs <= most_jobs), (verdict, report.of, true));
    }
}

#[test]
fn one_stall_is_no_time_out() {
    for limit in [Limit::Fixed(2.0), Limit::Relative(Clock::new::<City>(Language::Python))] {
        let mut judge = Judge::new(Session::new::<City>(1), limit, PATIENT, Prepared::default(), Vec::new());
        let mut jobs = 0;
        while let Some(job) = judge.next() {
            jobs += 1;
            let stdout = City::read_case(&job.input).unwrap().expected().to_string();
            let (ending, ms) =
                if job.listing.is_none() && jobs % 10 == 0 { (Ending::TimeOut, 9000.0) } else { (Ending::Exit, 40.0) };
            judge.reply(&Reply { ending, stdout, ms, ..Reply::default() });
        }
        assert_eq!(judge.report().verdict, Verdict::Pass);
    }
}
