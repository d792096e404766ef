//! The code half of a frame, as the page receives it. Lines count from 1.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::spot::Spot;
use crate::engine::text::Language;

/// The program that a run steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Listing {
    pub language: Language,
    /// The languages in which this run has a listing.
    pub languages: Vec<Language>,
    pub source: String,
    pub stops: Vec<Stop>,
    /// The line that is known to be wrong.
    #[tsify(optional)]
    pub fault: Option<usize>,
    #[tsify(optional)]
    pub indices: Option<Indices>,
}

/// A line on which steps happen. A move to `{ line: tag }` ends on the next of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Stop {
    pub line: usize,
    pub tag: String,
}

/// How a program indexes the spots of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Indices {
    pub row: Axis,
    pub column: Axis,
}

/// The program's index is `scale` × the board's number + `offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Axis {
    pub scale: i32,
    pub offset: i32,
}

impl Indices {
    /// A program's `row` and `column`, each by its scale and offset.
    pub fn of_row_and_column(row: (i32, i32), column: (i32, i32)) -> Self {
        let axis = |(scale, offset)| Axis { scale, offset };
        Self { row: axis(row), column: axis(column) }
    }
}

/// What a program holds once the lit line has run, and before any other does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Code {
    pub line: usize,
    /// Outermost first. The last is on the lit line.
    pub stack: Vec<StackFrame>,
    /// The calls that are left out of a deep stack.
    #[tsify(optional, type = "StackGap")]
    pub gap: Option<Gap>,
    pub globals: Vec<Variable>,
    /// These are not listed again among the variables.
    pub arrays: Vec<ArrayView>,
    /// The end of what a recorded program has printed so far.
    #[tsify(optional)]
    pub output: Option<String>,
}

/// `calls` more calls belong just before the one at index `before`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(rename = "StackGap")]
pub(crate) struct Gap {
    pub before: usize,
    pub calls: usize,
}

impl Code {
    /// Keeps so many of the innermost calls, and the outermost few, which hold what a recursion shares.
    pub fn shortened(mut self, innermost: usize) -> Self {
        const OUTERMOST: usize = 3;
        let calls = self.stack.len().saturating_sub(innermost.max(1)).saturating_sub(OUTERMOST);
        if calls > 0 {
            self.stack.drain(OUTERMOST..OUTERMOST + calls);
            self.gap = Some(Gap { before: OUTERMOST, calls });
        }
        self
    }
}

/// A call that is running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct StackFrame {
    pub name: String,
    pub line: usize,
    pub variables: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Variable {
    pub name: String,
    /// In the language's own notation. A long list has `…` for its middle.
    pub value: String,
}

/// A window on one of the program's arrays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ArrayView {
    /// As the program would write it, such as `memo[DOWN]`.
    pub name: String,
    #[tsify(optional)]
    pub holds: Option<Holds>,
    /// An array of one dimension has none.
    #[tsify(optional)]
    pub first_row: Option<usize>,
    pub first_column: usize,
    /// The array goes on beyond this window.
    pub partial: bool,
    pub rows: Vec<Vec<ArrayEntry>>,
}

/// What an array means, for its caption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Holds {
    Rungs,
    LinesAndRungs,
    Destinations,
    Origins,
    Cells,
    Routes,
    RoutesDown,
    RoutesRight,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct ArrayEntry {
    pub value: String,
    /// What it stands for on the board.
    #[tsify(optional)]
    pub spot: Option<Spot>,
    /// The algorithm has put it there: it is neither input nor the array's first value.
    pub written: bool,
}
