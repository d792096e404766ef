//! What crosses between a board and the page, for any puzzle. The TypeScript declarations are generated from these.

use std::borrow::Cow;

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::convert::unpack;
use crate::board::paper::Printed;
use crate::board::{Facts, Practised};
use crate::city::{Algorithm as CityAlgorithm, City, CityDetail, CitySolution, Event as CityEvent};
use crate::debug::ProgramEvent;
use crate::error::InputError;
use crate::ladder::{
    Algorithm as LadderAlgorithm, Event as LadderEvent, Ladder, LadderDetail, Solution as LadderSolution,
};
use crate::puzzle::{Options, Puzzle};
use crate::registry::Kind;
use crate::run::{self, Happening};
use crate::spot::Spot;
use crate::trace::Step;

/// A puzzle's own members of the unions below. No board opens for a puzzle that lacks them.
pub(super) trait Exported: Practised + Printed {
    const EXPORTED_AS: Kind;
    const SOLUTION: fn(Self::Solution) -> Solution;
    const EVENT: fn(Self::Event) -> RunEvent;
    const DETAIL: fn(Self::Detail) -> Detail;
}

impl Exported for Ladder {
    const EXPORTED_AS: Kind = Kind::Ladder;
    const SOLUTION: fn(LadderSolution) -> Solution = Solution::Ladder;
    const EVENT: fn(LadderEvent) -> RunEvent = RunEvent::Ladder;
    const DETAIL: fn(LadderDetail) -> Detail = Detail::Ladder;
}

impl Exported for City {
    const EXPORTED_AS: Kind = Kind::City;
    const SOLUTION: fn(CitySolution) -> Solution = Solution::City;
    const EVENT: fn(CityEvent) -> RunEvent = RunEvent::City;
    const DETAIL: fn(CityDetail) -> Detail = Detail::City;
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
#[expect(dead_code, reason = "it declares the names that `Options` takes")]
enum Algorithm {
    Ladder(LadderAlgorithm),
    City(CityAlgorithm),
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub(crate) enum Solution {
    Ladder(LadderSolution),
    City(CitySolution),
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub(crate) enum RunEvent {
    Ladder(LadderEvent),
    City(CityEvent),
    Program(Box<ProgramEvent>),
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub(crate) enum Detail {
    Ladder(LadderDetail),
    City(CityDetail),
}

/// A packed puzzle with its options.
#[derive(Deserialize, Tsify)]
pub(crate) struct Doc {
    pub kind: Kind,
    #[serde(with = "preserve")]
    puzzle: Uint8Array,
    options: Options,
}

impl Doc {
    pub fn open<P: Puzzle>(&self) -> Result<(P, P::Settings), InputError> {
        Ok((unpack(&self.puzzle.to_vec())?, P::settings(&self.options)?))
    }
}

/// How far a board has come with its puzzle.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Loaded {
    pub facts: Facts,
    /// Absent if the puzzle is too hard for one frame.
    #[tsify(optional)]
    pub solution: Option<Solution>,
    #[tsify(optional)]
    pub length: Option<String>,
    /// The `InputError` for which there is no run, though the solution stands.
    #[serde(with = "preserve")]
    #[tsify(optional, type = "Error & Cause")]
    pub error: JsValue,
    /// The first step at which the run goes wrong.
    #[tsify(optional)]
    pub parting: Option<String>,
    /// What the run answers, rightly or not.
    #[tsify(optional)]
    pub run_answer: Option<f64>,
    #[tsify(optional)]
    pub frame: Option<Frame>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct Edited {
    #[serde(flatten)]
    pub loaded: Loaded,
    #[serde(with = "preserve")]
    pub puzzle: Uint8Array,
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub(crate) struct RunStep(Step<RunEvent>);

impl RunStep {
    pub(super) fn of<P: Exported>(step: Step<Happening<P::Event>>) -> Self {
        Self(step.map(|happening| match happening {
            Happening::Algorithm(event) => P::EVENT(event),
            Happening::Program(event) => RunEvent::Program(event),
        }))
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FrameOf<E, D> {
    position: String,
    step: Step<E>,
    tag: Cow<'static, str>,
    inner_count: usize,
    #[tsify(optional)]
    pub focus: Option<Spot>,
    detail: D,
}

/// A frame, less what only the painter needs.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub(crate) struct Frame(pub FrameOf<RunEvent, Option<Detail>>);

impl Frame {
    pub(super) fn of<P: Exported>(frame: &run::Frame<P>) -> Self {
        Self(FrameOf {
            position: frame.position.to_string(),
            step: RunStep::of::<P>(frame.step.clone()).0,
            tag: frame.tag.clone(),
            inner_count: frame.inner_count,
            focus: frame.focus,
            detail: frame.detail.clone().map(P::DETAIL),
        })
    }
}
