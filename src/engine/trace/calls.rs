//! The calls of a run as a tree that is opened one call at a time, so that it may be of any size.

use std::ops::Range;

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use crate::engine::spot::Spot;

/// What a search decides as it goes one level down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// To add this many more.
    Round(usize),
    Take(Spot),
    /// To go to a spot, down or to the right.
    Visit {
        spot: Spot,
        right: bool,
    },
}

/// How a call ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
#[tsify(rename = "CallOutcome")]
pub enum Outcome {
    Failed,
    Pruned,
    Repaired,
    Route,
    Returned(String),
    /// The memo gives this value.
    Hit(String),
}

/// What one step says about the call in which it happens.
#[derive(Default)]
pub struct Meaning {
    pub choice: Option<Choice>,
    pub outcome: Option<Outcome>,
}

/// One call, and the steps that it spans.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    /// Its number for the [`Calls`] that gave it. The run itself is 0.
    pub id: usize,
    pub steps: Range<BigUint>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    /// The call as the listing makes it. Empty for a branch that is no call of its own.
    pub label: String,
    /// The same in a few letters.
    pub choice: String,
    pub spot: Option<Spot>,
    /// With the step that makes it known.
    pub outcome: Option<(Outcome, BigUint)>,
    /// Calls that ask the same question share this number.
    pub subproblem: Option<usize>,
    /// An earlier call has asked it.
    pub repeated: bool,
    /// For a hit, the first step of the call that worked its value out.
    pub solved_at: Option<BigUint>,
}

impl About {
    pub fn of(choice: Choice) -> Self {
        let (choice, spot, subproblem) = match choice {
            Choice::Round(depth) => (format!("+{depth}"), None, None),
            Choice::Take(spot) => (format!("{},{}", spot.row, spot.column), Some(spot), None),
            Choice::Visit { spot: spot @ Spot { row, column }, right } => {
                // The stride is above any width, and gives near cells different remainders, which choose their colours.
                let subproblem = (row * 2003 + column) * 2 + usize::from(right);
                (format!("{row},{column}{}", if right { '→' } else { '↓' }), Some(spot), Some(subproblem))
            }
        };
        Self { choice, spot, subproblem, ..Self::default() }
    }
}

pub(crate) trait Calls {
    /// The calls that this one makes, in order, and the choices that it prunes.
    fn children(&mut self, parent: &Branch) -> Vec<Branch>;
    /// Of any call but the run itself.
    fn about(&self, call: &Branch) -> About;
}
