//! The city as a `Diagnosed` puzzle.

mod arrays;
mod diagnosis;
mod drawing;
mod finder;
mod meaning;
mod repeats;
mod stores;
mod timeline;

use std::rc::Rc;

use itertools::Itertools;

use super::{City, Contents};
use crate::programs::debug::{Diagnosed, Drawing, Finding, Trial, Work};
use arrays::Arrays;
use stores::Holder;
use timeline::Timeline;

impl Diagnosed for City {
    type Arrays = Arrays;

    const IS_CALLED_AGAIN: bool = true;

    /// None is square, so that rows cannot pass for columns. Walls and no-turn cells lie away from both corners, so that
    /// a program which mishandles them is still right on many cells, from whichever end it starts.
    const PROBES: &'static [&'static str] = &[
        "2 3\n0 0 0\n0 0 0\n",
        "4 5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n",
        "4 5\n0 0 0 0 0\n0 0 0 2 0\n0 2 0 0 0\n0 0 0 0 0\n",
        "5 4\n0 0 0 0\n0 0 0 1\n0 0 2 0\n1 0 0 0\n0 0 0 0\n",
        "6 7\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 1 0 0\n0 0 2 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n",
    ];

    fn find_arrays(probes: &[&Trial<Self>]) -> Vec<Arrays> {
        finder::find(probes)
    }

    fn names(arrays: &Arrays) -> Vec<String> {
        arrays.planes.iter().map(|(plane, _)| plane.holder.name().into()).unique().collect()
    }

    fn draw(trial: &Rc<Trial<Self>>, arrays: Option<&Arrays>) -> Box<dyn Drawing<Contents>> {
        Box::new(drawing::Tables::new(trial, arrays))
    }

    fn diagnose(trial: &Trial<Self>, arrays: &Arrays, probes: &[&Trial<Self>]) -> Option<Finding> {
        diagnosis::diagnose(trial, arrays, probes)
    }

    fn repeated_work(trial: &Trial<Self>, arrays: Option<&Arrays>) -> Option<Finding> {
        // A memo's function returns again for every hit, which is no work.
        let table = arrays.filter(|arrays| matches!(arrays.planes[0].0.holder, Holder::Variable(_)));
        repeats::repeated_calls(trial).or_else(|| repeats::repeated_stores(trial, table?))
    }

    fn work(Trial { puzzle, recording, .. }: &Trial<Self>, arrays: Option<&Arrays>) -> Option<Work> {
        let table = arrays.filter(|arrays| matches!(arrays.planes[0].0.holder, Holder::Variable(_)));
        let stores = table.map_or(0, |arrays| Timeline::new(puzzle, arrays, recording).stores.len());
        let (theirs, ours) = (stores.max(repeats::searching_calls(recording).count()), 2 * puzzle.cells().len());
        let (rows, columns, is_cut) = (puzzle.rows(), puzzle.columns(), recording.is_cut);
        (theirs > 0).then_some(Work { rows, columns, unit: "counts-worked-out", theirs, ours, is_cut })
    }
}
