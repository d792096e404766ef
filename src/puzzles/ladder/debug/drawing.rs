//! A program's own array, drawn as rungs.

use super::arrays::Arrays;
use super::layout::spot_of;
use super::timeline::Timeline;
use crate::engine::code::{Holds, Indices};
use crate::engine::spot::Spot;
use crate::ladder::{Contents, Ladder, Mark};
use crate::programs::debug::{Drawing, Finding, Seen, Stored, Trial, Variable};

pub(super) struct Rungs {
    ladder: Ladder,
    arrays: Option<Arrays>,
    timeline: Timeline,
}

impl Rungs {
    pub fn new(trial: &Trial<Ladder>, arrays: Option<&Arrays>) -> Self {
        let timeline = arrays.map(|arrays| Timeline::new(&trial.puzzle, arrays, &trial.recording));
        Self { ladder: trial.puzzle.clone(), arrays: arrays.cloned(), timeline: timeline.unwrap_or_default() }
    }
}

impl Drawing<Contents> for Rungs {
    fn contents(&self, at: u32, finding: Option<&Finding>) -> Contents {
        let stand = self.timeline.at(at);
        let (added, removed) = stand.map(|stand| (stand.added.clone(), stand.removed.clone())).unwrap_or_default();
        let mut contents = Contents::of_rungs(&self.ladder, added, removed);
        let before = at.checked_sub(1).and_then(|before| self.timeline.at(before));
        if let Some((stand, before)) = stand.zip(before) {
            contents.marks.extend(stand.gains(before).map(|rung| (rung, Mark::Placed)));
            contents.marks.extend(before.gains(stand).map(|rung| (rung, Mark::Lifted)));
        }
        match finding.map(|finding| (&finding.seen, finding.spot)) {
            Some((Seen::RepairNeverTried { repair, .. }, _)) => {
                let missed = repair.iter().filter(|rung| !contents.added.contains(rung));
                contents.marks.extend(missed.map(|&rung| (rung, Mark::Missed)));
            }
            Some((Seen::RepairRejected { .. }, _)) => contents.repaired = true,
            Some((&Seen::FalseRepair { token, .. }, _)) => contents.pick_out(&[token]),
            Some((_, spot)) => contents.marks.extend(spot.map(|spot| (spot, Mark::Fault))),
            None => {}
        }
        contents
    }

    fn stores(&self) -> &[(u32, Spot)] {
        &self.timeline.stores
    }

    fn stored(&self, at: u32, spot: Spot) -> Vec<Stored> {
        let has = |at: u32| {
            let stand = self.timeline.at(at)?;
            Some(stand.added.contains(&spot) || (self.ladder.has_rung(spot) && !stand.removed.contains(&spot)))
        };
        vec![Stored::Rung { spot, had: at.checked_sub(1).and_then(has), has: has(at) }]
    }

    fn stores_choices(&self) -> bool {
        true
    }

    fn taken(&self, steps: std::ops::Range<u32>) -> Option<Spot> {
        let stand = self.timeline.at(steps.end - 1).filter(|stand| steps.contains(&stand.step))?;
        stand.gains(self.timeline.at(stand.step.checked_sub(1)?)?).next()
    }

    fn start(&self) -> u32 {
        self.timeline.stands.first().map_or(u32::MAX, |given| given.step + 1)
    }

    fn entry(&self, variable: &Variable, path: &[i32]) -> Option<(Spot, Holds)> {
        let arrays =
            self.arrays.as_ref().filter(|arrays| arrays.given.is_none() && arrays.variables.contains(variable))?;
        let spot = arrays.layout.slot_at(path, &self.ladder).map(spot_of).filter(|&spot| self.ladder.contains(spot))?;
        Some((spot, if arrays.layout.gaps.scale == 1 { Holds::Rungs } else { Holds::LinesAndRungs }))
    }

    fn indices(&self) -> Option<Indices> {
        let [rows, gaps] = [self.arrays.as_ref()?.layout.rows, self.arrays.as_ref()?.layout.gaps];
        Some(Indices::of_row_and_column((rows.scale, rows.offset), (gaps.scale, gaps.offset)))
    }
}
