//! How a language writes names and values.

use itertools::Itertools;

use crate::engine::spot::Spot;
use crate::engine::text::Language;

/// A longer list keeps half as many items at each end.
const MOST_ITEMS: usize = 12;

/// Values look as they do in Python's `repr`, in GDB and in Java's `toString`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Notation(pub Language);

impl Notation {
    /// A name that is given in Python's style.
    pub fn name(self, name: &str) -> String {
        if self.0 == Language::Python {
            return name.into();
        }
        let mut words = name.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
    }

    pub fn flag(self, value: bool) -> &'static str {
        let words = if self.0 == Language::Python { ["False", "True"] } else { ["false", "true"] };
        words[usize::from(value)]
    }

    pub fn list<T>(self, items: &[T], write: impl Fn(&T) -> String) -> String {
        let written = |items: &[T]| items.iter().map(&write).join(", ");
        let inside = if items.len() > MOST_ITEMS {
            format!("{}, …, {}", written(&items[..MOST_ITEMS / 2]), written(&items[items.len() - MOST_ITEMS / 2..]))
        } else {
            written(items)
        };
        if self.0 == Language::Cpp { format!("{{{inside}}}") } else { format!("[{inside}]") }
    }

    pub fn numbers(self, numbers: &[usize]) -> String {
        self.list(numbers, usize::to_string)
    }

    /// A named tuple, a struct or a record.
    pub fn record(self, name: &str, fields: &[(&str, usize)]) -> String {
        let written = |equals| fields.iter().map(|(field, value)| format!("{field}{equals}{value}")).join(", ");
        match self.0 {
            Language::Python => format!("{name}({})", written("=")),
            Language::Cpp => format!("{{{}}}", written(" = ")),
            Language::Java => format!("{name}[{}]", written("=")),
        }
    }

    /// A plain tuple in Python, and elsewhere a record of this name.
    pub fn spot(self, name: &str, Spot { row, column }: Spot) -> String {
        match self.0 {
            Language::Python => format!("({row}, {column})"),
            Language::Cpp | Language::Java => self.record(name, &[("row", row), ("column", column)]),
        }
    }
}
