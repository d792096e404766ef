//! Writes a puzzle as source code.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A language in which a puzzle can be written as a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Language {
    Python,
    Cpp,
    Java,
}

impl Language {
    /// Named sizes, then the `table` that is declared. Each row is its numbers, with commas between them.
    pub(crate) fn literal(self, sizes: &[(&str, usize)], table: &str, rows: impl Iterator<Item = String>) -> String {
        let mut sizes = sizes.iter().map(|(name, value)| format!("{name} = {value}"));
        let (sizes, open, close, end) = match self {
            Self::Python => (sizes.join("\n"), "[", "]", ""),
            Self::Cpp | Self::Java => (format!("int {};", sizes.join(", ")), "{", "}", ";"),
        };
        let rows = rows.map(|row| format!("\n    {open}{row}{close},")).join("");
        format!("{sizes}\n{table} = {open}{rows}{}{close}{end}\n", if rows.is_empty() { "" } else { "\n" })
    }
}
