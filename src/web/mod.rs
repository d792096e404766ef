//! The wasm exports. Nothing outside this folder calls JavaScript.

#![allow(private_interfaces, reason = "the exports are public to JavaScript alone, and no Rust caller reaches them")]

mod any_board;
mod board;
#[cfg(feature = "programs")]
mod by_hand;
#[cfg(feature = "programs")]
mod compiled;
mod convert;
#[cfg(feature = "programs")]
mod debug;
#[cfg(feature = "programs")]
mod figure;
#[cfg(feature = "programs")]
mod formats;
#[cfg(feature = "programs")]
mod gif;
mod incoming;
#[cfg(feature = "programs")]
mod jobs;
#[cfg(feature = "programs")]
mod judge;
#[cfg(feature = "programs")]
mod leaks;
#[cfg(feature = "programs")]
mod library;
mod link;
mod painter;
#[cfg(feature = "programs")]
mod paper;
mod practice;
mod puzzles;
#[cfg(feature = "programs")]
mod task;
#[cfg(test)]
mod tests;
#[cfg(feature = "programs")]
mod tree;
mod types;

/// A panic reaches JavaScript as a bare trap, so its cause is logged first.
#[cfg(not(test))]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&format!("Stepladder {panic}").into())));
}
