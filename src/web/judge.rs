//! The gallery of mistakes, and what `stepladder check` and `stepladder cases` use.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, all_to_ts, from_ts, to_js, to_ts, unpack};
use crate::engine::error::bad_option;
use crate::engine::puzzle::Options;
use crate::engine::run::Mistaken;
use crate::programs::judge::{
    Judge, Judged, Limit, Opinion, Patience, Prepared, Reading, Reply, Report, Session, Standing, suite,
};
use crate::puzzles::registry::{Kind, for_kind};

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

#[wasm_bindgen]
pub fn mistakes(kind: Ts<Kind>) -> Answer<Vec<Ts<KnownMistake>>> {
    let (gallery, algorithms): (_, Vec<_>) = for_kind!(from_ts(kind)?, P: Diagnosed => (P::gallery(), P::MISTAKES.iter().map(|known| known.algorithm).collect()));
    let known = gallery.into_iter().zip(algorithms).map(|((id, case), algorithm)| KnownMistake {
        id,
        algorithm,
        counterexample: case.text(),
        right: case.expected() as i32,
        wrong: case.answer_by(id).unwrap_or_default() as i32,
    });
    all_to_ts(&known.collect::<Vec<_>>())
}

/// Whether an answer to the puzzle is right under the document's options and, if not, which mistakes also give it.
#[wasm_bindgen(js_name = mistakesGiving)]
pub fn mistakes_giving(kind: Ts<Kind>, puzzle: &[u8], answer: f64, options: Ts<Options>) -> Answer<Ts<Opinion>> {
    let (answer, options) = ((answer.fract() == 0.0).then_some(answer as i64), from_ts(options)?);
    to_ts(&for_kind!(from_ts(kind)?, P: Diagnosed => Opinion::of(unpack::<P>(puzzle)?, answer, &options)?))
}

#[derive(Serialize, Tsify)]
struct SuiteCase {
    text: String,
    expected: i32,
}

/// The test puzzles for a seed, from small to large.
#[wasm_bindgen(js_name = suite)]
pub fn suite_cases(kind: Ts<Kind>, seed: u32) -> Answer<Vec<Ts<SuiteCase>>> {
    let cases = for_kind!(from_ts(kind)?, P: Diagnosed => suite::<P>(seed));
    let written = cases.iter().map(|case| SuiteCase { text: case.text(), expected: case.expected() as i32 });
    all_to_ts(&written.collect::<Vec<_>>())
}

/// A process is slow to start, and its user wants to hear of every fault.
const PATIENCE: Patience = Patience { to_shrink: 40_000.0, to_go_on: f64::INFINITY };

/// Judging a program of which only the output is seen: run each job that `next` gives, and `reply` with its result.
#[wasm_bindgen]
pub struct JudgeSession(Judge);

#[wasm_bindgen]
impl JudgeSession {
    /// With `replayed`, it runs that one puzzle and no suite.
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<Kind>, seed: u32, seconds: f64, replayed: Option<String>) -> Answer<Self> {
        let session = for_kind!(from_ts(kind)?, P: Diagnosed => match replayed {
            Some(text) => Session::replaying(vec![P::read_case(&text)?]),
            None => Session::new::<P>(seed),
        });
        Ok(Self(Judge::new(session, Limit::Fixed(seconds), PATIENCE, Prepared::default(), Vec::new())))
    }

    /// It tries one function alone, and ends at the first fault.
    #[wasm_bindgen(js_name = ofFunction)]
    pub fn of_function(kind: Ts<Kind>, name: &str, seconds: f64) -> Answer<Self> {
        let drills = for_kind!(from_ts(kind)?, P: Diagnosed => P::drills(name));
        let session = Session::replaying(drills.ok_or_else(|| bad_option("function", name, "one of this puzzle's"))?);
        Ok(Self(Judge::new(session, Limit::Fixed(seconds), PATIENCE, Prepared::default(), Vec::new())))
    }

    #[wasm_bindgen(js_name = next, unchecked_return_type = "JudgeJob | undefined")]
    pub fn next_job(&mut self) -> Answer {
        to_js(&self.0.next())
    }

    pub fn reply(&mut self, reply: Ts<Reply>) -> Answer<Ts<Reading>> {
        to_ts(&self.0.reply(&from_ts(reply)?))
    }

    pub fn progress(&self) -> Answer<Ts<Standing>> {
        to_ts(&self.0.standing())
    }

    pub fn report(&self) -> Answer<Ts<Report>> {
        to_ts(&self.0.report())
    }
}
