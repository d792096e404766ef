//! What a board asks of a puzzle.

use std::cell::OnceCell;

use serde::Serialize;

use super::types::{Edit, Facts, Look, Overlay, SpotInfo};
use crate::engine::error::InputError;
use crate::engine::run::Stepped;
use crate::engine::scene::{Layout, Point, Scene};
use crate::engine::spot::Spot;

/// All that a picture depends on, apart from the puzzle and the view.
pub(crate) struct Picture<'a, P: Shown> {
    /// Absent if there is no run, or the overlay takes its place.
    pub contents: Option<&'a P::Contents>,
    pub focus: Option<Spot>,
    pub overlay: &'a Overlay,
    pub look: &'a Look,
    /// A shade for each cell, which a puzzle may fill in when it first needs them.
    pub heat: &'a OnceCell<Vec<u8>>,
}

/// A small copy of something on the board, for a figure's legend. It is named in `js/lib/words/`, under the same id.
pub(crate) struct Sign {
    pub id: &'static str,
    /// It stands on the bare puzzle too.
    pub of_puzzle: bool,
    /// Draws it about a point, within 26 pixels by 16.
    pub draw: fn(&mut Scene, Point),
}

impl Sign {
    pub const fn of_puzzle(id: &'static str, draw: fn(&mut Scene, Point)) -> Self {
        Self { id, of_puzzle: true, draw }
    }

    pub const fn of_run(id: &'static str, draw: fn(&mut Scene, Point)) -> Self {
        Self { id, of_puzzle: false, draw }
    }
}

pub(crate) trait Shown: Stepped {
    const SIGNS: &'static [Sign];

    /// What a long search reports while it runs.
    type Progress: Serialize;

    fn facts(&self) -> Facts;
    fn edited(&self, edit: &Edit) -> Result<Self, InputError>;
    /// Whether a trace can be rebuilt on every move of a drag.
    fn traces_quickly(&self, settings: Self::Settings) -> bool;
    /// The solution, however long that takes.
    fn solution_reporting(
        &self,
        settings: Self::Settings,
        _report: &mut dyn FnMut(Self::Progress),
    ) -> Result<Self::Solution, InputError> {
        self.solution(settings)
    }

    fn layout(&self) -> Layout;
    /// In the board's units.
    fn centre(spot: Spot) -> Point;
    fn draw(&self, picture: &Picture<Self>, scene: &mut Scene);
    /// The least unit at which paper leaves out no label and no count, and the largest that is worth the paper.
    fn printed_units(&self, _contents: Option<&Self::Contents>) -> [Point; 2] {
        [self.layout().unit; 2]
    }

    fn describe(&self, spot: Spot, contents: Option<&Self::Contents>) -> SpotInfo;
    /// One row of the table as CSV, counted from 0. The first comes with the column names.
    fn csv(&self, row: usize, contents: Option<&Self::Contents>) -> String;
}
