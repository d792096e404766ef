//! A board's search tree, as the page drives it. Sizes and points are in logical pixels.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::board::BoardHandle;
use super::convert::{Answer, from_ts, to_ts};
use super::painter;
use crate::engine::scene::Point;
use crate::engine::tree::{CallPath, Camera, Reveal, Siblings, Tree, TreeLook, TreeNode, TreeSign};

#[derive(Serialize, Tsify)]
pub(crate) struct PaintedTree {
    /// Where it came to rest.
    camera: Camera,
    /// The node under the pointer.
    #[tsify(optional)]
    pointed: Option<TreeNode>,
    /// No call has been made yet.
    empty: bool,
    signs: Vec<TreeSign>,
}

/// Each gives nothing for a run that has no tree.
#[wasm_bindgen]
impl BoardHandle {
    #[wasm_bindgen(js_name = paintTree)]
    pub fn paint_tree(
        &self,
        canvas: &HtmlCanvasElement,
        width: f64,
        height: f64,
        look: Ts<TreeLook>,
    ) -> Answer<Option<Ts<PaintedTree>>> {
        let look = from_ts(look)?;
        let Some(mut sight) = self.board.sight(look.reveal) else { return Ok(None) };
        let tree = Tree::new(&mut sight, Point::new(width, height), &look);
        painter::paint(&tree.scene(&look), canvas)?;
        let pointed = tree.hit(&look).cloned();
        to_ts(&PaintedTree { camera: tree.camera, pointed, empty: tree.is_empty(), signs: tree.signs() }).map(Some)
    }

    /// The camera after zooming about the pointer, or with none, about the current call.
    #[wasm_bindgen(js_name = zoomTree)]
    pub fn zoom_tree(&self, width: f64, height: f64, look: Ts<TreeLook>, factor: f64) -> Answer<Option<Ts<Camera>>> {
        let (look, size) = (from_ts(look)?, Point::new(width, height));
        let sight = self.board.sight(look.reveal);
        sight.map(|mut sight| to_ts(&Camera::zoomed(&mut sight, size, &look, factor))).transpose()
    }

    /// The way to the current call, with the innermost `calls` on it, and what `calls` gives for its last `levels`.
    #[wasm_bindgen(js_name = callPath)]
    pub fn call_path(
        &self,
        reveal: Ts<Reveal>,
        calls: usize,
        levels: usize,
        reach: usize,
    ) -> Answer<Option<Ts<CallPath>>> {
        self.board.sight(from_ts(reveal)?).map(|mut sight| to_ts(&sight.path(calls, levels, reach))).transpose()
    }

    /// The calls made by the call at `path`, within `reach` of the current one.
    pub fn calls(&self, reveal: Ts<Reveal>, path: &[usize], reach: usize) -> Answer<Option<Ts<Siblings>>> {
        self.board.sight(from_ts(reveal)?).map(|mut sight| to_ts(&sight.siblings(path, reach))).transpose()
    }
}
