//! Checking a learner's program, and finding its fault.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::any_board::AnyBoard;
use super::convert::{Answer, from_ts, to_js, to_ts};
use crate::city::City;
use crate::engine::board::{Board, Place, Shown};
use crate::engine::error::InputError;
use crate::engine::puzzle::Options;
use crate::engine::text::Language;
use crate::ladder::Ladder;
use crate::programs::debug::{Debugger, Diagnosed, Order, Plan};
use crate::programs::judge::{Reading, Reply, grow_suite};
use crate::puzzles::registry::{Kind, for_kind};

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

fn board<P: Diagnosed + Shown>(debugger: &Debugger<P>, source: &str, language: Language, place: Place) -> Opened {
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
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<Kind>, order: Ts<Order>) -> Answer<Self> {
        let order = from_ts(order)?;
        Ok(Self(match from_ts(kind)? {
            Kind::Ladder => AnyDebugger::Ladder(Debugger::new(order)),
            Kind::City => AnyDebugger::City(Debugger::new(order)),
        }))
    }

    #[wasm_bindgen(js_name = next, unchecked_return_type = "JudgeJob | undefined")]
    pub fn next_job(&mut self) -> Answer {
        to_js(&with_debugger!(&mut self.0, debugger => debugger.next()))
    }

    #[expect(clippy::needless_pass_by_value, reason = "an optional slice cannot cross from JavaScript")]
    pub fn reply(&mut self, reply: Ts<Reply>, recording: Option<Vec<u8>>) -> Answer<Ts<Reading>> {
        to_ts(&with_debugger!(&mut self.0, debugger => debugger.reply(from_ts(reply)?, recording.as_deref())))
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

    #[wasm_bindgen(unchecked_return_type = "JudgeProgress")]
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
    Ok(for_kind!(from_ts(kind)?, P: Diagnosed => grow_suite::<P>(seed)).is_some())
}

/// The jobs of the Java file, which cannot ask for them one by one.
#[wasm_bindgen(js_name = debugPlan, unchecked_return_type = "DebugPlan")]
pub fn debug_plan(kind: Ts<Kind>, seed: u32, earlier: Option<Vec<String>>) -> Answer {
    to_js(
        &for_kind!(from_ts(kind)?, P: Diagnosed => Plan::new::<P>(seed, Language::Java, &earlier.unwrap_or_default())),
    )
}
