//! What the library and the command line use. Big numbers cross as decimal strings.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, from_ts, to_js, unpack};
use super::types::{RunStep, Solution};
use crate::city::City;
use crate::engine::error::Fault;
use crate::engine::puzzle::{Options, Puzzle};
use crate::engine::text::Language;
use crate::engine::trace::{Event, Trace, whole_number};
use crate::puzzles::registry::{Kind, for_kind};

#[wasm_bindgen(js_name = exactCount)]
pub fn exact_count(city: &[u8]) -> Answer<String> {
    Ok(unpack::<City>(city)?.exact_count().to_string())
}

trait AnyPuzzle {
    fn packed(&self) -> Vec<u8>;
    fn write(&self, language: Option<Language>) -> String;
    fn solve(&self, options: &Options) -> Answer;
    fn trace(&self, options: &Options) -> Answer<Box<dyn AnyTrace>>;
}

impl<P: Puzzle> AnyPuzzle for P {
    fn packed(&self) -> Vec<u8> {
        self.pack()
    }

    fn write(&self, language: Option<Language>) -> String {
        language.map_or_else(|| self.to_text(), |language| self.to_literal(language))
    }

    fn solve(&self, options: &Options) -> Answer {
        to_js(&self.solve_with(options)?)
    }

    fn trace(&self, options: &Options) -> Answer<Box<dyn AnyTrace>> {
        let settings = P::settings(options)?;
        Ok(Box::new(self.trace_with(&self.solution(settings)?, settings)?))
    }
}

/// An unpacked puzzle.
#[wasm_bindgen]
pub struct PuzzleHandle(Box<dyn AnyPuzzle>);

#[wasm_bindgen]
impl PuzzleHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<Kind>, puzzle: &[u8]) -> Answer<Self> {
        Ok(Self(for_kind!(from_ts(kind)?, P => Box::new(unpack::<P>(puzzle)?))))
    }

    /// The one puzzle in a text. It comes as UTF-8, since the glue copies a string one character at a time.
    pub fn parse(kind: Ts<Kind>, text: &[u8]) -> Answer<Self> {
        let text = str::from_utf8(text).map_err(JsError::from)?;
        Ok(Self(for_kind!(from_ts(kind)?, P => Box::new(<P as Puzzle>::parse(text)?))))
    }

    pub fn pack(&self) -> Vec<u8> {
        self.0.packed()
    }

    /// The plain text, or a literal.
    pub fn write(&self, language: Option<Ts<Language>>) -> Answer<String> {
        Ok(self.0.write(language.map(from_ts).transpose()?))
    }

    pub fn solve(&self, algorithm: Option<String>, budget: Option<String>) -> Answer<Ts<Solution>> {
        self.0.solve(&Options { algorithm, budget, ..Options::default() }).map(Ts::new_unchecked)
    }

    pub fn trace(&self, options: Ts<Options>) -> Answer<TraceHandle> {
        Ok(TraceHandle(self.0.trace(&from_ts(options)?)?))
    }
}

trait AnyTrace {
    fn length(&self) -> String;
    fn weight(&self) -> usize;
    fn step(&self, at: &str) -> Answer;
    fn steps(&self, from: &str, count: usize) -> Answer;
}

impl<E: Event + Serialize> AnyTrace for Trace<E> {
    fn length(&self) -> String {
        self.length().to_string()
    }

    fn weight(&self) -> usize {
        self.0.weight()
    }

    fn step(&self, at: &str) -> Answer {
        let missing = || Fault::NoSuchStep { step: at.into(), length: self.length().to_string() };
        to_js(&self.step(&whole_number("step", at)?).ok_or_else(|| crate::InputError::from(missing()))?)
    }

    fn steps(&self, from: &str, count: usize) -> Answer {
        to_js(&self.steps(&whole_number("step", from)?, count))
    }
}

#[wasm_bindgen]
pub struct TraceHandle(Box<dyn AnyTrace>);

#[wasm_bindgen]
impl TraceHandle {
    pub fn length(&self) -> String {
        self.0.length()
    }

    /// Roughly how many bytes it holds.
    pub fn weight(&self) -> usize {
        self.0.weight()
    }

    pub fn step(&self, at: &str) -> Answer<Ts<RunStep>> {
        self.0.step(at).map(Ts::new_unchecked)
    }

    pub fn steps(&self, from: &str, count: usize) -> Answer<Ts<Steps>> {
        self.0.steps(from, count).map(Ts::new_unchecked)
    }
}

/// A page of steps crosses as one value.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub(crate) struct Steps(Vec<RunStep>);
