//! One check of one program, from its first answer to its finding. The debugger says what to run, and is told the result.
//!
//! It judges and shrinks, records the probes, calls `solution` twice in one instance, and records the failure.

use std::collections::VecDeque;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::judging::{Judging, effort};
use super::recording::{Damaged, Recording};
use super::{Diagnosed, Finding, RecordedRun, Seen, Trial, Work};
use crate::error::InputError;
use crate::judge::{self, Counterexample, Outcome, Verdict};
use crate::text::Language;

/// The steps to record: of a probe, of a run that will not end, and of the run that is shown.
const PROBE_STEPS: u32 = 100_000;
const STUCK_STEPS: u32 = 200_000;
const MOST_STEPS: u32 = 1_000_000;
const SECONDS_TO_RECORD: f64 = 30.0;
const SECONDS_TO_PROBE: f64 = 8.0;
/// The probes that `solution` is given one after the other.
const SECOND_CALLS: [(usize, usize); 6] = [(0, 0), (1, 0), (0, 1), (2, 3), (3, 2), (4, 1)];

/// One run of the program, in a fresh instance.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(rename = "DebugJob")]
pub(crate) struct Job {
    pub input: String,
    /// A puzzle to give to `solution` first, in the same instance.
    #[tsify(optional)]
    pub before: Option<String>,
    /// Record the run, up to this many steps.
    #[tsify(optional)]
    pub steps: Option<u32>,
    pub seconds: f64,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
#[tsify(rename = "DebugReply")]
pub(crate) struct Reply {
    /// "exit", "time-out", or "skipped" or "unsupported" for a job that cannot be run. Anything else is a crash.
    pub ending: String,
    /// The answer alone, without any debugging prints.
    pub answer: String,
    pub ms: f64,
    /// An index was out of range or a number overflowed, and the run went on.
    pub flagged: bool,
    #[tsify(optional, type = "DebugThrown")]
    pub error: Option<Thrown>,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[tsify(rename = "DebugThrown")]
pub(crate) struct Thrown {
    pub name: String,
    pub message: String,
    #[serde(default)]
    pub line: Option<u32>,
}

impl Reply {
    fn outcome(&self) -> Option<Outcome> {
        match self.ending.as_str() {
            "skipped" | "unsupported" => None,
            "exit" => Some(Outcome::of_output(&self.answer)),
            "time-out" => Some(Outcome::TimeOut),
            _ => Some(Outcome::Crash),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugProgress")]
pub(crate) struct Progress {
    #[tsify(type = r#""judging" | "shrinking" | "confirming" | "recording""#)]
    pub phase: &'static str,
    pub tried: usize,
    pub of: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugReport")]
pub(crate) struct Report {
    /// A fault's `run` is the number of its job.
    #[serde(flatten)]
    #[tsify(type = "JudgeReport")]
    pub judged: judge::Report,
    /// The puzzles of the suite.
    pub of: usize,
    /// The variables that are drawn on the board.
    pub arrays: Vec<String>,
    /// All that could be drawn. The user may choose another.
    pub choices: Vec<Vec<String>>,
    #[tsify(optional)]
    pub finding: Option<Finding>,
    /// The puzzle of the run that can be stepped.
    #[tsify(optional)]
    pub shown: Option<String>,
    /// That run ends where its recording reached a limit.
    #[serde(rename = "isCut")]
    pub is_cut: bool,
    /// Only for a program that is slow or repeats its work.
    #[tsify(type = "CountedWork[]")]
    pub work: Vec<Work>,
}

/// All that a runtime must do if it cannot ask. It records the first case that it fails, with `steps`.
#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugPlan")]
pub(crate) struct Plan {
    #[tsify(type = "DebugCase[]")]
    pub cases: Vec<Planned>,
    #[tsify(type = "DebugJob[]")]
    pub probes: Vec<Job>,
    pub steps: u32,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "DebugCase")]
pub(crate) struct Planned {
    /// Those with `before` come last, and are only for a program whose `solution` the runtime calls.
    #[serde(flatten)]
    #[tsify(type = "DebugJob")]
    pub job: Job,
    pub expected: i32,
}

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
}

pub(crate) struct Debugger<P: Diagnosed> {
    judging: Judging,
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

fn expected<P: Diagnosed>(text: &str) -> i32 {
    P::read_case(text).map_or(0, |case| case.expected() as i32)
}

impl Job {
    fn plain(input: &str, before: Option<&str>, seconds: f64) -> Self {
        Self { input: input.into(), before: before.map(Into::into), steps: None, seconds }
    }

    fn recorded(input: &str, before: Option<&str>, steps: u32) -> Self {
        let seconds = if steps > STUCK_STEPS { SECONDS_TO_RECORD } else { SECONDS_TO_PROBE };
        Self { steps: Some(steps), ..Self::plain(input, before, seconds) }
    }

    fn probes<P: Diagnosed>() -> impl Iterator<Item = Self> {
        P::PROBES.iter().map(|probe| Self::recorded(probe, None, PROBE_STEPS))
    }

    fn second_calls<P: Diagnosed>() -> impl Iterator<Item = Self> {
        SECOND_CALLS.iter().map(|&(first, second)| Self::plain(P::PROBES[second], Some(P::PROBES[first]), 2.0))
    }
}

impl Plan {
    pub fn new<P: Diagnosed>(seed: u32) -> Self {
        let job = |text: String| Job::plain(&text, None, effort::<P>(&text).map_or(0.0, super::Effort::seconds));
        let jobs = P::suite(seed).into_iter().map(|case| job(case.text())).chain(Job::second_calls::<P>());
        let cases = jobs.map(|job| Planned { expected: expected::<P>(&job.input), job }).collect();
        Self { cases, probes: Job::probes::<P>().collect(), steps: MOST_STEPS }
    }
}

impl<P: Diagnosed> Debugger<P> {
    /// `earlier` are puzzles on which the program has failed before. They are tried first.
    pub fn new(seed: u32, calls_solution: bool, earlier: &[String]) -> Self {
        let probes = Job::probes::<P>().map(|job| (Task::Probe, job));
        let second_calls = Job::second_calls::<P>().map(|job| (Task::SecondCall, job));
        Self {
            judging: Judging::new::<P>(seed, earlier),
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

    /// The job to run, until there is none. It stays the same until it is answered.
    pub fn next(&mut self) -> Option<Job> {
        if self.running.is_none() {
            let judged = self.judging.next().map(|(text, seconds)| (Task::Judge, Job::plain(&text, None, seconds)));
            self.running = judged.or_else(|| self.next_in_queue());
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
        match task {
            Task::Judge => {
                self.judging.record(outcome, reply.ms, number);
                self.flagged = self.flagged.take().or(reply.flagged.then_some(job.input));
            }
            Task::Probe if outcome == Some(Outcome::TimeOut) => self.queue.retain(|(task, _)| *task != Task::Probe),
            Task::Probe => self.probes.extend(trial.map(|trial| (trial, number))),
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

    fn conclude(&mut self) {
        self.better_failure = None;
        let judged = self.judged();
        let trials = || self.probes.iter().map(|(probe, _)| probe).chain(&self.failure);
        let first = |look: &dyn Fn(&Trial<P>) -> Option<Finding>| {
            trials().find_map(|trial| Some((Some(look(trial)?), Some(Rc::clone(trial)))))
        };
        let repeats = || first(&|trial| P::repeated_work(trial, self.arrays()));
        let Some(fault) = judged.faults.first() else {
            let seen = first(&|trial| trial.recording.warnings().next()).or_else(repeats);
            (self.finding, self.shown) = seen.unwrap_or_else(|| (None, trials().nth(1).cloned()));
            return;
        };
        let mut seen = match &self.failure {
            _ if self.stale.is_some() => Some((Some(self.stale_state(fault)), self.failure.clone())),
            _ if fault.verdict == Verdict::TimeOut => repeats(),
            failure => {
                let finding = failure.as_ref().and_then(|trial| self.explain(trial));
                finding.or_else(|| self.thrown(fault)).map(|finding| (Some(finding), failure.clone()))
            }
        };
        if seen.is_none() && fault.verdict == Verdict::WrongAnswer {
            let wrong = self.probes.iter().filter(|(probe, _)| probe.got.is_some() && !probe.is_right());
            if let Some((finding, (probe, job))) = wrong.filter_map(|each| Some((self.explain(&each.0)?, each))).next()
            {
                seen = Some((Some(finding), Some(Rc::clone(probe))));
                self.better_failure = Some(Counterexample { puzzle: fault.puzzle, ..self.probe_fault(probe, *job) });
            }
        }
        (self.finding, self.shown) = seen.unwrap_or_else(|| {
            let unknown = self.failure.as_ref().map(|trial| trial.recording.unknown(trial.got.as_deref()));
            (unknown.or(Some(Seen::Unknown { is_cut: false }.nowhere())), self.failure.clone())
        });
    }

    fn stale_state(&self, fault: &Counterexample) -> Finding {
        let (drawn, right) = (self.arrays().map(P::names).unwrap_or_default(), fault.expected);
        let recorded = self.failure.as_ref().map(|trial| trial.recording.stale_state(right, &drawn));
        recorded.unwrap_or(Seen::StaleState { name: None, right }.nowhere())
    }

    /// The exception of the plain run, for when the recording ends before it.
    fn thrown(&self, fault: &Counterexample) -> Option<Finding> {
        let Thrown { name, message, line } = self.errors[fault.run].clone().filter(|error| error.line.is_some())?;
        Some(Finding { line, ..Seen::Exception { name, message }.nowhere() })
    }

    fn explain(&self, trial: &Trial<P>) -> Option<Finding> {
        let probes = self.probes();
        // A slip that the program also makes when it is right is seldom why it is wrong.
        let right = probes.iter().filter(|probe| probe.is_right());
        let usual: Vec<_> = right.flat_map(|probe| probe.recording.warnings()).map(|finding| finding.line).collect();
        let diagnosed =
            || P::diagnose(trial, self.arrays().filter(|_| trial.got.is_some() && !trial.is_right())?, &probes);
        let unusual = || trial.recording.warnings().find(|finding| !usual.contains(&finding.line));
        trial.recording.crash().or_else(unusual).or_else(diagnosed).or_else(|| trial.recording.warnings().next())
    }

    fn judged(&self) -> judge::Report {
        let mut report = self.judging.report();
        let stuck = || self.judging.stuck_on.clone().map(|(text, job)| self.fault(Verdict::TimeOut, text, None, job));
        let wrong_probe = || {
            let (probe, job) = self.probes.iter().find(|(probe, _)| probe.got.is_some() && !probe.is_right())?;
            Some(self.probe_fault(probe, *job))
        };
        if let (Some(first), Some(better)) = (report.faults.first_mut(), &self.better_failure) {
            *first = Counterexample { hints: std::mem::take(&mut first.hints), ..better.clone() };
        } else if report.faults.is_empty()
            && let Some(fault) = self.stale.as_ref().map(|(fault, _)| fault.clone()).or_else(wrong_probe).or_else(stuck)
        {
            (report.verdict, report.tried, report.faults) = (fault.verdict, fault.puzzle, vec![fault]);
        }
        report
    }

    pub fn progress(&self) -> Progress {
        let session = self.judging.session();
        let phase = match &self.running {
            Some((task, _)) if *task != Task::Judge => "recording",
            _ if session.is_shrinking() => "shrinking",
            _ if session.has_failed() => "confirming",
            _ => "judging",
        };
        Progress { phase, tried: session.tried(), of: session.suite().len() }
    }

    pub fn report(&self) -> Report {
        let judged = self.judged();
        let repeats = self.finding.as_ref().is_some_and(|finding| matches!(finding.seen, Seen::RepeatedWork { .. }));
        let is_slow = repeats || (self.judging.timed_out && matches!(judged.verdict, Verdict::Pass | Verdict::TimeOut));
        let work = self.probes().into_iter().filter(|_| is_slow).filter_map(|probe| P::work(probe, self.arrays()));
        Report {
            judged,
            of: self.judging.session().suite().len(),
            arrays: self.arrays().map(P::names).unwrap_or_default(),
            choices: self.choices.iter().map(P::names).collect(),
            finding: self.finding.clone(),
            shown: self.shown.as_ref().map(|trial| trial.puzzle.to_text()),
            is_cut: self.shown.as_ref().is_some_and(|trial| trial.recording.is_cut),
            work: work.collect(),
        }
    }
}
