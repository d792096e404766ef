//! The board as the page drives it. A position is written `1204`, `1204.7` or, where a board is sent there, `end`.

use std::any::Any;
use std::cell::Cell;

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::any_board::{self, AnyBoard};
use super::convert::{Answer, all_to_ts, from_ts, to_ts};
use super::painter;
use super::types::{Doc, Edited, Frame, Loaded, RunStep, Solution};
use crate::engine::board::{Board, Edit, Facts, Look, Overlay, SpotInfo};
use crate::engine::code::{Code, Listing};
use crate::engine::run::RunChoice;
use crate::engine::scene::{Point, Rect, Viewport};
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::engine::trace::{Move, Position};
use crate::puzzles::registry::{Kind, for_kind};
use crate::teaching::quiz::Asked;

/// Handing a thousand calls to JavaScript would take a whole frame.
const USUAL_CALLS: usize = 40;

#[wasm_bindgen]
pub struct BoardHandle {
    pub(super) board: Box<dyn AnyBoard>,
    view: Viewport,
    pub(super) overlay: Overlay,
    /// Of the scene that was last painted.
    floating: Cell<Option<Rect>>,
}

impl BoardHandle {
    /// The view stays if the size does.
    fn loaded(&mut self) -> Answer<Loaded> {
        self.view = self.view.showing(self.board.layout());
        self.board.loaded()
    }
}

#[wasm_bindgen]
impl BoardHandle {
    /// The bare puzzle. It has no run until `load`.
    #[wasm_bindgen(constructor)]
    pub fn new(doc: Ts<Doc>) -> Answer<Self> {
        let board = any_board::open(&from_ts(doc)?)?;
        Ok(Self {
            view: Viewport::figure(board.layout()),
            board,
            overlay: Overlay::default(),
            floating: Cell::default(),
        })
    }

    /// Shows a run on a puzzle, and ends any drag. The solution is kept if the puzzle and the budget are unchanged.
    pub fn load(&mut self, doc: Ts<Doc>, run: Ts<RunChoice>, position: &str) -> Answer<Ts<Loaded>> {
        let (doc, run, place) = (from_ts(doc)?, from_ts(run)?, position.parse()?);
        if doc.kind.name() != self.board.kind() {
            self.board = any_board::open(&doc)?;
        }
        self.board.load(&doc, run, place)?;
        to_ts(&self.loaded()?)
    }

    /// Shows the run of a learner's program, if the session has one, on the puzzle of its report's `shown`.
    #[cfg(feature = "programs")]
    #[wasm_bindgen(js_name = loadRecording)]
    pub fn load_recording(
        &mut self,
        session: &super::debug::DebugSession,
        source: &str,
        language: Ts<Language>,
        position: &str,
    ) -> Answer<Option<Ts<Loaded>>> {
        let Some(board) = session.board(source, from_ts(language)?, position.parse()?)? else { return Ok(None) };
        self.board = board;
        to_ts(&self.loaded()?).map(Some)
    }

    /// Goes on with what `solve` found for the loaded puzzle.
    pub fn solved(&mut self, solution: Ts<Solution>, position: &str) -> Answer<Ts<Loaded>> {
        self.board.solved(solution.into(), position.parse()?)?;
        to_ts(&self.loaded()?)
    }

    /// Changes the puzzle as it was before any drag. A finished run stays finished, and any other step is kept while
    /// the run keeps its length. A refused edit throws, and changes nothing.
    pub fn edit(&mut self, edit: Ts<Edit>) -> Answer<Ts<Edited>> {
        self.board.edit(&from_ts(edit)?)?;
        to_ts(&Edited { loaded: self.loaded()?, puzzle: self.board.pack()[..].into() })
    }

    /// Shows a drag that is under way, until the next `edit` or `load`. It has no run if that could not keep up.
    pub fn preview(&mut self, edit: Ts<Edit>) -> Answer<Ts<Loaded>> {
        self.board.preview(&from_ts(edit)?)?;
        to_ts(&self.loaded()?)
    }

    pub fn facts(&self) -> Answer<Ts<Facts>> {
        to_ts(&self.board.facts())
    }

    /// Goes to the nearest position that exists. With `follow`, the view brings the frame's focus in sight.
    pub fn seek(&mut self, position: &str, follow: bool) -> Answer<Option<Ts<Frame>>> {
        let frame = self.board.seek(position.parse()?)?;
        if let Some(focus) = self.board.focus().filter(|_| follow) {
            self.view = self.view.revealing(self.board.centre(focus));
        }
        frame.as_ref().map(to_ts).transpose()
    }

    pub fn jump(&self, from: &str, to: Ts<Move>) -> Answer<Option<String>> {
        Ok(self.board.jump(&from.parse()?, &from_ts(to)?))
    }

    pub fn steps(&self, from: &str, count: usize) -> Answer<Vec<Ts<RunStep>>> {
        all_to_ts(&self.board.steps(&from.parse()?, count)?)
    }

    #[cfg(feature = "programs")]
    pub fn question(&self, from: &str, seed: usize) -> Answer<Option<Ts<Asked>>> {
        let (from, kind) = (from.parse::<Position>()?.step, Kind::named(self.board.kind())?);
        let board: &dyn Any = &*self.board;
        let asked =
            for_kind!(kind, P: Tasked => board.downcast_ref::<Board<P>>().and_then(|it| it.question(&from, seed)));
        asked.as_ref().map(to_ts).transpose()
    }

    /// The run's program, if it has one. It is in Python if it has none in this language.
    pub fn listing(&self, language: Ts<Language>) -> Answer<Option<Ts<Listing>>> {
        self.board.listing(from_ts(language)?).as_ref().map(to_ts).transpose()
    }

    /// What that program holds at this position. Large arrays are cut to the part `around` a spot, or around the focus.
    /// A deep stack keeps its innermost `calls`.
    pub fn code(
        &self,
        language: Ts<Language>,
        around: Option<Ts<Spot>>,
        calls: Option<usize>,
    ) -> Answer<Option<Ts<Code>>> {
        let code = self.board.code(from_ts(language)?, around.map(from_ts).transpose()?);
        code.map(|code| to_ts(&code.shortened(calls.unwrap_or(USUAL_CALLS)))).transpose()
    }

    pub fn describe(&self, spot: Ts<Spot>) -> Answer<Option<Ts<SpotInfo>>> {
        self.board.describe(from_ts(spot)?).as_ref().map(to_ts).transpose()
    }

    #[wasm_bindgen(js_name = setOverlay)]
    pub fn set_overlay(&mut self, overlay: Ts<Overlay>, shades: Vec<u8>) -> Answer<()> {
        self.overlay = Overlay { shades, ..from_ts(overlay)? };
        Ok(())
    }

    pub fn resize(&mut self, width: f64, height: f64) {
        self.view = self.view.resized(Point::new(width.max(1.0), height.max(1.0)));
    }

    pub fn fit(&mut self) {
        self.view = Viewport::fit(self.view.layout, self.view.size);
    }

    /// Where the board has been panned or zoomed to, for `place` on another handle. A fitted one gives nothing.
    pub fn placement(&self) -> Vec<f64> {
        self.view.placement().map(Vec::from).unwrap_or_default()
    }

    pub fn place(&mut self, placement: &[f64]) {
        self.view = placement.try_into().map_or(self.view, |placement| self.view.placed(placement));
    }

    pub fn pan(&mut self, x: f64, y: f64) {
        self.view = self.view.panned(Point::new(x, y));
    }

    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        self.view = self.view.zoomed(factor, Point::new(x, y));
    }

    pub fn reveal(&mut self, spot: Ts<Spot>) -> Answer<()> {
        self.view = self.view.revealing(self.board.centre(from_ts(spot)?));
        Ok(())
    }

    /// Where a spot is on the screen: x, then y.
    pub fn locate(&self, spot: Ts<Spot>) -> Answer<Vec<f64>> {
        let at = self.view.to_screen(self.board.centre(from_ts(spot)?));
        Ok(vec![at.x, at.y])
    }

    pub fn hit(&self, x: f64, y: f64, nearest: bool) -> Answer<Option<Ts<Spot>>> {
        let point = Point::new(x, y);
        // What has slid under a margin cannot be seen, and so cannot be pressed.
        let in_sight = nearest || self.view.room().contains(point);
        self.board.hit(self.view, point, nearest).filter(|_| in_sight).as_ref().map(to_ts).transpose()
    }

    pub fn paint(&self, canvas: &HtmlCanvasElement, look: Ts<Look>) -> Answer<()> {
        let scene = self.board.scene(self.view, &self.overlay, &from_ts(look)?);
        self.floating.set(scene.floating);
        painter::paint(&scene, canvas)
    }

    /// Whether the spot at this point was painted over.
    #[wasm_bindgen(js_name = isCovered)]
    pub fn is_covered(&self, x: f64, y: f64) -> bool {
        self.floating.get().is_some_and(|floating| floating.contains(Point::new(x, y)))
    }

    /// Paints the whole board, having sized the canvas for it: `scale` times its natural size, within `most` pixels a side.
    #[wasm_bindgen(js_name = paintFigure)]
    pub fn paint_figure(&self, canvas: &HtmlCanvasElement, scale: f64, most: f64, dark: bool) -> Answer<()> {
        let layout = self.board.layout();
        let mut view = Viewport::figure(layout);
        let room = most / view.size.x.max(view.size.y);
        if room < 1.0 {
            // Laid out afresh, the labels keep their size.
            let size = view.size * room;
            view = Viewport::fit(layout, Point::new(size.x.max(160.0).round(), size.y.max(200.0).round()));
        }
        let pixels = view.size * scale.min(room.max(1.0));
        canvas.set_width(pixels.x as u32);
        canvas.set_height(pixels.y as u32);
        painter::paint(&self.board.scene(view, &self.overlay, &Look { dark, ..Look::default() }), canvas)
    }

    /// One row of the table at this step, counted from 0.
    pub fn csv(&self, row: usize) -> String {
        self.board.csv(row)
    }
}
