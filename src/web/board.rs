//! The board as the page drives it.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::any_board::AnyBoard;
use super::convert::{Answer, from_js, to_js, unpack};
use super::painter;
use crate::board::{Board, Look, Overlay};
use crate::puzzle::{Options, Puzzle};
use crate::registry::{Kind, for_kind};
use crate::scene::{Point, Viewport};

#[wasm_bindgen]
pub struct BoardHandle {
    board: Box<dyn AnyBoard>,
    /// The board as it was when the drag began. Each move is applied to it afresh.
    before_drag: Option<Box<dyn AnyBoard>>,
    view: Viewport,
    overlay: Overlay,
}

fn open(kind: &str, puzzle: &[u8], options: JsValue) -> Answer<Box<dyn AnyBoard>> {
    let options: Options = from_js(options)?;
    Ok(for_kind!(Kind::named(kind)?, P => Box::new(Board::new(unpack::<P>(puzzle)?, P::settings(&options)?))))
}

#[wasm_bindgen]
impl BoardHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Kind")] kind: &str,
        puzzle: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Answer<Self> {
        let board = open(kind, puzzle, options)?;
        Ok(Self { view: Viewport::figure(board.layout()), board, before_drag: None, overlay: Overlay::default() })
    }

    /// Shows another puzzle. The view stays if the size does.
    pub fn load(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Kind")] kind: &str,
        puzzle: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Answer<()> {
        self.board = open(kind, puzzle, options)?;
        self.before_drag = None;
        self.view = self.view.showing(self.board.layout());
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Facts")]
    pub fn facts(&self) -> Answer {
        to_js(&self.board.facts())
    }

    /// The packed puzzle after an edit. The board itself changes only through `load`.
    pub fn edited(&self, #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue) -> Answer<Vec<u8>> {
        Ok(self.before_drag.as_ref().unwrap_or(&self.board).edited(&from_js(edit)?)?.pack())
    }

    /// Shows a drag that is under way, until the next `load`. Returns whether it can be traced in time.
    pub fn preview(&mut self, #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue) -> Answer<bool> {
        let edited = self.before_drag.as_ref().unwrap_or(&self.board).edited(&from_js(edit)?)?;
        let replaced = std::mem::replace(&mut self.board, edited);
        self.before_drag.get_or_insert(replaced);
        Ok(self.board.traces_quickly())
    }

    #[wasm_bindgen(js_name = quickSolution, unchecked_return_type = "LadderSolution | CitySolution | undefined")]
    pub fn quick_solution(&self) -> Answer {
        self.board.quick_solution()
    }

    /// Builds the trace, and returns its length. With no solution given, it waits for one.
    pub fn start(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "LadderSolution | CitySolution | undefined")] solution: JsValue,
    ) -> Answer<String> {
        self.board.start(solution)
    }

    /// Builds the trace of a known mistake. `parting` is its first step that the right algorithm does not take.
    #[wasm_bindgen(js_name = startMistake, unchecked_return_type = "[length: string, parting: string | undefined]")]
    pub fn start_mistake(&mut self, id: &str) -> Answer {
        self.board.start_mistake(id)
    }

    #[wasm_bindgen(unchecked_return_type = "Moment | undefined")]
    pub fn seek(&mut self, position: &str) -> Answer {
        self.board.seek(&position.parse()?)
    }

    pub fn jump(
        &self,
        from: &str,
        #[wasm_bindgen(unchecked_param_type = "Move")] to: JsValue,
    ) -> Answer<Option<String>> {
        Ok(self.board.jump(&from.parse()?, &from_js(to)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Step<LadderEvent | CityEvent>[]")]
    pub fn steps(&self, from: &str, count: usize) -> Answer {
        self.board.steps(&from.parse()?, count)
    }

    #[wasm_bindgen(unchecked_return_type = "[place: number, label: string][]")]
    pub fn stack(&self, at: &str) -> Answer {
        self.board.stack(&at.parse()?)
    }

    #[wasm_bindgen(unchecked_return_type = "CallNode[]")]
    pub fn calls(&self, path: &[usize]) -> Answer {
        self.board.calls(path)
    }

    #[wasm_bindgen(unchecked_return_type = "Asked | undefined")]
    pub fn question(&self, from: &str, turn: usize) -> Answer {
        self.board.question(&from.parse()?, turn)
    }

    #[wasm_bindgen(unchecked_return_type = "ArrayView[]")]
    pub fn arrays(&self, #[wasm_bindgen(unchecked_param_type = "Spot | undefined")] around: JsValue) -> Answer {
        self.board.arrays(from_js(around)?)
    }

    #[wasm_bindgen(unchecked_return_type = "SpotInfo | undefined")]
    pub fn describe(&self, #[wasm_bindgen(unchecked_param_type = "Spot")] spot: JsValue) -> Answer {
        self.board.describe(from_js(spot)?)
    }

    #[wasm_bindgen(js_name = setOverlay)]
    pub fn set_overlay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Overlay")] overlay: JsValue,
        shades: Vec<u8>,
    ) -> Answer<()> {
        self.overlay = Overlay { shades, ..from_js(overlay)? };
        Ok(())
    }

    pub fn resize(&mut self, width: f64, height: f64) {
        self.view = self.view.resized(Point::new(width.max(1.0), height.max(1.0)));
    }

    pub fn fit(&mut self) {
        self.view = Viewport::fit(self.view.layout, self.view.size);
    }

    pub fn pan(&mut self, x: f64, y: f64) {
        self.view = self.view.panned(Point::new(x, y));
    }

    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        self.view = self.view.zoomed(factor, Point::new(x, y));
    }

    pub fn reveal(&mut self, #[wasm_bindgen(unchecked_param_type = "Spot")] spot: JsValue) -> Answer<()> {
        self.view = self.view.revealing(self.board.centre(from_js(spot)?));
        Ok(())
    }

    /// Where a spot is on the screen: x, then y.
    pub fn locate(&self, #[wasm_bindgen(unchecked_param_type = "Spot")] spot: JsValue) -> Answer<Vec<f64>> {
        let at = self.view.to_screen(self.board.centre(from_js(spot)?));
        Ok(vec![at.x, at.y])
    }

    #[wasm_bindgen(unchecked_return_type = "Spot | undefined")]
    pub fn hit(&self, x: f64, y: f64, nearest: bool) -> Answer {
        to_js(&self.board.hit(self.view, Point::new(x, y), nearest))
    }

    pub fn paint(
        &self,
        canvas: &HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "Partial<Look>")] look: JsValue,
    ) -> Answer<()> {
        painter::paint(&self.board.scene(self.view, &self.overlay, &from_js(look)?), canvas)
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

    /// The whole board as SVG.
    pub fn svg(&self, #[wasm_bindgen(unchecked_param_type = "Partial<Look>")] look: JsValue) -> Answer<String> {
        Ok(self.board.scene(Viewport::figure(self.board.layout()), &self.overlay, &from_js(look)?).to_svg())
    }

    /// One row of the table at this step, counted from 0.
    pub fn csv(&self, row: usize) -> String {
        self.board.csv(row)
    }
}
