//! The steps of the ladder algorithms. Links hold step numbers, so no kind may be added to or dropped from a run.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::spot::Spot;
use crate::engine::trace::{self, Choice, Meaning, Outcome};

/// Why `backtracking` passes over a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    /// It holds a rung.
    Taken,
    /// A rung there would share a line with its neighbour.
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
    /// The token, named by the line on which it starts.
    pub token: usize,
    /// The line on which it ends.
    pub line: usize,
}

/// What happens in one step of a ladder algorithm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[tsify(rename = "LadderEvent")]
#[non_exhaustive]
pub enum Event {
    /// The search starts again, to add exactly `depth` rungs.
    Deepen {
        /// The number of rungs that this round adds.
        depth: usize,
    },
    /// `backtracking` passes over a slot.
    Skip {
        /// The slot's row, from 1.
        row: usize,
        /// The slot's gap, from 1.
        column: usize,
        /// Why the slot is passed over.
        reason: SkipReason,
        /// The rung in the way.
        obstacle: Spot,
    },
    /// `backtracking` adds a rung.
    Place {
        /// The slot's row, from 1.
        row: usize,
        /// The slot's gap, from 1.
        column: usize,
    },
    /// `backtracking` takes a rung away again.
    Remove {
        /// The slot's row, from 1.
        row: usize,
        /// The slot's gap, from 1.
        column: usize,
    },
    /// `backtracking` prunes: the rungs that it has left cannot repair the ladder as it stands.
    Cut {
        /// The number of tokens that do not get home.
        missing: usize,
        /// The number of cycles.
        cycles: usize,
        /// The fewest rungs that could, by the rule in use.
        needed: usize,
        /// The rungs that are left in this round.
        remaining: usize,
    },
    /// The tokens are sent down the ladder as it stands.
    Check {
        /// Whether every token ends on its own line.
        passed: bool,
        /// The first token that does not get home.
        #[serde(skip_serializing_if = "Option::is_none")]
        miss: Option<Miss>,
        /// The number of tokens that the check walks.
        walked: usize,
    },

    /// `combinations` lists the free slots.
    List {
        /// The number of free slots.
        slots: usize,
    },
    /// `combinations` takes its next combination.
    Choose {
        /// Its rungs, in row-major order.
        rungs: Vec<Spot>,
    },
    /// A combination breaks the rules, and is not checked.
    Reject {
        /// Its first two rungs that share a line.
        touching: [Spot; 2],
    },

    /// `cycles` follows a token to the line on which it ends.
    Follow {
        /// The token, named by the line on which it starts.
        token: usize,
        /// The line on which it ends.
        line: usize,
    },
    /// `cycles` lists one cycle of tokens.
    Cycle {
        /// Each token ends on the line of the next, and the last on that of the first.
        tokens: Vec<usize>,
    },
    /// With this many cycles, a repair needs at least `bound` rungs.
    Bound {
        /// The number of cycles.
        cycles: usize,
        /// The lines less the cycles.
        bound: usize,
    },
    /// Each free slot gets the two wires that pass it. `labels` of these pairs differ.
    Label {
        /// The number of free slots.
        slots: usize,
        /// The number of different pairs of wires.
        labels: usize,
    },
    /// `cycles` passes over a slot.
    Prune {
        /// The slot's row, from 1.
        row: usize,
        /// The slot's gap, from 1.
        column: usize,
        /// The two tokens that pass the slot in the given ladder, the lower first.
        wires: [usize; 2],
        /// Why the slot is passed over.
        reason: PruneReason,
    },
    /// A rung swaps two wires, which splits a cycle or joins two, and leaves `cycles` of them.
    Swap {
        /// The slot's row, from 1.
        row: usize,
        /// The slot's gap, from 1.
        column: usize,
        /// The two tokens that pass the slot in the given ladder, the lower first.
        wires: [usize; 2],
        /// Whether it splits a cycle. If not, it joins two.
        splits: bool,
        /// The number of cycles afterwards.
        cycles: usize,
    },

    /// The last step of every run.
    Done {
        /// The fewest rungs, or -1 if no repair is within the budget.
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
            Self::Cut { .. } => "cut",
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

    fn answer(&self) -> Option<i64> {
        if let Self::Done { answer } = *self { Some(answer.into()) } else { None }
    }

    fn meaning(&self) -> Meaning {
        let choice = match *self {
            Self::Deepen { depth } => Some(Choice::Round(depth)),
            _ => self.slot().map(Choice::Take),
        };
        let outcome = match self {
            Self::Check { passed: true, .. } => Some(Outcome::Repaired),
            Self::Check { .. } | Self::Prune { reason: PruneReason::DeadEnd, .. } => Some(Outcome::Failed),
            Self::Skip { .. } | Self::Cut { .. } | Self::Reject { .. } | Self::Prune { .. } => Some(Outcome::Pruned),
            _ => None,
        };
        Meaning { choice, outcome }
    }
}
