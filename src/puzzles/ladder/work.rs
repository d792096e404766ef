//! How much work a plain search is. Its steps do not tell: one check may walk 32 tokens down 200 rows.

use num_traits::ToPrimitive;

use super::{Algorithm, Budget, Check, Event, Ladder};
use crate::engine::trace::{Counter, MOST_STEPS_TO_RUN, Trace};

/// Work is counted in rows that a token crosses. This many take two or three minutes in wasm.
const MOST_WORK: f64 = 1.5e10;
/// Making a combination and a copy of the ladder costs about as much as crossing this many rows.
const WORK_TO_CHOOSE: f64 = 30.0;
/// A search with fewer is over in an instant, however many tokens each walks.
const MANY_CHECKS: f64 = 10_000.0;
const SAMPLES: u32 = 32;
/// Enough steps in a row to hold a check, on all but the fullest ladders.
const STEPS_A_SAMPLE: usize = 8;

/// Whether the search with this trace is short enough to really run.
pub(super) fn can_finish(ladder: &Ladder, algorithm: Algorithm, trace: &Trace<Event>) -> bool {
    if *trace.length() > MOST_STEPS_TO_RUN.into() {
        return false;
    }
    let checks = checks_in(trace);
    let to_choose = if algorithm == Algorithm::Combinations { WORK_TO_CHOOSE } else { 0.0 };
    let fits = |tokens: f64| checks * (to_choose + tokens * ladder.rows() as f64) <= MOST_WORK;
    fits(ladder.lines() as f64) || tokens_a_check(trace).is_some_and(fits)
}

/// The work of the contest's plain search.
pub(super) fn of_backtracking(ladder: &Ladder) -> f64 {
    let Ok(trace) = ladder.trace(Algorithm::Backtracking, Budget::default(), Check::default()) else { return f64::MAX };
    let checks = checks_in(&trace);
    let tokens = (checks > MANY_CHECKS).then(|| tokens_a_check(&trace)).flatten();
    checks * tokens.unwrap_or(1.0) * ladder.rows() as f64
}

fn checks_in(trace: &Trace<Event>) -> f64 {
    trace.total(Counter::Checks).and_then(|checks| checks.to_f64()).unwrap_or_default()
}

/// The tokens that a check walks, on average over places spread evenly through the run.
fn tokens_a_check(trace: &Trace<Event>) -> Option<f64> {
    let places = (0..SAMPLES).map(|nth| trace.length() * (2 * nth + 1) / (2 * SAMPLES));
    let walks: Vec<usize> = places
        .flat_map(|place| trace.steps(&place, STEPS_A_SAMPLE))
        .filter_map(|step| if let Event::Check { walked, .. } = step.event { Some(walked) } else { None })
        .collect();
    (!walks.is_empty()).then(|| walks.iter().sum::<usize>() as f64 / walks.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs(text: &str, algorithm: Algorithm) -> bool {
        let ladder = Ladder::parse(text).unwrap();
        can_finish(&ladder, algorithm, &ladder.trace(algorithm, Budget::default(), Check::default()).unwrap())
    }

    #[test]
    fn a_search_is_refused_for_its_walks_and_not_only_its_steps() {
        for algorithm in [Algorithm::Backtracking, Algorithm::Combinations] {
            assert!(!runs("32 4 50\n50 31\n50 29\n50 27\n50 25\n", algorithm));
            assert!(!runs("9 4 200\n200 2\n200 4\n200 6\n200 8\n", algorithm));
            assert!(runs("10 4 30\n30 9\n30 7\n30 5\n30 3\n", algorithm));
        }
    }

    #[test]
    fn a_search_whose_checks_end_early_still_runs() {
        assert!(runs("32 4 30\n1 1\n1 3\n1 5\n1 7\n", Algorithm::Backtracking));
        assert!(!runs("32 4 30\n1 25\n1 27\n1 29\n1 31\n", Algorithm::Backtracking));
    }
}
