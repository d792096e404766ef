//! The list of puzzles. A new one is registered here.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::error::InputError;
use crate::puzzle::choose;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Ladder,
    City,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Ladder, Self::City];

    pub fn named(name: &str) -> Result<Self, InputError> {
        Ok(choose("puzzle", Some(name), &[("ladder", Self::Ladder), ("city", Self::City)])?.unwrap_or(Self::Ladder))
    }
}

/// Evaluates `$body` with `$P` standing for the puzzle type of `$kind`.
macro_rules! for_kind {
    ($kind:expr, $P:ident => $body:expr) => {
        match $kind {
            $crate::registry::Kind::Ladder => {
                type $P = $crate::ladder::Ladder;
                $body
            }
            $crate::registry::Kind::City => {
                type $P = $crate::city::City;
                $body
            }
        }
    };
}
pub(crate) use for_kind;
