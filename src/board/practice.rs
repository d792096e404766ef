//! Quiz questions, challenges and growth curves.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use super::{Board, Shown, Size};
use crate::error::InputError;
use crate::spot::Spot;
use crate::trace::decimal;

/// How far ahead a quiz looks for a step to ask about.
const QUIZ_REACH: usize = 8000;

/// What the activities ask of a puzzle.
pub(crate) trait Practised: Shown {
    /// `turn` counts the questions so far, so that their kinds can take turns.
    fn question(settings: Self::Settings, event: &Self::Event, turn: usize) -> Option<Question>;
    fn challenge(&self, seed: u32, moves: &[Spot]) -> Result<Challenge, InputError>;
    /// Work against size, on a family of hard puzzles up to the contest's limit.
    fn growth(settings: Self::Settings) -> Result<Vec<Growth>, InputError>;
}

impl<P: Practised> Board<P> {
    /// The first question about a step after `from`.
    pub fn question(&self, from: &BigUint, turn: usize) -> Option<Asked> {
        let mut next = from + 1u8;
        for count in [16, QUIZ_REACH] {
            for step in self.run_with(&next)?.steps(&next, count) {
                if let Some(question) =
                    step.event.of_algorithm().and_then(|event| P::question(self.settings, event, turn))
                {
                    return Some(Asked { step: next, question });
                }
                next += 1u8;
            }
        }
        None
    }
}

/// A question, and the number of the step that answers it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Asked {
    #[serde(serialize_with = "decimal")]
    #[tsify(type = "string")]
    pub step: BigUint,
    #[serde(flatten)]
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ask {
    NextSlot,
    CheckPasses,
    RungsTouch,
    Destination,
    Bound,
    Feeds,
    Counts,
    NextCell,
    Returns,
    MemoHit,
}

/// The right answer to a question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reply {
    Spots(Vec<Spot>),
    Numbers(Vec<u32>),
    Yes(bool),
}

/// A question about a step, to be asked on the step before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Question {
    pub ask: Ask,
    pub about: Option<Spot>,
    pub token: Option<usize>,
    pub reply: Reply,
}

/// How an attempt at a challenge stands. The numbers are rungs for a ladder, and routes for a city.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Challenge {
    /// The user's moves, less those that the rules forbid.
    pub moves: Vec<Spot>,
    /// Absent if this puzzle makes no challenge.
    pub target: Option<String>,
    pub current: String,
    pub solved: bool,
    /// A spot to play, or to take back if it has been played.
    pub hint: Option<Spot>,
}

/// The work of an algorithm on one puzzle of a family.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Growth {
    pub size: Size,
    pub work: String,
}
