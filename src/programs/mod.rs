//! A learner's program: the one judge, its recordings, and what they show.

#[cfg(all(target_arch = "wasm32", feature = "programs"))]
pub(crate) mod compiled;
pub(crate) mod debug;
pub(crate) mod judge;
