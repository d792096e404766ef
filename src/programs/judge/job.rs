//! What a runtime is asked to do, and what it answers. `js/runtimes/runtime.ts` describes each field.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One run of the program, in a fresh instance.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[tsify(type_prefix = "Judge")]
pub(crate) struct Job {
    pub input: String,
    /// A puzzle to give to `solution` first, in the same instance.
    #[tsify(optional)]
    pub before: Option<String>,
    /// Record the run, up to this many steps.
    #[tsify(optional)]
    pub steps: Option<u32>,
    pub seconds: f64,
    /// Our own program, to be timed in place of the learner's.
    #[tsify(optional)]
    pub listing: Option<String>,
}

/// What came of compiling the program.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[tsify(type_prefix = "Judge")]
pub(crate) struct Prepared {
    #[tsify(type = "object[]")]
    pub errors: Vec<CompileError>,
    #[tsify(type = r#""stdin" | "solution""#)]
    pub shape: String,
    pub notes: Vec<Note>,
    #[tsify(optional)]
    pub unsupported: Option<Thrown>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct CompileError {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[tsify(type_prefix = "Judge")]
pub(crate) enum Ending {
    #[default]
    Exit,
    Crash,
    TimeOut,
    Memory,
    /// It was stopped for printing without end.
    Flood,
    Unsupported,
    Skipped,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
#[tsify(type_prefix = "Judge")]
pub(crate) struct Reply {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub returned: Option<String>,
    pub read_input: bool,
    pub error: Option<Thrown>,
    pub busiest_line: Option<u32>,
    pub faults: Vec<Lapse>,
    pub notes: Vec<Note>,
    pub ms: f64,
    pub ms_spent: Option<f64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[tsify(type_prefix = "Judge")]
pub(crate) struct Thrown {
    pub name: String,
    pub message: String,
    #[tsify(optional)]
    pub line: Option<u32>,
}

/// An index out of range or an overflow, after which the run went on.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[tsify(type_prefix = "Judge")]
pub(crate) struct Lapse {
    /// "out-of-bounds" or "overflow".
    pub kind: String,
    pub line: u32,
    #[tsify(optional)]
    pub index: Option<String>,
    #[tsify(optional)]
    pub length: Option<String>,
    #[tsify(optional)]
    pub array: Option<String>,
    #[tsify(optional)]
    pub expression: Option<String>,
}

/// What the program got away with here, and a judge would refuse.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(type_prefix = "Judge")]
pub(crate) struct Note {
    pub kind: String,
    #[tsify(optional)]
    pub line: Option<u32>,
    #[tsify(optional)]
    pub name: Option<String>,
}

impl Job {
    pub fn plain(input: &str, before: Option<&str>, seconds: f64) -> Self {
        Self { input: input.into(), before: before.map(Into::into), seconds, ..Self::default() }
    }
}
