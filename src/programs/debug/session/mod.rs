//! One check of one program, from its first answer to its finding. The debugger says what to run, and is told the result.
//!
//! The judge gives the verdict. Then the probes and the failure are recorded.

mod conclusion;
mod jobs;
mod plan;
mod report;
mod smaller;

use std::collections::VecDeque;
use std::rc::Rc;

use super::recording::Recording;
use super::{Diagnosed, Finding, RecordedRun, Trial};
use crate::engine::error::InputError;
use crate::engine::text::Language;
use crate::programs::judge::{
    Clock, Counterexample, Ending, Job, Judge, Limit, Outcome, Patience, Reading, Reply, Session, Verdict,
};
pub(crate) use jobs::Order;
use jobs::{MOST_STEPS, STUCK_STEPS, recorded};
pub(crate) use plan::Plan;

/// The learner is waiting for the first finding.
const PATIENCE: Patience = Patience { to_shrink: 6000.0, to_go_on: 700.0 };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Judge,
    Probe,
    /// Stands for the recording that the finding needs, until it is known which that is.
    Conclude,
    Failure,
    /// A puzzle of the user's own.
    Extra,
}

pub(crate) struct Debugger<P: Diagnosed> {
    judge: Judge,
    source: String,
    calls_solution: bool,
    queue: VecDeque<(Task, Job)>,
    running: Option<(Task, Job)>,
    /// That of each job that is done.
    replies: Vec<Reply>,
    /// The first puzzle on which the runtime saw a lapse.
    flagged: Option<String>,
    /// Each with the number of its job.
    probes: Vec<(Rc<Trial<P>>, usize)>,
    failure: Option<Rc<Trial<P>>>,
    choices: Vec<P::Arrays>,
    choice: usize,
    /// A probe that failed, if it shows more than the suite's failure does.
    better_failure: Option<Counterexample>,
    finding: Option<Finding>,
    shown: Option<Rc<Trial<P>>>,
}

fn session_for<P: Diagnosed>(seed: u32, earlier: &[String]) -> Session {
    let mut session = Session::new::<P>(seed);
    for case in earlier.iter().rev().filter_map(|text| P::read_case(text).ok()) {
        session.try_first(case);
    }
    session
}

impl<P: Diagnosed> Debugger<P> {
    pub fn new(Order { seed, language, source, prepared, earlier, is_marked }: Order) -> Self {
        let (mut session, mut patience) = (session_for::<P>(seed, &earlier), PATIENCE);
        if is_marked {
            session.mark();
            patience.to_go_on = f64::INFINITY;
        }
        let (calls_solution, limit) = (prepared.shape == "solution", Limit::Relative(Clock::new::<P>(language)));
        let judge = Judge::new(session, limit, patience, prepared, jobs::extras::<P>(calls_solution));
        let queue = jobs::probes::<P>().map(|job| (Task::Probe, job)).chain([(Task::Conclude, Job::default())]);
        Self {
            queue: queue.filter(|_| judge.can_run()).collect(),
            judge,
            source,
            calls_solution,
            running: None,
            replies: Vec::new(),
            flagged: None,
            probes: Vec::new(),
            failure: None,
            choices: Vec::new(),
            choice: 0,
            better_failure: None,
            finding: None,
            shown: None,
        }
    }

    /// The job to run, until there is none. It stays the same until it is answered.
    pub fn next(&mut self) -> Option<Job> {
        if self.running.is_none() {
            self.running = self.judge.next().map(|job| (Task::Judge, job)).or_else(|| self.next_in_queue());
        }
        self.running.as_ref().map(|(_, job)| job.clone())
    }

    fn next_in_queue(&mut self) -> Option<(Task, Job)> {
        loop {
            match self.queue.pop_front()? {
                (Task::Probe, _) if self.is_beyond_recording() => {}
                (Task::Conclude, _) => {
                    self.choices = P::find_arrays(&self.probes());
                    match self.failure_job().filter(|_| !self.is_beyond_recording()) {
                        Some(job) => return Some((Task::Failure, job)),
                        None => self.conclude(),
                    }
                }
                next => return Some(next),
            }
        }
    }

    /// Every run has filled the heap or broken the runtime, and each recording would take seconds to do the same.
    fn is_beyond_recording(&self) -> bool {
        let is_full = |reply: &Reply| {
            reply.ending == Ending::Memory && reply.error.as_ref().is_none_or(|error| error.name != "stack-overflow")
        };
        !self.replies.is_empty()
            && self.replies.iter().all(|reply| reply.ending == Ending::Unsupported || is_full(reply))
    }

    fn failure_job(&self) -> Option<Job> {
        match self.judged().faults.first() {
            Some(fault) if fault.verdict == Verdict::TimeOut => Some(recorded(&fault.text, fault.before, STUCK_STEPS)),
            Some(fault) => Some(recorded(&fault.text, fault.before, MOST_STEPS)),
            None if self.probes().iter().any(|probe| probe.recording.warnings().next().is_some()) => None,
            None => Some(recorded(self.flagged.as_ref()?, None, MOST_STEPS)),
        }
    }

    /// Takes the result of the last job. A program can spoil its own recording, and the check then goes on without it.
    pub fn reply(&mut self, reply: Reply, recording: Option<&[u8]>) -> Reading {
        let Some((task, job)) = self.running.take() else { return Reading::default() };
        if task == Task::Judge {
            let reading = self.judge.reply(&reply);
            self.flagged = self.flagged.take().or((!reply.faults.is_empty()).then_some(job.input));
            self.replies.push(reply);
            return reading;
        }
        let expected = P::read_case(&job.input).map_or(0, |case| case.expected());
        let reading = Reading::of(&reply, expected);
        let outcome = reply.outcome(&reading);
        let trial = recording.and_then(|bytes| {
            let (puzzle, recording) = (P::parse(&job.input).ok()?, Recording::read(bytes).ok()?);
            let got = matches!(outcome, Some(Outcome::Number(_))) && !recording.is_cut;
            Some(Rc::new(Trial {
                puzzle,
                expected: expected as i32,
                got: got.then(|| reading.answer.clone()),
                recording,
            }))
        });
        let number = self.replies.len();
        self.replies.push(reply);
        match task {
            Task::Probe if outcome == Some(Outcome::TimeOut) => self.queue.retain(|(task, _)| *task != Task::Probe),
            Task::Probe => self.probes.extend(trial.map(|trial| (trial, number))),
            Task::Extra => (self.shown, self.finding) = (trial, None),
            Task::Judge | Task::Conclude | Task::Failure => {
                self.failure = trial;
                self.conclude();
            }
        }
        reading
    }

    fn probe_fault(probe: &Trial<P>, puzzle: usize, job: usize) -> Counterexample {
        let answer = Outcome::Number(probe.got.clone().unwrap_or_default());
        Counterexample::new(&*probe.puzzle.clone().into_case(), &answer, puzzle, job)
    }

    /// Makes do with the answers so far, and goes on to the finding.
    pub fn hurry(&mut self) {
        self.judge.hurry();
    }

    /// Adds a job that records any puzzle. Its run is then the one that is shown, with no finding.
    pub fn record(&mut self, input: &str) -> Result<(), InputError> {
        self.queue.push_back((Task::Extra, recorded(&P::parse(input)?.to_text(), None, MOST_STEPS)));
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
