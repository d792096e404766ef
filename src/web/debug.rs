//! Checking a learner's program, and finding its fault.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::any_board::AnyBoard;
use super::convert::{Answer, from_js, from_ts, to_js};
use super::types::Exported;
use crate::board::{Board, Place};
use crate::city::City;
use crate::debug::{Debugger, Diagnosed, Plan, grow_suite};
use crate::error::InputError;
use crate::ladder::Ladder;
use crate::puzzle::Options;
use crate::registry::{Kind, for_kind};
use crate::text::Language;

enum AnyDebugger {
    Ladder(Debugger<Ladder>),
    City(Debugger<City>),
}

macro_rules! with_debugger {
    ($any:expr, $debugger:ident => $body:expr) => {
        match $any {
            AnyDebugger::Ladder($debugger) => $body,
            AnyDebugger::City($debugger) => $body,
        }
    };
}

/// One check of one program: run each job that `next` gives, and `reply` with its result.
#[wasm_bindgen]
pub struct DebugSession(AnyDebugger);

type Opened = Result<Option<Box<dyn AnyBoard>>, InputError>;

fn board<P: Diagnosed + Exported>(debugger: &Debugger<P>, source: &str, language: Language, place: Place) -> Opened {
    let Some(run) = debugger.run(source, language) else { return Ok(None) };
    let mut board = Board::new(run.puzzle().clone(), P::settings(&Options::default())?);
    board.load_recording(Box::new(run), place);
    Ok(Some(Box::new(board)))
}

impl DebugSession {
    pub(super) fn board(&self, source: &str, language: Language, place: Place) -> Opened {
        with_debugger!(&self.0, debugger => board(debugger, source, language, place))
    }
}

#[wasm_bindgen]
impl DebugSession {
    /// `earlier` are puzzles on which the program has failed before. They are tried first.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::needless_pass_by_value, reason = "a slice of strings cannot cross from JavaScript")]
    pub fn new(
        kind: Ts<Kind>,
        seed: u32,
        #[wasm_bindgen(unchecked_param_type = "'stdin' | 'solution'")] shape: &str,
        earlier: Vec<String>,
    ) -> Answer<Self> {
        Ok(Self(match from_ts(kind)? {
            Kind::Ladder => AnyDebugger::Ladder(Debugger::new(seed, shape == "solution", &earlier)),
            Kind::City => AnyDebugger::City(Debugger::new(seed, shape == "solution", &earlier)),
        }))
    }

    /// Asks for the report's `score`, for which the suite goes on past a fault. Call it before the first job.
    #[wasm_bindgen(js_name = keepScore)]
    pub fn keep_score(&mut self) {
        with_debugger!(&mut self.0, debugger => debugger.keep_score());
    }

    #[wasm_bindgen(js_name = next, unchecked_return_type = "DebugJob | undefined")]
    pub fn next_job(&mut self) -> Answer {
        to_js(&with_debugger!(&mut self.0, debugger => debugger.next()))
    }

    /// Throws if the recording is damaged. The check can go on without it.
    #[expect(clippy::needless_pass_by_value, reason = "an optional slice cannot cross from JavaScript")]
    pub fn reply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "DebugReply")] reply: JsValue,
        recording: Option<Vec<u8>>,
    ) -> Answer<()> {
        let taken = with_debugger!(&mut self.0, debugger => debugger.reply(from_js(reply)?, recording.as_deref()));
        taken.map_err(|damage| JsError::from(damage).into())
    }

    /// Makes do with the answers so far, and goes on to the finding.
    pub fn hurry(&mut self) {
        with_debugger!(&mut self.0, debugger => debugger.hurry());
    }

    /// Adds a job that records any puzzle. Its run is then the one that is shown, with no finding.
    pub fn record(&mut self, input: &str) -> Answer<()> {
        Ok(with_debugger!(&mut self.0, debugger => debugger.record(input))?)
    }

    /// Draws another of the report's `choices`, or past their end none, and looks at the failure again.
    pub fn choose(&mut self, choice: usize) {
        with_debugger!(&mut self.0, debugger => debugger.choose(choice));
    }

    #[wasm_bindgen(unchecked_return_type = "DebugProgress")]
    pub fn progress(&self) -> Answer {
        to_js(&with_debugger!(&self.0, debugger => debugger.progress()))
    }

    #[wasm_bindgen(unchecked_return_type = "DebugReport")]
    pub fn report(&self) -> Answer {
        to_js(&with_debugger!(&self.0, debugger => debugger.report()))
    }
}

/// Makes a slice of the suite that a session with this seed will need, and says whether it is whole. A session that
/// shrinks a late failure needs that of the next seed too. It makes what is missing itself, in one piece.
#[wasm_bindgen(js_name = growSuite)]
pub fn grow(kind: Ts<Kind>, seed: u32) -> Answer<bool> {
    Ok(for_kind!(from_ts(kind)?, P => grow_suite::<P>(seed)).is_some())
}

/// The jobs of a runtime that cannot ask for them one by one.
#[wasm_bindgen(js_name = debugPlan, unchecked_return_type = "DebugPlan")]
pub fn debug_plan(kind: Ts<Kind>, seed: u32, earlier: Option<Vec<String>>) -> Answer {
    to_js(&for_kind!(from_ts(kind)?, P => Plan::new::<P>(seed, &earlier.unwrap_or_default())))
}
