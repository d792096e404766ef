//! What crosses between a board and the page, for any puzzle. The TypeScript declarations are generated from these.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, to_js, unpack};
use crate::engine::board::Facts;
use crate::engine::error::InputError;
use crate::engine::puzzle::{Options, Puzzle};
use crate::engine::run::{self, Stepped};
use crate::engine::spot::Spot;
use crate::puzzles::registry::Kind;

// Each puzzle's own values cross as they are, so only TypeScript has these unions. Tsify cannot flatten a type parameter.
#[wasm_bindgen(typescript_custom_section)]
const UNIONS: &str = "
export type Algorithm = LadderAlgorithm | CityAlgorithm;
export type RunEvent = LadderEvent | CityEvent | ProgramEvent;
export type Detail = LadderDetail | CityDetail;
export type Step<E> = E & { totals: Totals };";

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub(crate) struct Solution(
    #[serde(with = "preserve")]
    #[tsify(type = "LadderSolution | CitySolution")]
    pub JsValue,
);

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
pub(crate) struct RunStep(
    #[serde(with = "preserve")]
    #[tsify(type = "Step<RunEvent>")]
    pub JsValue,
);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FrameOf<E, D> {
    position: String,
    #[tsify(type = "Step<E>")]
    step: E,
    tag: String,
    inner_count: usize,
    #[tsify(optional)]
    focus: Option<Spot>,
    detail: D,
}

/// A frame, less what only the painter needs.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub(crate) struct Frame(
    #[serde(with = "preserve")]
    #[tsify(type = "FrameOf<RunEvent, Detail | undefined>")]
    JsValue,
);

impl Frame {
    pub(super) fn of<P: Stepped>(frame: &run::Frame<P>) -> Answer<Self> {
        let run::Frame { position, step, tag, inner_count, focus, detail, .. } = frame;
        let (position, tag) = (position.to_string(), tag.to_string());
        to_js(&FrameOf { position, step, tag, inner_count: *inner_count, focus: *focus, detail }).map(Self)
    }
}
