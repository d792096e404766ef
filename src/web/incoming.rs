//! What the page asks of any text that is pasted, dropped or opened.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, from_ts, to_ts};
use crate::puzzles::incoming::{self, Incoming};
use crate::puzzles::registry::Kind;

/// What a text is: a link, a shelf file, puzzles, a program, or a program with puzzles.
#[wasm_bindgen]
pub fn identify(text: &str, preferred: Ts<Kind>) -> Answer<Ts<Incoming>> {
    to_ts(&incoming::identify(text, from_ts(preferred)?))
}

/// The text of a file's bytes, or of its name's.
#[cfg(feature = "programs")]
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> js_sys::JsString {
    crate::engine::text::decode(bytes).as_ref().into()
}

/// Undefined for a text that is no program, such as a puzzle.
#[cfg(feature = "programs")]
#[wasm_bindgen(js_name = languageOfSource)]
pub fn language_of_source(text: &str) -> Answer<Option<Ts<incoming::SourceLanguage>>> {
    incoming::language(text).as_ref().map(to_ts).transpose()
}
