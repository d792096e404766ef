//! Traces, runs, boards, scenes, trees, figures, text and links. Nothing here knows a puzzle.

#[cfg(all(test, feature = "programs", not(target_arch = "wasm32")))]
mod bare_puzzle_tests;
pub(crate) mod board;
pub(crate) mod code;
pub(crate) mod error;
#[cfg(feature = "programs")]
pub(crate) mod figure;
pub(crate) mod link;
pub(crate) mod puzzle;
pub(crate) mod run;
pub(crate) mod scene;
pub(crate) mod spot;
pub(crate) mod text;
pub(crate) mod trace;
#[cfg(feature = "programs")]
pub(crate) mod tree;
