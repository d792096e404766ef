//! The gallery of mistakes, and what `stepladder check` and `stepladder cases` use.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, to_js, unpack};
use crate::judge::{Judged, Outcome, Session};
use crate::registry::{Kind, for_kind};

#[derive(Serialize, Tsify)]
struct KnownMistake {
    id: &'static str,
    /// The right algorithm of which it is a variant.
    #[tsify(type = "Algorithm")]
    algorithm: &'static str,
    counterexample: String,
    right: i32,
    /// The same as `right` if the mistake is only slow.
    wrong: i32,
}

#[wasm_bindgen(unchecked_return_type = "KnownMistake[]")]
pub fn mistakes(#[wasm_bindgen(unchecked_param_type = "Kind")] kind: &str) -> Answer {
    let (gallery, algorithms): (_, Vec<_>) =
        for_kind!(Kind::named(kind)?, P => (P::gallery(), P::MISTAKES.iter().map(|known| known.algorithm).collect()));
    let known = gallery.into_iter().zip(algorithms).map(|((id, case), algorithm)| KnownMistake {
        id,
        algorithm,
        counterexample: case.text(),
        right: case.expected() as i32,
        wrong: case.answer_by(id).unwrap_or_default() as i32,
    });
    to_js(&known.collect::<Vec<_>>())
}

/// The ids of the mistakes that give this answer to the puzzle, with the contest's budget.
#[wasm_bindgen(js_name = mistakesGiving, unchecked_return_type = "string[]")]
pub fn mistakes_giving(
    #[wasm_bindgen(unchecked_param_type = "Kind")] kind: &str,
    puzzle: &[u8],
    answer: f64,
) -> Answer {
    let (gallery, case) = for_kind!(Kind::named(kind)?, P => (P::gallery(), unpack::<P>(puzzle)?.into_case()));
    let gives = |id: &&str| case.answer_by(id).map(|given| given as f64) == Some(answer);
    to_js(&gallery.iter().map(|(id, _)| *id).filter(gives).collect::<Vec<_>>())
}

/// One check of one program: run it on each `nextInput`, and report how that ended.
#[cfg(feature = "programs")]
#[wasm_bindgen]
pub struct CheckSession(Session);

#[cfg(feature = "programs")]
#[wasm_bindgen]
impl CheckSession {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Kind")] kind: &str, seed: u32) -> Answer<Self> {
        Ok(Self(for_kind!(Kind::named(kind)?, P => Session::new::<P>(seed))))
    }

    #[wasm_bindgen(js_name = suiteSize)]
    pub fn suite_size(&self) -> usize {
        self.0.suite().len()
    }

    #[wasm_bindgen(js_name = suiteInput)]
    pub fn suite_input(&self, index: usize) -> String {
        self.0.suite().get(index).map(|case| case.text()).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = suiteAnswer)]
    pub fn suite_answer(&self, index: usize) -> i32 {
        self.0.suite().get(index).map_or(0, |case| case.expected() as i32)
    }

    pub fn tried(&self) -> usize {
        self.0.tried()
    }

    #[wasm_bindgen(js_name = hasFailed)]
    pub fn has_failed(&self) -> bool {
        self.0.has_failed()
    }

    #[wasm_bindgen(js_name = nextInput)]
    pub fn next_input(&mut self) -> Option<String> {
        self.0.next_input()
    }

    pub fn record(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'exit' | 'crash' | 'time-out' | 'flood'")] ending: &str,
        output: &str,
    ) {
        self.0.record(match ending {
            "exit" => Outcome::of_output(output),
            "crash" => Outcome::Crash,
            "time-out" => Outcome::TimeOut,
            _ => Outcome::Unreadable,
        });
    }

    #[wasm_bindgen(unchecked_return_type = "CheckReport")]
    pub fn report(&self) -> Answer {
        to_js(&self.0.report())
    }
}
