//! What went wrong in a table that gave a wrong answer.

use itertools::Itertools;

use super::arrays::Arrays;
use super::meaning::{Meaning, Truth};
use super::stores::residue;
use super::timeline::{Entry, Timeline};
use crate::city::{Cell, City, MODULUS};
use crate::engine::spot::Spot;
use crate::programs::debug::{Counted, Finding, Seen, Trial};

/// No cell that is fewer moves away has as many routes as the modulus.
const FAR: usize = 27;

/// A program's table as the run leaves it.
struct Table<'a> {
    trial: &'a Trial<City>,
    arrays: &'a Arrays,
    truth: Truth<'a>,
    timeline: Timeline,
}

fn wrong_result(trial: &Trial<City>) -> Option<Finding> {
    let mut finding = trial.wrong_result()?;
    if let Seen::WrongResult { got, right, modulus } = &mut finding.seen {
        let is_unreduced = got.parse().is_ok_and(|got: i64| got % i64::from(MODULUS) == i64::from(*right));
        *modulus = is_unreduced.then_some(MODULUS);
    }
    Some(finding)
}

fn named(mut finding: Finding, name: Option<String>) -> Finding {
    if let Seen::WrongCount { entry, .. } = &mut finding.seen {
        *entry = name;
    }
    finding
}

/// It says only as much as holds under every reading of the table that matches.
pub(super) fn diagnose(trial: &Trial<City>, arrays: &Arrays, probes: &[&Trial<City>]) -> Option<Finding> {
    let table = Table::new(trial, arrays);
    let mut finding = diagnose_as(&table, probes)?;
    if !arrays.is_sure {
        // The count is wrong under every meaning, but none can be named.
        let tables = probes.iter().map(|probe| Table::new(probe, arrays)).collect_vec();
        // Zeros and ones alone would fit any cells, so then the stores must keep to the map.
        let is_placed = tables.iter().any(Table::has_a_right_sum) || !tables.iter().any(|it| it.timeline.has_strays);
        return table
            .wrong_cell(finding.spot.filter(|_| is_placed)?)
            .map(|cell| Finding { seen: cell.seen, ..finding });
    }
    let others = arrays.rivals.iter().filter_map(|rival| diagnose_as(&Table::new(trial, rival), probes)).collect_vec();
    if others.iter().any(|other| other.spot != finding.spot) {
        return None;
    }
    let claim = |finding: &Finding| match &finding.seen {
        Seen::WrongCount { entry, right, .. } => Some((finding.line, entry.clone(), *right)),
        _ => None,
    };
    if others.iter().any(|other| claim(other) != claim(&finding)) {
        return table.wrong_cell(finding.spot?);
    }
    if let Seen::WrongCount { way, counted, .. } = &mut finding.seen {
        let is_other_way = |other: &Finding| matches!(other.seen, Seen::WrongCount { way: own, .. } if own != *way);
        if others.iter().any(is_other_way) {
            // At a free cell as many routes leave each way. Any other count needs its direction.
            let is_free = trial.puzzle.at(finding.spot?) == Cell::Free;
            if !is_free || !matches!(counted, Counted::Leaving | Counted::OnwardAfter) {
                return table.wrong_cell(finding.spot?);
            }
            *way = None;
        }
    }
    Some(finding)
}

fn diagnose_as(table: &Table, probes: &[&Trial<City>]) -> Option<Finding> {
    let &Table { trial, arrays, .. } = table;
    if table.timeline.made_at.is_none() && table.timeline.stores.is_empty() {
        return None;
    }
    if arrays.is_sound && table.holds_answer() {
        return table.unreduced().or_else(|| wrong_result(trial));
    }
    let sound: Vec<_> = probes.iter().filter(|probe| probe.is_right()).map(|probe| Table::new(probe, arrays)).collect();
    // What a program also does when it is right is its habit, such as adding into a wall that it never reads.
    let habits: Vec<Cell> = sound
        .iter()
        .flat_map(|table| table.wrong().filter(|entry| !table.spreads(entry)).map(|entry| table.cell(entry)))
        .collect();
    let is_fault = |entry: &&Entry| match table.cell(entry) {
        Cell::Free => true,
        cell => !habits.contains(&cell) && table.spreads(entry),
    };
    let stored = table.wrong().filter(is_fault).min_by_key(|entry| entry.step);
    stored.and_then(|entry| table.blame(entry)).or_else(|| table.lone_cell()).or_else(|| table.never_stored())
}

impl<'a> Table<'a> {
    fn new(trial: &'a Trial<City>, arrays: &'a Arrays) -> Self {
        let (truth, timeline) =
            (Truth::new(&trial.puzzle, arrays.is_backward), Timeline::new(&trial.puzzle, arrays, &trial.recording));
        Self { trial, arrays, truth, timeline }
    }

    fn spot(&self, entry: &Entry) -> Spot {
        self.truth.city.spot(entry.cell as usize)
    }

    fn cell(&self, entry: &Entry) -> Cell {
        self.truth.city.at(self.spot(entry))
    }

    fn entries(&self, spot: Spot) -> impl Iterator<Item = (Meaning, Option<&Entry>)> {
        let planes = self.arrays.planes.iter().enumerate();
        planes.map(move |(plane, &(_, meaning))| (meaning, self.timeline.entry(self.truth.city, spot, plane, u32::MAX)))
    }

    fn count(&self, entry: Option<&Entry>) -> Option<u32> {
        residue(&self.trial.recording, entry?.value)
    }

    fn total(&self, spot: Spot) -> u32 {
        self.entries(spot).filter_map(|(_, entry)| self.count(entry)).sum::<u32>() % MODULUS
    }

    fn is_wrong(&self, entry: &Entry) -> bool {
        let (own, spot) = ([self.arrays.planes[usize::from(entry.plane)].1], self.spot(entry));
        let meanings: &[Meaning] = if self.arrays.is_sure { &own } else { &Meaning::ALL };
        self.count(Some(entry))
            .is_some_and(|count| !meanings.iter().any(|&meaning| self.truth.allows(meaning, spot, count)))
    }

    /// The stored counts that stay wrong.
    fn wrong(&self) -> impl Iterator<Item = &Entry> {
        self.timeline.histories().filter_map(<[_]>::last).filter(|entry| !entry.is_first && self.is_wrong(entry))
    }

    fn has_a_right_sum(&self) -> bool {
        self.timeline.histories().flatten().any(|entry| self.count(Some(entry)) > Some(1) && !self.is_wrong(entry))
    }

    /// Whether a cell that is filled from this entry's is wrong too.
    fn spreads(&self, entry: &Entry) -> bool {
        let next = (0..2).filter_map(|direction| self.truth.next(self.spot(entry), direction));
        next.flat_map(|spot| self.entries(spot)).filter_map(|(_, entry)| entry).any(|entry| self.is_wrong(entry))
    }

    fn holds_answer(&self) -> bool {
        let (first, last) = self.truth.ends();
        let is_right = |(meaning, entry): (Meaning, Option<&Entry>)| match (meaning, self.count(entry)) {
            (_, Some(count)) => count == self.truth.count(meaning, last),
            (Meaning::Leaving(_), None) => true,
            (_, None) => self.truth.count(meaning, last) == 0,
        };
        match self.arrays.planes[..] {
            [(_, Meaning::Arriving(_)), _] if first == last => self.total(last) == 1,
            [(_, Meaning::Arriving(_))] => self.wrong().next().is_none() && self.entries(last).all(is_right),
            _ => self.entries(last).all(is_right) && (self.trial.expected == 0 || self.total(last) > 0),
        }
    }

    /// A table need not take remainders, unless the answer is one of its entries just as it stands.
    fn unreduced(&self) -> Option<Finding> {
        let recording = &self.trial.recording;
        let is_large = |entry: &&Entry| {
            let reduced = self.count(Some(entry)).map(|count| count.to_string());
            reduced.is_some() && reduced != recording.digits(entry.value)
        };
        let mut answers = self.entries(self.truth.ends().1).filter_map(|(_, entry)| entry).filter(is_large);
        answers.find(|entry| recording.digits(entry.value) == self.trial.got)?;
        let first =
            self.timeline.histories().filter_map(<[_]>::last).filter(is_large).min_by_key(|entry| entry.step)?;
        Some(self.wrong_count(first))
    }

    /// A last store that changes nothing, as one that takes a remainder, cannot have made a count too large. If the
    /// count is too small, any of its stores may have fallen short.
    fn blame(&self, last: &Entry) -> Option<Finding> {
        let history = self.timeline.histories().find(|own| (own[0].cell, own[0].plane) == (last.cell, last.plane))?;
        let alike = history.iter().rev().take_while(|entry| !entry.is_first && entry.value == last.value).last()?;
        let line = |entry: &Entry| self.trial.recording.step(entry.step).line;
        let right = self.truth.count(self.arrays.planes[usize::from(last.plane)].1, self.spot(last));
        match self.count(Some(last)) {
            _ if line(alike) == line(last) => Some(self.wrong_count(last)),
            Some(held) if held > right => Some(self.wrong_count(alike)),
            _ => self.wrong_cell(self.spot(last)),
        }
    }

    fn wrong_cell(&self, spot: Spot) -> Option<Finding> {
        let (recording, cell) = (&self.trial.recording, self.truth.city.index_of(spot) as u32);
        let steps = self.timeline.stores.iter().filter(|store| store.1 == cell).map(|store| store.0);
        let lines = steps.clone().map(|step| recording.step(step).line).sorted().dedup().collect_vec();
        let line = lines.iter().copied().exactly_one().ok();
        let seen = Seen::WrongCell { lines, is_no_turn: self.truth.city.at(spot) == Cell::NoTurn };
        Some(Finding { seen, line, step: Some(steps.max().or(self.timeline.made_at)?), spot: Some(spot) })
    }

    fn wrong_count(&self, entry: &Entry) -> Finding {
        let (meaning, spot) = (self.arrays.planes[usize::from(entry.plane)].1, self.spot(entry));
        let held = self.trial.recording.digits(entry.value).unwrap_or_default();
        let name = entry.name(&self.arrays.planes[usize::from(entry.plane)].0, &self.trial.recording);
        named(self.finding(held, meaning, spot, entry.step, !entry.is_first), name)
    }

    fn finding(&self, held: String, meaning: Meaning, spot: Spot, step: u32, is_stored: bool) -> Finding {
        let (right, counted) = (self.truth.count(meaning, spot), meaning.counted(self.arrays.is_backward));
        let first = self.truth.ends().0;
        let modulus = (spot.row.abs_diff(first.row) + spot.column.abs_diff(first.column) >= FAR).then_some(MODULUS);
        let turn = held.parse().ok().and_then(|held| self.truth.turn_behind(meaning, spot, held));
        Seen::WrongCount { held, entry: None, right, modulus, counted, way: meaning.way(), is_stored, turn }.at(
            &self.trial.recording,
            step,
            Some(spot),
        )
    }

    /// Either count of the start may be the one route, or neither. But where the start is the goal, it must hold just that.
    fn lone_cell(&self) -> Option<Finding> {
        let (first, last) = self.truth.ends();
        let entry = self.entries(first).filter_map(|(_, entry)| entry).max_by_key(|entry| entry.step)?;
        let is_wrong =
            first == last && matches!(self.arrays.planes[..], [(_, Meaning::Arriving(_)), _]) && self.total(first) != 1;
        let counts = self.entries(first).filter_map(|(_, entry)| self.count(entry)).filter(|&count| count > 0);
        let held = counts.pad_using(1, |_| 0).join(" + ");
        is_wrong.then(|| self.finding(held, Meaning::Total, first, entry.step, !entry.is_first))
    }

    /// The name of an entry that may still be as its table was made.
    fn unwritten_name(&self, nth: usize, spot: Spot) -> Option<String> {
        let (plane, root) = (
            &self.arrays.planes[nth].0,
            self.timeline.histories().flatten().find(|entry| usize::from(entry.plane) == nth)?.root,
        );
        let recording = &self.trial.recording;
        Some(format!("{}{}", plane.holder.name(), recording.subscripts(root, &plane.path_to(spot)?, recording.last())?))
    }

    /// The first entry that should count routes, and is never stored to. A memo is meant to have such entries.
    fn never_stored(&self) -> Option<Finding> {
        let (recording, city) = (&self.trial.recording, self.truth.city);
        let is_memo = self.timeline.stores.iter().any(|&(step, _)| recording.is_recursive(recording.step(step).call));
        let made_at = self.timeline.made_at.filter(|_| !is_memo && self.arrays.is_sure)?;
        let cells = city.cells().len();
        let mut spots = (0..cells).map(|nth| city.spot(if self.arrays.is_backward { cells - 1 - nth } else { nth }));
        spots.find_map(|spot| {
            self.entries(spot).enumerate().find_map(|(nth, (meaning, entry))| {
                let held = if entry.is_some() { self.count(entry)? } else { 0 };
                let is_needed = city.at(spot) != Cell::Blocked && entry.is_none_or(|entry| entry.is_first);
                let step = entry.map_or(made_at, |entry| entry.step);
                (is_needed && !self.truth.allows(meaning, spot, held)).then(|| {
                    named(self.finding(held.to_string(), meaning, spot, step, false), self.unwritten_name(nth, spot))
                })
            })
        })
    }
}
