//! What the runtime for C and C++ asks of the engine.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, to_ts};
use crate::programs::compiled::{Instrumented, Layout, instrument};

#[derive(Serialize, Tsify)]
pub(crate) struct CompiledProgram {
    #[tsify(type = "CompiledLayout")]
    layout: Layout,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    counting: Uint8Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    recording: Uint8Array,
}

/// Undefined if the module cannot be read.
#[wasm_bindgen(js_name = instrumentProgram)]
pub fn instrument_program(wasm: &[u8], file: &str) -> Answer<Option<Ts<CompiledProgram>>> {
    let Some(Instrumented { layout, counting, recording }) = instrument(wasm, file) else { return Ok(None) };
    to_ts(&CompiledProgram { layout, counting: counting[..].into(), recording: recording[..].into() }).map(Some)
}
