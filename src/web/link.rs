//! Links, for the page and the command.

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, from_ts, to_ts};
use crate::engine::link::{Link, Setting, pack_text, unpack_text};
use crate::engine::puzzle::Options;
use crate::puzzles::link;
use crate::puzzles::registry::Kind;

#[derive(Serialize, Tsify)]
pub(crate) struct Linked {
    kind: Kind,
    #[serde(with = "preserve")]
    puzzle: Uint8Array,
    options: Options,
    position: String,
    setting: Setting,
}

#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(
    kind: Ts<Kind>,
    puzzle: Vec<u8>,
    options: Ts<Options>,
    position: &str,
    setting: Option<Ts<Setting>>,
) -> Answer<String> {
    let setting = setting.map(from_ts).transpose()?.unwrap_or_default();
    let (kind, options) = (from_ts(kind)?.name().into(), from_ts(options)?);
    Ok(link::encode(&Link { kind, puzzle, options, position: position.parse()?, setting })?)
}

#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(fragment: &str) -> Answer<Ts<Linked>> {
    let link = link::decode(fragment)?;
    let (kind, Link { puzzle, options, position, setting, .. }) = (Kind::named(&link.kind)?, link);
    to_ts(&Linked { kind, puzzle: puzzle[..].into(), options, position: position.to_string(), setting })
}

/// Text as a value that a link can hold.
#[wasm_bindgen(js_name = packText)]
pub fn pack(text: &str) -> String {
    pack_text(text)
}

/// Nothing if it is damaged or too long.
#[wasm_bindgen(js_name = unpackText)]
pub fn unpack(packed: &str, most_characters: usize) -> Option<String> {
    unpack_text(packed, most_characters).ok()
}
