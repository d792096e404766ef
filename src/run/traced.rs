//! The run of a built-in algorithm or of a known mistake. Both are traces.

use num_bigint::BigUint;

use super::{Frame, Happening, Run, Stepped};
use crate::code::{Code, Listing};
use crate::error::InputError;
use crate::judge::{Judged, Mistake};
use crate::puzzle::Options;
use crate::spot::Spot;
use crate::text::Language;
use crate::trace::{Calls, Event, Move, Position, Step, Trace};

/// A step of a trace with its state, and the position inside it.
#[derive(Clone)]
pub(crate) struct Moment<E: Event> {
    pub step: Step<E>,
    pub state: E::State,
    pub inner: Option<usize>,
}

/// The program that a trace follows.
pub(crate) struct Variant<P: Judged> {
    pub settings: P::Settings,
    pub mistake: Option<&'static Mistake<P::Flaw>>,
}

impl<P: Judged> Variant<P> {
    /// A mistake keeps to the contest's rules.
    pub fn of_mistake(mistake: &'static Mistake<P::Flaw>) -> Result<Self, InputError> {
        let settings = P::settings(&Options { algorithm: Some(mistake.algorithm.into()), ..Options::default() })?;
        Ok(Self { settings, mistake: Some(mistake) })
    }
}

impl<P: Judged> Copy for Variant<P> {}

#[expect(clippy::expl_impl_clone_on_copy, reason = "a derive would ask the puzzle itself to be `Copy`")]
impl<P: Judged> Clone for Variant<P> {
    fn clone(&self) -> Self {
        *self
    }
}

pub(super) struct TracedRun<P: Stepped> {
    puzzle: P,
    variant: Variant<P>,
    trace: Trace<P::Event>,
    parting: Option<BigUint>,
    notes: P::Notes,
}

impl<P: Stepped> TracedRun<P> {
    pub fn of_algorithm(puzzle: &P, settings: P::Settings, solution: &P::Solution) -> Result<Self, InputError> {
        let trace = puzzle.trace_with(solution, settings)?;
        Ok(Self {
            puzzle: puzzle.clone(),
            variant: Variant { settings, mistake: None },
            trace,
            parting: None,
            notes: P::Notes::default(),
        })
    }

    pub fn of_mistake(puzzle: &P, id: &str) -> Result<Self, InputError> {
        let (trace, parting) = puzzle.mistake_trace(id)?;
        let mistake = P::MISTAKES.iter().find(|mistake| mistake.id == id).expect("it has a trace");
        Ok(Self {
            puzzle: puzzle.clone(),
            variant: Variant::of_mistake(mistake)?,
            trace,
            parting,
            notes: P::Notes::default(),
        })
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

    fn steps(&self, from: &BigUint, count: usize) -> Vec<Step<Happening<P::Event>>> {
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
        let Some((outer, first)) = self.puzzle.inner_stop(tag, None) else { return next(tag).map(Position::from) };
        let later =
            Position { step: from.step.clone(), inner: self.puzzle.inner_stop(tag, from.inner).map(|stop| stop.1) };
        if self.moment(&later).inner.is_some() {
            return Some(later);
        }
        Some(Position { step: next(outer)?, inner: Some(first) })
    }

    fn listing(&self, language: Language) -> Listing {
        P::listing(self.variant, language)
    }

    fn code(&self, at: &Position, language: Language, around: Option<Spot>) -> Code {
        self.puzzle.code(self.variant, &self.moment(at), language, around, &self.notes)
    }
}
