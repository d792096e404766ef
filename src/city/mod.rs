//! The city: count the routes from the top left to the bottom right.

mod puzzle;
mod text;

pub use puzzle::{Cell, City, Direction, MODULUS};
