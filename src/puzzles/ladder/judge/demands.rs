//! What a ladder demands of a program.
//!
//! A search that overlooks some kind of repair is wrong only where *every* smallest repair is of that kind, and one
//! that allows too much is wrong only where a forbidden repair is smaller. Chance seldom gives either, so the
//! generator lists the repairs of each ladder, and keeps the ladders that make a new demand.

use crate::engine::spot::Spot;
use crate::ladder::mistakes::swaps_needed;
use crate::ladder::{Budget, Ladder};

pub(super) struct Demands {
    pub answer: Option<usize>,
    /// The features of each smallest repair.
    pub repairs: Vec<u64>,
    /// One for each demand: the features that all those repairs share, and those of the ladder itself.
    pub bits: u64,
}

/// The feature of a repair that leaves an odd number of rungs in some gap.
const BRAIDED: u64 = 1 << 14;

impl Demands {
    /// Whether every smallest repair leaves some gap odd.
    pub fn needs_braid(&self) -> bool {
        self.answer.is_some() && self.bits & BRAIDED != 0
    }
}

pub(super) fn demands(ladder: &Ladder) -> Demands {
    let (slots, wires) = labelled_slots(ladder);
    let bound = swaps_needed(&wires);
    let budget = Budget::default().rungs();
    let mut census =
        Census { ladder, wires, added: Vec::new(), reached: Vec::new(), repairs: Vec::new(), forbidden: 0 };
    let mut tempting = 0;
    for rungs in (bound..=budget).step_by(2) {
        census.reached.clear();
        census.add(&slots, rungs, false);
        if !census.repairs.is_empty() {
            let shared = census.repairs.iter().fold(u64::MAX, |shared, features| shared & features);
            let bits = shared | bits(&[census.repairs.len() == 1, rungs > bound]) << 8 | tempting;
            return Demands { answer: Some(rungs), repairs: census.repairs, bits };
        }
        tempting = census.forbidden;
    }
    let least = ladder.solve_briefly(Budget::Rungs(budget + 2)).map_or(-1, |solution| solution.answer);
    let reasons = [least == 4, least == 5, least == 4 && bound < 4, least < 0, bound == 1, bound == 2, bound == 3];
    Demands { answer: None, repairs: Vec::new(), bits: bits(&reasons) << 8 | tempting }
}

fn bits(flags: &[bool]) -> u64 {
    flags.iter().fold(0, |bits, &flag| bits << 1 | u64::from(flag))
}

type Labelled = (Spot, [u8; 2]);

/// Each slot with no rung and the two wires that pass it, then the wire that ends on each line.
fn labelled_slots(ladder: &Ladder) -> (Vec<Labelled>, Vec<u8>) {
    let mut wires: Vec<u8> = (0..ladder.lines() as u8).collect();
    let mut slots = Vec::new();
    for slot in ladder.slots() {
        if ladder.has(slot) {
            wires.swap(slot.column - 1, slot.column);
        } else {
            slots.push((slot, [wires[slot.column - 1], wires[slot.column]]));
        }
    }
    (slots, wires)
}

/// Goes through every way to send the tokens home, whether or not its rungs touch.
struct Census<'a> {
    ladder: &'a Ladder,
    wires: Vec<u8>,
    added: Vec<Spot>,
    /// The orders of the wires that have come up, each with the rungs then remaining.
    reached: Vec<u64>,
    repairs: Vec<u64>,
    /// One bit for each mix of `touches` that would also send the tokens home.
    forbidden: u64,
}

impl Census<'_> {
    /// `after_decoy`: other rungs gave this order of wires first, so a search that never returns to one stops short.
    fn add(&mut self, slots: &[Labelled], rungs: usize, mut after_decoy: bool) {
        let touches = touches(self.ladder, &self.added);
        if rungs == 0 && touches == 0 {
            self.repairs.push(features(self.ladder, &self.added) << 11 | u64::from(after_decoy) << 10);
            return;
        }
        if rungs == 0 {
            self.forbidden |= 1 << touches;
            return;
        }
        if touches == 0 && !after_decoy {
            let order = self.wires.iter().fold(rungs as u64, |order, &wire| order << 4 | u64::from(wire));
            after_decoy = self.reached.contains(&order);
            self.reached.extend((!after_decoy).then_some(order));
        }
        for (index, &(slot, [one, other])) in slots.iter().enumerate() {
            if rungs == 1 && self.wires[usize::from(one)] != other {
                continue;
            }
            self.wires.swap(one.into(), other.into());
            if swaps_needed(&self.wires) < rungs {
                self.added.push(slot);
                self.add(&slots[index + 1..], rungs - 1, after_decoy);
                self.added.pop();
            }
            self.wires.swap(one.into(), other.into());
        }
    }
}

fn has(ladder: &Ladder, row: usize, column: usize) -> bool {
    ladder.has_rung(Spot::new(row, column))
}

/// Three bits: a new rung touches a given one on its left, one on its right, or another new one.
fn touches(ladder: &Ladder, repair: &[Spot]) -> u64 {
    bits(&[
        repair.iter().any(|rung| has(ladder, rung.row, rung.column - 1)),
        repair.iter().any(|rung| has(ladder, rung.row, rung.column + 1)),
        repair.windows(2).any(|pair| pair[0].row == pair[1].row && pair[0].column + 1 == pair[1].column),
    ])
}

fn features(ladder: &Ladder, repair: &[Spot]) -> u64 {
    let (rows, gaps) = (ladder.rows(), ladder.gaps());
    let flags = (1..=rows).map(|row| ladder.row_flags(row));
    let (odd_gaps, used_gaps) = flags.fold((0, 0), |(odd, used), row| (odd ^ row, used | row));
    let (mut singles, mut pairs) = (0, 0);
    for (index, &Spot { row, column }) in repair.iter().enumerate() {
        let (top, bottom, left, right) = (row == 1, row == rows, column == 1, column == gaps);
        let stacked = has(ladder, row - 1, column) || has(ladder, row + 1, column);
        let beside = has(ladder, row, column + 2) || has(ladder, row, column.saturating_sub(2));
        let corners = bits(&[top && left, top && right, bottom && left, bottom && right]);
        let gap = bits(&[odd_gaps >> column & 1 == 0, used_gaps >> column & 1 == 0]);
        singles |= gap << 11 | corners << 7 | bits(&[top, bottom, left, right, stacked, !stacked, beside]);
        for later in &repair[index + 1..] {
            let (down, across) = (later.row - row, later.column as isize - column as isize);
            pairs |= bits(&[
                down == 0,
                down == 0 && across == 2,
                across == 0,
                across < 0,
                across > 0 && down > 0,
                down == 1 && across == 1,
                down == 1 && across == -1,
                down == 1 && right && later.column == 1,
            ]);
        }
    }
    let braided = repair.iter().fold(odd_gaps, |odd, rung| odd ^ 1 << rung.column) != 0;
    let in_one_row = repair.len() > 2 && repair[0].row == repair[2].row;
    let many_odd_gaps = odd_gaps.count_ones() as usize > repair.len();
    let comes_late = repair.first().is_some_and(|first| 4 * first.row > 3 * rows);
    singles << 16 | pairs << 8 | bits(&[true, braided, in_one_row, many_odd_gaps, comes_late])
}
