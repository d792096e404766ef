//! What the page asks of any text that is pasted, dropped or opened.

use wasm_bindgen::prelude::*;

use super::convert::{Answer, to_js};
use crate::registry::Kind;

/// What a text is: a link, a shelf file, puzzles, a program, or a program with puzzles.
#[wasm_bindgen(unchecked_return_type = "Incoming")]
pub fn identify(text: &str, #[wasm_bindgen(unchecked_param_type = "Kind")] preferred: &str) -> Answer {
    to_js(&crate::incoming::identify(text, Kind::named(preferred)?))
}
