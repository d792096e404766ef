//! The city on the page.

mod cells;
mod glyphs;
mod marks;

use serde::Serialize;
use tsify::Tsify;

use super::state::Stored;
use super::{Algorithm, Cell, City, Event, edit};
use crate::board::{ArrayEntry, ArrayView, Edit, Facts, Picture, Shown, Size, SpotInfo, window};
use crate::error::InputError;
use crate::run::{Moment, Stepped, Variant};
use crate::scene::{Layout, Point, Scene};
use crate::spot::Spot;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CityDetail {
    /// The number of calls that are running.
    depth: usize,
    at_goal: bool,
}

fn stored(moment: Option<&Moment<Event>>) -> &Stored {
    moment.map_or(&Stored::Nothing, |moment| &moment.state.stored)
}

impl Stepped for City {
    type Contents = Moment<Event>;
    type Detail = CityDetail;

    fn contents(&self, _: Variant<Self>, moment: &Moment<Event>) -> Moment<Event> {
        moment.clone()
    }

    fn inner_count(&self, _: &Event) -> usize {
        0
    }

    fn detail(&self, _: Variant<Self>, moment: &Moment<Event>) -> CityDetail {
        CityDetail { depth: moment.state.path.len(), at_goal: moment.step.event.cell() == Some(self.goal()) }
    }

    fn focus(&self, _: Variant<Self>, moment: &Moment<Event>) -> Option<Spot> {
        Some(moment.step.event.cell().unwrap_or(self.goal()))
    }

    fn arrays(&self, algorithm: Algorithm, moment: Option<&Moment<Event>>, around: Option<Spot>) -> Vec<ArrayView> {
        let around = around.unwrap_or_default();
        let (rows, columns) = (window(self.rows(), around.row, 8), window(self.columns(), around.column, 8));
        let view = |name, entry: &dyn Fn(Spot) -> (Option<u32>, bool)| {
            let entry = |spot| {
                let (value, written) = entry(spot);
                ArrayEntry { value, spot: Some(spot), written }
            };
            ArrayView {
                name,
                first_row: rows.start,
                first_column: columns.start,
                partial: rows.len() * columns.len() < self.cells().len(),
                rows: rows
                    .clone()
                    .map(|row| columns.clone().map(|column| entry(Spot::new(row, column))).collect())
                    .collect(),
            }
        };
        let names: &[&str] = match algorithm {
            Algorithm::Table | Algorithm::TableOutgoing => &["down", "right"],
            Algorithm::Memo => &["memo[DOWN]", "memo[RIGHT]"],
            Algorithm::Recursion | Algorithm::Dfs => &[],
        };
        let counts =
            names.iter().zip(0..).map(|(&name, which)| view(name, &|spot| (stored(moment).counts(spot)[which], false)));
        let on_path = |spot| moment.is_some_and(|moment| moment.state.path.iter().any(|visit| visit.spot == spot));
        counts.chain([view("city_map", &|spot| (Some(self.at(spot) as u32), on_path(spot)))]).collect()
    }
}

impl Shown for City {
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
        Layout {
            extent: Point::new(self.columns() as f64, self.rows() as f64),
            before: Point::new(40.0, 32.0),
            after: Point::new(16.0, 16.0),
            unit: Point::new(76.0, 76.0),
            stretch: 1.0,
        }
    }

    fn centre(cell: Spot) -> Point {
        Point::new(cell.column as f64 + 0.5, cell.row as f64 + 0.5)
    }

    fn draw(&self, picture: &Picture<Self>, scene: &mut Scene) {
        if !scene.view.rows().is_empty() && !scene.view.columns().is_empty() {
            cells::draw_ground(self, picture, scene);
            marks::draw_path(picture, scene);
            cells::draw_contents(self, picture, scene);
            marks::draw(self, picture, scene);
            marks::draw_indices(picture.focus, scene);
        }
    }

    fn describe(&self, spot: Spot, moment: Option<&Moment<Event>>) -> SpotInfo {
        let content = match self.at(spot) {
            Cell::Free if spot == Self::START => "start",
            Cell::Free if spot == self.goal() => "goal",
            Cell::Free => "free",
            Cell::Blocked => "blocked",
            Cell::NoTurn => "no-turn",
        };
        SpotInfo { content, counts: stored(moment).counts(spot) }
    }

    fn csv(&self, row: usize, moment: Option<&Moment<Event>>) -> String {
        let line = |spot: Spot| {
            let [down, right] =
                stored(moment).counts(spot).map(|count| count.map(|count| count.to_string()).unwrap_or_default());
            format!("{row},{},{},{down},{right}\r\n", spot.column, self.at(spot) as u8)
        };
        let names = (row == 0).then(|| "row,column,cell,down,right\r\n".to_owned());
        let spots = (0..self.columns()).map(|column| Spot::new(row, column)).filter(|&spot| self.contains(spot));
        names.into_iter().chain(spots.map(line)).collect()
    }
}
