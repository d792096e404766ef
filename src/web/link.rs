//! Links, for the page and the command.

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, from_ts, to_ts};
use crate::engine::link::Link;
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
    #[tsify(optional)]
    setting: Option<String>,
}

#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(
    kind: Ts<Kind>,
    puzzle: Vec<u8>,
    options: Ts<Options>,
    position: &str,
    setting: Option<String>,
) -> Answer<String> {
    let setting = setting.filter(|fields| !fields.is_empty());
    let (kind, options) = (from_ts(kind)?.name().into(), from_ts(options)?);
    Ok(link::encode(&Link { kind, puzzle, options, position: position.parse()?, setting })?)
}

#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(fragment: &str) -> Answer<Ts<Linked>> {
    let link = link::decode(fragment)?;
    let (kind, Link { puzzle, options, position, setting, .. }) = (Kind::named(&link.kind)?, link);
    to_ts(&Linked { kind, puzzle: puzzle[..].into(), options, position: position.to_string(), setting })
}
