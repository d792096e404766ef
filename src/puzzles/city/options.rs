//! The choices that a caller has in solving or tracing a city.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A way to count the routes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[tsify(rename = "CityAlgorithm")]
#[non_exhaustive]
pub enum Algorithm {
    /// A bottom-up table of the routes that arrive at each cell.
    #[default]
    Table,
    /// A bottom-up table of the routes that may leave each cell.
    TableOutgoing,
    /// Top-down recursion, whose work grows with the number of routes.
    Recursion,
    /// Top-down recursion that answers each question once.
    Memo,
    /// Drives every route, one at a time.
    Dfs,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 5] = [Self::Table, Self::TableOutgoing, Self::Recursion, Self::Memo, Self::Dfs];

    pub(crate) fn name(self) -> &'static str {
        ["table", "table-outgoing", "recursion", "memo", "dfs"][self as usize]
    }

    pub(crate) fn is_table(self) -> bool {
        matches!(self, Self::Table | Self::TableOutgoing)
    }
}
