//! What the two readers share.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use crate::error::InputError;

/// One puzzle found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading<P> {
    pub puzzle: P,
    /// The answer that the text gives for it.
    pub expected: Option<i64>,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The title or label above it, cut to 80 characters.
    pub title: Option<String>,
}

/// A language in which a puzzle can be written as a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Language {
    Python,
    Cpp,
    Java,
}

/// What can be wrong with the shape of a text.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Tsify)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum TextFault {
    #[error("The text is not in the plain form: the sizes, then whole numbers.")]
    NotPlain {},
}

pub(crate) fn numbers(text: &str) -> Result<Vec<usize>, InputError> {
    text.split_whitespace().map(|word| word.parse().map_err(|_| TextFault::NotPlain {}.into())).collect()
}
