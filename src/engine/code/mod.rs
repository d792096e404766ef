//! The code half of a frame: a program's listing, and its line, stack, variables and arrays at a step.
//!
//! A step shows the program just after its lit line has run. A line that returns is shown before its call is left.

mod notation;
mod source;
mod types;
mod writer;

pub(crate) use notation::Notation;
pub(crate) use source::{Files, Source, texts};
pub(crate) use types::*;
pub(crate) use writer::CodeWriter;

/// At most `most` of the indices below `length`. The window moves by half its size, so that it does not jitter.
pub(crate) fn window(length: usize, around: usize, most: usize) -> std::ops::Range<usize> {
    let stride = most / 2;
    let first = (around.saturating_sub(stride / 2) / stride * stride).min(length.saturating_sub(most));
    first..length.min(first + most)
}
