//! What the runtime for C and C++ asks of the engine.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, to_js};
use crate::compiled::{Instrumented, instrument};

/// Undefined if the module cannot be read.
#[wasm_bindgen(
    js_name = instrumentProgram,
    unchecked_return_type = "(CompiledLayout & { counting: Uint8Array, recording: Uint8Array }) | undefined"
)]
pub fn instrument_program(wasm: &[u8], file: &str) -> Answer {
    let Some(Instrumented { layout, counting, recording }) = instrument(wasm, file) else {
        return Ok(JsValue::UNDEFINED);
    };
    let program = to_js(&layout)?;
    Reflect::set(&program, &"counting".into(), &Uint8Array::from(&counting[..]))?;
    Reflect::set(&program, &"recording".into(), &Uint8Array::from(&recording[..]))?;
    Ok(program)
}
