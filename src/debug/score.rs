//! A mark for a program: the suite's puzzles that it answers rightly, out of those tried. Judging stops soon after a
//! fault, so this goes on to the puzzles that were left.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;
use tsify::Tsify;

use super::Diagnosed;
use super::judging::{BUDGET, Effort, effort};
use crate::judge::{Case, Outcome};

/// A loop may be endless on one easy puzzle alone, so it takes this many to spare a program the rest.
const MOST_EASY_TIME_OUTS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[tsify(rename = "DebugScore")]
pub(crate) struct Score {
    pub passed: usize,
    /// A large puzzle that ran out of time is not among them, since that depends on the machine.
    pub tried: usize,
}

#[derive(Default)]
pub(super) struct Scoring {
    /// The latest outcome on each puzzle, by the hash of its text.
    outcomes: FxHashMap<u64, Outcome>,
    unfinished: FxHashMap<u64, Effort>,
    reached: usize,
    spent: f64,
}

impl Scoring {
    pub fn note<P: Diagnosed>(&mut self, text: &str, outcome: Option<Outcome>, milliseconds: f64) {
        self.spent += milliseconds;
        let (key, Some(outcome)) = (FxBuildHasher.hash_one(text), outcome) else { return };
        self.unfinished.remove(&key);
        if outcome == Outcome::TimeOut {
            self.unfinished.extend(effort::<P>(text).map(|effort| (key, effort)));
        }
        self.outcomes.insert(key, outcome);
    }

    pub fn stop(&mut self) {
        self.spent = f64::INFINITY;
    }

    /// The next puzzle that has no outcome, and its limit in seconds.
    pub fn next<P: Diagnosed>(&mut self, suite: &[Rc<dyn Case>]) -> Option<(String, f64)> {
        let easy_time_outs = self.unfinished.values().filter(|effort| effort.is_easy).count();
        while self.spent < BUDGET && easy_time_outs < MOST_EASY_TIME_OUTS {
            let text = suite.get(self.reached)?.text();
            self.reached += 1;
            if self.outcomes.contains_key(&FxBuildHasher.hash_one(&text)) {
                continue;
            }
            let effort = effort::<P>(&text)?;
            if effort.is_easy || !self.unfinished.values().any(|&hard| !hard.is_easy && effort.rivals(hard)) {
                return Some((text, effort.seconds()));
            }
        }
        None
    }

    pub fn score(&self, suite: &[Rc<dyn Case>]) -> Score {
        let mut score = Score::default();
        for case in suite {
            let key = FxBuildHasher.hash_one(case.text());
            let counts = self.unfinished.get(&key).is_none_or(|effort| effort.is_easy);
            if let Some(outcome) = self.outcomes.get(&key).filter(|_| counts) {
                score.tried += 1;
                score.passed += usize::from(outcome.is(case.expected()));
            }
        }
        score
    }
}
