//! What the puzzles' readers share. A text passes through these stages, and none holds more than one line or literal:
//!
//! 1. `lexer` cuts it into tokens, and folds odd spaces, digits and punctuation.
//! 2. `scanner` turns each line into pieces: rows of numbers, tables, named sizes, labels and answers.
//! 3. `document` finds where each puzzle starts, with its title and expected answer.
//! 4. A puzzle's [`Grammar`] reads its sizes and rows.
//!
//! The scanner is tolerant around a puzzle and strict inside it: a line that may be a damaged row is never skipped.

mod code;
mod comment;
mod document;
mod encoding;
mod fast;
mod heading;
mod label;
mod lexer;
mod literal;
mod number;
mod piece;
mod plain;
mod row;
mod scanner;
mod table;
mod vocabulary;

pub(crate) use document::{Grammar, MAX_TEXT_BYTES, Sizes, is_plain, only, read};
pub(crate) use encoding::decode;
pub(crate) use literal::Language;
pub(crate) use number::Number;
pub(crate) use piece::{Content, Words};
pub(crate) use plain::Plain;
pub(crate) use row::Row;
pub(crate) use scanner::Pieces;
pub(crate) use vocabulary::SizeName;

#[cfg(test)]
mod tests;
