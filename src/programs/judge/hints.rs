//! Which known mistakes would give a program's answers. Answers never show a cause, so these are only hints.

use serde::Serialize;
use tsify::Tsify;

use super::outcome::Signature;
use super::{Case, Judged, Outcome, Verdict};
use crate::engine::error::InputError;
use crate::engine::puzzle::Options;

/// No language is slow on fewer steps than the first, and none gets through the second.
const FEW_STEPS: u64 = 1_000_000;
const HOPELESS_STEPS: u64 = 1_000_000_000_000;

/// How well an answer suits a mistake, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// The gallery's program gives it.
    Exact,
    /// A small variation of that program may give it.
    Close,
    /// Some program with the same idea may give it.
    Loose,
    Impossible,
}

/// `None` if the mistake's own answer is not known.
fn fit(case: &dyn Case, mistake: &str, digits: &str) -> Option<Fit> {
    let known = case.answer_by(mistake)?;
    Some(match digits.parse() {
        Ok(answer) if answer == known => Fit::Exact,
        Ok(answer) => case.variant_fit(mistake, answer),
        Err(_) => Fit::Impossible,
    })
}

/// A known mistake, and how it compares with the program so far.
pub(super) struct Suspect {
    id: &'static str,
    hint: &'static str,
    /// The worst fit among the right answers, and among those that show each fault.
    worst: Vec<(Signature, Fit)>,
}

impl Suspect {
    pub fn new<P: Judged>(id: &'static str) -> Self {
        Self { id, hint: P::hint_for(id), worst: Vec::new() }
    }

    /// The worst fit, leaving out the answers that show other faults than this one.
    fn fit_for(&self, fault: Signature) -> Fit {
        let relevant = self.worst.iter().filter(|(shown, _)| *shown == fault || shown.verdict == Verdict::Pass);
        relevant.map(|(_, fit)| *fit).max().unwrap_or(Fit::Exact)
    }

    pub fn observe(&mut self, case: &dyn Case, outcome: &Outcome, shown: Signature) {
        let Outcome::Number(digits) = outcome else { return };
        if self.fit_for(shown) == Fit::Impossible {
            return;
        }
        let would_not_end = || case.steps_by(self.id).is_some_and(|steps| steps >= HOPELESS_STEPS);
        let fit = fit(case, self.id, digits).or_else(|| would_not_end().then_some(Fit::Impossible));
        let entry = (shown, fit.unwrap_or(Fit::Exact));
        if !self.worst.contains(&entry) {
            self.worst.push(entry);
        }
    }

    /// Lower is better. A mistake that also accounts for the program's other faults comes first.
    fn rank(&self, case: &dyn Case, failure: &Outcome) -> Option<(Fit, Option<Fit>)> {
        let fit_so_far = self.fit_for(Signature::of(case, failure));
        let explains = fit_so_far != Fit::Impossible
            && match failure {
                Outcome::TimeOut => case.steps_by(self.id).is_some_and(|steps| steps > FEW_STEPS),
                Outcome::Number(digits) => fit(case, self.id, digits).is_some(),
                Outcome::Crash | Outcome::Unreadable => false,
            };
        explains.then(|| (fit_so_far, self.worst.iter().map(|(_, fit)| *fit).max()))
    }
}

/// The suspects that best fit a failure which they have observed.
pub(super) fn hints(suspects: &[Suspect], case: &dyn Case, failure: &Outcome) -> Vec<&'static str> {
    let ranked: Vec<_> =
        suspects.iter().filter_map(|suspect| Some((suspect.rank(case, failure)?, suspect.hint))).collect();
    let Some(best) = ranked.iter().map(|(rank, _)| *rank).min() else { return Vec::new() };
    ranked.into_iter().filter(|(rank, _)| *rank == best).map(|(_, hint)| hint).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[tsify(type_prefix = "Answer")]
pub(crate) enum Standing {
    Right,
    /// Right by the contest's rules, and not under the options on screen.
    RightInContest,
    Wrong,
}

/// All that one answer to one puzzle can tell.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(type_prefix = "Answer")]
pub(crate) struct Opinion {
    pub standing: Standing,
    /// The right answer under the options, unless the solver could not settle it.
    pub expected: Option<i32>,
    pub in_contest: i32,
    /// The mistakes that give the same wrong answer here, by the contest's rules. Other faults may give it too.
    pub mistakes: Vec<&'static str>,
}

impl Opinion {
    pub fn of<P: Judged>(puzzle: P, answer: Option<i64>, options: &Options) -> Result<Self, InputError> {
        P::settings(options)?;
        let expected = puzzle.answer_under(options).ok();
        let case = puzzle.into_case();
        let in_contest = case.expected();
        let standing = match answer {
            Some(_) if answer == expected => Standing::Right,
            Some(answer) if answer == in_contest => Standing::RightInContest,
            _ => Standing::Wrong,
        };
        let gives = |id: &&str| standing == Standing::Wrong && answer.is_some() && case.answer_by(id) == answer;
        Ok(Self {
            standing,
            expected: expected.map(|expected| expected as i32),
            in_contest: in_contest as i32,
            mistakes: P::MISTAKES.iter().map(|mistake| mistake.id).filter(gives).collect(),
        })
    }
}
