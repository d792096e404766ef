//! The wasm exports. Nothing outside this folder calls JavaScript.

mod convert;
mod judge;
mod library;
