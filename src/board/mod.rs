//! A board: one puzzle, its trace and a position in it. Data flows one way, from the puzzle to a scene.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod types;

use std::cell::OnceCell;

use num_bigint::BigUint;
use serde::Serialize;

use crate::error::InputError;
use crate::puzzle::Puzzle;
use crate::scene::{Layout, Point, Scene, Theme, Viewport};
use crate::spot::Spot;
use crate::trace::{Event, Position, Step, Trace};
pub(crate) use types::*;

/// How far ahead a quiz looks for a step to ask about.
const QUIZ_REACH: usize = 8000;

/// A step with its state, and the position inside it.
pub(crate) struct Moment<E: Event> {
    pub step: Step<E>,
    pub state: E::State,
    pub inner: Option<usize>,
}

/// All that a picture depends on, apart from the puzzle and the view.
pub(crate) struct Picture<'a, P: Shown> {
    pub settings: P::Settings,
    pub moment: Option<&'a Moment<P::Event>>,
    pub overlay: &'a Overlay,
    pub look: &'a Look,
    /// A shade for each cell, which a puzzle may fill in when it first needs them.
    pub heat: &'a OnceCell<Vec<u8>>,
}

/// What the page asks of a puzzle.
pub(crate) trait Shown: Puzzle {
    /// What a step's sentence needs to know beyond its event.
    type Detail: Serialize;

    fn facts(&self) -> Facts;
    fn edited(&self, edit: &Edit) -> Result<Self, InputError>;
    /// Whether a trace can be rebuilt on every move of a drag.
    fn traces_quickly(&self, settings: Self::Settings) -> bool;

    fn layout(&self) -> Layout;
    /// In the board's units.
    fn centre(spot: Spot) -> Point;
    fn draw(&self, picture: &Picture<Self>, scene: &mut Scene);

    /// The number of positions inside a step.
    fn inner_count(&self, event: &Self::Event) -> usize;
    fn detail(&self, moment: &Moment<Self::Event>) -> Self::Detail;
    /// The spot that the view follows.
    fn focus(&self, moment: &Moment<Self::Event>) -> Option<Spot>;
    fn describe(&self, spot: Spot, moment: Option<&Moment<Self::Event>>) -> SpotInfo;
    fn arrays(
        &self,
        settings: Self::Settings,
        moment: Option<&Moment<Self::Event>>,
        around: Option<Spot>,
    ) -> Vec<ArrayView>;

    /// One row of the table as CSV, counted from 0. The first comes with the column names.
    fn csv(&self, row: usize, moment: Option<&Moment<Self::Event>>) -> String;

    /// `turn` counts the questions so far, so that their kinds can take turns.
    fn question(settings: Self::Settings, event: &Self::Event, turn: usize) -> Option<Question>;
    fn challenge(&self, seed: u32, moves: &[Spot]) -> Result<Challenge, InputError>;
    /// Work against size, on a family of hard puzzles up to the contest's limit.
    fn growth(settings: Self::Settings) -> Result<Vec<Growth>, InputError>;
}

pub(crate) struct Board<P: Shown> {
    pub puzzle: P,
    pub settings: P::Settings,
    pub trace: Option<Trace<P::Event>>,
    pub moment: Option<Moment<P::Event>>,
    heat: OnceCell<Vec<u8>>,
}

impl<P: Shown> Board<P> {
    pub fn new(puzzle: P, settings: P::Settings) -> Self {
        Self { puzzle, settings, trace: None, moment: None, heat: OnceCell::new() }
    }

    pub fn start(&mut self, solution: &P::Solution) -> Result<&Trace<P::Event>, InputError> {
        (self.trace, self.moment) = (None, None);
        Ok(self.trace.insert(self.puzzle.trace_with(solution, self.settings)?))
    }

    /// Goes to the position, or to the nearest one that exists, and returns that.
    pub fn seek(&mut self, position: &Position) -> Option<Position> {
        let trace = self.trace.as_ref()?;
        let at = position.step.clone().min(trace.last());
        let (step, state) = trace.0.moment(&at);
        let inner = position.inner.filter(|&inner| inner < self.puzzle.inner_count(&step.event));
        self.moment = Some(Moment { step, state, inner });
        Some(Position { step: at, inner })
    }

    /// The spot at a point on the screen. With `nearest`, a point off the board gives the closest spot.
    pub fn hit(&self, view: Viewport, point: Point, nearest: bool) -> Option<Spot> {
        let Facts { first_spot: first, last_spot: last, .. } = self.puzzle.facts();
        let offset = view.to_board(point) - P::centre(first) + Point::new(0.5, 0.5);
        let spot = Spot::new(first.row + offset.y.min(1e6) as usize, first.column + offset.x.min(1e6) as usize);
        let inside = Spot::new(spot.row.min(last.row), spot.column.min(last.column));
        (nearest || (inside == spot && offset.x >= 0.0 && offset.y >= 0.0)).then_some(inside)
    }

    pub fn holds(&self, spot: Spot) -> bool {
        let Facts { first_spot: first, last_spot: last, .. } = self.puzzle.facts();
        (first.row..=last.row).contains(&spot.row) && (first.column..=last.column).contains(&spot.column)
    }

    pub fn scene(&self, view: Viewport, overlay: &Overlay, look: &Look) -> Scene {
        // The page may still be pointing at a spot that an edit has just taken away.
        let on_board = |spots: &[Spot]| spots.iter().copied().filter(|&spot| self.holds(spot)).collect();
        let look = Look {
            hover: look.hover.filter(|&spot| self.holds(spot)),
            cursor: look.cursor.filter(|&spot| self.holds(spot)),
            marks: on_board(&look.marks),
            ..*look
        };
        let mut scene = Scene::new(view, if look.dark { &Theme::DARK } else { &Theme::LIGHT });
        let moment = self.moment.as_ref().filter(|_| overlay.kind == OverlayKind::None);
        self.puzzle
            .draw(&Picture { settings: self.settings, moment, overlay, look: &look, heat: &self.heat }, &mut scene);
        scene
    }

    /// The first question about a step after `from`, and that step's number.
    pub fn question(&self, from: &BigUint, turn: usize) -> Option<(BigUint, Question)> {
        let trace = self.trace.as_ref()?;
        let mut next = from + 1u8;
        for count in [16, QUIZ_REACH] {
            for step in trace.steps(&next, count) {
                if let Some(question) = P::question(self.settings, &step.event, turn) {
                    return Some((next, question));
                }
                next += 1u8;
            }
        }
        None
    }
}
