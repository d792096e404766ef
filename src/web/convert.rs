//! Values and errors on their way to and from JavaScript.

use js_sys::{Error, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::engine::error::{Fault, InputError};
use crate::engine::puzzle::Puzzle;

pub(super) type Answer<T = JsValue> = Result<T, JsValue>;

/// Maps and flattened structs become plain objects, and `None` becomes `undefined`.
pub(super) fn to_js(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

pub(super) fn from_js<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// A value under its generated TypeScript type.
pub(super) fn to_ts<T: Tsify + Serialize>(value: &T) -> Answer<Ts<T>> {
    to_js(value).map(Ts::new_unchecked)
}

pub(super) fn all_to_ts<T: Tsify + Serialize>(values: &[T]) -> Answer<Vec<Ts<T>>> {
    values.iter().map(to_ts).collect()
}

pub(super) fn from_ts<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Answer<T> {
    from_js(value.into())
}

pub(super) fn all_from_ts<T: Tsify + DeserializeOwned>(values: Vec<Ts<T>>) -> Answer<Vec<T>> {
    values.into_iter().map(from_ts).collect()
}

pub(super) fn unpack<P: Puzzle>(bytes: &[u8]) -> Result<P, InputError> {
    P::unpack(bytes).ok_or_else(|| Fault::LinkDamaged {}.into())
}

impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        let thrown = Error::new(&error.to_string());
        thrown.set_name("InputError");
        if let Ok(cause) = to_js(&error.cause) {
            Object::assign(&thrown, cause.unchecked_ref());
        }
        if let Some(line) = error.line() {
            // A fresh error object takes any field.
            let _ = Reflect::set(&thrown, &"line".into(), &line.into());
        }
        thrown.into()
    }
}
