//! The ladder on the page.

mod arrays;
mod rungs;
mod tokens;
mod walk;

use serde::Serialize;
use tsify::Tsify;

use super::cycles::Bounds;
use super::puzzle::Obstacle;
use super::registration::Settings;
use super::{Algorithm, Event, Ladder, Solution, edit};
use crate::board::{ArrayView, Edit, Facts, Picture, Shown, Size, SpotInfo};
use crate::error::InputError;
use crate::run::{Moment, Stepped, Variant};
use crate::scene::{Align, Layout, Point, Rect, Scene, label_stride};
use crate::spot::Spot;
use walk::Walk;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct LadderDetail {
    /// The number of rungs that the search has in place.
    placed: usize,
    depth: Option<usize>,
    walk: Option<Walk>,
}

fn added(moment: Option<&Moment<Event>>) -> &[Spot] {
    moment.map_or(&[], |moment| &moment.state.added)
}

impl Stepped for Ladder {
    type Contents = Moment<Event>;
    type Detail = LadderDetail;

    fn contents(&self, _: Variant<Self>, moment: &Moment<Event>) -> Moment<Event> {
        moment.clone()
    }

    fn inner_count(&self, event: &Event) -> usize {
        Walk::count(self, event)
    }

    fn detail(&self, _: Variant<Self>, moment: &Moment<Event>) -> LadderDetail {
        LadderDetail { placed: moment.state.added.len(), depth: moment.state.depth, walk: Walk::at(self, moment) }
    }

    fn focus(&self, _: Variant<Self>, moment: &Moment<Event>) -> Option<Spot> {
        let walking =
            Walk::at(self, moment).map(|walk| Spot::new(walk.row.clamp(1, self.rows()), walk.line.min(self.gaps())));
        walking.or(moment.step.event.slot()).or(moment.state.added.last().copied())
    }

    fn arrays(&self, settings: Settings, moment: Option<&Moment<Event>>, around: Option<Spot>) -> Vec<ArrayView> {
        arrays::arrays(self, added(moment), around, settings.algorithm == Algorithm::Cycles)
    }
}

impl Shown for Ladder {
    type Progress = Bounds;

    fn facts(&self) -> Facts {
        Facts {
            size: Size { rows: self.rows(), columns: self.lines() },
            least: Size { rows: 1, columns: Self::MIN_LINES },
            most: Size { rows: Self::MAX_ROWS, columns: Self::MAX_LINES },
            contest: Size { rows: Self::CONTEST_ROWS, columns: Self::CONTEST_LINES },
            first_spot: Spot::new(1, 1),
            last_spot: Spot::new(self.rows(), self.gaps()),
        }
    }

    fn edited(&self, edit: &Edit) -> Result<Self, InputError> {
        edit::edited(self, edit)
    }

    fn traces_quickly(&self, settings: Settings) -> bool {
        self.slot_count() * settings.budget.rungs().min(20) <= 8000
    }

    fn solution_reporting(&self, settings: Settings, report: &mut dyn FnMut(Bounds)) -> Result<Solution, InputError> {
        self.solve_reporting(settings.budget, report)
    }

    fn layout(&self) -> Layout {
        Layout {
            extent: Point::new(self.gaps() as f64, self.rows() as f64),
            before: Point::new(56.0, 70.0),
            after: Point::new(36.0, 68.0),
            unit: Point::new(84.0, 44.0),
            stretch: 3.0,
        }
    }

    fn centre(slot: Spot) -> Point {
        Point::new(slot.column as f64 - 0.5, slot.row as f64 - 0.5)
    }

    fn draw(&self, picture: &Picture<Self>, scene: &mut Scene) {
        let extra = picture.moment.map_or(&picture.overlay.spots, |moment| &moment.state.added);
        let current = self.with_those_that_fit(extra.iter().copied());
        rungs::draw_frame(self, scene);
        tokens::draw_routes(&current, picture, scene);
        rungs::draw(self, extra, picture, scene);
        tokens::draw_tokens(&current, picture, scene);
        draw_row_numbers(picture.focus, scene);
    }

    fn describe(&self, slot: Spot, moment: Option<&Moment<Event>>) -> SpotInfo {
        let content = match self.with_those_that_fit(added(moment).iter().copied()).obstacle(slot) {
            Some(Obstacle::Taken) if self.has(slot) => "rung",
            Some(Obstacle::Taken) => "added",
            Some(Obstacle::Touches(_)) => "touches",
            None => "free",
        };
        SpotInfo { content, counts: [None; 2] }
    }

    fn csv(&self, row: usize, moment: Option<&Moment<Event>>) -> String {
        let line = |slot: Spot| {
            format!(
                "{},{},{},{}\r\n",
                slot.row,
                slot.column,
                u8::from(self.has(slot)),
                u8::from(added(moment).contains(&slot))
            )
        };
        let names = (row == 0).then(|| "row,gap,given,added\r\n".to_owned());
        names.into_iter().chain(self.slots().filter(|slot| slot.row == row + 1).map(line)).collect()
    }
}

/// The numbers stay at the edge of the view when the ladder slides under them.
fn draw_row_numbers(focus: Option<Spot>, scene: &mut Scene) {
    let (view, theme) = (scene.view, scene.theme);
    let x = (view.bounds().min.x - 26.0).max(28.0);
    if view.bounds().min.x < 44.0 {
        scene.fill(Rect { min: Point::default(), max: Point::new(34.0, view.size.y) }, 0.0, theme.paper.faded(0.92));
    }
    let stride = label_stride(view.unit.y, 13.0);
    for row in view.rows().map(|row| row + 1).filter(|row| row % stride == 0) {
        let at = Point::new(x, view.to_screen(Ladder::centre(Spot::new(row, 1))).y);
        let size = (view.unit.y * 0.3).clamp(11.0, 15.0);
        if focus.is_some_and(|slot| slot.row == row) {
            scene.bold(at, row.to_string(), size, theme.current, Align::End);
        } else {
            scene.text(at, row.to_string(), size, theme.muted, Align::End);
        }
    }
}
