//! Solvers and seekable traces for two puzzles: a ghost-leg [`ladder`] and a [`city`] map.

#![cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, unused_imports, reason = "only the wasm exports reach the page's code; the wasm build checks it")
)]

pub mod city;
mod error;
pub mod ladder;
mod spot;
mod text;

pub use error::InputError;
pub use spot::Spot;
