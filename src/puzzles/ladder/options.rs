//! The choices that a caller has in solving or tracing a ladder.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Ladder;

/// A way to find the fewest rungs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[tsify(rename = "LadderAlgorithm")]
#[non_exhaustive]
pub enum Algorithm {
    /// Places and removes rungs, one rung deeper in each round.
    Backtracking,
    /// Tries every combination of free slots, the smallest first.
    Combinations,
    /// Lets the cycles of the ladder's permutation guide the search. It is by far the fastest.
    Cycles,
}

/// How a search finds out whether every token gets home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Check {
    /// Stop at the first token that misses.
    #[default]
    EarlyExit,
    /// List every destination, then compare.
    Full,
}

/// How `backtracking` tells that a branch is hopeless. Each way finds the same repair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Prune {
    /// It tries every branch.
    #[default]
    None,
    /// The tokens that miss are more than twice the rungs left.
    Misplaced,
    /// The lines less the cycles are more than the rungs left.
    Cycles,
}

/// The most rungs that a repair may add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// At most this many.
    Rungs(usize),
    /// As many as fit.
    Unlimited,
}

impl Budget {
    /// No ladder holds more rungs than this, so a larger budget counts as this one.
    pub(crate) const MOST: usize = Ladder::MAX_ROWS * Ladder::MAX_LINES / 2;

    pub(crate) fn rungs(self) -> usize {
        match self {
            Self::Rungs(rungs) => rungs.min(Self::MOST),
            Self::Unlimited => Self::MOST,
        }
    }
}

impl Default for Budget {
    /// The contest's budget.
    fn default() -> Self {
        Self::Rungs(3)
    }
}
