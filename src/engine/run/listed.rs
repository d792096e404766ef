//! What a traced run asks for the code half of its frames.

use super::{Moment, Stepped, Variant};
use crate::engine::code::{Code, Listing};
use crate::engine::spot::Spot;
use crate::engine::text::Language;

/// Gives the program of one of a puzzle's algorithms or mistakes.
pub(crate) type Lister<P> = fn(Variant<P>) -> Box<dyn Listed<P>>;

/// One such program. It lasts as long as its run, so it may keep notes from one step to the next.
pub(crate) trait Listed<P: Stepped> {
    /// In Python, if there is none in this language.
    fn listing(&self, language: Language) -> Listing;

    /// What that listing holds at a moment. Large arrays are cut to the part `around` a spot on the board.
    fn code(&self, puzzle: &P, moment: &Moment<P::Event>, language: Language, around: Option<Spot>) -> Code;

    /// For a line that is reached inside a step: the tag of that step, and the line's first position beyond `after`.
    fn inner_stop(&self, _puzzle: &P, _tag: &str, _after: Option<usize>) -> Option<(&'static str, usize)> {
        None
    }
}
