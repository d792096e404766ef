//! The ladder as a `Diagnosed` puzzle.

mod arrays;
mod cursor;
mod diagnosis;
mod drawing;
mod finder;
mod layout;
mod timeline;
mod verdicts;

use std::rc::Rc;

use itertools::Itertools;
use num_traits::ToPrimitive;

use super::{Algorithm, Budget, Check, Contents, Ladder};
use crate::engine::spot::Spot;
use crate::engine::trace::Counter;
use crate::programs::debug::recording::Recording;
use crate::programs::debug::{Diagnosed, Drawing, Finding, Seen, Trial, Work};
use arrays::Arrays;
use cursor::Cursor;
use diagnosis::Diagnosis;
use timeline::Timeline;

/// Starting each level from the first slot tries three rungs six times. Starting from their row stays under two.
const MANY_TIMES: usize = 3;

/// A run, with the ladders that stood on its board.
struct Watched<'a> {
    trial: &'a Trial<Ladder>,
    timeline: Timeline,
}

impl<'a> Watched<'a> {
    fn new(trial: &'a Trial<Ladder>, arrays: &Arrays) -> Self {
        Self { trial, timeline: Timeline::new(&trial.puzzle, arrays, &trial.recording) }
    }

    fn ladder(&self) -> &Ladder {
        &self.trial.puzzle
    }

    fn recording(&self) -> &Recording {
        &self.trial.recording
    }

    /// The number of rungs that the program says will do.
    fn claim(&self) -> Option<usize> {
        self.trial.answer()?.try_into().ok()
    }

    fn placements(&self) -> impl Iterator<Item = (u32, Spot)> {
        self.timeline.placements().map(|(_, after, rung)| (after.step, rung))
    }
}

impl Diagnosed for Ladder {
    type Arrays = Arrays;

    const IS_CALLED_AGAIN: bool = false;

    /// Their answers are -1, 1, 0, 2, 3 and -1. Past the first, each has an empty row, and no symmetry.
    const PROBES: &'static [&'static str] = &[
        "2 1 1\n1 1\n",
        "4 3 5\n2 1\n3 3\n4 1\n",
        "5 6 6\n1 3\n2 3\n4 2\n4 4\n5 2\n6 4\n",
        "4 2 4\n3 1\n4 3\n",
        "4 3 6\n2 2\n3 1\n5 3\n",
        "5 6 6\n1 4\n3 2\n4 1\n4 3\n5 4\n6 2\n",
    ];

    fn find_arrays(probes: &[&Trial<Self>]) -> Vec<Arrays> {
        finder::find(probes)
    }

    fn names(arrays: &Arrays) -> Vec<String> {
        arrays.given.iter().chain(arrays.variables.iter().map(|variable| &variable.name)).unique().cloned().collect()
    }

    fn draw(trial: &Rc<Trial<Self>>, arrays: Option<&Arrays>) -> Box<dyn Drawing<Contents>> {
        Box::new(drawing::Rungs::new(trial, arrays))
    }

    fn diagnose(trial: &Trial<Self>, arrays: &Arrays, probes: &[&Trial<Self>]) -> Option<Finding> {
        let probes: Vec<_> = probes.iter().map(|probe| Watched::new(probe, arrays)).collect();
        Diagnosis::new(&Watched::new(trial, arrays), &probes, arrays).finding()
    }

    fn repeated_work(trial: &Trial<Self>, arrays: Option<&Arrays>) -> Option<Finding> {
        let runs = [Watched::new(trial, arrays?)];
        let stands = runs[0].timeline.stands.iter().tuple_windows();
        let is_third = |(before, after): &(&timeline::Stand, &timeline::Stand)| {
            before.added.len() == 2 && after.added.len() == 3 && after.gains(before).count() == 1
        };
        let thirds: Vec<_> = stands.filter(is_third).sorted_by_key(|(_, after)| &after.added).collect();
        let sets: Vec<_> = thirds.chunk_by(|one, other| one.1.added == other.1.added).collect();
        let most = sets.iter().min_by_key(|tries| std::cmp::Reverse(tries.len()))?;
        // The same rungs in the same order are a new round of a deepening search, or a copy being made.
        let (_, again) = most.iter().find(|(before, _)| before.added != most[0].0.added)?;
        if thirds.len() < MANY_TIMES * sets.len() {
            return None;
        }
        let level = runs[0].timeline.placements().take_while(|(_, after, _)| after.step < again.step);
        let level = level.filter(|(_, after, _)| after.added.len() == 2).last().map_or(0, |(_, after, _)| after.step);
        let start = Cursor::learn(&runs, &arrays?.layout).start(&trial.recording, level..again.step);
        let seen = Seen::RepeatedWork { times: most.len(), rungs: again.added.clone(), call: None };
        let finding = seen.at(&trial.recording, again.step, again.added.last().copied());
        Some(Finding { line: start.map(|start| trial.recording.step(start).line).or(finding.line), ..finding })
    }

    fn work(trial: &Trial<Self>, arrays: Option<&Arrays>) -> Option<Work> {
        let ladder = &trial.puzzle;
        let stands = Watched::new(trial, arrays?).timeline.stands;
        let theirs = stands.iter().tuple_windows().map(|(before, after)| after.gains(before).count()).sum();
        let trace = ladder.trace(Algorithm::Backtracking, Budget::default(), Check::default()).ok()?;
        let ours = trace.total(Counter::Placements)?.to_usize()?;
        let (rows, columns, is_cut) = (ladder.rows(), ladder.lines(), trial.recording.is_cut);
        (theirs > 0).then_some(Work { rows, columns, unit: "rungs-placed", theirs, ours, is_cut })
    }
}
