//! Judging one program. The session says what to run next, and the caller runs it and reports the outcome.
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
use super::{Case, Cases, Judged, Outcome, Report, Symptom, Verdict};

const MOST_RUNS_TO_SHRINK: usize = 800;
/// The suite starts with this many puzzles so small that a second suite would have none better.
const TINY_PUZZLES: usize = 60;
/// One wrong answer fits many mistakes. This many more puzzles from the suite help to tell them apart.
const PROBES: usize = 25;
/// A program that is right on none of this many has nothing more to show.
const HOPELESS_PUZZLES: usize = 12;

enum Phase {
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
    flaky: bool,
}

impl Session {
    pub fn new<P: Judged>(seed: u32) -> Self {
        Self::drawing_on::<P>(seed, P::suite)
    }

    /// `suite` gives the puzzle's suite for a seed.
    pub fn drawing_on<P: Judged>(seed: u32, suite: fn(u32) -> Cases) -> Self {
        Self {
            spares: Some(Box::new(move || suite(seed.wrapping_add(1)))),
            probes: P::probes().into_iter().chain(P::gallery().into_iter().map(|(_, case)| case)).collect(),
            suspects: P::MISTAKES.iter().map(|mistake| Suspect::new::<P>(mistake.id)).collect(),
            ..Self::replaying(suite(seed))
        }
    }

    /// Runs these puzzles and no others. So few answers support no hint.
    pub fn replaying(suite: Cases) -> Self {
        Self {
            suite,
            spares: None,
            probes: Vec::new(),
            suspects: Vec::new(),
            phase: Phase::Testing,
            running: None,
            unconfirmed: None,
            faults: Vec::new(),
            seen: Vec::new(),
            runs: 0,
            tried: 0,
            passed: 0,
            flaky: false,
        }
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
    pub(crate) fn suspects_a_failure(&self) -> bool {
        self.unconfirmed.is_some() && !self.has_failed()
    }

    pub fn is_shrinking(&self) -> bool {
        matches!(self.phase, Phase::Shrinking(..))
    }

    /// Makes do with the smallest puzzle so far, and goes on. Call it before asking for the next input.
    pub fn stop_shrinking(&mut self) {
        if self.is_shrinking() {
            (self.phase, self.unconfirmed) = (Phase::Testing, None);
        }
    }

    /// The text to run the program on, until the judging is over.
    pub fn next_input(&mut self) -> Option<String> {
        if let Some(failure) = &self.unconfirmed {
            return Some(failure.case.text());
        }
        loop {
            let case = self.next_case()?;
            let text = case.text();
            let hash = FxBuildHasher.hash_one(&text);
            if matches!(self.phase, Phase::Testing) || !self.seen.contains(&hash) {
                self.seen.push(hash);
                self.running = Some(case);
                return Some(text);
            }
        }
    }

    fn next_case(&mut self) -> Option<Rc<dyn Case>> {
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
        self.next_case()
    }

    fn goes_on_to(&self, case: &dyn Case) -> bool {
        let only_corners = self.faults.iter().all(|fault| fault.signature.symptom == Some(Symptom::SingleCell));
        only_corners || (case.is_quick() && (self.passed > 0 || self.tried < HOPELESS_PUZZLES))
    }

    /// Takes the outcome of the run on the last input.
    pub fn record(&mut self, outcome: Outcome) {
        let run = self.runs;
        self.runs += 1;
        match (self.unconfirmed.take(), self.running.take()) {
            (Some(first), _) => self.confirm(first, outcome, run),
            (None, Some(case)) => self.consider(case, outcome, run),
            (None, None) => {}
        }
    }

    fn consider(&mut self, case: Rc<dyn Case>, outcome: Outcome, run: usize) {
        let signature = Signature::of(&*case, &outcome);
        for suspect in &mut self.suspects {
            suspect.observe(&*case, &outcome, signature);
        }
        let known = self.faults.iter().position(|fault| fault.signature == signature);
        let puzzle = match self.phase {
            Phase::Testing if signature.verdict == Verdict::Pass => return self.passed += 1,
            Phase::Testing if known.is_none() => self.tried,
            Phase::Shrinking(..) if known == Some(self.faults.len() - 1) => self.faults[self.faults.len() - 1].puzzle,
            Phase::Probing if outcome == Outcome::TimeOut => return self.phase = Phase::Over,
            _ => return,
        };
        self.unconfirmed = Some(Failure { case, outcome, signature, puzzle, run });
    }

    fn confirm(&mut self, first: Failure, again: Outcome, run: usize) {
        if first.outcome == Outcome::TimeOut && again != Outcome::TimeOut {
            // A cold start or a busy machine is not the program's fault.
            return self.consider(first.case, again, run);
        }
        self.flaky |= again != first.outcome;
        let repeats = again.verdict(first.case.expected()) == first.signature.verdict;
        match (&mut self.phase, &self.spares) {
            (Phase::Shrinking(..), _) if !repeats => return,
            (Phase::Shrinking(shrinker, _), _) => {
                shrinker.accept(Rc::clone(&first.case));
                self.faults.pop();
            }
            // Shrinking a time-out would cost the limit at every step, and end at a puzzle that is only just too slow.
            (_, Some(spares)) if repeats && first.outcome != Outcome::TimeOut => {
                let spares = if self.tried <= TINY_PUZZLES { Vec::new() } else { spares() };
                let shrinker = Shrinker::new(Rc::clone(&first.case), spares);
                self.phase = Phase::Shrinking(shrinker, self.runs + MOST_RUNS_TO_SHRINK);
            }
            _ => self.phase = Phase::Over,
        }
        self.faults.push(first);
    }

    fn hints(&self, fault: &Failure) -> Vec<&'static str> {
        if self.flaky { Vec::new() } else { hints(&self.suspects, &*fault.case, &fault.outcome) }
    }

    /// What is known so far. A caller may stop at any time and ask for it.
    pub fn report(&self) -> Report {
        let (tried, passed, untried) = (self.tried, self.passed, self.suite.len() - self.tried);
        let mut report = Report { verdict: Verdict::Pass, tried, passed, untried, flaky: self.flaky, faults: vec![] };
        for fault in &self.faults {
            report.add(Counterexample {
                verdict: fault.signature.verdict,
                symptom: fault.signature.symptom,
                puzzle: fault.puzzle,
                text: fault.case.text(),
                expected: fault.case.expected() as i32,
                got: if let Outcome::Number(digits) = &fault.outcome { Some(digits.clone()) } else { None },
                run: fault.run,
                hints: self.hints(fault),
            });
        }
        report
    }
}
