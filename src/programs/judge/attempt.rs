//! Running the program on one puzzle, as often as it takes to know whether it is in time.

use std::rc::Rc;

use super::clock::{Clock, Ruling};
use super::job::Ending;
use super::{Case, Job, Outcome, Reply};

/// One slow run may be a cold start, or a stall of the machine.
const SLOW_RUNS_TO_FAIL: usize = 2;
const MOST_RUNS: usize = 6;
/// A steady machine needs no more runs than this. Each further one is stopped later, to be clear of the noise in our timings.
const USUAL_RUNS: usize = SLOW_RUNS_TO_FAIL + 1;

pub(crate) enum Limit {
    /// Seconds, for a program whose language is not known.
    Fixed(f64),
    Relative(Clock),
}

pub(super) struct Attempt {
    pub case: Rc<dyn Case>,
    pub before: Option<&'static str>,
    pub is_beyond_reach: bool,
    /// The verdict does not rest on its time, so it gets one run.
    is_casual: bool,
    allowance: f64,
    runs: usize,
    slow_runs: usize,
    /// A run that waits for our listing to be timed, with its milliseconds.
    waiting: Option<(Outcome, f64)>,
}

pub(super) enum Progress {
    Again,
    /// With no outcome, it could not be run or its time could not be ruled on.
    Over(Option<Outcome>),
}

impl Attempt {
    /// There is none on a puzzle that our own listing cannot finish.
    pub fn new(case: Rc<dyn Case>, before: Option<&'static str>, limit: &Limit, is_casual: bool) -> Option<Self> {
        let allowance = match limit {
            Limit::Fixed(_) => 1.0,
            Limit::Relative(clock) => clock.allowance(&*case)?,
        };
        Some(Self::allowed(allowance, case, before, is_casual))
    }

    /// On such a puzzle, for a program that may finish it. It is skipped after all if the program does not.
    pub fn beyond_reach(case: Rc<dyn Case>) -> Self {
        Self { is_beyond_reach: true, ..Self::allowed(Clock::BEYOND_REACH, case, None, true) }
    }

    fn allowed(allowance: f64, case: Rc<dyn Case>, before: Option<&'static str>, is_casual: bool) -> Self {
        Self { case, before, is_beyond_reach: false, is_casual, allowance, runs: 0, slow_runs: 0, waiting: None }
    }

    pub fn is_timing_ours(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn seconds(&self, limit: &Limit) -> f64 {
        match limit {
            Limit::Fixed(seconds) => *seconds,
            Limit::Relative(clock) => clock.limit(self.allowance),
        }
    }

    pub fn job(&self, limit: &Limit) -> Job {
        let seconds = match limit {
            Limit::Fixed(seconds) => *seconds,
            Limit::Relative(clock) if self.is_timing_ours() => return clock.yardstick(),
            Limit::Relative(clock) => {
                let stretch = 1 + (self.runs + 1).saturating_sub(USUAL_RUNS);
                clock.limit(Clock::stop_for(self.allowance)) * stretch as f64
            }
        };
        Job::plain(&self.case.text(), self.before, seconds)
    }

    /// Takes the result of a run of the program.
    pub fn ran(&mut self, outcome: Option<Outcome>, milliseconds: f64, limit: &Limit) -> Progress {
        self.runs += 1;
        let Some(outcome) = outcome else { return Progress::Over(None) };
        let is_late = outcome == Outcome::TimeOut;
        // A wrong answer is wrong however long it took.
        if self.is_casual || !(is_late || outcome.is(self.case.expected())) {
            return Progress::Over(Some(outcome).filter(|_| !is_late));
        }
        match limit {
            Limit::Relative(clock) if is_late || milliseconds > clock.surely_in_time(self.allowance) => {
                self.waiting = Some((outcome, milliseconds));
                Progress::Again
            }
            _ => self.take(if is_late { Ruling::TooSlow } else { Ruling::InTime }, outcome),
        }
    }

    /// Takes the result of a run of our listing.
    pub fn timed_ours(&mut self, reply: &Reply, limit: &mut Limit) -> Progress {
        let (Some((outcome, milliseconds)), Limit::Relative(clock), Ending::Exit) =
            (self.waiting.take(), limit, reply.ending)
        else {
            return Progress::Over(None);
        };
        self.take(clock.rule(self.allowance, milliseconds, outcome != Outcome::TimeOut, reply.ms), outcome)
    }

    fn take(&mut self, ruling: Ruling, outcome: Outcome) -> Progress {
        self.slow_runs += usize::from(ruling == Ruling::TooSlow);
        match ruling {
            Ruling::InTime => Progress::Over(Some(outcome)),
            _ if self.slow_runs == SLOW_RUNS_TO_FAIL => Progress::Over(Some(Outcome::TimeOut)),
            _ if self.runs == MOST_RUNS => Progress::Over(None),
            _ => Progress::Again,
        }
    }
}
