//! The list of puzzles. Once a new one is in it, the compiler asks for each trait that it still lacks.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::puzzle::Puzzle;

/// Makes `Kind` and `for_kind!` from one list, so that neither can miss a puzzle. `$d` is a dollar sign, which the
/// inner macro needs and cannot spell.
macro_rules! register {
    ($d:tt $($kind:ident: $puzzle:ty),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum Kind {
            $($kind),+
        }

        impl Kind {
            pub const ALL: [Self; [$(Self::$kind),+].len()] = [$(Self::$kind),+];
        }

        /// Evaluates `$body` with `$P` standing for the puzzle type of `$which`.
        macro_rules! for_kind {
            ($d which:expr, $d P:ident => $d body:expr) => {
                match $d which {
                    $($crate::registry::Kind::$kind => {
                        type $d P = $puzzle;
                        $d body
                    })+
                }
            };
        }
        pub(crate) use for_kind;
    };
}

register!($ Ladder: crate::ladder::Ladder, City: crate::city::City);

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&kind| for_kind!(kind, P => P::KIND) == name)
    }
}
