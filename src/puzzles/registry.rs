//! The list of puzzles, and of what each plugs in. Once a puzzle is on a list, the compiler asks for that list's traits.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::error::{Fault, InputError, bad_option};
use crate::engine::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Ladder,
    City,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Ladder, Self::City];

    /// Only a link can hold an unknown name.
    pub fn named(name: &str) -> Result<Self, InputError> {
        Ok(Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or(Fault::LinkDamaged {})?)
    }

    pub fn name(self) -> &'static str {
        for_kind!(self, P => P::KIND)
    }
}

/// Evaluates `$body` with `$P` standing for the puzzle type of `$which`.
///
/// Every puzzle is `Shown`. With `P: Diagnosed` or `P: Tasked`, only those on that list are meant, and for any other
/// the function that asks returns an error.
macro_rules! for_kind {
    ($which:expr, $P:ident => $body:expr) => {
        for_kind!(@among [Ladder, City] $which, $P => $body)
    };
    ($which:expr, $P:ident: Diagnosed => $body:expr) => {
        for_kind!(@among [Ladder, City] $which, $P => $body, else refuse)
    };
    ($which:expr, $P:ident: Tasked => $body:expr) => {
        for_kind!(@among [Ladder, City] $which, $P => $body, else refuse)
    };
    (@among [$($kind:ident),+] $which:expr, $P:ident => $body:expr $(, else $refuse:ident)?) => {
        match $which {
            $($crate::puzzles::registry::Kind::$kind => {
                type $P = $crate::puzzles::registry::types::$kind;
                $body
            })+
            $(
                #[allow(unreachable_patterns, reason = "every puzzle may be on the list")]
                other => return Err($crate::puzzles::registry::$refuse(other).into()),
            )?
        }
    };
}
pub(crate) use for_kind;

/// Each puzzle's type, under the name of its `Kind`.
pub(crate) mod types {
    pub(crate) use crate::city::City;
    pub(crate) use crate::ladder::Ladder;
}

pub(crate) fn refuse(kind: Kind) -> InputError {
    bad_option("puzzle for this", kind.name(), "another")
}
