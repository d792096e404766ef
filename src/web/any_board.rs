//! A board of any puzzle, behind one interface.

use std::any::Any;

use wasm_bindgen::JsValue;

use super::convert::{Answer, from_js, to_js};
use super::types::{Doc, Frame, Loaded, RunStep, Solution};
use crate::engine::board::paper::Press;
use crate::engine::board::{Board, Edit, Facts, Look, Overlay, Place, Shown, Sign, SpotInfo};
use crate::engine::code::{Code, Listing};
use crate::engine::error::InputError;
use crate::engine::run::{Run, RunChoice};
use crate::engine::scene::{Layout, Point, Scene, Viewport};
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::engine::trace::{Move, Position};
#[cfg(feature = "programs")]
use crate::engine::tree::{Reveal, Sight};
use crate::puzzles::registry::for_kind;

pub(super) fn open(doc: &Doc) -> Result<Box<dyn AnyBoard>, InputError> {
    for_kind!(doc.kind, P => {
        let (puzzle, settings) = doc.open::<P>()?;
        Ok(Box::new(Board::new(puzzle, settings)))
    })
}

/// What a puzzle plugs in is not here: a caller that needs it casts this down to the puzzle's own board.
pub(super) trait AnyBoard: Any {
    fn kind(&self) -> &'static str;
    fn signs(&self) -> &'static [Sign];
    fn focus(&self) -> Option<Spot>;
    fn facts(&self) -> Facts;
    fn layout(&self) -> Layout;
    fn pack(&self) -> Vec<u8>;

    fn load(&mut self, doc: &Doc, run: RunChoice, place: Place) -> Result<(), InputError>;
    fn solved(&mut self, solution: JsValue, place: Place) -> Answer<()>;
    fn edit(&mut self, edit: &Edit) -> Result<(), InputError>;
    fn preview(&mut self, edit: &Edit) -> Result<(), InputError>;
    fn loaded(&self) -> Answer<Loaded>;

    fn seek(&mut self, place: Place) -> Answer<Option<Frame>>;
    fn jump(&self, from: &Position, to: &Move) -> Option<String>;
    fn steps(&self, from: &Position, count: usize) -> Answer<Vec<RunStep>>;
    fn listing(&self, language: Language) -> Option<Listing>;
    fn code(&self, language: Language, around: Option<Spot>) -> Option<Code>;
    fn describe(&self, spot: Spot) -> Option<SpotInfo>;
    fn csv(&self, row: usize) -> String;

    fn centre(&self, spot: Spot) -> Point;
    fn hit(&self, view: Viewport, point: Point, nearest: bool) -> Option<Spot>;
    fn scene(&self, view: Viewport, overlay: &Overlay, look: &Look) -> Scene;
    #[cfg(feature = "programs")]
    fn press(&self) -> Press;
    #[cfg(feature = "programs")]
    fn sight(&self, reveal: Reveal) -> Option<Sight<'_>>;
}

impl<P: Shown> AnyBoard for Board<P> {
    fn kind(&self) -> &'static str {
        P::KIND
    }

    fn signs(&self) -> &'static [Sign] {
        P::SIGNS
    }

    fn focus(&self) -> Option<Spot> {
        self.frame.as_ref()?.focus
    }

    fn facts(&self) -> Facts {
        self.puzzle.facts()
    }

    fn layout(&self) -> Layout {
        self.puzzle.layout()
    }

    fn pack(&self) -> Vec<u8> {
        self.puzzle.pack()
    }

    fn load(&mut self, doc: &Doc, run: RunChoice, place: Place) -> Result<(), InputError> {
        let (puzzle, settings) = doc.open::<P>()?;
        self.load(puzzle, settings, run, place);
        Ok(())
    }

    fn solved(&mut self, solution: JsValue, place: Place) -> Answer<()> {
        self.solved(from_js(solution)?, place);
        Ok(())
    }

    fn edit(&mut self, edit: &Edit) -> Result<(), InputError> {
        self.edit(edit)
    }

    fn preview(&mut self, edit: &Edit) -> Result<(), InputError> {
        self.preview(edit)
    }

    fn loaded(&self) -> Answer<Loaded> {
        let run = self.run.as_deref();
        Ok(Loaded {
            facts: self.puzzle.facts(),
            solution: self.solution.as_ref().map(to_js).transpose()?.map(Solution),
            length: run.map(|run| run.length().to_string()),
            error: self.refusal.clone().map_or(JsValue::UNDEFINED, JsValue::from),
            parting: run.and_then(|run| run.parting()).map(ToString::to_string),
            run_answer: run.and_then(Run::answer).map(|answer| answer as f64),
            frame: self.frame.as_ref().map(Frame::of).transpose()?,
        })
    }

    fn seek(&mut self, place: Place) -> Answer<Option<Frame>> {
        self.seek(place);
        self.frame.as_ref().map(Frame::of).transpose()
    }

    fn jump(&self, from: &Position, to: &Move) -> Option<String> {
        let run = self.run_with(&from.step)?;
        let end = if let Move::Line(tag) = to { run.run_to(from, tag)? } else { run.jump(&from.step, to)?.into() };
        Some(end.to_string())
    }

    fn steps(&self, from: &Position, count: usize) -> Answer<Vec<RunStep>> {
        let steps = self.run_with(&from.step).map(|run| run.steps(&from.step, count));
        steps.into_iter().flatten().map(|step| to_js(&step).map(RunStep)).collect()
    }

    fn listing(&self, language: Language) -> Option<Listing> {
        self.listing(language)
    }

    fn code(&self, language: Language, around: Option<Spot>) -> Option<Code> {
        self.code(language, around)
    }

    fn describe(&self, spot: Spot) -> Option<SpotInfo> {
        self.holds(spot).then(|| self.puzzle.describe(spot, self.contents()))
    }

    fn csv(&self, row: usize) -> String {
        self.puzzle.csv(row, self.contents())
    }

    fn centre(&self, spot: Spot) -> Point {
        P::centre(spot)
    }

    fn hit(&self, view: Viewport, point: Point, nearest: bool) -> Option<Spot> {
        self.hit(view, point, nearest)
    }

    fn scene(&self, view: Viewport, overlay: &Overlay, look: &Look) -> Scene {
        self.scene(view, overlay, look)
    }

    #[cfg(feature = "programs")]
    fn press(&self) -> Press {
        Press::of(self)
    }

    #[cfg(feature = "programs")]
    fn sight(&self, reveal: Reveal) -> Option<Sight<'_>> {
        self.sight(reveal)
    }
}
