//! A question about the next step of a run, with its right answer.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::board::Shown;
use crate::engine::spot::Spot;

/// A step that could be asked about, and what is on screen just before it.
pub(crate) struct Coming<'a, P: Shown> {
    pub event: &'a P::Event,
    pub shown: &'a P::Event,
    /// The board at the step that is shown. It costs a seek.
    pub contents: &'a dyn Fn() -> P::Contents,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ask {
    NextSlot,
    Combination,
    RungsTouch,
    GetsHome,
    Destination,
    Bound,
    Cycles,
    Feeds,
    Counts,
    NextCell,
    Ways,
    Returns,
    MemoHit,
}

/// An answer to a question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reply {
    Spots(Vec<Spot>),
    Numbers(Vec<u32>),
    Yes(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each holds or not, whatever the others do")]
pub(crate) struct Question {
    pub ask: Ask,
    /// The right one.
    pub reply: Reply,
    pub about: Option<Spot>,
    /// The spots from which the answer is worked out. A large board cannot show what they hold.
    pub given: Vec<Spot>,
    /// What the answer is taken modulo, on a puzzle so large that this can matter.
    pub modulus: Option<u32>,
    /// The direction of the call that is asked about.
    pub arrow: Option<&'static str>,
    pub token: Option<usize>,
    /// Where that token ends.
    pub line: Option<usize>,
    /// The board must be concealed while this is asked.
    pub conceal: bool,
    /// And once it is answered, as its step would draw the answer to the next question.
    pub conceal_after: bool,
    /// The step need not draw that token's route, so the verdict does.
    pub retrace: bool,
    /// The sentence of the step before would answer other questions on a sheet, and the picture says enough.
    pub uncaptioned: bool,
}

impl Question {
    pub fn new(ask: Ask, reply: Reply) -> Self {
        Self {
            ask,
            reply,
            about: None,
            given: Vec::new(),
            modulus: None,
            arrow: None,
            token: None,
            line: None,
            conceal: false,
            conceal_after: false,
            retrace: false,
            uncaptioned: false,
        }
    }

    pub fn number(ask: Ask, number: usize) -> Self {
        Self::new(ask, Reply::Numbers(vec![number as u32]))
    }
}
