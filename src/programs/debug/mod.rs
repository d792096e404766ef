//! Debugging a learner's program from its recordings. Nothing here knows a language, and each puzzle supplies its own
//! probes, its way of finding the program's arrays, and its diagnosis.

mod calls;
mod causes;
mod code;
mod drawn;
mod entries;
mod finding;
mod flow;
mod general;
mod loops;
pub(crate) mod recording;
mod run;
mod session;
mod source;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod watch;

use std::rc::Rc;

pub(crate) use code::position;
pub(crate) use drawn::{Drawing, Stored};
pub(crate) use finding::{Breach, Counted, Finding, Seen, Way, Work};
pub(crate) use flow::{Branches, Edge};
use recording::Recording;
pub(crate) use run::{ProgramEvent, RecordedRun};
pub(crate) use session::{Debugger, Order, Plan};
pub(crate) use watch::{Change, Path, Touch, Variable};

use crate::engine::run::Stepped;
use crate::programs::judge::Judged;

/// One recorded run of the program.
pub(crate) struct Trial<P> {
    pub puzzle: P,
    pub expected: i32,
    /// The digits of its answer, if it gave one.
    pub got: Option<String>,
    pub recording: Recording,
}

impl<P> Trial<P> {
    pub fn answer(&self) -> Option<i32> {
        self.got.as_ref()?.parse().ok()
    }

    pub fn is_right(&self) -> bool {
        self.answer() == Some(self.expected)
    }
}

/// A puzzle on which a program's arrays can be found, and its faults seen.
pub(crate) trait Diagnosed: Judged + Stepped<Recorded = Box<ProgramEvent>> {
    /// Which variables hold the board, and how.
    type Arrays;

    /// Small puzzles on which every program is recorded, the smallest first. They are fixed, so that a runtime with no
    /// way to ask can record them in advance.
    const PROBES: &'static [&'static str];
    /// Whether the contest's judge calls `solution` again in one process, so that what a call leaves behind matters.
    const IS_CALLED_AGAIN: bool;

    /// The ways to read a board out of the program, the likeliest first.
    fn find_arrays(probes: &[&Trial<Self>]) -> Vec<Self::Arrays>;
    fn names(arrays: &Self::Arrays) -> Vec<String>;
    fn draw(trial: &Rc<Trial<Self>>, arrays: Option<&Self::Arrays>) -> Box<dyn Drawing<Self::Contents>>;

    /// What went wrong in a run that ended with a wrong answer.
    fn diagnose(trial: &Trial<Self>, arrays: &Self::Arrays, probes: &[&Trial<Self>]) -> Option<Finding>;
    fn repeated_work(trial: &Trial<Self>, arrays: Option<&Self::Arrays>) -> Option<Finding>;
    fn work(trial: &Trial<Self>, arrays: Option<&Self::Arrays>) -> Option<Work>;
}
