//! Solvers and seekable traces for two puzzles: a ghost-leg [`ladder`] and a [`city`] map.

#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "programs")),
    allow(dead_code, unused_imports, reason = "only the wasm exports reach the page's code; the full build checks it")
)]

#[cfg(not(target_arch = "wasm32"))]
extern crate stepladder_no_tsify as tsify;

mod engine;
mod programs;
mod puzzles;
mod teaching;
#[cfg(target_arch = "wasm32")]
mod web;

pub use engine::error::InputError;
pub use engine::spot::Spot;
pub use engine::trace::{Counter, Step, Totals, Trace};
pub use num_bigint::BigUint;
#[cfg(fuzzing)]
pub use puzzles::link::fuzz_link;
pub use puzzles::{city, ladder};
