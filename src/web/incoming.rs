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
