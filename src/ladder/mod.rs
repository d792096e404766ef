//! The ghost-leg ladder: add the fewest rungs so that every token ends on the line where it began.

mod puzzle;
mod text;

pub use puzzle::Ladder;
