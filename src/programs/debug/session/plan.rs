//! The jobs of a runtime that cannot ask for them one by one. It gathers runs, and the judge later rules on those.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::jobs::{MOST_STEPS, STUCK_STEPS, extras, probes, recorded};
use super::session_for;
use super::smaller::smaller_than;
use crate::engine::text::Language;
use crate::programs::debug::Diagnosed;
use crate::programs::judge::{Case, Clock, Job};

/// After the first case that lacks its answer, the runtime looks for the first of `smaller` that ends alike, and records
/// that one or the other.
#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugPlan")]
pub(crate) struct Plan {
    #[tsify(type = "JudgeJob")]
    pub yardstick: Job,
    #[tsify(type = "DebugCase[]")]
    pub cases: Vec<Planned>,
    #[tsify(type = "DebugCase[]")]
    pub smaller: Vec<Planned>,
    #[tsify(type = "JudgeJob[]")]
    pub probes: Vec<Job>,
    /// The limits for recording a run that ends, and one that does not.
    #[tsify(type = "[JudgeJob, JudgeJob]")]
    pub recordings: [Job; 2],
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "DebugCase")]
pub(crate) struct Planned {
    /// Those with `before` are only for a program whose `solution` the runtime calls. `seconds` holds until the yardstick
    /// has been timed.
    #[serde(flatten)]
    #[tsify(type = "JudgeJob")]
    pub job: Job,
    pub expected: i32,
    /// A run of more milliseconds must stand between two timings of the yardstick.
    pub surely_in_time: f64,
    /// When to stop such a run, in yardsticks.
    pub stop_at: f64,
    /// How many of the plan's `smaller` are smaller than this one.
    pub rank: usize,
}

impl Plan {
    /// `earlier` are puzzles on which the program has failed before. They are tried first.
    pub fn new<P: Diagnosed>(seed: u32, language: Language, earlier: &[String]) -> Self {
        let (session, clock) = (session_for::<P>(seed, earlier), Clock::new::<P>(language));
        let smaller = smaller_than(session.suite(), seed);
        let planned = |case: &Rc<dyn Case>, before: Option<&str>| {
            let allowance = clock.allowance(&**case)?;
            let stop_at = Clock::stop_for(allowance);
            Some(Planned {
                job: Job::plain(&case.text(), before, clock.limit(stop_at)),
                expected: case.expected() as i32,
                surely_in_time: clock.surely_in_time(allowance),
                stop_at,
                rank: if before.is_some() { 0 } else { smaller.partition_point(|other| other.size() < case.size()) },
            })
        };
        let suite = session.suite().iter().filter_map(|case| planned(case, None));
        Self {
            yardstick: clock.yardstick(),
            cases: suite.chain(extras::<P>(true).iter().filter_map(|(case, before)| planned(case, *before))).collect(),
            smaller: smaller.iter().filter_map(|case| planned(case, None)).collect(),
            probes: probes::<P>().collect(),
            recordings: [MOST_STEPS, STUCK_STEPS].map(|steps| recorded("", None, steps)),
        }
    }
}
