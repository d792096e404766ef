//! The code half of a frame: a program's listing, and its line, stack, variables and arrays at a step.

mod types;

pub(crate) use types::*;
