//! What a traced run asks of a puzzle for the code half of its frames.

use super::{Moment, Variant};
use crate::code::{Code, Listing};
use crate::judge::Judged;
use crate::spot::Spot;
use crate::text::Language;

/// A puzzle with a program for each of its algorithms and mistakes.
pub(crate) trait Listed: Judged {
    /// What is worth keeping from one step to the next.
    type Notes: Default;

    /// In Python, if there is none in this language.
    fn listing(variant: Variant<Self>, language: Language) -> Listing;

    /// What that listing holds at a moment. Large arrays are cut to the part `around` a spot on the board.
    fn code(
        &self,
        variant: Variant<Self>,
        moment: &Moment<Self::Event>,
        language: Language,
        around: Option<Spot>,
        notes: &Self::Notes,
    ) -> Code;

    /// For a line that is reached inside a step: the tag of that step, and the line's first position beyond `after`.
    fn inner_stop(&self, _tag: &str, _after: Option<usize>) -> Option<(&'static str, usize)> {
        None
    }
}
