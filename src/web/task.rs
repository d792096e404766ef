//! Tasks, each on a document at a position.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, from_ts, to_ts};
use super::types::Doc;
use crate::engine::error::InputError;
use crate::engine::trace::Position;
use crate::puzzles::registry::for_kind;
use crate::teaching::task::{Attempt, Mark, Offer, Posing, Stage, Task, Tasked, Unfit};

pub(super) fn stage<P: Tasked>(doc: &Doc, position: &str) -> Result<Stage<P>, InputError> {
    let (puzzle, settings) = doc.open::<P>()?;
    Ok(Stage { puzzle, settings, step: position.parse::<Position>()?.step })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PosingOrUnfit {
    Posing(Box<Posing>),
    Unfit(Unfit),
}

#[wasm_bindgen(js_name = poseTask)]
pub fn pose_task(doc: Ts<Doc>, position: &str, task: Ts<Task>) -> Answer<Ts<PosingOrUnfit>> {
    let (doc, task) = (from_ts(doc)?, from_ts(task)?);
    let posed = for_kind!(doc.kind, P: Tasked => stage::<P>(&doc, position)?.pose(&task));
    to_ts(&posed.map_or_else(PosingOrUnfit::Unfit, |posing| PosingOrUnfit::Posing(posing.into())))
}

#[wasm_bindgen(js_name = markTask)]
pub fn mark_task(doc: Ts<Doc>, position: &str, task: Ts<Task>, attempt: Ts<Attempt>) -> Answer<Ts<Mark>> {
    let (doc, task) = (from_ts(doc)?, from_ts(task)?);
    let Some(attempt) = from_ts(attempt).ok().filter(Attempt::is_within_limits) else { return to_ts(&Mark::DAMAGED) };
    to_ts(&for_kind!(doc.kind, P: Tasked => stage::<P>(&doc, position)?.mark(&task, &attempt)))
}

#[wasm_bindgen(js_name = offerTasks)]
pub fn offer_tasks(doc: Ts<Doc>, position: &str) -> Answer<Ts<Offer>> {
    let doc = from_ts(doc)?;
    to_ts(&for_kind!(doc.kind, P: Tasked => stage::<P>(&doc, position)?.offer()))
}

#[derive(Serialize, Tsify)]
pub(crate) struct TaskVariant {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    puzzle: Uint8Array,
    position: String,
    task: Task,
}

impl TaskVariant {
    pub(super) fn of<P: Tasked>(stage: &Stage<P>, task: Task) -> Self {
        Self { puzzle: stage.puzzle.pack()[..].into(), position: stage.step.to_string(), task }
    }
}

/// Nothing if no other puzzle is like this one.
#[wasm_bindgen(js_name = taskVariant)]
pub fn task_variant(doc: Ts<Doc>, position: &str, task: Ts<Task>, seed: u32) -> Answer<Option<Ts<TaskVariant>>> {
    let (doc, task) = (from_ts(doc)?, from_ts(task)?);
    let variant = for_kind!(doc.kind, P: Tasked => {
        stage::<P>(&doc, position)?.variant(&task, seed).map(|(stage, task)| TaskVariant::of(&stage, task))
    });
    variant.as_ref().map(to_ts).transpose()
}
