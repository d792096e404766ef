//! Time limits that mean the same on a fast machine and on a slow or busy one.
//!
//! Our own plain listing is timed on one puzzle, the yardstick, in the program's language and runtime. A puzzle's limit
//! is a multiple of that time, scaled by how much harder the puzzle is. A run that comes near its limit is ruled on only
//! between two timings, and only if both lead to the same ruling.

use super::{Case, Job, Judged};
use crate::engine::code::Source;
use crate::engine::text::Language;

/// A program may take this many times as long as our listing.
const MULTIPLE: f64 = 8.0;
/// A run is too slow from this far past its limit, so that noise cannot decide. It is stopped a little later.
const CLEARLY_OVER: f64 = 1.15;
const STOPPED_AT: f64 = 1.5;
/// In yardsticks, about as long as a judge gives Python. A puzzle is skipped if our listing would need more, and no program
/// gets more for being unlucky.
const REACH: f64 = 20.0;
/// Milliseconds for the yardstick: what is assumed before it is timed, and what no machine beats.
const USUAL_PACE: f64 = 80.0;
const BEST_PACE: f64 = 30.0;
/// Load is not expected to change the machine's speed by more than this.
const SWING: f64 = 3.0;
/// In yardsticks. A program that answers such a puzzle in less than one does not search as our listing does.
const HARD: f64 = 3.0;
const SECONDS_FOR_LISTING: f64 = 120.0;

/// How hard a puzzle is, in any unit that is the same for all of its kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// For our plain listing.
    pub ours: f64,
    /// For a sound program that is less lucky, or that goes about it in another way.
    pub sound: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    InTime,
    TooSlow,
    Unclear,
}

pub(crate) struct Clock {
    yardstick: Job,
    effort: f64,
    language: Language,
    /// The listing's timings, in milliseconds.
    paces: Vec<f64>,
}

impl Clock {
    pub fn new<P: Judged>(language: Language) -> Self {
        let case = P::yardstick(language);
        let listing = Some(Source::new(P::PLAIN_LISTING, language, &[]).text);
        let yardstick = Job { listing, ..Job::plain(&case.text(), None, SECONDS_FOR_LISTING) };
        Self { yardstick, effort: case.effort(language).ours, language, paces: Vec::new() }
    }

    /// The job that times our listing.
    pub fn yardstick(&self) -> Job {
        self.yardstick.clone()
    }

    /// A puzzle's limit, in yardsticks. It has none if our own listing cannot finish it.
    pub fn allowance(&self, case: &dyn Case) -> Option<f64> {
        let Effort { ours, sound } = case.effort(self.language);
        let [ours, sound] = [ours, sound].map(|effort| effort / self.effort);
        (ours <= REACH).then(|| (MULTIPLE * ours.max(1.0)).max(REACH.min(MULTIPLE * sound)))
    }

    /// The limit for trying a puzzle that has none.
    pub(super) const BEYOND_REACH: f64 = 3.0 * REACH;

    /// Whether a right answer in this time shows a better algorithm than our listing's, on any machine.
    pub(super) fn is_outrun(&self, case: &dyn Case, milliseconds: f64) -> bool {
        case.effort(self.language).ours / self.effort >= HARD && milliseconds <= BEST_PACE
    }

    /// That limit in seconds, as the machine is now.
    pub fn limit(&self, allowance: f64) -> f64 {
        allowance * self.paces.last().unwrap_or(&USUAL_PACE) / 1000.0
    }

    /// When to stop a run, in yardsticks.
    pub fn stop_for(allowance: f64) -> f64 {
        STOPPED_AT * allowance
    }

    /// The milliseconds within which a run needs no timing of ours.
    pub fn surely_in_time(&self, allowance: f64) -> f64 {
        allowance * (self.paces.iter().copied().reduce(f64::min).unwrap_or(0.0) / SWING).max(BEST_PACE)
    }

    /// Takes the timing that follows a run.
    pub(super) fn rule(&mut self, allowance: f64, milliseconds: f64, has_ended: bool, pace: f64) -> Ruling {
        let (before, after) = (self.paces.last().copied(), pace.max(BEST_PACE));
        self.paces.push(after);
        match before {
            _ if has_ended && milliseconds <= self.surely_in_time(allowance) => Ruling::InTime,
            Some(before) if has_ended && milliseconds <= allowance * before.min(after) => Ruling::InTime,
            Some(before) if milliseconds >= CLEARLY_OVER * allowance * before.max(after) => Ruling::TooSlow,
            _ => Ruling::Unclear,
        }
    }
}
