//! The gallery of mistakes, and what `stepladder check` and `stepladder cases` use.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, all_to_ts, from_ts, to_ts, unpack};
use crate::judge::{Judged, Opinion, Outcome, Report, Session};
use crate::puzzle::Options;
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

#[wasm_bindgen]
pub fn mistakes(kind: Ts<Kind>) -> Answer<Vec<Ts<KnownMistake>>> {
    let (gallery, algorithms): (_, Vec<_>) =
        for_kind!(from_ts(kind)?, P => (P::gallery(), P::MISTAKES.iter().map(|known| known.algorithm).collect()));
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
    to_ts(&for_kind!(from_ts(kind)?, P => Opinion::of(unpack::<P>(puzzle)?, answer, &options)?))
}

/// Judging one program: run it on each `nextInput`, and `record` how that ended.
#[wasm_bindgen]
pub struct JudgeSession(Session, Kind);

#[wasm_bindgen]
impl JudgeSession {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<Kind>, seed: u32) -> Answer<Self> {
        let kind = from_ts(kind)?;
        Ok(Self(for_kind!(kind, P => Session::new::<P>(seed)), kind))
    }

    /// A session that runs one saved puzzle, and no suite.
    pub fn replaying(kind: Ts<Kind>, text: &str) -> Answer<Self> {
        let mut session = Self(Session::replaying(Vec::new()), from_ts(kind)?);
        session.try_first(text)?;
        Ok(session)
    }

    /// Puts an earlier counterexample before the rest of the suite. The one given last is run first.
    #[wasm_bindgen(js_name = tryFirst)]
    pub fn try_first(&mut self, text: &str) -> Answer<()> {
        self.0.try_first(for_kind!(self.1, P => P::read_case(text)?));
        Ok(())
    }

    #[wasm_bindgen(js_name = isShrinking)]
    pub fn is_shrinking(&self) -> bool {
        self.0.is_shrinking()
    }

    #[wasm_bindgen(js_name = stopShrinking)]
    pub fn stop_shrinking(&mut self) {
        self.0.stop_shrinking();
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

    pub fn report(&self) -> Answer<Ts<Report>> {
        to_ts(&self.0.report())
    }
}
