//! Figures, for the page, the library and the command.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::board::BoardHandle;
use super::convert::{Answer, from_ts};
use super::painter;
use crate::engine::board::{Look, Overlay, OverlayKind, Sign};
use crate::engine::code::Listing;
use crate::engine::figure::{Figure, Plan, Subject};
use crate::engine::scene::{Layout, Scene, Viewport};
use crate::engine::text::Language;
use crate::engine::tree::{Reveal, Sight};

/// iOS refuses a larger canvas.
const MOST_PIXELS: f64 = 4096.0;

impl Subject for BoardHandle {
    fn layout(&self) -> Layout {
        self.board.layout()
    }

    fn signs(&self) -> &'static [Sign] {
        self.board.signs()
    }

    fn board(&self, view: Viewport, look: &Look, bare: bool) -> Scene {
        // An attempt that has added nothing is the puzzle itself.
        let nothing = Overlay { kind: OverlayKind::Attempt, ..Overlay::default() };
        self.board.scene(view, if bare { &nothing } else { &self.overlay }, look)
    }

    fn sight(&self, reveal: Reveal) -> Option<Sight<'_>> {
        self.board.sight(reveal)
    }

    fn program(&self, language: Language) -> Option<(Listing, Option<usize>)> {
        let code = self.board.code(language, None).filter(|_| self.overlay.kind == OverlayKind::None);
        Some((self.board.listing(language)?, code.map(|code| code.line)))
    }
}

#[wasm_bindgen]
impl BoardHandle {
    #[wasm_bindgen(js_name = hasTree)]
    pub fn has_tree(&self) -> bool {
        self.board.sight(Reveal::default()).is_some()
    }

    /// A figure of this board as it stands. `second` is for the plan's second column, if it has one.
    pub fn figure(&self, second: &BoardHandle, plan: Ts<Plan>) -> Answer<FigureHandle> {
        Ok(FigureHandle(Figure::compose(&from_ts(plan)?, &[self, second])))
    }
}

#[wasm_bindgen]
pub struct FigureHandle(Figure);

#[wasm_bindgen]
impl FigureHandle {
    pub fn width(&self) -> f64 {
        self.0.size().x
    }

    pub fn height(&self) -> f64 {
        self.0.size().y
    }

    pub fn svg(&self) -> String {
        self.0.to_svg()
    }

    /// Sizes the canvas to `scale` times the figure, or as near as a canvas can be, and paints it.
    pub fn paint(&self, canvas: &HtmlCanvasElement, scale: f64) -> Answer<()> {
        let size = self.0.size();
        let pixels = size * scale.min(MOST_PIXELS / size.x.max(size.y));
        canvas.set_width(pixels.x.round().max(1.0) as u32);
        canvas.set_height(pixels.y.round().max(1.0) as u32);
        painter::paint(&self.0.scene, canvas)
    }
}
