//! A program's own table, drawn as counts.

use std::rc::Rc;

use super::arrays::Arrays;
use super::meaning::Meaning;
use super::stores::{Holder, Source};
use super::timeline::Timeline;
use crate::city::{City, Contents, Counts, Held};
use crate::engine::code::{Holds, Indices};
use crate::engine::spot::Spot;
use crate::programs::debug::recording::Value;
use crate::programs::debug::{Drawing, Finding, Stored, Trial, Variable, Way};

struct Table {
    trial: Rc<Trial<City>>,
    /// Down and right, or one count alone.
    planes: Vec<Meaning>,
    timeline: Timeline,
}

struct TableAt(Rc<Table>, u32);

impl Counts for TableAt {
    fn at(&self, spot: Spot) -> Held {
        let Table { trial, planes, timeline } = &*self.0;
        let count = |plane: usize| match timeline.entry(&trial.puzzle, spot, plane, self.1)? {
            // A memo's mark for "not known yet" is no count, and neither is a table's first 0.
            entry if entry.is_first && matches!(entry.value, Value::Int(..=0)) => None,
            entry => trial.recording.digits(entry.value)?.parse().ok(),
        };
        match planes[..] {
            [Meaning::Total] => count(0).map_or(Held::Nothing, Held::One),
            [Meaning::Arriving(1)] => Held::Two([None, count(0)]),
            _ => Held::Two([count(0), count(1)]),
        }
    }
}

pub(super) struct Tables {
    table: Rc<Table>,
    arrays: Option<Arrays>,
    stores: Vec<(u32, Spot)>,
}

impl Tables {
    pub fn new(trial: &Rc<Trial<City>>, arrays: Option<&Arrays>) -> Self {
        let timeline = arrays.map(|arrays| Timeline::new(&trial.puzzle, arrays, &trial.recording)).unwrap_or_default();
        let stores = timeline.stores.iter().map(|&(step, cell)| (step, trial.puzzle.spot(cell as usize))).collect();
        let planes = arrays.iter().flat_map(|arrays| &arrays.planes).map(|&(_, meaning)| meaning).collect();
        Self { table: Rc::new(Table { trial: Rc::clone(trial), planes, timeline }), arrays: arrays.cloned(), stores }
    }
}

impl Drawing<Contents> for Tables {
    fn contents(&self, at: u32, finding: Option<&Finding>) -> Contents {
        let last = self.stores[..self.stores.partition_point(|&(step, _)| step <= at)].last();
        let faults: Vec<Spot> = finding.and_then(|finding| finding.spot).into_iter().collect();
        Contents {
            counts: self.arrays.as_ref().map(|_| Rc::new(TableAt(Rc::clone(&self.table), at)) as Rc<dyn Counts>),
            current: faults.first().copied().or(last.map(|&(_, spot)| spot)),
            faults,
            ..Contents::default()
        }
    }

    fn stores(&self) -> &[(u32, Spot)] {
        &self.stores
    }

    fn stored(&self, at: u32, spot: Spot) -> Vec<Stored> {
        let Table { trial, timeline, .. } = &*self.table;
        let planes = self.arrays.iter().flat_map(|arrays| &arrays.planes).enumerate();
        let stored = planes.filter_map(|(nth, (plane, _))| {
            let entry = timeline.entry(&trial.puzzle, spot, nth, at).filter(|entry| entry.step == at)?;
            let value = trial.recording.plain(entry.value);
            Some(Stored::Count { spot, value, entry: entry.name(plane, &trial.recording) })
        });
        stored.collect()
    }

    fn start(&self) -> u32 {
        self.stores.first().map_or(u32::MAX, |&(step, _)| step)
    }

    fn entry(&self, variable: &Variable, path: &[i32]) -> Option<(Spot, Holds)> {
        self.arrays.as_ref()?.planes.iter().find_map(|(plane, meaning)| {
            let is_own =
                matches!(&plane.holder, Holder::Variable(own) if own.name == variable.name) && plane.holds(path);
            let index = |source: &Source| if let Source::Key(nth) = source { path.get(*nth).copied() } else { None };
            let spot = plane.cell(plane.sources.each_ref().map(index), &self.table.trial.puzzle).filter(|_| is_own)?;
            Some((
                spot,
                meaning
                    .way()
                    .map_or(Holds::Routes, |way| if way == Way::Down { Holds::RoutesDown } else { Holds::RoutesRight }),
            ))
        })
    }

    fn indices(&self) -> Option<Indices> {
        let [row, column] = self.arrays.as_ref()?.planes[0].0.origin;
        Some(Indices::of_row_and_column((1, row), (1, column)))
    }
}
