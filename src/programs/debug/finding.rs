//! A finding is something seen in a recording. It is never a guess.

use serde::Serialize;
use tsify::Tsify;

use super::recording::Recording;
use crate::engine::spot::Spot;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Finding {
    #[serde(flatten)]
    #[tsify(type = "FindingSeen")]
    pub seen: Seen,
    /// In the user's file, from 1.
    #[tsify(optional)]
    pub line: Option<u32>,
    /// Absent if the recording does not reach it.
    #[tsify(optional)]
    pub step: Option<u32>,
    #[tsify(optional)]
    pub spot: Option<Spot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[tsify(rename = "FindingSeen")]
pub(crate) enum Seen {
    /// Unless `is_stored`, the entry keeps its first value, and the line is the one that gave it that.
    WrongCount {
        held: String,
        /// As the program would write it, such as `dp[2][3]`.
        entry: Option<String>,
        right: u32,
        /// Given where `right` may be a remainder.
        modulus: Option<u32>,
        counted: Counted,
        way: Option<Way>,
        is_stored: bool,
        /// A no-turn cell beside it. The routes that would turn there are just what the count has too many.
        turn: Option<Spot>,
    },
    /// The counts go wrong at this cell, but which of its stores is to blame is unclear. `lines` make them.
    WrongCell {
        lines: Vec<u32>,
        is_no_turn: bool,
    },
    WrongResult {
        got: String,
        right: i32,
        /// Given where `right` is the remainder of `got`.
        modulus: Option<u32>,
    },
    IllegalRung {
        breach: Breach,
    },
    /// `function` is empty for a search in plain loops. The line is then that of its next try.
    RungLeftBehind {
        function: String,
    },
    RepairNeverTried {
        repair: Vec<Spot>,
        nearest: Vec<Spot>,
    },
    RepairRejected {
        repair: Vec<Spot>,
    },
    /// With `rungs` added, `token` ends on the line `ends`.
    FalseRepair {
        rungs: Vec<Spot>,
        token: usize,
        ends: usize,
    },
    /// The given rungs are stored with row and gap one way round, and the search has them the other.
    SwappedIndices {
        array: String,
    },
    /// Two entries of an array are one list, and a store on `store_line` shows in both.
    SharedRows {
        one: String,
        other: String,
        store_line: u32,
    },
    Uninitialised {
        entry: String,
        array: String,
    },
    /// `solution` prints the right answer, and does not return it.
    PrintsAnswer,
    ReturnsNothing,
    NoOutput,
    /// On every probe.
    SameAnswer {
        got: String,
        puzzles: usize,
    },
    /// The line, if there is one, reads a text of the program's own.
    InputUnread,
    CountOfTests,
    /// It reads `wanted` numbers where the input's first line has `given`.
    OtherInput {
        wanted: usize,
        given: usize,
    },
    /// `solution` cannot take the `given` arguments.
    OtherParameters {
        given: usize,
    },
    OutOfBounds {
        index: Option<String>,
        length: Option<String>,
        /// As the source writes it, such as `dp[i]`.
        array: Option<String>,
    },
    Overflow {
        expression: Option<String>,
    },
    Exception {
        name: String,
        message: String,
    },
    StaleState {
        name: Option<String>,
        right: i32,
        /// The puzzle of the first call.
        before: String,
    },
    /// `rungs` are tried this many times. With none, the finding's cell is worked out, by `call` if that is given.
    RepeatedWork {
        times: usize,
        rungs: Vec<Spot>,
        call: Option<String>,
    },
    /// The program goes round from the finding's line to `last_line`, and its variables come back to the same values:
    /// after each round, if `is_stuck`.
    EndlessLoop {
        last_line: u32,
        is_stuck: bool,
    },
    /// The recording stopped in this loop, which may well have an end.
    LongLoop {
        last_line: u32,
    },
    /// The line had over half of the time of a run that was too slow.
    BusiestLine,
    /// `is_cut` if the recording ends before the program does.
    Unknown {
        is_cut: bool,
    },
}

/// What a table's entry counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Counted {
    Arriving,
    Leaving,
    /// The routes from here to the goal, by the way in which they leave.
    Onward,
    /// The same, by the way in which the car came.
    OnwardAfter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Way {
    Down,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Breach {
    OffLadder,
    Touches,
    RemovesGiven,
}

impl Finding {
    pub fn is_bad_index(&self) -> bool {
        matches!(self.seen, Seen::OutOfBounds { .. })
    }
}

impl Seen {
    pub fn at(self, recording: &Recording, step: u32, spot: Option<Spot>) -> Finding {
        Finding { seen: self, line: Some(recording.step(step).line), step: Some(step), spot }
    }

    pub fn on(self, line: Option<u32>) -> Finding {
        Finding { line, ..self.nowhere() }
    }

    pub fn nowhere(self) -> Finding {
        Finding { seen: self, line: None, step: None, spot: None }
    }
}

/// A program's counted work on one puzzle, beside that of our algorithm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "CountedWork")]
pub(crate) struct Work {
    pub rows: usize,
    pub columns: usize,
    #[tsify(type = r#""rungs-placed" | "counts-worked-out""#)]
    pub unit: &'static str,
    pub theirs: usize,
    pub ours: usize,
    /// The recording was cut, so `theirs` is only a part of the work.
    pub is_cut: bool,
}
