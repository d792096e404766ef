//! What judging a program has found.

use serde::Serialize;
use tsify::Tsify;

use super::job::{Note, Thrown};
use super::outcome::Signature;
use super::{Case, Outcome, Symptom, Verdict};

/// How far a check has got.
#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "JudgeProgress")]
pub(crate) struct Standing {
    #[tsify(type = r#""judging" | "shrinking" | "confirming" | "recording""#)]
    pub phase: &'static str,
    pub tried: usize,
    pub of: usize,
}

#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "JudgeReport")]
pub(crate) struct Report {
    /// That of the first fault, if there is one.
    pub verdict: Verdict,
    /// The puzzles of the suite.
    pub of: usize,
    /// Those up to the first fault.
    pub tried: usize,
    /// Those that were answered rightly, before and after any fault.
    pub passed: usize,
    /// Those with no result.
    pub untried: usize,
    /// Of the untried, those that our own listing cannot finish in this language.
    pub skipped: usize,
    pub timed_out: usize,
    /// The limit of the first puzzle that timed out.
    #[tsify(optional)]
    pub seconds_allowed: Option<f64>,
    /// On some puzzle its time was neither clearly within the limit nor clearly over it.
    pub is_too_near_limit: bool,
    /// The program did different things on one puzzle.
    pub flaky: bool,
    /// In the order in which they turned up.
    #[tsify(type = "JudgeFault[]")]
    pub faults: Vec<Counterexample>,
    #[tsify(type = "JudgeNote[]")]
    pub notes: Vec<Note>,
    /// Why the runtime gave up, if it did.
    #[tsify(optional, type = "JudgeThrown")]
    pub unsupported: Option<Thrown>,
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
    /// The puzzle that `solution` was given first, if it fails only on a second call.
    #[tsify(optional)]
    pub before: Option<&'static str>,
    pub expected: i32,
    /// The digits of a wrong answer.
    pub got: Option<String>,
    /// The number of the job that showed it, from 0.
    pub run: usize,
    /// The known mistakes that fit every answer seen, apart from those that show another fault.
    pub hints: Vec<&'static str>,
}

impl Counterexample {
    pub fn new(case: &dyn Case, failure: &Outcome, puzzle: usize, run: usize) -> Self {
        let Signature { verdict, symptom } = Signature::of(case, failure);
        let got = if let Outcome::Number(digits) = failure { Some(digits.clone()) } else { None };
        let (text, expected) = (case.text(), case.expected() as i32);
        Self { verdict, symptom, puzzle, text, before: None, expected, got, run, hints: Vec::new() }
    }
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
