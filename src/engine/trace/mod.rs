//! A trace is a function from a step number to a step and the whole state at that step.

mod calls;
mod kept;
mod kept_calls;
mod kept_tree;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod plain_run;
mod position;
mod search;
mod search_calls;
mod totals;
mod tree;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::spot::Spot;

pub(crate) use calls::{About, Branch, Calls, Choice, Meaning, Outcome};
pub(crate) use kept::KeptTrace;
pub(crate) use kept_tree::KeptTree;
pub(crate) use position::{Position, whole_number};
pub(crate) use search::SearchTrace;
pub use totals::{Counter, Totals};
pub(crate) use totals::{Tally, decimal};
pub(crate) use tree::{Part, Running, SearchTree};

/// A plain search that takes more steps than this is refused: it would run for minutes.
pub(crate) const MOST_STEPS_TO_RUN: u32 = 2_000_000_000;

/// One step of a run: what happened, and the running totals with it included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step<E> {
    /// What happened.
    #[serde(flatten)]
    pub event: E,
    /// The counts so far, with this step included.
    pub totals: Totals,
}

impl<E> Step<E> {
    pub(crate) fn map<T>(self, change: impl FnOnce(E) -> T) -> Step<T> {
        Step { event: change(self.event), totals: self.totals }
    }
}

/// What a puzzle's steps have in common.
pub trait Event: Clone {
    /// What the board shows at a step.
    type State: Clone;

    /// The tag of this step's line in the code listings.
    fn tag(&self) -> &'static str;

    /// Whether a breakpoint on `spot` stops here.
    fn stops_at(&self, spot: Spot) -> bool;

    /// The answer, if this is the last step.
    fn answer(&self) -> Option<i64>;

    /// What the search tree shows of it.
    fn meaning(&self) -> Meaning;
}

/// A coarse move.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Move {
    /// From the first step of a call to its last.
    Over,
    /// To the last step of the call that is running.
    Out,
    /// To the start of a table's next row.
    Row,
    /// To the next step on this line of code.
    Line(String),
    /// To the next step at this slot or cell.
    Spot(Spot),
    /// To a recorded program's next store to the board.
    Change,
    /// The same backwards, in a recorded program: to a line, a spot or a change.
    Back(Box<Move>),
}

impl Move {
    pub(crate) fn ends_at(&self, event: &impl Event) -> bool {
        match self {
            Self::Line(tag) => event.tag() == tag,
            Self::Spot(spot) => event.stops_at(*spot),
            Self::Over | Self::Out | Self::Row | Self::Change | Self::Back(_) => false,
        }
    }
}

/// The way in which one algorithm finds its steps. Every step number that it is given is below its length.
pub(crate) trait Seek<E: Event> {
    fn length(&self) -> &BigUint;
    fn steps(&self, from: &BigUint, count: usize) -> Vec<Step<E>>;
    fn moment(&self, at: &BigUint) -> (Step<E>, E::State);
    fn jump(&self, from: &BigUint, to: &Move) -> Option<BigUint>;
    /// Roughly how many bytes it holds.
    fn weight(&self) -> usize;

    /// Its tree, if it is a search.
    #[cfg(feature = "programs")]
    fn calls(&self) -> Option<Box<dyn Calls + '_>> {
        None
    }
}

/// A run of an algorithm, in which any step is reached without running the steps before it.
pub struct Trace<E: Event>(pub(crate) Box<dyn Seek<E>>);

impl<E: Event> Trace<E> {
    pub(crate) fn new(seek: impl Seek<E> + 'static) -> Self {
        Self(Box::new(seek))
    }

    /// The number of steps. The last one is always `done`.
    pub fn length(&self) -> &BigUint {
        self.0.length()
    }

    /// The step with this number, counted from 0.
    pub fn step(&self, at: &BigUint) -> Option<Step<E>> {
        self.steps(at, 1).pop()
    }

    /// Up to `count` steps in a row.
    pub fn steps(&self, from: &BigUint, count: usize) -> Vec<Step<E>> {
        if from < self.length() { self.0.steps(from, count) } else { Vec::new() }
    }

    pub(crate) fn last(&self) -> BigUint {
        self.length() - 1u8
    }

    /// A count at the end of the run, if this algorithm keeps it.
    pub(crate) fn total(&self, counter: Counter) -> Option<BigUint> {
        self.step(&self.last())?.totals.get(counter).cloned()
    }

    /// Where a coarse move ends, unless the run ends first.
    pub(crate) fn jump(&self, from: &BigUint, to: &Move) -> Option<BigUint> {
        let last = self.last();
        match to {
            _ if *from >= last => None,
            Move::Line(tag) if tag == "done" => Some(last),
            _ => self.0.jump(from, to),
        }
    }
}
