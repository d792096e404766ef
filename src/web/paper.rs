//! A board, at its present step, on paper. With no `part`, the whole board is meant.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::board::BoardHandle;
use super::convert::{Answer, all_to_ts, from_ts, to_ts};
use crate::engine::board::paper::{PaperFigure, PaperPart, PaperSize};
use crate::engine::board::{Look, Overlay};

#[wasm_bindgen]
impl BoardHandle {
    /// The least size at which all of it can be read.
    #[wasm_bindgen(js_name = paperSize)]
    pub fn paper_size(&self, part: Option<Ts<PaperPart>>) -> Answer<Ts<PaperSize>> {
        to_ts(&self.board.press().least_size(part.map(from_ts).transpose()?))
    }

    /// The board cut into parts that each fit in `room`.
    #[wasm_bindgen(js_name = paperParts)]
    pub fn paper_parts(&self, room: Ts<PaperSize>) -> Answer<Vec<Ts<PaperPart>>> {
        all_to_ts(&self.board.press().parts(from_ts(room)?))
    }

    /// The part around the step that fits in `room`.
    #[wasm_bindgen(js_name = paperWindow)]
    pub fn paper_window(&self, room: Ts<PaperSize>) -> Answer<Ts<PaperPart>> {
        to_ts(&self.board.press().window(from_ts(room)?))
    }

    /// The board's own overlay is left out.
    #[wasm_bindgen(js_name = paperFigure)]
    pub fn paper_figure(
        &self,
        room: Ts<PaperSize>,
        part: Option<Ts<PaperPart>>,
        look: Ts<Look>,
        overlay: Option<Ts<Overlay>>,
    ) -> Answer<Ts<PaperFigure>> {
        let (look, overlay) = (from_ts(look)?, overlay.map(from_ts).transpose()?.unwrap_or_default());
        let draw = |view| self.board.scene(view, &overlay, &look);
        to_ts(&self.board.press().figure(part.map(from_ts).transpose()?, from_ts(room)?, draw))
    }
}
