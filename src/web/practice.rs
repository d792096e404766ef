//! What answers a learner's click at once, with no worker.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, all_from_ts, from_ts, to_ts};
use super::types::Doc;
use crate::engine::spot::Spot;
use crate::puzzles::registry::for_kind;
use crate::teaching::question::Reply;
use crate::teaching::task::{Mark, Played, Task, TaskTerms, play};

/// The moves that stand when each of the `clicks` plays a spot, or takes it back.
#[cfg(feature = "programs")]
#[wasm_bindgen(js_name = playMoves)]
pub fn play_moves(doc: Ts<Doc>, clicks: Vec<Ts<Spot>>) -> Answer<Ts<Played>> {
    let (doc, clicks) = (from_ts(doc)?, all_from_ts(clicks)?);
    to_ts(&for_kind!(doc.kind, P: Tasked => play(&doc.open::<P>()?.0, &clicks)))
}

#[wasm_bindgen(js_name = taskTerms)]
pub fn task_terms(task: Ts<Task>) -> Answer<Ts<TaskTerms>> {
    to_ts(&from_ts(task)?.terms())
}

/// Marks a quiz's question. What is no reply at all is wrong.
#[cfg(feature = "programs")]
#[wasm_bindgen(js_name = isRightReply)]
pub fn is_right_reply(right: Ts<Reply>, given: Ts<Reply>) -> Answer<bool> {
    let model = from_ts(right)?.into();
    Ok(from_ts(given).is_ok_and(|given| Mark::against(&model, &given.into()).is_right()))
}
