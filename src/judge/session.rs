//! One check of one program. The session says what to run next, and the caller runs it and reports the outcome.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;
use serde::Serialize;
use tsify::Tsify;

use super::outcome::Verdict;
use super::shrink::Shrinker;
use super::{Case, Judged, Outcome};

const MOST_RUNS_TO_SHRINK: usize = 800;
/// The suite starts with this many puzzles so small that a second suite would have none better.
const TINY_PUZZLES: usize = 60;
/// One wrong answer fits many mistakes. This many more puzzles from the suite tell them apart.
const PROBES: usize = 25;
/// No language is slow on fewer steps than the first, and none gets through the second.
const FEW_STEPS: u64 = 1_000_000;
const HOPELESS_STEPS: u64 = 1_000_000_000_000;

enum Phase {
    Testing,
    Shrinking(Shrinker),
    Probing(Vec<Rc<dyn Case>>),
    Over,
}

struct Failure {
    case: Rc<dyn Case>,
    outcome: Outcome,
    verdict: Verdict,
    run: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "CheckCounterexample")]
pub(crate) struct Counterexample {
    pub text: String,
    pub expected: i32,
    /// The digits of a wrong answer.
    pub got: Option<String>,
    /// The number of the run that showed it, from 0.
    pub run: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "CheckReport")]
pub(crate) struct Report {
    pub verdict: Verdict,
    /// The puzzles of the suite that were tried.
    pub tried: usize,
    #[tsify(type = "CheckCounterexample | undefined")]
    pub counterexample: Option<Counterexample>,
    /// The program did different things on one puzzle.
    pub flaky: bool,
    /// The known mistakes that fit everything that the program did.
    pub hints: Vec<&'static str>,
}

pub(crate) struct Session {
    seed: u32,
    make_suite: fn(u32) -> Vec<Rc<dyn Case>>,
    suite: Vec<Rc<dyn Case>>,
    /// The mistakes that are not ruled out yet, with their counterexamples.
    suspects: Vec<(&'static str, Rc<dyn Case>)>,
    phase: Phase,
    running: Option<Rc<dyn Case>>,
    /// A fault counts once a second run has shown it again.
    unconfirmed: Option<Failure>,
    failure: Option<Failure>,
    /// The hash of every text that has been run.
    seen: Vec<u64>,
    runs: usize,
    tried: usize,
    flaky: bool,
}

impl Session {
    pub fn new<P: Judged>(seed: u32) -> Self {
        Self {
            seed,
            make_suite: P::suite,
            suite: P::suite(seed),
            suspects: P::gallery(),
            phase: Phase::Testing,
            running: None,
            unconfirmed: None,
            failure: None,
            seen: Vec::new(),
            runs: 0,
            tried: 0,
            flaky: false,
        }
    }

    pub fn suite(&self) -> &[Rc<dyn Case>] {
        &self.suite
    }

    pub fn tried(&self) -> usize {
        self.tried
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// The text to run the program on, until the check is over.
    pub fn next_input(&mut self) -> Option<String> {
        if let Some(failure) = &self.unconfirmed {
            return Some(failure.case.text());
        }
        loop {
            let case = self.next_case()?;
            let text = case.text();
            let hash = FxBuildHasher.hash_one(&text);
            if !self.has_failed() || !self.seen.contains(&hash) {
                self.seen.push(hash);
                self.running = Some(case);
                return Some(text);
            }
        }
    }

    fn next_case(&mut self) -> Option<Rc<dyn Case>> {
        match &mut self.phase {
            Phase::Testing => self.suite.get(self.tried).cloned().inspect(|_| self.tried += 1),
            Phase::Shrinking(shrinker) => {
                let proposal = if self.runs < self.tried + MOST_RUNS_TO_SHRINK { shrinker.propose() } else { None };
                proposal.or_else(|| {
                    self.start_probing();
                    self.next_case()
                })
            }
            Phase::Probing(probes) => probes.pop().filter(|_| !self.hints().is_empty()),
            Phase::Over => None,
        }
    }

    fn start_probing(&mut self) {
        let later = self.suite.iter().skip(self.tried).take(PROBES);
        self.phase = Phase::Probing(later.chain(self.suspects.iter().map(|(_, case)| case)).cloned().collect());
    }

    /// Takes the outcome of the run on the last input.
    pub fn record(&mut self, outcome: Outcome) {
        let run = self.runs;
        self.runs += 1;
        if let Some(first) = self.unconfirmed.take() {
            return self.confirm(first, outcome, run);
        }
        let Some(case) = self.running.take() else { return };
        self.rule_out_suspects(&*case, &outcome);
        let verdict = outcome.verdict(case.expected());
        let sought = match self.phase {
            Phase::Testing => verdict != Verdict::Pass,
            Phase::Shrinking(_) => self.failure.as_ref().is_some_and(|failure| failure.verdict == verdict),
            Phase::Probing(_) | Phase::Over => false,
        };
        self.unconfirmed = sought.then_some(Failure { case, outcome, verdict, run });
    }

    fn confirm(&mut self, first: Failure, again: Outcome, run: usize) {
        let verdict = again.verdict(first.case.expected());
        if first.verdict == Verdict::TimeOut && verdict != Verdict::TimeOut {
            // A cold start or a busy machine is not the program's fault.
            let second = Failure { case: first.case, outcome: again, verdict, run };
            self.unconfirmed = (verdict != Verdict::Pass).then_some(second);
            return;
        }
        self.flaky |= again != first.outcome;
        let repeats = verdict == first.verdict;
        match &mut self.phase {
            Phase::Shrinking(_) if !repeats => return,
            Phase::Shrinking(shrinker) => shrinker.accept(Rc::clone(&first.case)),
            // Shrinking a time-out would cost the limit at every step, and end at a puzzle that is only just too slow.
            _ if !repeats || verdict == Verdict::TimeOut => self.phase = Phase::Over,
            _ => {
                let is_tiny = self.tried <= TINY_PUZZLES;
                let spares = if is_tiny { Vec::new() } else { (self.make_suite)(self.seed.wrapping_add(1)) };
                self.phase = Phase::Shrinking(Shrinker::new(Rc::clone(&first.case), spares));
            }
        }
        self.failure = Some(first);
    }

    fn rule_out_suspects(&mut self, case: &dyn Case, outcome: &Outcome) {
        if matches!(outcome, Outcome::Number(_)) {
            self.suspects.retain(|(id, _)| match case.answer_by(id) {
                Some(answer) => outcome.is(answer),
                None => case.steps_by(id).is_none_or(|steps| steps < HOPELESS_STEPS),
            });
        }
    }

    fn hints(&self) -> Vec<&'static str> {
        let Some(Failure { case, outcome, .. }) = self.failure.as_ref().filter(|_| !self.flaky) else {
            return Vec::new();
        };
        let explains = |id: &&str| match outcome {
            Outcome::TimeOut => case.steps_by(id).is_some_and(|steps| steps > FEW_STEPS),
            _ => case.answer_by(id).is_some_and(|answer| outcome.is(answer)),
        };
        self.suspects.iter().map(|(id, _)| *id).filter(explains).collect()
    }

    /// What is known so far. A caller that runs out of patience with shrinking may stop and ask for it.
    pub fn report(&self) -> Report {
        let counterexample = self.failure.as_ref().map(|Failure { case, outcome, run, .. }| Counterexample {
            text: case.text(),
            expected: case.expected() as i32,
            got: if let Outcome::Number(digits) = outcome { Some(digits.clone()) } else { None },
            run: *run,
        });
        let verdict = self.failure.as_ref().map_or(Verdict::Pass, |failure| failure.verdict);
        Report { verdict, tried: self.tried, counterexample, flaky: self.flaky, hints: self.hints() }
    }
}
