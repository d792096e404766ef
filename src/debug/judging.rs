//! Judges a program's answers on the puzzles that it can finish. A right program may be slow, so a time-out is no
//! reason to stop: it only spares the program the puzzles that are as hard.

use super::Diagnosed;
use super::suites::suite;
use crate::judge::{self, Outcome, Session};

/// Milliseconds of the program's running time: for the suite, for the part of it in which any speed will do, and for
/// all that follows a fault.
pub(super) const BUDGET: f64 = 20_000.0;
const PATIENCE: f64 = 8_000.0;
const AFTER_A_FAULT: f64 = 6_000.0;
const AFTER_SHRINKING: f64 = 700.0;
const SLOW: f64 = 250.0;

/// How hard a puzzle is, by two measures, since programs differ in what makes them slow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub measures: [u64; 2],
    /// Any sound program finishes it at once, in any language.
    pub is_easy: bool,
}

impl Effort {
    pub(super) fn rivals(self, other: Self) -> bool {
        self.measures.iter().zip(other.measures).all(|(&ours, theirs)| ours >= theirs / 2)
    }

    pub(super) fn seconds(self) -> f64 {
        if self.is_easy { 2.0 } else { 4.0 }
    }
}

struct Running {
    text: String,
    effort: Effort,
    /// What the program did on this puzzle just before.
    earlier: Option<Outcome>,
}

pub(super) struct Judging {
    session: Session,
    assess: fn(&str) -> Option<Effort>,
    running: Option<Running>,
    too_hard: Vec<Effort>,
    spent: f64,
    deadline: f64,
    is_finished: bool,
    /// For each run that the session has been told of, the number of its job.
    jobs: Vec<usize>,
    /// An easy puzzle that the program twice did not finish, and the number of that job.
    pub stuck_on: Option<(String, usize)>,
    pub timed_out: usize,
}

pub(super) fn effort<P: Diagnosed>(text: &str) -> Option<Effort> {
    let puzzle = P::parse(text).ok()?;
    Some(puzzle.effort(puzzle.clone().into_case().expected()))
}

impl Judging {
    pub fn new<P: Diagnosed>(seed: u32, earlier: &[String]) -> Self {
        let mut session = Session::drawing_on::<P>(seed, suite::<P>);
        for case in earlier.iter().rev().filter_map(|text| P::read_case(text).ok()) {
            session.try_first(case);
        }
        Self {
            session,
            assess: effort::<P>,
            running: None,
            too_hard: Vec::new(),
            spent: 0.0,
            deadline: BUDGET,
            is_finished: false,
            jobs: Vec::new(),
            stuck_on: None,
            timed_out: 0,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn stop(&mut self) {
        self.deadline = f64::NEG_INFINITY;
    }

    /// The next puzzle, and its limit in seconds.
    pub fn next(&mut self) -> Option<(String, f64)> {
        let last = self.running.take();
        let is_retry = |last: &Running| last.earlier == Some(Outcome::TimeOut);
        self.running = if last.as_ref().is_some_and(is_retry) { last } else { self.advance(last) };
        self.running.as_ref().map(|running| (running.text.clone(), running.effort.seconds()))
    }

    fn advance(&mut self, last: Option<Running>) -> Option<Running> {
        while self.spent < self.deadline || self.session.suspects_a_failure() {
            let Some(text) = self.session.next_input() else {
                self.is_finished = true;
                break;
            };
            if last.as_ref().is_some_and(|last| last.text == text && last.earlier.is_some()) {
                return last;
            }
            let effort = (self.assess)(&text)?;
            if !self.too_hard.iter().any(|&hard| effort.rivals(hard) && (hard.is_easy || !effort.is_easy)) {
                return Some(Running { text, effort, earlier: None });
            }
        }
        self.stop();
        None
    }

    /// `outcome` is absent if the puzzle could not be run.
    pub fn record(&mut self, outcome: Option<Outcome>, milliseconds: f64, job: usize) {
        let Some(running) = &mut self.running else { return };
        self.spent += milliseconds;
        let earlier = running.earlier.take();
        let is_late = outcome == Some(Outcome::TimeOut);
        // The session asks again to confirm a fault, and does not go on until it is answered.
        let answered = |outcome: &Outcome| *outcome != Outcome::TimeOut;
        if let Some(outcome) = outcome.filter(answered).or(earlier.clone().filter(answered)) {
            if milliseconds > SLOW && self.spent > PATIENCE && !running.effort.is_easy {
                self.too_hard.push(running.effort);
            }
            running.earlier = Some(outcome.clone());
            self.tell(outcome, job);
        } else if is_late && running.effort.is_easy && earlier.is_none() && self.stuck_on.is_none() {
            // A cold start or a busy machine is not the program's fault.
            running.earlier = Some(Outcome::TimeOut);
        } else if is_late {
            self.timed_out += 1;
            self.too_hard.push(running.effort);
            if running.effort.is_easy && self.stuck_on.is_none() {
                self.stuck_on = Some((running.text.clone(), job));
                self.deadline = self.deadline.min(self.spent + AFTER_SHRINKING);
            }
        }
    }

    fn tell(&mut self, outcome: Outcome, job: usize) {
        let had_failed = self.session.has_failed();
        self.session.record(outcome);
        self.jobs.push(job);
        if self.session.has_failed() && !had_failed {
            self.deadline = self.spent + AFTER_A_FAULT;
        } else if had_failed && !self.session.is_shrinking() {
            self.deadline = self.deadline.min(self.spent + AFTER_SHRINKING);
        }
    }

    pub fn report(&self) -> judge::Report {
        let mut report = self.session.report();
        for fault in &mut report.faults {
            fault.run = self.jobs[fault.run];
            // Hints are told apart by the last puzzles of a session.
            fault.hints.retain(|_| self.is_finished);
        }
        if report.faults.is_empty() {
            (report.tried, report.untried) = (report.passed, self.session.suite().len() - report.passed);
        }
        report
    }
}
