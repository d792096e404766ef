//! What a runtime is asked to do, and what it answers.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::smaller::smaller_than;
use crate::debug::judging::{Judging, effort};
use crate::debug::{Diagnosed, Effort};
use crate::judge::{Case, Outcome};

/// The steps to record: of a probe, of a run that will not end, and of the run that is shown.
const PROBE_STEPS: u32 = 100_000;
pub(super) const STUCK_STEPS: u32 = 200_000;
pub(super) const MOST_STEPS: u32 = 1_000_000;
const SECONDS_TO_RECORD: f64 = 30.0;
const SECONDS_TO_PROBE: f64 = 8.0;
/// The probes that `solution` is given one after the other.
const SECOND_CALLS: [(usize, usize); 6] = [(0, 0), (1, 0), (0, 1), (2, 3), (3, 2), (4, 1)];

/// One run of the program, in a fresh instance.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(rename = "DebugJob")]
pub(crate) struct Job {
    pub input: String,
    /// A puzzle to give to `solution` first, in the same instance.
    #[tsify(optional)]
    pub before: Option<String>,
    /// Record the run, up to this many steps.
    #[tsify(optional)]
    pub steps: Option<u32>,
    pub seconds: f64,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
#[tsify(rename = "DebugReply")]
pub(crate) struct Reply {
    /// "exit", "time-out", or "skipped" or "unsupported" for a job that cannot be run. Anything else is a crash.
    pub ending: String,
    /// The answer alone, without any debugging prints.
    pub answer: String,
    pub ms: f64,
    /// An index was out of range or a number overflowed, and the run went on.
    pub flagged: bool,
    #[tsify(optional, type = "DebugThrown")]
    pub error: Option<Thrown>,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[tsify(rename = "DebugThrown")]
pub(crate) struct Thrown {
    pub name: String,
    pub message: String,
    #[serde(default)]
    pub line: Option<u32>,
}

impl Reply {
    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.ending.as_str() {
            "skipped" | "unsupported" => None,
            "exit" => Some(Outcome::of_output(&self.answer)),
            "time-out" => Some(Outcome::TimeOut),
            _ => Some(Outcome::Crash),
        }
    }
}

/// All that a runtime must do if it cannot ask. After the first case that it fails, it looks for the first of
/// `smaller` that fails alike, and records that one or the other with `steps`.
#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugPlan")]
pub(crate) struct Plan {
    #[tsify(type = "DebugCase[]")]
    pub cases: Vec<Planned>,
    #[tsify(type = "DebugCase[]")]
    pub smaller: Vec<Planned>,
    #[tsify(type = "DebugJob[]")]
    pub probes: Vec<Job>,
    pub steps: u32,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugCase")]
pub(crate) struct Planned {
    /// Those with `before` come last, and are only for a program whose `solution` the runtime calls.
    #[serde(flatten)]
    #[tsify(type = "DebugJob")]
    pub job: Job,
    pub expected: i32,
    /// How many of the plan's `smaller` are smaller than this one.
    pub rank: usize,
}

pub(super) fn expected<P: Diagnosed>(text: &str) -> i32 {
    P::read_case(text).map_or(0, |case| case.expected() as i32)
}

impl Job {
    pub(super) fn plain(input: &str, before: Option<&str>, seconds: f64) -> Self {
        Self { input: input.into(), before: before.map(Into::into), steps: None, seconds }
    }

    pub(super) fn recorded(input: &str, before: Option<&str>, steps: u32) -> Self {
        let seconds = if steps > STUCK_STEPS { SECONDS_TO_RECORD } else { SECONDS_TO_PROBE };
        Self { steps: Some(steps), ..Self::plain(input, before, seconds) }
    }

    pub(super) fn probes<P: Diagnosed>() -> impl Iterator<Item = Self> {
        P::PROBES.iter().map(|probe| Self::recorded(probe, None, PROBE_STEPS))
    }

    pub(super) fn second_calls<P: Diagnosed>() -> impl Iterator<Item = Self> {
        let pairs = if P::IS_CALLED_AGAIN { &SECOND_CALLS[..] } else { &[] };
        pairs.iter().map(|&(first, second)| Self::plain(P::PROBES[second], Some(P::PROBES[first]), 2.0))
    }
}

impl Plan {
    /// `earlier` are puzzles on which the program has failed before. They are tried first.
    pub fn new<P: Diagnosed>(seed: u32, earlier: &[String]) -> Self {
        let judging = Judging::new::<P>(seed, earlier);
        let suite = judging.session().suite();
        let smaller = smaller_than(suite, seed);
        let planned = |case: &Rc<dyn Case>| {
            let text = case.text();
            Planned {
                job: Job::plain(&text, None, effort::<P>(&text).map_or(0.0, Effort::seconds)),
                expected: case.expected() as i32,
                rank: smaller.partition_point(|other| other.size() < case.size()),
            }
        };
        let second_calls =
            Job::second_calls::<P>().map(|job| Planned { expected: expected::<P>(&job.input), job, rank: 0 });
        Self {
            cases: suite.iter().map(planned).chain(second_calls).collect(),
            smaller: smaller.iter().map(planned).collect(),
            probes: Job::probes::<P>().collect(),
            steps: MOST_STEPS,
        }
    }
}
