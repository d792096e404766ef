//! A board of either puzzle, behind one interface.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, from_js, to_js};
use crate::board::{Board, Edit, Facts, Look, Overlay, Question, Shown};
use crate::error::InputError;
use crate::judge::Judged;
use crate::scene::{Layout, Point, Scene, Viewport};
use crate::spot::Spot;
use crate::trace::{Event, Move, Position, Step};

// Tsify cannot describe these two, whose fields depend on the puzzle.
#[wasm_bindgen(typescript_custom_section)]
const VIEWS: &str = "
export interface MomentOf<E, D> { position: string; step: Step<E>; tag: string; innerCount: number; focus?: Spot; detail: D }
export type Moment = MomentOf<LadderEvent, LadderDetail> | MomentOf<CityEvent, CityDetail>;
export type Asked = Question & { step: string };";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct MomentView<'a, E, D> {
    position: String,
    step: &'a Step<E>,
    tag: &'static str,
    inner_count: usize,
    focus: Option<Spot>,
    detail: D,
}

#[derive(Serialize)]
struct Asked {
    step: String,
    #[serde(flatten)]
    question: Question,
}

pub(super) trait AnyBoard {
    fn facts(&self) -> Facts;
    fn layout(&self) -> Layout;
    fn pack(&self) -> Vec<u8>;
    fn edited(&self, edit: &Edit) -> Result<Box<dyn AnyBoard>, InputError>;
    fn traces_quickly(&self) -> bool;

    fn quick_solution(&self) -> Answer;
    fn start(&mut self, solution: JsValue) -> Answer<String>;
    fn start_mistake(&mut self, id: &str) -> Answer;
    fn seek(&mut self, position: &Position) -> Answer;
    fn jump(&self, from: &Position, to: &Move) -> Option<String>;
    fn steps(&self, from: &Position, count: usize) -> Answer;
    fn stack(&self, at: &Position) -> Answer;
    fn calls(&self, path: &[usize]) -> Answer;
    fn question(&self, from: &Position, turn: usize) -> Answer;
    fn arrays(&self, around: Option<Spot>) -> Answer;
    fn describe(&self, spot: Spot) -> Answer;
    fn csv(&self, row: usize) -> String;

    fn centre(&self, spot: Spot) -> Point;
    fn hit(&self, view: Viewport, point: Point, nearest: bool) -> Option<Spot>;
    fn scene(&self, view: Viewport, overlay: &Overlay, look: &Look) -> Scene;
}

impl<P: Shown + Judged> AnyBoard for Board<P> {
    fn facts(&self) -> Facts {
        self.puzzle.facts()
    }

    fn layout(&self) -> Layout {
        self.puzzle.layout()
    }

    fn pack(&self) -> Vec<u8> {
        self.puzzle.pack()
    }

    fn edited(&self, edit: &Edit) -> Result<Box<dyn AnyBoard>, InputError> {
        Ok(Box::new(Self::new(self.puzzle.edited(edit)?, self.settings)))
    }

    fn traces_quickly(&self) -> bool {
        self.puzzle.traces_quickly(self.settings)
    }

    fn quick_solution(&self) -> Answer {
        to_js(&self.puzzle.quick_solution(self.settings))
    }

    fn start(&mut self, solution: JsValue) -> Answer<String> {
        let solution =
            from_js::<Option<P::Solution>>(solution)?.map_or_else(|| self.puzzle.solution(self.settings), Ok)?;
        Ok(self.start(&solution)?.length().to_string())
    }

    fn start_mistake(&mut self, id: &str) -> Answer {
        (self.trace, self.moment) = (None, None);
        let (trace, parting) = self.puzzle.mistake_trace(id)?;
        to_js(&(self.trace.insert(trace).length().to_string(), parting.map(|step| step.to_string())))
    }

    fn seek(&mut self, position: &Position) -> Answer {
        let position = self.seek(position);
        to_js(&position.zip(self.moment.as_ref()).map(|(position, moment)| MomentView {
            position: position.to_string(),
            step: &moment.step,
            tag: if moment.inner.is_some() { "walk" } else { moment.step.event.tag() },
            inner_count: self.puzzle.inner_count(&moment.step.event),
            focus: self.puzzle.focus(moment),
            detail: self.puzzle.detail(moment),
        }))
    }

    fn jump(&self, from: &Position, to: &Move) -> Option<String> {
        Some(self.trace.as_ref()?.jump(&from.step, to)?.to_string())
    }

    fn steps(&self, from: &Position, count: usize) -> Answer {
        to_js(&self.trace.as_ref().map(|trace| trace.steps(&from.step, count)).unwrap_or_default())
    }

    fn stack(&self, at: &Position) -> Answer {
        let trace = self.trace.as_ref().filter(|trace| at.step < *trace.length());
        to_js(&trace.map(|trace| trace.0.stack(&at.step)).unwrap_or_default())
    }

    fn calls(&self, path: &[usize]) -> Answer {
        to_js(&self.trace.as_ref().map(|trace| trace.0.calls(path)).unwrap_or_default())
    }

    fn question(&self, from: &Position, turn: usize) -> Answer {
        to_js(&self.question(&from.step, turn).map(|(step, question)| Asked { step: step.to_string(), question }))
    }

    fn arrays(&self, around: Option<Spot>) -> Answer {
        to_js(&self.puzzle.arrays(self.settings, self.moment.as_ref(), around.filter(|&spot| self.holds(spot))))
    }

    fn describe(&self, spot: Spot) -> Answer {
        to_js(&self.holds(spot).then(|| self.puzzle.describe(spot, self.moment.as_ref())))
    }

    fn csv(&self, row: usize) -> String {
        self.puzzle.csv(row, self.moment.as_ref())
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
}
