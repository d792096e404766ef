//! Judging a learner's program: the verdict, time limits, shrinking and hints. Each puzzle supplies its test puzzles
//! and its known mistakes.

mod attempt;
mod clock;
mod dice;
mod drill;
mod hints;
mod job;
mod judging;
mod outcome;
mod output;
mod report;
mod session;
mod shrink;
mod suites;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::engine::code::Files;
use crate::engine::error::InputError;
use crate::engine::puzzle::Options;
use crate::engine::run::{Mistake, Mistaken};
use crate::engine::text::Language;

pub(crate) use attempt::Limit;
pub(crate) use clock::{Clock, Effort};
pub(crate) use dice::Dice;
pub(crate) use drill::drill;
pub(crate) use hints::{Fit, Opinion};
pub(crate) use job::{Ending, Job, Lapse, Prepared, Reply, Thrown};
pub(crate) use judging::{EXTRA_OUTPUT, Extra, Judge, Patience};
pub(crate) use outcome::{Outcome, Symptom, Verdict};
pub(crate) use output::Reading;
pub(crate) use report::{Counterexample, Report, Standing};
pub(crate) use session::Session;
pub(crate) use shrink::stretches;
pub(crate) use suites::{grow_suite, suite};

pub(crate) type Cases = Vec<Rc<dyn Case>>;
/// Does a little of the work of generating at each call, and at last gives the cases.
pub(crate) type Generator = Box<dyn FnMut(&mut Dice) -> Option<Cases>>;

/// A puzzle as a program is given it.
pub(crate) trait Case {
    fn text(&self) -> String;
    fn expected(&self) -> i64;
    /// Orders puzzles by how hard they are for a person to follow.
    fn size(&self) -> u64;
    fn effort(&self, language: Language) -> Effort;

    /// How many ways there are to make it smaller. The boldest come first.
    fn reductions(&self) -> usize;
    /// The result of one of them, unless it breaks a rule.
    fn reduced(&self, nth: usize) -> Option<Rc<dyn Case>>;

    /// Whether it is worth running for a further fault, when the learner is already waiting for the first.
    fn is_quick(&self) -> bool;
    fn symptom(&self, _failure: &Outcome) -> Option<Symptom> {
        None
    }

    fn answer_by(&self, mistake: &str) -> Option<i64>;
    /// How well an answer that the gallery's program does not give suits the mistake in its other forms.
    fn variant_fit(&self, _mistake: &str, _answer: i64) -> Fit {
        Fit::Impossible
    }
    /// The steps that a mistake takes, if slowness is its fault.
    fn steps_by(&self, _mistake: &str) -> Option<u64> {
        None
    }
}

/// A puzzle with test generators, which keep to the contest's rules.
pub(crate) trait Judged: Mistaken {
    /// The program against which a learner's is timed.
    const PLAIN_LISTING: Files;

    /// A puzzle that takes that program about half a second.
    fn yardstick(language: Language) -> Rc<dyn Case>;
    fn generator() -> Generator;
    fn into_case(self) -> Rc<dyn Case>;

    /// What tries one function of a program alone, if there is a function of this name.
    fn drills(function: &str) -> Option<Cases>;

    /// Small puzzles that tell mistakes apart, besides the gallery's own.
    fn probes() -> Vec<Rc<dyn Case>> {
        Vec::new()
    }

    /// What a program that behaves like this mistake is told, which may be less than the mistake's own name says.
    fn hint_for(mistake: &'static str) -> &'static str {
        mistake
    }

    /// A saved puzzle, as the program was given it.
    fn read_case(text: &str) -> Result<Rc<dyn Case>, InputError> {
        Ok(Self::parse(text)?.into_case())
    }

    /// The right answer under options that may not be the contest's.
    fn answer_under(&self, options: &Options) -> Result<i64, InputError>;

    /// Each mistake's id and smallest counterexample.
    fn gallery() -> Vec<(&'static str, Rc<dyn Case>)> {
        let entry = |mistake: &Mistake<_>| Some((mistake.id, Self::parse(mistake.counterexample).ok()?.into_case()));
        Self::MISTAKES.iter().filter_map(entry).collect()
    }

    /// The gallery's puzzles and the generated ones, from small to large.
    fn suite_of(generated: Cases) -> Cases {
        let gallery = Self::gallery().into_iter().map(|(_, case)| case);
        small_to_large(gallery.chain(generated).collect())
    }
}

/// Sorts the cases, and drops repeats.
fn small_to_large(cases: Vec<Rc<dyn Case>>) -> Vec<Rc<dyn Case>> {
    let mut sorted: Vec<(u64, Rc<dyn Case>)> = Vec::new();
    for case in cases {
        let size = case.size();
        if !sorted.iter().any(|(other_size, other)| *other_size == size && other.text() == case.text()) {
            sorted.insert(sorted.partition_point(|(other, _)| *other <= size), (size, case));
        }
    }
    sorted.into_iter().map(|(_, case)| case).collect()
}
