//! Solvers and seekable traces for two puzzles: a ghost-leg [`ladder`] and a [`city`] map.

#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "programs")),
    allow(dead_code, unused_imports, reason = "only the wasm exports reach the page's code; the full build checks it")
)]

#[cfg(not(target_arch = "wasm32"))]
extern crate stepladder_no_tsify as tsify;

mod board;
pub mod city;
mod code;
#[cfg(all(target_arch = "wasm32", feature = "programs"))]
mod compiled;
mod debug;
mod detect;
mod error;
#[cfg(feature = "programs")]
mod figure;
mod incoming;
mod judge;
pub mod ladder;
mod link;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod link_tests;
mod puzzle;
mod registry;
mod run;
mod scene;
mod spot;
mod task;
mod text;
mod trace;
#[cfg(feature = "programs")]
mod tree;
#[cfg(target_arch = "wasm32")]
mod web;

pub use error::InputError;
#[cfg(fuzzing)]
pub use link::fuzz_link;
pub use num_bigint::BigUint;
pub use spot::Spot;
pub use trace::{Counter, Step, Totals, Trace};
