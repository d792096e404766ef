//! The city on the page.

mod cells;
mod contents;
mod counts;
mod glyphs;
mod lens;
mod marks;
mod paper;
mod signs;
mod steps;

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::mistakes::Flaw;
use super::{Algorithm, Cell, City, Event, code, edit};
use crate::engine::board::{
    Axes, Count, Edit, Facts, Occupant, OverlayKind, Picture, Shown, Sign, Size, SpotInfo, number_width,
};
use crate::engine::error::InputError;
use crate::engine::run::{Gallery, Lister, Moment, Stepped, Variant};
use crate::engine::scene::{Layout, Margins, Point, Rect, Scene};
use crate::engine::spot::Spot;
use crate::programs::debug::ProgramEvent;
use contents::Written;
pub(crate) use contents::{Contents, Counts, Held};
use lens::Lens;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CityDetail {
    /// The number of calls that are running.
    depth: usize,
    at_goal: bool,
    may_wrap: bool,
}

impl Stepped for City {
    type Contents = Contents;
    type Detail = CityDetail;
    type Flaw = Flaw;
    type Recorded = Box<ProgramEvent>;

    const LISTING: Option<Lister<Self>> = Some(code::listed);
    const GALLERY: Option<Gallery<Self>> = Some(Gallery::OF_MISTAKES);

    fn contents(&self, _: Variant<Self>, moment: &Moment<Event>) -> Contents {
        steps::contents(self, moment)
    }

    fn detail(&self, _: Variant<Self>, moment: &Moment<Event>) -> CityDetail {
        CityDetail {
            depth: moment.state.path.len(),
            at_goal: moment.step.event.cell() == Some(self.goal()),
            may_wrap: self.may_wrap(),
        }
    }

    fn focus(&self, _: Variant<Self>, moment: &Moment<Event>) -> Option<Spot> {
        Some(moment.step.event.cell().unwrap_or(self.goal()))
    }
}

impl Shown for City {
    const SIGNS: &'static [Sign] = signs::SIGNS;

    type Progress = ();

    fn facts(&self) -> Facts {
        let square = |side| Size { rows: side, columns: side };
        Facts {
            size: Size { rows: self.rows(), columns: self.columns() },
            least: square(1),
            most: square(Self::MAX_SIDE),
            contest: square(Self::CONTEST_SIDE),
            first_spot: Self::START,
            last_spot: self.goal(),
        }
    }

    fn edited(&self, edit: &Edit) -> Result<Self, InputError> {
        edit::edited(self, edit)
    }

    fn traces_quickly(&self, algorithm: Algorithm) -> bool {
        self.cells().len() <= if algorithm.is_table() { Self::CONTEST_SIDE * Self::CONTEST_SIDE } else { 10_000 }
    }

    fn layout(&self) -> Layout {
        let numbers = number_width(self.rows() - 1);
        let margins = |side: f64, top: f64, bottom: f64| Margins {
            before: Point::new(numbers + side, top),
            after: Point::new(numbers + side, bottom),
        };
        Layout {
            extent: Point::new(self.columns() as f64, self.rows() as f64),
            tight: margins(9.0, 19.0, 17.0),
            roomy: margins(30.0, 30.0, 26.0),
            unit: Point::new(76.0, 76.0),
            stretch: 1.0,
            least_width: 0.0,
        }
    }

    fn centre(cell: Spot) -> Point {
        Point::new(cell.column as f64 + 0.5, cell.row as f64 + 0.5)
    }

    fn draw(&self, picture: &Picture<Self>, scene: &mut Scene) {
        let (view, look, overlay) = (scene.view, picture.look, picture.overlay);
        if view.rows().is_empty() || view.columns().is_empty() {
            return;
        }
        let route =
            overlay.spots.iter().copied().filter(|&spot| overlay.kind == OverlayKind::Answer && self.contains(spot));
        let written = || Rc::new(Written { columns: self.columns(), cells: overlay.table.clone() }) as Rc<dyn Counts>;
        let counts = (!overlay.table.is_empty()).then(written);
        let overlaid = Contents { counts, path: route.collect(), arrived: true, ..Contents::default() };
        let contents = picture.contents.unwrap_or(&overlaid);
        let bubble = marks::bubble_bounds(contents, view);
        let pointed = look.hover.iter().chain(&look.cursor).chain(&look.marks).map(|&spot| marks::area(view, spot));
        let lens = Lens::of(self, contents, view, &pointed.chain(bubble).collect::<Vec<_>>());
        let over: Vec<Rect> = bubble.into_iter().chain(lens.as_ref().map(|lens| lens.bounds)).collect();

        cells::draw_ground(self, picture, contents.counts.as_deref(), scene);
        marks::draw_path(contents, look.progress, scene);
        cells::draw_contents(self, contents, &over, scene);
        marks::draw_step(contents, look.progress, scene);
        marks::draw_overlay(self, overlay, scene);
        marks::draw_pointer(look, scene);

        let astray = contents.faults.iter().chain(&contents.current).filter(|&&spot| !self.contains(spot));
        let axes = Axes {
            first: Self::START,
            lit_row: picture.focus.map(|spot| spot.row),
            lit_column: picture.focus.map(|spot| spot.column),
            indices: look.indices,
            korean: look.korean,
            gutter: Point::new(6.0 + 4.0 * view.ease().x, 10.0 + 7.0 * view.ease().y),
            taken: astray.map(|&spot| marks::area(view, spot)).chain(over).collect(),
        };
        scene.cover_sides(2.0);
        scene.cover_ends();
        axes.draw(scene);
        marks::draw_bubble(contents, scene);
        if let Some(lens) = lens {
            lens.draw(self, contents.arrived, scene);
        }
    }

    fn printed_units(&self, contents: Option<&Contents>) -> [Point; 2] {
        paper::units(self, contents)
    }

    fn describe(&self, spot: Spot, contents: Option<&Contents>) -> SpotInfo {
        let content = match self.at(spot) {
            Cell::Free if spot == Self::START => Occupant::Start,
            Cell::Free if spot == self.goal() => Occupant::Goal,
            Cell::Free => Occupant::Free,
            Cell::Blocked => Occupant::Blocked,
            Cell::NoTurn => Occupant::NoTurn,
        };
        let (counts, total) = match contents.map_or(Held::Nothing, |contents| contents.held(spot)) {
            Held::Nothing => ([None; 2], None),
            Held::One(total) => ([None; 2], Some(Count(total))),
            Held::Two(counts) => (counts.map(|count| count.map(Count)), None),
        };
        SpotInfo { content, counts, total }
    }

    fn csv(&self, row: usize, contents: Option<&Contents>) -> String {
        let counts = contents.and_then(|contents| contents.counts.as_deref());
        let with_total = counts.is_some_and(|counts| !counts.are_from_start());
        let line = |spot: Spot| {
            let SpotInfo { counts: [down, right], total, .. } = self.describe(spot, contents);
            let field = |count: Option<Count>| count.map_or(",".into(), |count| format!(",{}", count.0));
            let fields: String = [down, right].into_iter().chain(with_total.then_some(total)).map(field).collect();
            format!("{row},{},{}{fields}\r\n", spot.column, self.at(spot) as u8)
        };
        let names =
            (row == 0).then(|| format!("row,column,cell,down,right{}\r\n", if with_total { ",total" } else { "" }));
        let spots = (0..self.columns()).map(|column| Spot::new(row, column)).filter(|&spot| self.contains(spot));
        names.into_iter().chain(spots.map(line)).collect()
    }
}
