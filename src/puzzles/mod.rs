//! The puzzles, and what needs the list of them all.

pub mod city;
mod detect;
pub(crate) mod incoming;
pub mod ladder;
#[cfg(feature = "programs")]
pub(crate) mod lessons;
pub(crate) mod link;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod link_tests;
pub(crate) mod registry;
