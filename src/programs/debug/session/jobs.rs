//! What a check is given, and the jobs that it has besides the suite.

use serde::Deserialize;
use tsify::Tsify;

use crate::engine::text::Language;
use crate::programs::debug::Diagnosed;
use crate::programs::judge::{Extra, Job, Prepared};

/// The steps to record: of a probe, of a run that will not end, and of the run that is shown.
const PROBE_STEPS: u32 = 100_000;
pub(super) const STUCK_STEPS: u32 = 200_000;
pub(super) const MOST_STEPS: u32 = 1_000_000;
const SECONDS_TO_RECORD: f64 = 60.0;
const SECONDS_TO_PROBE: f64 = 15.0;
/// The probes that `solution` is given one after the other.
const SECOND_CALLS: [(usize, usize); 6] = [(0, 0), (1, 0), (0, 1), (2, 3), (3, 2), (4, 1)];

/// A program to check.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "DebugOrder")]
pub(crate) struct Order {
    pub seed: u32,
    pub language: Language,
    pub source: String,
    #[tsify(type = "JudgePrepared")]
    pub prepared: Prepared,
    /// Puzzles on which it has failed before. They are tried first.
    pub earlier: Vec<String>,
    /// The whole suite is tried, whatever fails.
    pub is_marked: bool,
}

pub(super) fn recorded(input: &str, before: Option<&str>, steps: u32) -> Job {
    let seconds = if steps > STUCK_STEPS { SECONDS_TO_RECORD } else { SECONDS_TO_PROBE };
    Job { steps: Some(steps), ..Job::plain(input, before, seconds) }
}

pub(super) fn probes<P: Diagnosed>() -> impl Iterator<Item = Job> {
    P::PROBES.iter().map(|probe| recorded(probe, None, PROBE_STEPS))
}

/// Each probe alone, so that a failure on a second call is known to come from the first, and then the second calls.
pub(super) fn extras<P: Diagnosed>(calls_solution: bool) -> Vec<Extra> {
    let pairs = if P::IS_CALLED_AGAIN && calls_solution { &SECOND_CALLS[..] } else { &[] };
    let twice = pairs.iter().map(|&(first, second)| (P::PROBES[second], Some(P::PROBES[first])));
    let all = P::PROBES.iter().map(|&probe| (probe, None)).chain(twice);
    all.filter_map(|(text, before)| Some((P::read_case(text).ok()?, before))).collect()
}
