//! A recording as a run.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::Serialize;
use tsify::Tsify;

use super::calls::RecordedCalls;
use super::code::Inspector;
use super::drawn::{Drawn, Stored};
use super::recording::{Action, Recording, Value};
use super::{Diagnosed, Finding, Trial};
use crate::engine::code::{self, Code, Listing, Stop};
use crate::engine::run::{Frame, Happening, Run, StepOf};
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::engine::trace::{Calls, Counter, Move, Position, Step, Totals};

const MOST_CHANGES: usize = 4;
const MOST_PRINTED: usize = 120;

/// One step of a learner's program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct ProgramEvent {
    #[tsify(type = r#""program""#)]
    pub kind: &'static str,
    #[tsify(type = r#""line" | "call" | "return" | "exception""#)]
    pub action: &'static str,
    pub line: u32,
    /// Empty outside any function.
    pub function: String,
    /// The variables that it sets.
    pub changes: Vec<code::Variable>,
    #[tsify(optional)]
    pub returned: Option<String>,
    #[tsify(optional)]
    pub printed: Option<String>,
    /// Its stores to the board, up to one more than a sentence should list.
    #[tsify(type = "ProgramStore[]")]
    pub stores: Vec<Stored>,
    /// The slot or cell of the latest step that stored to one.
    #[tsify(optional)]
    pub latest: Option<Spot>,
    #[tsify(optional)]
    pub finding: Option<Finding>,
}

pub(crate) struct RecordedRun<P: Diagnosed> {
    drawn: Drawn<P>,
    source: String,
    finding: Option<Finding>,
    length: BigUint,
    parting: Option<BigUint>,
}

fn number(step: &BigUint) -> u32 {
    step.to_u32().unwrap_or(u32::MAX)
}

impl<P: Diagnosed> RecordedRun<P> {
    pub(super) fn new(
        trial: &Rc<Trial<P>>,
        arrays: Option<&P::Arrays>,
        finding: Option<Finding>,
        source: &str,
        language: Language,
    ) -> Self {
        Self {
            drawn: Drawn {
                trial: Rc::clone(trial),
                drawing: P::draw(trial, arrays),
                language,
                originals: OnceCell::new(),
            },
            source: source.into(),
            length: trial.recording.steps.len().into(),
            parting: finding.as_ref().and_then(|finding| finding.step).map(BigUint::from),
            finding,
        }
    }

    pub fn puzzle(&self) -> &P {
        &self.drawn.trial.puzzle
    }

    fn recording(&self) -> &Recording {
        &self.drawn.trial.recording
    }

    fn event(&self, at: u32) -> ProgramEvent {
        let (recording, inspector) = (self.recording(), Inspector::new(&self.drawn, at));
        let step = recording.step(at);
        let sets = recording.writes_in(at..at + 1).iter().filter(|write| write.owner.call().is_some());
        let changes = sets.filter_map(|write| match (write.key, write.value) {
            (_, Value::Gone | Value::Unset) => None,
            (Value::Text(name), value) => Some(inspector.variable(name, value)),
            _ => None,
        });
        let returned = Some(recording.call(step.call).returned)
            .filter(|&value| step.action == Action::Return && value != Value::Gone);
        let printed = &recording.output(at)[at.checked_sub(1).map_or(0, |before| recording.output(before).len())..];
        let stores = self.drawn.drawing.stores();
        let so_far = &stores[..stores.partition_point(|&(step, _)| step <= at)];
        let latest = so_far.last().map_or(so_far, |last| &so_far[so_far.partition_point(|store| store.0 < last.0)..]);
        let own = latest.iter().take_while(|store| store.0 == at).map(|store| store.1).unique();
        ProgramEvent {
            kind: "program",
            action: match step.action {
                Action::Line | Action::Resume => "line",
                Action::Call => "call",
                Action::Return => "return",
                Action::Exception => "exception",
            },
            line: step.line,
            function: recording.function_at(at).into(),
            changes: changes.take(MOST_CHANGES).collect(),
            returned: returned.map(|value| inspector.written(value)),
            printed: (!printed.is_empty()).then(|| printed.trim_end().chars().take(MOST_PRINTED).collect()),
            stores: own.flat_map(|spot| self.drawn.drawing.stored(at, spot)).take(MOST_CHANGES + 1).collect(),
            latest: latest.first().map(|store| store.1),
            finding: self.finding.clone().filter(|finding| finding.step == Some(at)),
        }
    }

    fn step(&self, at: u32, event: ProgramEvent) -> StepOf<P> {
        let calls = self.recording().calls[1..].partition_point(|call| call.first <= at);
        Step { event: Happening::Program(Box::new(event)), totals: Totals::of([(Counter::Calls, calls)]) }
    }

    /// The steps at which a move to a line, a spot or a change may end. A move to a line takes several, as in "12,15".
    fn stops<'a>(&'a self, to: &'a Move, steps: Range<u32>) -> Box<dyn DoubleEndedIterator<Item = u32> + 'a> {
        let stores = self.drawn.drawing.stores();
        let before = |end: u32| stores.partition_point(|&(step, _)| step < end);
        let stores = stores[before(steps.start)..before(steps.end)].iter();
        match to {
            Move::Line(tag) => {
                let lines: Vec<u32> = tag.split(',').filter_map(|line| line.parse().ok()).collect();
                Box::new(steps.filter(move |&at| {
                    let step = self.recording().step(at);
                    matches!(step.action, Action::Line | Action::Call) && lines.contains(&step.line)
                }))
            }
            Move::Spot(spot) => Box::new(stores.filter(move |store| store.1 == *spot).map(|store| store.0)),
            Move::Change => Box::new(stores.map(|store| store.0)),
            Move::Over | Move::Out | Move::Row | Move::Back(_) => Box::new(std::iter::empty()),
        }
    }

    /// The next step that is not inside a call which starts after this one.
    fn over(&self, from: u32) -> u32 {
        let recording = self.recording();
        if recording.step(from).action == Action::Call {
            return recording.call(recording.step(from).call).last;
        }
        let mut next = from + 1;
        while next <= recording.last() && recording.step(next).action == Action::Call {
            next = recording.call(recording.step(next).call).last + 1;
        }
        next.min(recording.last())
    }
}

impl<P: Diagnosed> Run<P> for RecordedRun<P> {
    fn length(&self) -> &BigUint {
        &self.length
    }

    fn frame(&self, at: &Position) -> Frame<P> {
        let step = number(&at.step);
        let event = self.event(step);
        Frame {
            position: at.step.clone().into(),
            tag: event.line.to_string().into(),
            inner_count: 0,
            focus: event
                .finding
                .as_ref()
                .and_then(|finding| finding.spot)
                .or(event.latest.filter(|_| !event.stores.is_empty())),
            detail: None,
            contents: self.drawn.drawing.contents(step, event.finding.as_ref()),
            step: self.step(step, event),
        }
    }

    fn steps(&self, from: &BigUint, count: usize) -> Vec<StepOf<P>> {
        (number(from)..=self.recording().last()).take(count).map(|at| self.step(at, self.event(at))).collect()
    }

    fn jump(&self, from: &BigUint, to: &Move) -> Option<BigUint> {
        let (recording, from) = (self.recording(), number(from));
        let end = match to {
            // The step that last wrote a spot may be this one.
            Move::Back(to) => self.stops(to, 0..from + u32::from(matches!(**to, Move::Spot(_)))).next_back(),
            _ if from == recording.last() => None,
            Move::Over => Some(self.over(from)),
            Move::Out => {
                let ends = recording.stack(recording.step(from).call).map(|call| recording.call(call).last);
                ends.into_iter().find(|&end| end > from)
            }
            _ => self.stops(to, from + 1..recording.last() + 1).next(),
        };
        end.map(BigUint::from)
    }

    fn answer(&self) -> Option<i64> {
        self.drawn.trial.got.as_ref()?.parse().ok()
    }

    fn listing(&self, _: Language) -> Option<Listing> {
        let mut is_run = vec![false; self.source.lines().count() + 1];
        for step in &self.recording().steps {
            is_run.get_mut(step.line as usize).into_iter().for_each(|is_run| *is_run = true);
        }
        Some(Listing {
            language: self.drawn.language,
            languages: vec![self.drawn.language],
            source: self.source.clone(),
            stops: (1..is_run.len())
                .filter(|&line| is_run[line])
                .map(|line| Stop { line, tag: line.to_string() })
                .collect(),
            fault: self.finding.as_ref().and_then(|finding| finding.line).map(|line| line as usize),
            indices: self.drawn.drawing.indices(),
        })
    }

    fn code(&self, at: &Position, _: Language, around: Option<Spot>) -> Option<Code> {
        Some(Inspector::new(&self.drawn, number(&at.step)).code(around))
    }

    fn parting(&self) -> Option<&BigUint> {
        self.parting.as_ref()
    }

    #[cfg(feature = "programs")]
    fn calls(&self) -> Option<Box<dyn Calls + '_>> {
        Some(Box::new(RecordedCalls(&self.drawn)))
    }
}
