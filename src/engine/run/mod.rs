//! A run is anything that can be stepped. The board, the page and the exports know runs and nothing more particular.

mod choice;
mod listed;
mod mistake;
mod traced;

use std::borrow::Cow;

use num_bigint::BigUint;
use serde::Serialize;

use crate::engine::code::{Code, Listing};
use crate::engine::puzzle::Puzzle;
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::engine::trace::{Calls, Move, Position, Step, Trace};
pub(crate) use choice::RunChoice;
pub(crate) use listed::{Listed, Lister};
pub(crate) use mistake::{Gallery, Mistake, Mistaken, TooLong};
pub(crate) use traced::{Moment, Variant};

/// What a step of a run is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Happening<E, R> {
    /// A step of one of the puzzle's algorithms, or of a wrong variant of it.
    Algorithm(E),
    /// A step of a learner's program.
    Program(R),
}

pub(crate) type StepOf<P> = Step<Happening<<P as Puzzle>::Event, <P as Stepped>::Recorded>>;

impl<E, R> Happening<E, R> {
    pub fn of_algorithm(&self) -> Option<&E> {
        match self {
            Self::Algorithm(event) => Some(event),
            Self::Program(_) => None,
        }
    }
}

/// All that a run says about one position.
pub(crate) struct Frame<P: Stepped> {
    pub position: Position,
    pub step: StepOf<P>,
    /// Names the step's line of code, for [`Move::Line`].
    pub tag: Cow<'static, str>,
    /// The number of positions inside the step.
    pub inner_count: usize,
    /// The spot that the view follows.
    pub focus: Option<Spot>,
    pub detail: Option<P::Detail>,
    pub contents: P::Contents,
}

/// A run on one puzzle. Every step number that it is given is below its length.
pub(crate) trait Run<P: Stepped> {
    /// At least 1.
    fn length(&self) -> &BigUint;
    /// A position inside a step that has no such inside gives the step itself.
    fn frame(&self, at: &Position) -> Frame<P>;
    /// Up to `count` steps in a row.
    fn steps(&self, from: &BigUint, count: usize) -> Vec<StepOf<P>>;
    /// Where a coarse move ends, unless the run ends first.
    fn jump(&self, from: &BigUint, to: &Move) -> Option<BigUint>;
    /// What the run answers, rightly or not.
    fn answer(&self) -> Option<i64>;
    /// Its program, if it has one: in this language, where it has a choice.
    fn listing(&self, language: Language) -> Option<Listing>;
    /// What that program holds at a position. Large arrays are cut to the part `around` a spot on the board.
    fn code(&self, at: &Position, language: Language, around: Option<Spot>) -> Option<Code>;

    /// The first step at which it goes wrong.
    fn parting(&self) -> Option<&BigUint> {
        None
    }

    /// Its tree, if it makes calls.
    #[cfg(feature = "programs")]
    fn calls(&self) -> Option<Box<dyn Calls + '_>> {
        None
    }

    /// Where a move to a line ends, which may be inside a step.
    fn run_to(&self, from: &Position, tag: &str) -> Option<Position> {
        self.jump(&from.step, &Move::Line(tag.into())).map(Position::from)
    }
}

/// Makes a trace of a learner's moves, as they are written in a link.
pub(crate) type ByHand<P> = fn(&P, &str) -> Trace<<P as Puzzle>::Event>;

/// How a puzzle turns the steps of its own algorithms into frames.
pub(crate) trait Stepped: Puzzle {
    /// What is on the board, whether or not the rules allow it.
    type Contents;
    /// What a step's sentence needs to know beyond its event.
    type Detail: Serialize;
    /// What a wrong variant does differently: `()` if there is no [`Self::GALLERY`].
    type Flaw: Copy + 'static;
    /// A step of a learner's program: `()` if none is recorded on this board.
    type Recorded: Serialize;

    const LISTING: Option<Lister<Self>> = None;
    const GALLERY: Option<Gallery<Self>> = None;
    const BY_HAND: Option<ByHand<Self>> = None;

    /// The number of positions inside a step.
    fn inner_count(&self, _event: &Self::Event) -> usize {
        0
    }
    fn contents(&self, variant: Variant<Self>, moment: &Moment<Self::Event>) -> Self::Contents;
    fn detail(&self, variant: Variant<Self>, moment: &Moment<Self::Event>) -> Self::Detail;
    fn focus(&self, variant: Variant<Self>, moment: &Moment<Self::Event>) -> Option<Spot>;
}
