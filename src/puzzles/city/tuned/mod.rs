//! The city's hot loops, written for the processor. Tests hold each to the plain algorithm that it stands in for.
//!
//! The wasm is compiled for size, which inlines neither iterators nor small functions, so these loops do without them.

pub(super) mod first_callers;
pub(super) mod memo_run;
pub(super) mod packing;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod rolling;
#[cfg(target_arch = "wasm32")]
#[path = "rolling_simd.rs"]
pub(super) mod rolling;
pub(super) mod sizes;
pub(super) mod tables;
