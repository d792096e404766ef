//! What judging a program has found.

use serde::Serialize;
use tsify::Tsify;

use super::{Symptom, Verdict};

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "JudgeReport")]
pub(crate) struct Report {
    /// That of the first fault.
    pub verdict: Verdict,
    /// The puzzles of the suite up to the first fault.
    pub tried: usize,
    /// The puzzles of the suite that were answered rightly, before and after any fault.
    pub passed: usize,
    /// The puzzles of the suite that were never reached.
    pub untried: usize,
    /// The program did different things on one puzzle.
    pub flaky: bool,
    /// In the order in which they turned up.
    #[tsify(type = "JudgeFault[]")]
    pub faults: Vec<Counterexample>,
}

/// The smallest puzzle found that shows one fault.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(rename = "JudgeFault")]
pub(crate) struct Counterexample {
    pub verdict: Verdict,
    pub symptom: Option<Symptom>,
    /// The puzzle of the suite that first showed it, from 1.
    pub puzzle: usize,
    pub text: String,
    pub expected: i32,
    /// The digits of a wrong answer.
    pub got: Option<String>,
    /// The number of the run that showed it, from 0.
    pub run: usize,
    /// The known mistakes that fit every answer seen, apart from those that show another fault.
    pub hints: Vec<&'static str>,
}

impl Report {
    /// Adds a fault, unless it looks like an earlier one on another puzzle.
    pub(super) fn add(&mut self, fault: Counterexample) {
        let is_same = |earlier: &Counterexample| {
            let shares_hint = earlier.hints.iter().any(|hint| fault.hints.contains(hint));
            earlier.verdict == fault.verdict && (shares_hint || self.passed == 0)
        };
        if self.faults.is_empty() {
            (self.verdict, self.tried) = (fault.verdict, fault.puzzle);
        }
        if !self.faults.iter().any(is_same) {
            self.faults.push(fault);
        }
    }
}
