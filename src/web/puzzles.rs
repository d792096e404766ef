//! What the page asks about a packed puzzle with no board, and gets at once.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, from_ts, to_ts, unpack};
use crate::engine::puzzle::{Options, Puzzle};
use crate::engine::text::{self, Language};
use crate::ladder::{Ladder, LadderReason};
use crate::puzzles::registry::{Kind, for_kind};

#[derive(Serialize, Tsify)]
pub(crate) struct Found {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    puzzle: Uint8Array,
    expected: Option<f64>,
    line: usize,
    title: Option<String>,
}

/// The one puzzle in a text, packed.
#[wasm_bindgen]
pub fn parse(kind: Ts<Kind>, text: &str) -> Answer<Vec<u8>> {
    Ok(for_kind!(from_ts(kind)?, P => <P as Puzzle>::parse(text)?.pack()))
}

/// Every puzzle in a text.
#[wasm_bindgen]
pub fn read(kind: Ts<Kind>, text: &str) -> Answer<Vec<Ts<Found>>> {
    for_kind!(from_ts(kind)?, P => text::read::<P>(text)?.into_iter().map(|reading| {
        let (puzzle, expected) = (reading.puzzle.pack()[..].into(), reading.expected.map(|answer| answer as f64));
        to_ts(&Found { puzzle, expected, line: reading.line, title: reading.title })
    }).collect())
}

/// The plain text, or a literal.
#[wasm_bindgen]
pub fn write(kind: Ts<Kind>, puzzle: &[u8], language: Option<Ts<Language>>) -> Answer<String> {
    let language = language.map(from_ts).transpose()?;
    Ok(for_kind!(from_ts(kind)?, P => {
        let puzzle = unpack::<P>(puzzle)?;
        language.map_or_else(|| puzzle.to_text(), |language| puzzle.to_literal(language))
    }))
}

/// The options in full, with their defaults.
#[wasm_bindgen(js_name = fullOptions)]
pub fn full_options(kind: Ts<Kind>, options: Ts<Options>) -> Answer<Ts<Options>> {
    let options = from_ts(options)?;
    to_ts(&for_kind!(from_ts(kind)?, P => P::options(P::settings(&options)?)))
}

#[wasm_bindgen(js_name = ladderReason)]
pub fn ladder_reason(ladder: &[u8]) -> Answer<Ts<LadderReason>> {
    to_ts(&unpack::<Ladder>(ladder)?.reason())
}

/// Readies this instance for the costliest run that a large puzzle can open.
#[wasm_bindgen(js_name = warmUp)]
pub fn warm_up() {
    crate::city::warm_up();
}
