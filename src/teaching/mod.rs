//! What is asked of a learner, and how the answers are marked.

#[cfg(feature = "programs")]
pub(crate) mod formats;
pub(crate) mod leaks;
pub(crate) mod practice;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod practice_tests;
pub(crate) mod question;
pub(crate) mod quiz;
pub(crate) mod task;
pub(crate) mod worksheet;
