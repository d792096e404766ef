//! Which puzzles a program is given. The session says what to run next, and is told the outcome.
//!
//! It goes through the suite, and shrinks each new fault as it turns up. After a fault it tries only the quick puzzles,
//! unless that fault is confined to a corner such as the 1 × 1 map. Last come a few probes that tell the hints apart.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::hints::{Suspect, hints};
use super::outcome::Signature;
use super::report::Counterexample;
use super::shrink::Shrinker;
use super::suites::suite;
use super::{Case, Cases, Judged, Outcome, Report, Symptom, Verdict};

const MOST_RUNS_TO_SHRINK: usize = 800;
/// The suite starts with this many puzzles so small that a second suite would have none better.
const TINY_PUZZLES: usize = 60;
/// One wrong answer fits many mistakes. This many more puzzles from the suite help to tell them apart.
const PROBES: usize = 25;
/// A program that is right on none of this many has nothing more to show.
const HOPELESS_PUZZLES: usize = 12;
/// A program that is being marked is spared the rest of the suite after this many time-outs.
const MOST_TIME_OUTS: usize = 3;

#[derive(Default)]
enum Phase {
    #[default]
    Testing,
    /// Of the newest fault, until this many runs have been made.
    Shrinking(Shrinker, usize),
    Probing,
    Over,
}

struct Failure {
    case: Rc<dyn Case>,
    outcome: Outcome,
    signature: Signature,
    puzzle: usize,
    run: usize,
}

#[derive(Default)]
pub(crate) struct Session {
    suite: Cases,
    /// Makes a second suite to shrink with. A replay has none, and is not shrunk.
    spares: Option<Box<dyn Fn() -> Cases>>,
    probes: Cases,
    suspects: Vec<Suspect>,
    phase: Phase,
    running: Option<Rc<dyn Case>>,
    /// A fault counts once a second run has shown it again.
    unconfirmed: Option<Failure>,
    faults: Vec<Failure>,
    /// The hash of every text that has been run.
    seen: Vec<u64>,
    runs: usize,
    tried: usize,
    passed: usize,
    /// The puzzles of the suite that were started and came to no outcome.
    unrun: usize,
    time_outs: usize,
    flaky: bool,
    is_marking: bool,
}

impl Session {
    pub fn new<P: Judged>(seed: u32) -> Self {
        Self {
            spares: Some(Box::new(move || suite::<P>(seed.wrapping_add(1)))),
            probes: P::probes().into_iter().chain(P::gallery().into_iter().map(|(_, case)| case)).collect(),
            suspects: P::MISTAKES.iter().map(|mistake| Suspect::new::<P>(mistake.id)).collect(),
            ..Self::replaying(suite::<P>(seed))
        }
    }

    /// Runs these puzzles and no others. So few answers support no hint.
    pub fn replaying(suite: Cases) -> Self {
        Self { suite, ..Self::default() }
    }

    /// Goes through all of the suite, whatever fails, so that the program can be given a score.
    pub fn mark(&mut self) {
        self.is_marking = true;
    }

    /// Makes this puzzle, such as an earlier counterexample, the next one of the suite.
    pub fn try_first(&mut self, case: Rc<dyn Case>) {
        let (size, text) = (case.size(), case.text());
        let mut later = self.suite.split_off(self.tried);
        later.retain(|other| other.size() != size || other.text() != text);
        self.suite.extend([case].into_iter().chain(later));
    }

    pub fn suite(&self) -> &[Rc<dyn Case>] {
        &self.suite
    }

    /// The puzzles of the suite that have been started.
    pub fn tried(&self) -> usize {
        self.tried
    }

    pub fn has_failed(&self) -> bool {
        !self.faults.is_empty()
    }

    /// Whether a first failure has been seen, and waits for the run that confirms it.
    pub fn suspects_a_failure(&self) -> bool {
        self.unconfirmed.is_some() && !self.has_failed()
    }

    /// Whether the last puzzle is one of the suite, on its first run.
    pub fn is_testing(&self) -> bool {
        matches!(self.phase, Phase::Testing) && self.unconfirmed.is_none()
    }

    pub fn is_shrinking(&self) -> bool {
        matches!(self.phase, Phase::Shrinking(..))
    }

    /// Makes do with the smallest puzzle so far, and goes on. Call it before asking for the next puzzle.
    pub fn stop_shrinking(&mut self) {
        if self.is_shrinking() {
            (self.phase, self.unconfirmed) = (Phase::Testing, None);
        }
    }

    /// The puzzle to run the program on, until the judging is over.
    pub fn next_case(&mut self) -> Option<Rc<dyn Case>> {
        if let Some(failure) = &self.unconfirmed {
            return Some(Rc::clone(&failure.case));
        }
        loop {
            let case = self.propose()?;
            let hash = FxBuildHasher.hash_one(case.text());
            if matches!(self.phase, Phase::Testing) || !self.seen.contains(&hash) {
                self.seen.push(hash);
                self.running = Some(Rc::clone(&case));
                return Some(case);
            }
        }
    }

    fn propose(&mut self) -> Option<Rc<dyn Case>> {
        match &mut self.phase {
            Phase::Testing => {
                if let Some(case) = self.suite.get(self.tried).filter(|case| self.goes_on_to(&***case)) {
                    self.tried += 1;
                    return Some(Rc::clone(case));
                }
                self.probes.splice(0..0, self.suite.iter().skip(self.tried).take(PROBES).cloned());
                self.phase = Phase::Probing;
            }
            Phase::Shrinking(shrinker, most_runs) => match (self.runs < *most_runs).then(|| shrinker.propose()) {
                Some(Some(proposal)) => return Some(proposal),
                _ => self.phase = Phase::Testing,
            },
            Phase::Probing => {
                let has_hints = self.faults.iter().any(|fault| !self.hints(fault).is_empty());
                return self.probes.pop().filter(|_| has_hints);
            }
            Phase::Over => return None,
        }
        self.propose()
    }

    fn goes_on_to(&self, case: &dyn Case) -> bool {
        let only_corners = self.faults.iter().all(|fault| fault.signature.symptom == Some(Symptom::SingleCell));
        match self.time_outs {
            0 if self.is_marking || only_corners => true,
            0 => case.is_quick() && (self.passed > 0 || self.tried < HOPELESS_PUZZLES),
            time_outs => self.is_marking && case.is_quick() && time_outs < MOST_TIME_OUTS,
        }
    }

    /// Takes the outcome on the last puzzle, if it came to one. `run` is the caller's number for the run.
    pub fn record(&mut self, outcome: Option<Outcome>, run: usize) {
        self.runs += 1;
        match (self.unconfirmed.take(), self.running.take(), outcome) {
            (Some(first), _, again) => self.confirm(first, again),
            (None, Some(case), Some(outcome)) => self.consider(case, outcome, run),
            (None, Some(_), None) => self.unrun += usize::from(matches!(self.phase, Phase::Testing)),
            (None, None, _) => {}
        }
    }

    fn consider(&mut self, case: Rc<dyn Case>, outcome: Outcome, run: usize) {
        let signature = Signature::of(&*case, &outcome);
        for suspect in &mut self.suspects {
            suspect.observe(&*case, &outcome, signature);
        }
        self.time_outs += usize::from(outcome == Outcome::TimeOut);
        let known = self.faults.iter().position(|fault| fault.signature == signature);
        let puzzle = match self.phase {
            Phase::Testing if signature.verdict == Verdict::Pass => return self.passed += 1,
            Phase::Testing if known.is_none() => self.tried,
            Phase::Shrinking(..) if known == Some(self.faults.len() - 1) => self.faults[self.faults.len() - 1].puzzle,
            _ => return,
        };
        let failure = Failure { case, outcome, signature, puzzle, run };
        if failure.outcome == Outcome::TimeOut {
            // Shrinking it would cost the limit at every step, and end at a puzzle that is only just too slow.
            self.faults.push(failure);
            self.end_unless_marking();
        } else {
            self.unconfirmed = Some(failure);
        }
    }

    fn confirm(&mut self, first: Failure, again: Option<Outcome>) {
        let again = again.unwrap_or_else(|| first.outcome.clone());
        self.flaky |= again != first.outcome;
        let repeats = again.verdict(first.case.expected()) == first.signature.verdict;
        match (&mut self.phase, &self.spares) {
            (Phase::Shrinking(..), _) if !repeats => return,
            (Phase::Shrinking(shrinker, _), _) => {
                shrinker.accept(Rc::clone(&first.case));
                self.faults.pop();
            }
            (_, Some(spares)) if repeats => {
                let spares = if self.tried <= TINY_PUZZLES { Vec::new() } else { spares() };
                let shrinker = Shrinker::new(Rc::clone(&first.case), spares);
                self.phase = Phase::Shrinking(shrinker, self.runs + MOST_RUNS_TO_SHRINK);
            }
            _ => self.end_unless_marking(),
        }
        self.faults.push(first);
    }

    fn end_unless_marking(&mut self) {
        if !self.is_marking {
            self.phase = Phase::Over;
        }
    }

    fn hints(&self, fault: &Failure) -> Vec<&'static str> {
        if self.flaky { Vec::new() } else { hints(&self.suspects, &*fault.case, &fault.outcome) }
    }

    pub fn report(&self) -> Report {
        let (of, tried) = (self.suite.len(), self.tried - self.unrun - usize::from(self.is_waiting()));
        let mut report =
            Report { of, tried, passed: self.passed, untried: of - tried, flaky: self.flaky, ..Report::default() };
        for fault in &self.faults {
            let found = Counterexample::new(&*fault.case, &fault.outcome, fault.puzzle, fault.run);
            report.add(Counterexample { hints: self.hints(fault), ..found });
        }
        report
    }

    /// Whether a puzzle of the suite has been started, and has no outcome yet.
    fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Testing) && (self.running.is_some() || self.unconfirmed.is_some())
    }
}
