//! The counts in a program's table, at any step.

use itertools::Itertools;

use super::arrays::Arrays;
use super::stores::{Plane, residue, stores};
use crate::city::City;
use crate::engine::spot::Spot;
use crate::programs::debug::Path;
use crate::programs::debug::recording::{Recording, Value};

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub cell: u32,
    pub plane: u8,
    pub step: u32,
    pub value: Value,
    /// It was stored while the table was being set up, before any counting.
    pub is_first: bool,
    /// The variable's whole value, and the keys that lead from that to the entry.
    pub root: Value,
    path: Path,
}

impl Entry {
    /// As the program would write it. A function's results have no such name.
    pub fn name(&self, plane: &Plane, recording: &Recording) -> Option<String> {
        Some(format!("{}{}", plane.holder.name(), recording.subscripts(self.root, &self.path, self.step)?))
    }
}

#[derive(Default)]
pub(crate) struct Timeline {
    /// By cell, plane and step.
    entries: Vec<Entry>,
    /// The steps that store a count, in order, each with its cell.
    pub(super) stores: Vec<(u32, u32)>,
    /// The step that makes the table.
    pub(super) made_at: Option<u32>,
    /// A count is stored off the map, as it is in a table that is read a row or a column askew.
    pub(super) has_strays: bool,
}

impl Timeline {
    pub(super) fn new(city: &City, arrays: &Arrays, recording: &Recording) -> Self {
        let holders = arrays.planes.iter().map(|(plane, _)| plane.holder.clone()).unique().collect_vec();
        let by_holder = stores(recording, &holders, city);
        let mut entries = Vec::new();
        let (mut made_at, mut has_strays) = (None, false);
        for (nth, (plane, _)) in (0..).zip(&arrays.planes) {
            let own = holders
                .iter()
                .zip(&by_holder)
                .filter(|(holder, _)| **holder == plane.holder)
                .flat_map(|(_, stores)| stores);
            for store in own {
                let Some(spot) = plane.cell_of(store, recording, city) else {
                    has_strays |= !store.is_first && plane.holds(&store.path);
                    continue;
                };
                let (cell, step) = (city.index_of(spot) as u32, store.step);
                entries.push(Entry {
                    cell,
                    plane: nth,
                    step,
                    value: store.value,
                    is_first: store.is_first,
                    root: store.root,
                    path: store.path,
                });
                if let (None, Value::Object(root)) = (made_at, store.root) {
                    made_at = Some(recording.made_at(root));
                }
            }
        }
        // Loops that clear the table come before its first route.
        let is_route =
            |entry: &&Entry| !entry.is_first && residue(recording, entry.value).is_some_and(|count| count > 0);
        let start = entries.iter().filter(is_route).map(|entry| entry.step).min().unwrap_or(0);
        for entry in &mut entries {
            entry.is_first |= entry.step < start && !recording.is_recursive(recording.step(entry.step).call);
        }
        let counted = entries.iter().filter(|entry| !entry.is_first).map(|entry| (entry.step, entry.cell));
        let stores = counted.sorted_unstable().dedup().collect();
        entries.sort_by_key(|entry| (entry.cell, entry.plane));
        Self { entries, stores, made_at, has_strays }
    }

    /// Each entry's stores, in order.
    pub(super) fn histories(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|one, next| (one.cell, one.plane) == (next.cell, next.plane))
    }

    /// The last store to an entry, up to a step.
    pub(super) fn entry(&self, city: &City, spot: Spot, plane: usize, at: u32) -> Option<&Entry> {
        let key = (city.index_of(spot) as u32, plane as u8);
        let end = self.entries.partition_point(|entry| ((entry.cell, entry.plane), entry.step) <= (key, at));
        self.entries[..end].last().filter(|entry| (entry.cell, entry.plane) == key)
    }
}
