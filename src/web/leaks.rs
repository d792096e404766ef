//! What keeps one question from answering another, in homework and on paper.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, all_from_ts, all_to_ts, from_ts, to_js};
use super::task::{TaskVariant, stage};
use super::types::Doc;
use crate::puzzles::registry::for_kind;
use crate::teaching::leaks::{Dealt, Leaks, leaks};
use crate::teaching::quiz::Asked;
use crate::teaching::task::Task;
use crate::teaching::worksheet::{self, Printed};

#[derive(Deserialize, Tsify)]
pub(crate) struct DealtPage {
    set: Doc,
    own: Doc,
    task: Option<Task>,
}

#[wasm_bindgen(js_name = homeworkLeaks)]
pub fn homework_leaks(pages: Vec<Ts<DealtPage>>) -> Answer<Vec<Ts<Leaks>>> {
    let deal = |DealtPage { set, own, task }| -> Answer<Dealt> {
        Ok(for_kind!(set.kind, P: Tasked => Dealt::new(&set.open::<P>()?.0, &own.open::<P>()?.0, task)))
    };
    all_to_ts(&leaks(&all_from_ts(pages)?.into_iter().map(deal).collect::<Answer<Vec<_>>>()?))
}

#[wasm_bindgen(js_name = aboutSteps)]
pub fn about_steps(doc: Ts<Doc>, count: usize) -> Answer<Vec<Ts<Asked>>> {
    let doc = from_ts(doc)?;
    all_to_ts(&for_kind!(doc.kind, P: Tasked => worksheet::about_steps(&stage::<P>(&doc, "0")?, count)))
}

#[wasm_bindgen(js_name = needsScreen)]
pub fn needs_screen(doc: Ts<Doc>, task: Ts<Task>) -> Answer<bool> {
    let (doc, task) = (from_ts(doc)?, from_ts(task)?);
    Ok(for_kind!(doc.kind, P: Tasked => worksheet::needs_screen::<P>(&task, doc.open::<P>()?.1)))
}

#[derive(Deserialize, Tsify)]
pub(crate) struct SheetQuestion {
    doc: Doc,
    position: String,
    task: Task,
    authored: bool,
}

/// Each question as it can be printed, if it can.
#[wasm_bindgen(js_name = setApart, unchecked_return_type = "(TaskVariant | undefined)[]")]
pub fn set_apart(questions: Vec<Ts<SheetQuestion>>) -> Answer {
    let questions = all_from_ts(questions)?;
    let mut apart = BTreeMap::new();
    for kind in questions.iter().map(|question| question.doc.kind).unique_by(|kind| kind.name()) {
        for_kind!(kind, P: Tasked => {
            let mut sheet = BTreeMap::new();
            for (at, SheetQuestion { doc, position, task, authored }) in questions.iter().enumerate() {
                if doc.kind == kind {
                    sheet.insert(at, Printed { stage: stage::<P>(doc, position)?, task: task.clone(), authored: *authored });
                }
            }
            worksheet::set_apart(&mut sheet);
            apart.extend(sheet.into_iter().map(|(at, own)| (at, TaskVariant::of(&own.stage, own.task))));
        });
    }
    to_js(&(0..questions.len()).map(|at| apart.get(&at)).collect_vec())
}
