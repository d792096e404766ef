//! The choices that a caller has in solving or tracing a city.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[tsify(rename = "CityAlgorithm")]
#[non_exhaustive]
pub enum Algorithm {
    #[default]
    Table,
    TableOutgoing,
    Recursion,
    Memo,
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
