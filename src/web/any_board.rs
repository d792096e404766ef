//! A board of any puzzle, behind one interface.

use wasm_bindgen::JsValue;

use super::convert::{Answer, from_js};
use super::types::{Doc, Exported, Frame, Loaded, RunStep};
use crate::board::paper::Press;
use crate::board::{Asked, Board, Edit, Facts, Look, Overlay, Place, SpotInfo};
use crate::code::{Code, Listing};
use crate::error::InputError;
use crate::registry::{Kind, for_kind};
use crate::run::{Run, RunChoice};
use crate::scene::{Layout, Point, Scene, Viewport};
use crate::spot::Spot;
use crate::text::Language;
use crate::trace::{Move, Position};
#[cfg(feature = "programs")]
use crate::tree::{Reveal, Sight};

pub(super) fn open(doc: &Doc) -> Result<Box<dyn AnyBoard>, InputError> {
    for_kind!(doc.kind, P => {
        let (puzzle, settings) = doc.open::<P>()?;
        Ok(Box::new(Board::new(puzzle, settings)))
    })
}

pub(super) trait AnyBoard {
    fn kind(&self) -> Kind;
    fn facts(&self) -> Facts;
    fn layout(&self) -> Layout;
    fn pack(&self) -> Vec<u8>;

    fn load(&mut self, doc: &Doc, run: RunChoice, place: Place) -> Result<(), InputError>;
    fn solved(&mut self, solution: JsValue, place: Place) -> Answer<()>;
    fn edit(&mut self, edit: &Edit) -> Result<(), InputError>;
    fn preview(&mut self, edit: &Edit) -> Result<(), InputError>;
    fn loaded(&self) -> Loaded;

    fn seek(&mut self, place: Place) -> Option<Frame>;
    fn jump(&self, from: &Position, to: &Move) -> Option<String>;
    fn steps(&self, from: &Position, count: usize) -> Vec<RunStep>;
    fn question(&self, from: &Position, seed: usize) -> Option<Asked>;
    fn listing(&self, language: Language) -> Listing;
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

impl<P: Exported> AnyBoard for Board<P> {
    fn kind(&self) -> Kind {
        P::EXPORTED_AS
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

    fn loaded(&self) -> Loaded {
        let run = self.run.as_deref();
        Loaded {
            facts: self.puzzle.facts(),
            solution: self.solution.clone().map(P::SOLUTION),
            length: run.map(|run| run.length().to_string()),
            error: self.refusal.clone().map_or(JsValue::UNDEFINED, JsValue::from),
            parting: run.and_then(|run| run.parting()).map(ToString::to_string),
            run_answer: run.and_then(Run::answer).map(|answer| answer as f64),
            frame: self.frame.as_ref().map(Frame::of),
        }
    }

    fn seek(&mut self, place: Place) -> Option<Frame> {
        self.seek(place);
        self.frame.as_ref().map(Frame::of)
    }

    fn jump(&self, from: &Position, to: &Move) -> Option<String> {
        let run = self.run_with(&from.step)?;
        let end = if let Move::Line(tag) = to { run.run_to(from, tag)? } else { run.jump(&from.step, to)?.into() };
        Some(end.to_string())
    }

    fn steps(&self, from: &Position, count: usize) -> Vec<RunStep> {
        let steps = self.run_with(&from.step).map(|run| run.steps(&from.step, count));
        steps.into_iter().flatten().map(RunStep::of::<P>).collect()
    }

    fn question(&self, from: &Position, seed: usize) -> Option<Asked> {
        self.question(&from.step, seed)
    }

    fn listing(&self, language: Language) -> Listing {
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
