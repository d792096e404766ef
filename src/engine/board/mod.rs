//! A board: one puzzle as it is drawn, with its run and a place in that. Data flows one way, from the puzzle to a scene.

mod axes;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod drawing_tests;
pub(crate) mod paper;
mod place;
mod shown;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
mod types;

use std::cell::OnceCell;

use num_bigint::BigUint;

use crate::engine::code::{Code, Listing};
use crate::engine::error::InputError;
use crate::engine::run::{Frame, Run, RunChoice};
use crate::engine::scene::{Point, Scene, Theme, Viewport};
use crate::engine::spot::Spot;
use crate::engine::text::Language;
pub(crate) use axes::{Axes, number_width};
pub(crate) use place::Place;
use place::Standing;
pub(crate) use shown::{Picture, Shown, Sign};
pub(crate) use types::*;

pub(crate) struct Board<P: Shown> {
    pub puzzle: P,
    pub settings: P::Settings,
    choice: RunChoice,
    /// Absent while the puzzle is too hard for one frame.
    pub solution: Option<P::Solution>,
    pub run: Option<Box<dyn Run<P>>>,
    /// Why there is no run, though the solution stands.
    pub refusal: Option<InputError>,
    pub frame: Option<Frame<P>>,
    /// The place last asked for, which outlives a run that could not be opened.
    wanted: Place,
    drag: Option<Drag<P>>,
    heat: OnceCell<Vec<u8>>,
}

/// The board as it was when a drag began. Each move is applied to it afresh.
struct Drag<P: Shown> {
    puzzle: P,
    solution: Option<P::Solution>,
    standing: Standing,
}

impl<P: Shown> Board<P> {
    /// The bare puzzle. Nothing is solved until the first `load`.
    pub fn new(puzzle: P, settings: P::Settings) -> Self {
        Self {
            puzzle,
            settings,
            choice: RunChoice::default(),
            solution: None,
            run: None,
            refusal: None,
            frame: None,
            wanted: Place::default(),
            drag: None,
            heat: OnceCell::new(),
        }
    }

    /// The run of the algorithm that the settings name, at a place.
    pub fn running(puzzle: P, settings: P::Settings, place: Place) -> Self {
        let mut board = Self::new(puzzle.clone(), settings);
        board.load(puzzle, settings, RunChoice::Algorithm, place);
        board
    }

    /// Shows a run on a puzzle, and ends any drag. Whatever still holds is kept.
    pub fn load(&mut self, puzzle: P, settings: P::Settings, choice: RunChoice, place: Place) {
        let same_settings = self.settings == settings || choice == RunChoice::Recording;
        let same_run = self.puzzle == puzzle && same_settings && self.choice == choice;
        let same_budget = P::options(settings).budget == P::options(self.settings).budget;
        let known = self.solution_of(&puzzle).filter(|_| same_budget);
        self.drag = None;
        if !same_run || self.run.is_none() {
            (self.settings, self.choice) = (settings, choice);
            self.replace(puzzle, known);
            self.open();
        }
        self.seek(place);
    }

    /// Shows the run of a learner's program on this board's puzzle.
    pub fn load_recording(&mut self, run: Box<dyn Run<P>>, place: Place) {
        self.load(self.puzzle.clone(), self.settings, RunChoice::Recording, Place::default());
        self.run = Some(run);
        self.seek(place);
    }

    /// Takes a solution that was found elsewhere.
    pub fn solved(&mut self, solution: P::Solution, place: Place) {
        self.solution = Some(solution);
        self.open();
        self.seek(place);
    }

    /// Changes the puzzle, and ends any drag. A refused edit changes nothing.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), InputError> {
        let (edited, standing) = (self.undragged().edited(edit)?, self.standing());
        self.load(edited, self.settings, self.choice.clone(), standing.place.clone());
        self.keep(&standing);
        Ok(())
    }

    /// Shows a drag that is under way, with its run only if that can keep up.
    pub fn preview(&mut self, edit: &Edit) -> Result<(), InputError> {
        let (edited, standing) = (self.undragged().edited(edit)?, self.standing());
        if self.drag.is_none() {
            let (puzzle, solution) = (self.puzzle.clone(), self.solution.clone());
            self.drag = Some(Drag { puzzle, solution, standing: standing.clone() });
        }
        let known = self.solution_of(&edited);
        self.replace(edited, known);
        if self.choice.opens_quickly() && self.puzzle.traces_quickly(self.settings) {
            self.open();
        }
        self.seek(standing.place.clone());
        self.keep(&standing);
        Ok(())
    }

    /// Goes to the place, or to the nearest one that exists.
    pub fn seek(&mut self, place: Place) {
        self.frame = self.run.as_ref().map(|run| run.frame(&place.within(run.length())));
        self.wanted = place;
    }

    /// The run, if it has this step.
    pub fn run_with(&self, step: &BigUint) -> Option<&dyn Run<P>> {
        self.run.as_deref().filter(|run| step < run.length())
    }

    pub fn listing(&self, language: Language) -> Option<Listing> {
        self.run.as_ref().map_or_else(|| self.choice.listing::<P>(self.settings, language), |run| run.listing(language))
    }

    /// What the listing holds at this frame. Large arrays are cut to the part `around` a spot, or around the focus.
    pub fn code(&self, language: Language, around: Option<Spot>) -> Option<Code> {
        let (run, frame) = self.run.as_ref().zip(self.frame.as_ref())?;
        let around = around.into_iter().chain(frame.focus).find(|&spot| self.holds(spot));
        run.code(&frame.position, language, around)
    }

    fn undragged(&self) -> &P {
        self.drag.as_ref().map_or(&self.puzzle, |drag| &drag.puzzle)
    }

    fn solution_of(&self, puzzle: &P) -> Option<P::Solution> {
        let before = self.drag.iter().map(|drag| (&drag.puzzle, &drag.solution));
        before.chain([(&self.puzzle, &self.solution)]).find_map(|(its, known)| known.clone().filter(|_| its == puzzle))
    }

    fn replace(&mut self, puzzle: P, known: Option<P::Solution>) {
        (self.run, self.refusal, self.frame) = (None, None, None);
        self.solution = known.or_else(|| puzzle.quick_solution(self.settings));
        (self.puzzle, self.heat) = (puzzle, OnceCell::new());
    }

    fn open(&mut self) {
        if self.choice == RunChoice::Recording {
            return;
        }
        // The old run goes first, since two large ones would double the memory.
        (self.run, self.refusal, self.frame) = (None, None, None);
        match self.solution.as_ref().map(|solution| self.choice.open(&self.puzzle, self.settings, solution)) {
            Some(Ok(run)) => self.run = Some(run),
            Some(Err(refusal)) => self.refusal = Some(refusal),
            None => {}
        }
    }

    fn length(&self) -> Option<&BigUint> {
        self.run.as_ref().map(|run| run.length())
    }

    fn standing(&self) -> Standing {
        self.drag.as_ref().map_or_else(|| Standing::of(&self.wanted, self.length()), |drag| drag.standing.clone())
    }

    fn keep(&mut self, standing: &Standing) {
        if !standing.holds_for(self.length()) {
            self.seek(Place::default());
        }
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

    pub fn contents(&self) -> Option<&P::Contents> {
        self.frame.as_ref().map(|frame| &frame.contents)
    }

    pub fn scene(&self, view: Viewport, overlay: &Overlay, look: &Look) -> Scene {
        // The page may still be pointing at a spot that an edit has just taken away.
        let look = Look {
            hover: look.hover.filter(|&spot| self.holds(spot)),
            cursor: look.cursor.filter(|&spot| self.holds(spot)),
            marks: look.marks.iter().copied().filter(|&spot| self.holds(spot)).collect(),
            ..*look
        };
        let mut scene = Scene::new(view, if look.dark { &Theme::DARK } else { &Theme::LIGHT });
        let frame = self.frame.as_ref().filter(|_| overlay.kind == OverlayKind::None);
        let (contents, focus) = (frame.map(|frame| &frame.contents), frame.and_then(|frame| frame.focus));
        let picture = Picture { contents, focus, overlay, look: &look, heat: &self.heat };
        self.puzzle.draw(&picture, &mut scene);
        scene
    }
}
