//! One check of one program, from its first answer to its finding. The debugger says what to run, and is told the result.
//!
//! It judges and shrinks, records the probes, calls `solution` twice in one instance, and records the failure.

mod conclusion;
mod jobs;
mod report;
mod smaller;

use std::collections::VecDeque;
use std::rc::Rc;

use super::judging::Judging;
use super::recording::{Damaged, Recording};
use super::score::Scoring;
use super::{Diagnosed, Finding, RecordedRun, Trial};
use crate::error::InputError;
use crate::judge::{Counterexample, Outcome, Verdict};
use crate::text::Language;
pub(crate) use jobs::{Job, Plan, Reply};
use jobs::{MOST_STEPS, STUCK_STEPS, Thrown, expected};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Judge,
    Probe,
    SecondCall,
    /// Stands for the recording that the finding needs, until it is known which that is.
    Conclude,
    Failure,
    /// A puzzle of the user's own.
    Extra,
    /// A puzzle of the suite that judging did not reach.
    Score,
}

pub(crate) struct Debugger<P: Diagnosed> {
    judging: Judging,
    scoring: Option<Scoring>,
    calls_solution: bool,
    queue: VecDeque<(Task, Job)>,
    running: Option<(Task, Job)>,
    /// The error of each job that is done.
    errors: Vec<Option<Thrown>>,
    flagged: Option<String>,
    /// Each with the number of its job.
    probes: Vec<(Rc<Trial<P>>, usize)>,
    /// A failure on a second call, and the puzzle of the first.
    stale: Option<(Counterexample, String)>,
    failure: Option<Rc<Trial<P>>>,
    choices: Vec<P::Arrays>,
    choice: usize,
    /// A probe that failed, if it shows more than the suite's failure does.
    better_failure: Option<Counterexample>,
    finding: Option<Finding>,
    shown: Option<Rc<Trial<P>>>,
}

impl<P: Diagnosed> Debugger<P> {
    /// `earlier` are puzzles on which the program has failed before. They are tried first.
    pub fn new(seed: u32, calls_solution: bool, earlier: &[String]) -> Self {
        let probes = Job::probes::<P>().map(|job| (Task::Probe, job));
        let second_calls = Job::second_calls::<P>().map(|job| (Task::SecondCall, job));
        Self {
            judging: Judging::new::<P>(seed, earlier),
            scoring: None,
            calls_solution,
            queue: probes.chain(second_calls).chain([(Task::Conclude, Job::plain("", None, 0.0))]).collect(),
            running: None,
            errors: Vec::new(),
            flagged: None,
            probes: Vec::new(),
            stale: None,
            failure: None,
            choices: Vec::new(),
            choice: 0,
            better_failure: None,
            finding: None,
            shown: None,
        }
    }

    /// Asks for a score, for which the suite goes on past a fault. Call it before the first job.
    pub fn keep_score(&mut self) {
        self.scoring = Some(Scoring::default());
    }

    /// The job to run, until there is none. It stays the same until it is answered.
    pub fn next(&mut self) -> Option<Job> {
        if self.running.is_none() {
            let judged = self.judging.next().map(|(text, seconds)| (Task::Judge, Job::plain(&text, None, seconds)));
            self.running = judged.or_else(|| self.next_in_queue()).or_else(|| self.next_to_score());
        }
        self.running.as_ref().map(|(_, job)| job.clone())
    }

    fn next_in_queue(&mut self) -> Option<(Task, Job)> {
        loop {
            match self.queue.pop_front()? {
                (Task::SecondCall, job) if !self.wants_second_call(&job) => {}
                (Task::Conclude, _) => {
                    self.choices = P::find_arrays(&self.probes());
                    match self.failure_job() {
                        Some(job) => return Some((Task::Failure, job)),
                        None => self.conclude(),
                    }
                }
                next => return Some(next),
            }
        }
    }

    fn next_to_score(&mut self) -> Option<(Task, Job)> {
        let was_cut_short = self.judging.session().has_failed() || self.judging.stuck_on.is_some();
        let scoring = self.scoring.as_mut().filter(|_| was_cut_short)?;
        let (text, seconds) = scoring.next::<P>(self.judging.session().suite())?;
        Some((Task::Score, Job::plain(&text, None, seconds)))
    }

    fn wants_second_call(&self, job: &Job) -> bool {
        let is_right_alone = |text: &String| {
            self.probes().iter().any(|probe| probe.is_right() && P::parse(text).is_ok_and(|own| own == probe.puzzle))
        };
        let has_failed = self.stale.is_some() || self.judging.session().has_failed() || self.judging.stuck_on.is_some();
        self.calls_solution && !has_failed && job.before.iter().chain([&job.input]).all(is_right_alone)
    }

    fn failure_job(&self) -> Option<Job> {
        let before = self.stale.as_ref().map(|(_, before)| before.as_str());
        match self.judged().faults.first() {
            Some(fault) if fault.verdict == Verdict::TimeOut => Some(Job::recorded(&fault.text, before, STUCK_STEPS)),
            Some(fault) => Some(Job::recorded(&fault.text, before, MOST_STEPS)),
            None if self.probes().iter().any(|probe| probe.recording.warnings().next().is_some()) => None,
            None => Some(Job::recorded(self.flagged.as_ref()?, None, MOST_STEPS)),
        }
    }

    /// Takes the result of the last job.
    ///
    /// # Errors
    /// If the recording is damaged. The job then counts as one that gave no recording, and the check can go on.
    pub fn reply(&mut self, reply: Reply, recording: Option<&[u8]>) -> Result<(), Damaged> {
        let Some((task, job)) = self.running.take() else { return Ok(()) };
        let (outcome, number) = (reply.outcome(), self.errors.len());
        self.errors.push(reply.error);
        let got = if let Some(Outcome::Number(digits)) = &outcome { Some(digits.clone()) } else { None };
        let trial = recording
            .filter(|_| job.steps.is_some())
            .and_then(|bytes| Some((bytes, P::parse(&job.input).ok()?)))
            .map(|(bytes, puzzle)| {
                let recording = Recording::read(bytes)?;
                let got = got.clone().filter(|_| !recording.is_cut);
                Ok::<_, Damaged>(Rc::new(Trial { puzzle, expected: expected::<P>(&job.input), got, recording }))
            });
        let damage = trial.as_ref().and_then(|trial| trial.as_ref().err().copied());
        let trial = trial.and_then(Result::ok);
        if let (Some(scoring), Task::Judge | Task::Score) = (&mut self.scoring, task) {
            scoring.note::<P>(&job.input, outcome.clone(), reply.ms);
        }
        match task {
            Task::Judge => {
                self.judging.record(outcome, reply.ms, number);
                self.flagged = self.flagged.take().or(reply.flagged.then_some(job.input));
            }
            Task::Probe if outcome == Some(Outcome::TimeOut) => self.queue.retain(|(task, _)| *task != Task::Probe),
            Task::Probe => self.probes.extend(trial.map(|trial| (trial, number))),
            // It may be a stall of the machine, and the call is not tried again.
            Task::SecondCall if outcome == Some(Outcome::TimeOut) => {}
            Task::SecondCall => {
                let verdict =
                    outcome.map_or(Verdict::Pass, |outcome| outcome.verdict(expected::<P>(&job.input).into()));
                let fault = (verdict != Verdict::Pass).then(|| self.fault(verdict, job.input, got, number));
                self.stale = fault.zip(job.before);
            }
            Task::Conclude | Task::Failure => {
                self.failure = trial;
                self.conclude();
            }
            Task::Extra => (self.shown, self.finding) = (trial, None),
            Task::Score => {}
        }
        damage.map_or(Ok(()), Err)
    }

    fn fault(&self, verdict: Verdict, text: String, got: Option<String>, run: usize) -> Counterexample {
        let (puzzle, expected) = (self.judging.report().passed + 1, expected::<P>(&text));
        Counterexample { verdict, symptom: None, puzzle, text, expected, got, run, hints: Vec::new() }
    }

    fn probe_fault(&self, probe: &Trial<P>, job: usize) -> Counterexample {
        self.fault(Verdict::WrongAnswer, probe.puzzle.to_text(), probe.got.clone(), job)
    }

    /// Makes do with the answers so far, and goes on to the finding.
    pub fn hurry(&mut self) {
        self.judging.stop();
        self.scoring.iter_mut().for_each(Scoring::stop);
    }

    /// Adds a job that records any puzzle. Its run is then the one that is shown, with no finding.
    pub fn record(&mut self, input: &str) -> Result<(), InputError> {
        self.queue.push_back((Task::Extra, Job::recorded(&P::parse(input)?.to_text(), None, MOST_STEPS)));
        Ok(())
    }

    /// Draws another of the report's choices, or past their end none, and looks at the failure again.
    pub fn choose(&mut self, choice: usize) {
        self.choice = choice;
        if self.finding.is_some() {
            self.conclude();
        }
    }

    fn probes(&self) -> Vec<&Trial<P>> {
        self.probes.iter().map(|(probe, _)| &**probe).collect()
    }

    fn arrays(&self) -> Option<&P::Arrays> {
        self.choices.get(self.choice)
    }

    /// The run that can be stepped.
    pub fn run(&self, source: &str, language: Language) -> Option<RecordedRun<P>> {
        Some(RecordedRun::new(self.shown.as_ref()?, self.arrays(), self.finding.clone(), source, language))
    }
}
