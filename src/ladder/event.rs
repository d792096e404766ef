//! The steps of the ladder algorithms. Links hold step numbers, so no kind may be added to or dropped from a run.

use serde::Serialize;
use tsify::Tsify;

use crate::spot::Spot;
use crate::trace;

/// Why `backtracking` passes over a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    Taken,
    Touches,
}

/// Why `cycles` passes over a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PruneReason {
    /// It joins two cycles, and too few rungs remain to split them all.
    Joins,
    /// The search below it finds no way to finish.
    DeadEnd,
}

/// A token that ends on another line than its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Miss {
    pub token: usize,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[tsify(rename = "LadderEvent")]
#[non_exhaustive]
pub enum Event {
    /// The search starts again, to add exactly `depth` rungs.
    Deepen {
        depth: usize,
    },
    /// `obstacle` is the rung in the way.
    Skip {
        row: usize,
        column: usize,
        reason: SkipReason,
        obstacle: Spot,
    },
    Place {
        row: usize,
        column: usize,
    },
    Remove {
        row: usize,
        column: usize,
    },
    /// `miss` is the first token that does not get home, and `walked` the number of tokens that the check walks.
    Check {
        passed: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        miss: Option<Miss>,
        walked: usize,
    },

    /// `combinations` lists the free slots.
    List {
        slots: usize,
    },
    Choose {
        rungs: Vec<Spot>,
    },
    Reject {
        touching: [Spot; 2],
    },

    /// `cycles` follows a token to the line on which it ends.
    Follow {
        token: usize,
        line: usize,
    },
    Cycle {
        tokens: Vec<usize>,
    },
    /// With this many cycles, a repair needs at least `bound` rungs.
    Bound {
        cycles: usize,
        bound: usize,
    },
    /// Each free slot gets the two wires that pass it. `labels` of these pairs differ.
    Label {
        slots: usize,
        labels: usize,
    },
    Prune {
        row: usize,
        column: usize,
        wires: [usize; 2],
        reason: PruneReason,
    },
    /// A rung swaps two wires, which splits a cycle or joins two, and leaves `cycles` of them.
    Swap {
        row: usize,
        column: usize,
        wires: [usize; 2],
        splits: bool,
        cycles: usize,
    },

    Done {
        answer: i32,
    },
}

/// What a search holds at a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// The rungs in place besides the given ones.
    pub(crate) added: Vec<Spot>,
    /// The number of rungs that this round adds.
    pub(crate) depth: Option<usize>,
}

impl Event {
    /// The slot that this step is about.
    pub(crate) fn slot(&self) -> Option<Spot> {
        match *self {
            Self::Skip { row, column, .. }
            | Self::Place { row, column }
            | Self::Remove { row, column }
            | Self::Prune { row, column, .. }
            | Self::Swap { row, column, .. } => Some(Spot::new(row, column)),
            _ => None,
        }
    }
}

impl trace::Event for Event {
    type State = State;

    fn tag(&self) -> &'static str {
        match self {
            Self::Deepen { .. } => "deepen",
            Self::Skip { .. } => "skip",
            Self::Place { .. } => "place",
            Self::Remove { .. } => "remove",
            Self::Check { .. } => "check",
            Self::List { .. } => "list",
            Self::Choose { .. } => "choose",
            Self::Reject { .. } => "reject",
            Self::Follow { .. } => "follow",
            Self::Cycle { .. } => "cycle",
            Self::Bound { .. } => "bound",
            Self::Label { .. } => "label",
            Self::Prune { .. } => "prune",
            Self::Swap { .. } => "swap",
            Self::Done { .. } => "done",
        }
    }

    fn stops_at(&self, spot: Spot) -> bool {
        match self {
            Self::Choose { rungs } => rungs.contains(&spot),
            Self::Remove { .. } => false,
            _ => self.slot() == Some(spot),
        }
    }
}
