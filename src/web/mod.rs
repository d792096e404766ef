//! The wasm exports. Nothing outside this folder calls JavaScript.

mod any_board;
mod board;
mod convert;
#[cfg(feature = "programs")]
mod gif;
mod jobs;
mod judge;
mod library;
mod painter;
#[cfg(test)]
mod tests;
