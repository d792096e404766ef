//! The one judge. It names each job, is told what came of it, and gives the verdict.
//!
//! Its session chooses the puzzles. If they show no fault, a few more are tried, such as second calls of `solution`.

use std::collections::VecDeque;
use std::rc::Rc;

use super::attempt::{Attempt, Limit, Progress};
use super::job::{Ending, Note, Prepared, Thrown};
use super::output::Reading;
use super::report::Standing;
use super::{Case, Counterexample, Job, Outcome, Reply, Report, Session, Verdict};

/// The one kind of note that the judge makes itself.
pub(crate) const EXTRA_OUTPUT: &str = "extra-output";
/// A runtime that has given up this often is not started again.
const MOST_REFUSALS: usize = 2;
/// After this many puzzles on which the time could not be ruled on, the check is left incomplete.
const MOST_UNCLEAR: usize = 3;

/// Milliseconds of the program's running time that are spent once the verdict is known.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    /// On each fault.
    pub to_shrink: f64,
    /// On further faults and on hints.
    pub to_go_on: f64,
}

/// A puzzle outside the suite, and perhaps one that `solution` is given first.
pub(crate) type Extra = (Rc<dyn Case>, Option<&'static str>);

pub(crate) struct Judge {
    session: Session,
    limit: Limit,
    patience: Patience,
    prepared: Prepared,
    extras: VecDeque<Extra>,
    /// The attempt under way, and whether it is one of the extras.
    attempt: Option<(Attempt, bool)>,
    /// The number of the latest job that ran the program, and of the next job.
    last_run: usize,
    jobs: usize,
    spent_shrinking: f64,
    spent_going_on: f64,
    is_hurried: bool,
    is_finished: bool,
    has_untried_extras: bool,
    skipped: usize,
    /// Whether to try the puzzles that our listing cannot finish. Not known until the program outruns it, or fails to.
    tries_beyond_reach: Option<bool>,
    unclear: usize,
    timed_out: usize,
    seconds_allowed: Option<f64>,
    refusals: Vec<Thrown>,
    notes: Vec<Note>,
    extra_fault: Option<Counterexample>,
}

impl Judge {
    pub fn new(session: Session, limit: Limit, patience: Patience, prepared: Prepared, extras: Vec<Extra>) -> Self {
        Self {
            session,
            limit,
            patience,
            notes: prepared.notes.clone(),
            refusals: prepared.unsupported.iter().cloned().collect(),
            prepared,
            extras: extras.into(),
            attempt: None,
            last_run: 0,
            jobs: 0,
            spent_shrinking: 0.0,
            spent_going_on: 0.0,
            is_hurried: false,
            is_finished: false,
            has_untried_extras: false,
            skipped: 0,
            tries_beyond_reach: None,
            unclear: 0,
            timed_out: 0,
            seconds_allowed: None,
            extra_fault: None,
        }
    }

    pub fn can_run(&self) -> bool {
        self.prepared.errors.is_empty() && self.prepared.unsupported.is_none()
    }

    /// Leaves the rest of the suite untried.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    /// The job to run, until there is none. It stays the same until it is answered.
    pub fn next(&mut self) -> Option<Job> {
        if self.attempt.is_none() && self.can_run() {
            let in_session = self.next_in_session().map(|attempt| (attempt, false));
            self.attempt = in_session.or_else(|| Some((self.next_extra()?, true)));
        }
        self.attempt.as_ref().map(|(attempt, _)| attempt.job(&self.limit))
    }

    fn next_in_session(&mut self) -> Option<Attempt> {
        if self.spent_shrinking > self.patience.to_shrink {
            self.session.stop_shrinking();
        }
        while !self.is_finished && (self.goes_on() || self.session.suspects_a_failure()) {
            let Some(case) = self.session.next_case() else {
                self.is_finished = true;
                break;
            };
            let is_of_suite = self.session.is_testing();
            if let Some(attempt) = Attempt::new(Rc::clone(&case), None, &self.limit, !is_of_suite) {
                return Some(attempt);
            }
            if self.tries_beyond_reach == Some(true) {
                return Some(Attempt::beyond_reach(case));
            }
            self.skip();
        }
        None
    }

    fn skip(&mut self) {
        self.skipped += usize::from(self.session.is_testing());
        self.session.record(None, self.last_run);
    }

    fn goes_on(&self) -> bool {
        let has_given_up = self.refusals.len() >= MOST_REFUSALS || self.unclear >= MOST_UNCLEAR;
        !self.is_hurried && !has_given_up && self.spent_going_on <= self.patience.to_go_on
    }

    fn next_extra(&mut self) -> Option<Attempt> {
        let is_settled = self.session.has_failed() || self.extra_fault.is_some() || !self.refusals.is_empty();
        let (case, before) = self.extras.pop_front().filter(|_| !is_settled && self.unclear == 0)?;
        Attempt::new(case, before, &self.limit, false)
    }

    /// Takes the result of the last job.
    pub fn reply(&mut self, reply: &Reply) -> Reading {
        let Some((mut attempt, is_extra)) = self.attempt.take() else { return Reading::default() };
        let reading = Reading::of(reply, attempt.case.expected());
        let progress = if attempt.is_timing_ours() {
            attempt.timed_ours(reply, &mut self.limit)
        } else {
            self.note(reply, &reading);
            let outcome = reply.outcome(&reading);
            let is_right = outcome.as_ref().is_some_and(|outcome| outcome.is(attempt.case.expected()));
            if is_right && matches!(&self.limit, Limit::Relative(clock) if clock.is_outrun(&*attempt.case, reply.ms)) {
                self.tries_beyond_reach.get_or_insert(true);
            }
            attempt.ran(outcome, reply.ms, &self.limit)
        };
        self.jobs += 1;
        match progress {
            Progress::Again if self.is_hurried && !is_extra => self.session.record(None, self.last_run),
            Progress::Again => self.attempt = Some((attempt, is_extra)),
            Progress::Over(outcome) => self.settle(&attempt, is_extra, outcome, reply.ending),
        }
        reading
    }

    fn note(&mut self, reply: &Reply, reading: &Reading) {
        self.last_run = self.jobs;
        let spent = reply.ms_spent.unwrap_or(reply.ms);
        if self.session.is_shrinking() {
            self.spent_shrinking += spent;
        } else if self.session.has_failed() {
            (self.spent_shrinking, self.spent_going_on) = (0.0, self.spent_going_on + spent);
        }
        if reply.ending == Ending::Unsupported {
            self.refusals.push(reply.error.clone().unwrap_or_default());
        }
        let extra = reading.has_extra.then(|| Note { kind: EXTRA_OUTPUT.into(), ..Note::default() });
        for note in reply.notes.iter().cloned().chain(extra) {
            if !self.notes.iter().any(|known| (&known.kind, &known.name) == (&note.kind, &note.name)) {
                self.notes.push(note);
            }
        }
    }

    fn settle(&mut self, attempt: &Attempt, is_extra: bool, outcome: Option<Outcome>, ending: Ending) {
        if attempt.is_beyond_reach && outcome.is_none() {
            self.tries_beyond_reach = Some(false);
            return self.skip();
        }
        let was_run = !matches!(ending, Ending::Skipped | Ending::Unsupported) || self.last_run + 1 < self.jobs;
        self.unclear += usize::from(outcome.is_none() && was_run && (is_extra || self.session.is_testing()));
        self.has_untried_extras |= is_extra && outcome.is_none();
        if outcome == Some(Outcome::TimeOut) {
            self.timed_out += 1;
            self.seconds_allowed.get_or_insert(attempt.seconds(&self.limit));
        }
        if !is_extra {
            self.session.record(outcome, self.last_run);
        } else if let Some(failure) = outcome.filter(|outcome| !outcome.is(attempt.case.expected())) {
            let fault = Counterexample::new(&*attempt.case, &failure, self.session.tried() + 1, self.last_run);
            self.extra_fault = Some(Counterexample { before: attempt.before, ..fault });
        }
    }

    pub fn standing(&self) -> Standing {
        let phase = match () {
            () if self.session.is_shrinking() => "shrinking",
            () if self.session.has_failed() => "confirming",
            () => "judging",
        };
        Standing { phase, tried: self.session.tried(), of: self.session.suite().len() }
    }

    /// What is known so far. A caller may stop at any time and ask for it.
    pub fn report(&self) -> Report {
        let mut report = self.session.report();
        for fault in &mut report.faults {
            // Hints are told apart by the last puzzles of a session.
            fault.hints.retain(|_| self.is_finished);
        }
        if let Some(fault) = &self.extra_fault {
            report.add(fault.clone());
        }
        // A run that was stopped in mid-print may have been in time on its next try.
        let notes: Vec<_> =
            self.notes.iter().filter(|note| note.kind != "flood" || !report.faults.is_empty()).cloned().collect();
        let is_whole = report.untried == self.skipped
            && self.extras.is_empty()
            && self.attempt.is_none()
            && !self.has_untried_extras;
        let verdict = match () {
            () if !self.prepared.errors.is_empty() => Verdict::CompileError,
            () if !report.faults.is_empty() => report.verdict,
            () if !self.refusals.is_empty() => Verdict::NotRun,
            () if !is_whole => Verdict::Incomplete,
            () if !notes.is_empty() => Verdict::WouldBeRejected,
            () => Verdict::Pass,
        };
        Report {
            verdict,
            skipped: self.skipped,
            timed_out: self.timed_out,
            is_too_near_limit: self.unclear > 0,
            seconds_allowed: self.seconds_allowed,
            notes,
            unsupported: self.refusals.first().cloned(),
            ..report
        }
    }
}
