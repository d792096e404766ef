//! The run of a built-in algorithm or of a known mistake. Both are traces.

use num_bigint::BigUint;

use super::{Frame, Happening, Listed, Run, StepOf, Stepped};
use crate::engine::code::{Code, Listing};
use crate::engine::error::{InputError, bad_option};
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::engine::trace::{Calls, Event, Move, Position, Step, Trace};

/// A step of a trace with its state, and the position inside it.
#[derive(Clone)]
pub(crate) struct Moment<E: Event> {
    pub step: Step<E>,
    pub state: E::State,
    pub inner: Option<usize>,
}

/// The program that a trace follows.
pub(crate) struct Variant<P: Stepped> {
    pub settings: P::Settings,
    pub flaw: Option<P::Flaw>,
}

impl<P: Stepped> Copy for Variant<P> {}

#[expect(clippy::expl_impl_clone_on_copy, reason = "a derive would ask the puzzle itself to be `Copy`")]
impl<P: Stepped> Clone for Variant<P> {
    fn clone(&self) -> Self {
        *self
    }
}

pub(super) struct TracedRun<P: Stepped> {
    puzzle: P,
    variant: Variant<P>,
    trace: Trace<P::Event>,
    parting: Option<BigUint>,
    program: Option<Box<dyn Listed<P>>>,
}

impl<P: Stepped> TracedRun<P> {
    fn new(puzzle: &P, variant: Variant<P>, trace: Trace<P::Event>, parting: Option<BigUint>) -> Self {
        Self { puzzle: puzzle.clone(), variant, trace, parting, program: P::LISTING.map(|listed| listed(variant)) }
    }

    pub fn of_algorithm(puzzle: &P, settings: P::Settings, solution: &P::Solution) -> Result<Self, InputError> {
        Ok(Self::new(puzzle, Variant { settings, flaw: None }, puzzle.trace_with(solution, settings)?, None))
    }

    pub fn of_mistake(puzzle: &P, id: &str) -> Result<Self, InputError> {
        let gallery = P::GALLERY.ok_or_else(|| bad_option("mistake", id, "none"))?;
        let (trace, parting) = (gallery.trace)(puzzle, id)?;
        Ok(Self::new(puzzle, (gallery.variant)(id)?, trace, parting))
    }

    /// It has no program, since the moves may leave a state that none could be in.
    pub fn of_moves(puzzle: &P, settings: P::Settings, moves: &str) -> Result<Self, InputError> {
        let trace = P::BY_HAND.ok_or_else(|| bad_option("moves", moves, "none"))?(puzzle, moves);
        Ok(Self { program: None, ..Self::new(puzzle, Variant { settings, flaw: None }, trace, None) })
    }

    fn moment(&self, at: &Position) -> Moment<P::Event> {
        let (step, state) = self.trace.0.moment(&at.step);
        let inner = at.inner.filter(|&inner| inner < self.puzzle.inner_count(&step.event));
        Moment { step, state, inner }
    }
}

impl<P: Stepped> Run<P> for TracedRun<P> {
    fn length(&self) -> &BigUint {
        self.trace.length()
    }

    fn frame(&self, at: &Position) -> Frame<P> {
        let (puzzle, moment) = (&self.puzzle, self.moment(at));
        Frame {
            position: Position { step: at.step.clone(), inner: moment.inner },
            tag: if moment.inner.is_some() { "walk" } else { moment.step.event.tag() }.into(),
            inner_count: puzzle.inner_count(&moment.step.event),
            focus: puzzle.focus(self.variant, &moment),
            detail: Some(puzzle.detail(self.variant, &moment)),
            contents: puzzle.contents(self.variant, &moment),
            step: moment.step.map(Happening::Algorithm),
        }
    }

    fn steps(&self, from: &BigUint, count: usize) -> Vec<StepOf<P>> {
        self.trace.steps(from, count).into_iter().map(|step| step.map(Happening::Algorithm)).collect()
    }

    fn jump(&self, from: &BigUint, to: &Move) -> Option<BigUint> {
        self.trace.jump(from, to)
    }

    fn answer(&self) -> Option<i64> {
        self.trace.step(&self.trace.last())?.event.answer()
    }

    fn parting(&self) -> Option<&BigUint> {
        self.parting.as_ref()
    }

    #[cfg(feature = "programs")]
    fn calls(&self) -> Option<Box<dyn Calls + '_>> {
        self.trace.0.calls()
    }

    fn run_to(&self, from: &Position, tag: &str) -> Option<Position> {
        let next = |tag: &str| self.trace.jump(&from.step, &Move::Line(tag.into()));
        let inner_stop = |after| self.program.as_ref()?.inner_stop(&self.puzzle, tag, after);
        let Some((outer, first)) = inner_stop(None) else { return next(tag).map(Position::from) };
        let later = Position { step: from.step.clone(), inner: inner_stop(from.inner).map(|stop| stop.1) };
        if self.moment(&later).inner.is_some() {
            return Some(later);
        }
        Some(Position { step: next(outer)?, inner: Some(first) })
    }

    fn listing(&self, language: Language) -> Option<Listing> {
        Some(self.program.as_ref()?.listing(language))
    }

    fn code(&self, at: &Position, language: Language, around: Option<Spot>) -> Option<Code> {
        Some(self.program.as_ref()?.code(&self.puzzle, &self.moment(at), language, around))
    }
}
