//! Lines that mix words, brackets and numbers: programs and prose.

mod assignment;
mod change;
mod program;
mod prose;
mod reshaping;
mod scan;
mod walk;

pub(super) use program::Program;
pub(super) use prose::goes_on_in_words;
pub(super) use scan::Scan;
pub(super) use walk::scan;
