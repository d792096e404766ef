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

/// Named sizes, then a table.
pub(crate) struct Literal<'a> {
    pub language: Language,
    pub sizes: &'a [(&'a str, usize)],
    /// The table's name, after its type if the language has one.
    pub declaration: &'a str,
}

impl Literal<'_> {
    /// Each row is its numbers, with commas between them.
    pub fn write(&self, rows: impl Iterator<Item = String>) -> String {
        let mut sizes = self.sizes.iter().map(|(name, value)| format!("{name} = {value}"));
        let (sizes, open, close, end) = match self.language {
            Language::Python => (sizes.join("\n"), "[", "]", ""),
            Language::Cpp | Language::Java => (format!("int {};", sizes.join(", ")), "{", "}", ";"),
        };
        let mut text = format!("{sizes}\n{} = {open}", self.declaration);
        let mut before_close = "";
        for row in rows {
            text.extend(["\n    ", open, &row, close, ","]);
            before_close = "\n";
        }
        text.extend([before_close, close, end, "\n"]);
        text
    }
}
