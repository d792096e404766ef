//! The plain data that passes between a board and the page.

use serde::{Deserialize, Serialize, Serializer};
use tsify::Tsify;

use crate::engine::code::Indices;
use crate::engine::spot::Spot;

/// A change to a puzzle. A ladder's `columns` are its lines.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edit {
    Stroke(Stroke),
    Resize {
        rows: usize,
        columns: usize,
    },
    Clear,
    /// `density` is in percent.
    Random {
        rows: usize,
        columns: usize,
        density: u8,
        answer: Option<i32>,
        seed: u32,
    },
}

/// A press or a drag, from its start up to now.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
pub(crate) struct Stroke {
    /// The spots that the pointer was seen on.
    pub path: Vec<Spot>,
    /// The digit of the cell to paint.
    pub brush: u8,
    pub rectangle: bool,
    pub finished: bool,
}

impl Stroke {
    /// The path with the gaps between pointer events filled in.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + '_ {
        self.path.first().copied().into_iter().chain(self.path.windows(2).flat_map(|pair| pair[0].line_to(pair[1])))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Size {
    pub rows: usize,
    pub columns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Facts {
    pub size: Size,
    pub least: Size,
    pub most: Size,
    pub contest: Size,
    /// The corners of the spots that can be pointed at.
    pub first_spot: Spot,
    pub last_spot: Spot,
}

/// Something shown in place of the step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OverlayKind {
    #[default]
    None,
    /// The spots are a repair, or a route.
    Answer,
    /// The spots are the user's own rungs or walls.
    Attempt,
    /// Why the answer is what it is: a ladder's cycles, or where a city's routes are cut off.
    Reason,
    Traffic,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Overlay {
    pub kind: OverlayKind,
    pub spots: Vec<Spot>,
    /// The one token to pick out.
    #[tsify(optional)]
    pub token: Option<usize>,
    /// A table to write on the board: each cell's two counts, row by row.
    #[serde(default)]
    #[tsify(optional)]
    pub table: Vec<[Option<i64>; 2]>,
    /// One shade for each cell, 0 for none. Bytes cross apart from serde.
    #[serde(skip)]
    pub shades: Vec<u8>,
}

/// Passing interface state.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(default)]
pub(crate) struct Look {
    pub dark: bool,
    /// How far the step's animation has come, from 0 to 1.
    pub progress: f64,
    pub hover: Option<Spot>,
    pub cursor: Option<Spot>,
    /// Spots that the user has picked, or is being asked about.
    pub marks: Vec<Spot>,
    /// Hides what would give a quiz's answer away.
    pub conceal: bool,
    /// Numbers the board as the code on screen does, beside its own numbers.
    pub indices: Option<Indices>,
    /// For the names of those indices.
    pub korean: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            dark: false,
            progress: 1.0,
            hover: None,
            cursor: None,
            marks: Vec::new(),
            conceal: false,
            indices: None,
            korean: false,
        }
    }
}

/// What stands on a spot, for a screen reader or a quiz.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct SpotInfo {
    pub content: Occupant,
    /// By direction: down, then right.
    pub counts: [Option<Count>; 2],
    /// For a table of one count a cell.
    #[tsify(optional)]
    pub total: Option<Count>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Occupant {
    Free,
    Rung,
    Added,
    Touches,
    Blocked,
    NoTurn,
    Start,
    Goal,
}

/// A wrong program may hold any count. One that a JavaScript number would round crosses as a bigint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Tsify)]
pub(crate) struct Count(#[tsify(type = "number | bigint")] pub i64);

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.unsigned_abs() < 1 << 53 {
            serializer.serialize_i64(self.0)
        } else {
            serializer.serialize_i128(self.0.into())
        }
    }
}
