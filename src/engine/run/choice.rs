//! The kinds of run, and how each is opened.

use serde::Deserialize;
use tsify::Tsify;

use super::traced::TracedRun;
use super::{Run, Stepped, Variant};
use crate::engine::code::Listing;
use crate::engine::error::InputError;
use crate::engine::text::Language;

/// Which run a board steps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RunChoice {
    /// The algorithm that the options name.
    #[default]
    Algorithm,
    /// A mistake of the gallery, by its id. It keeps to the contest's rules, whatever the options say.
    Mistake(String),
    /// The algorithm, with a learner making these moves in its place.
    Moves(String),
    /// A learner's program. Its run is handed to a board, and lasts as long as the puzzle stays the same.
    Recording,
}

impl RunChoice {
    pub fn open<P: Stepped>(
        &self,
        puzzle: &P,
        settings: P::Settings,
        solution: &P::Solution,
    ) -> Result<Box<dyn Run<P>>, InputError> {
        Ok(match self {
            Self::Algorithm | Self::Recording => Box::new(TracedRun::of_algorithm(puzzle, settings, solution)?),
            Self::Moves(moves) => Box::new(TracedRun::of_moves(puzzle, settings, moves)?),
            Self::Mistake(id) => Box::new(TracedRun::of_mistake(puzzle, id)?),
        })
    }

    /// The program that it would step, for a board whose run is not open.
    pub fn listing<P: Stepped>(&self, settings: P::Settings, language: Language) -> Option<Listing> {
        let own = match (self, P::GALLERY) {
            (Self::Mistake(id), Some(gallery)) => (gallery.variant)(id).ok(),
            _ => None,
        };
        Some(P::LISTING?(own.unwrap_or(Variant { settings, flaw: None })).listing(language))
    }

    /// Whether it opens as fast as the puzzle's own trace, so that it may follow a drag.
    pub fn opens_quickly(&self) -> bool {
        *self == Self::Algorithm
    }
}
