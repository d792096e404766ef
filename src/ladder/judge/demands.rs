//! What a ladder demands of a program.
//!
//! A search that overlooks some kind of repair is wrong only where *every* smallest repair is of that kind, and one
//! that allows too much is wrong only where a forbidden repair is smaller. Chance seldom gives either, so the
//! generator lists the repairs of each ladder, and keeps the ladders that make a new demand.

use crate::ladder::mistakes::swaps_needed;
use crate::ladder::{Budget, Ladder};
use crate::spot::Spot;

/// The answer, and one bit for each demand.
pub(super) fn demands(ladder: &Ladder) -> (Option<usize>, u64) {
    let (slots, mut wires) = labelled_slots(ladder);
    let bound = swaps_needed(&wires);
    let budget = Budget::default().rungs();
    let mut tempting = 0;
    for rungs in (bound..=budget).step_by(2) {
        let (mut shared, mut repairs, mut forbidden) = (u64::MAX, 0, 0);
        each_repair(&slots, &mut wires, rungs, &mut Vec::new(), &mut |repair| match touches(ladder, repair) {
            0 => {
                shared &= features(ladder, repair);
                repairs += 1;
            }
            ways => forbidden |= 1 << ways,
        });
        if repairs > 0 {
            return (Some(rungs), shared << 10 | bits(&[repairs == 1, rungs > bound]) << 8 | tempting);
        }
        tempting |= forbidden;
    }
    let least = ladder.solve_briefly(Budget::Rungs(budget + 2)).map_or(-1, |solution| solution.answer);
    let reasons = [least == 4, least == 5, least == 4 && bound < 4, least < 0, bound == 1, bound == 2, bound == 3];
    (None, bits(&reasons) << 8 | tempting)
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

/// Every way to send the tokens home with exactly `rungs` more, whether or not they touch.
fn each_repair(
    slots: &[Labelled],
    wires: &mut [u8],
    rungs: usize,
    added: &mut Vec<Spot>,
    found: &mut dyn FnMut(&[Spot]),
) {
    if rungs == 0 {
        return found(added);
    }
    for (index, &(slot, [one, other])) in slots.iter().enumerate() {
        if rungs == 1 && wires[usize::from(one)] != other {
            continue;
        }
        wires.swap(one.into(), other.into());
        if swaps_needed(wires) < rungs {
            added.push(slot);
            each_repair(&slots[index + 1..], wires, rungs - 1, added, found);
            added.pop();
        }
        wires.swap(one.into(), other.into());
    }
}

fn has(ladder: &Ladder, row: usize, column: usize) -> bool {
    ladder.contains(Spot::new(row, column)) && ladder.has(Spot::new(row, column))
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
    let odd_gaps = (1..=rows).fold(0, |odd, row| odd ^ ladder.row_flags(row));
    let (mut singles, mut pairs) = (0, 0);
    for (index, &Spot { row, column }) in repair.iter().enumerate() {
        let (top, bottom, left, right) = (row == 1, row == rows, column == 1, column == gaps);
        let stacked = has(ladder, row - 1, column) || has(ladder, row + 1, column);
        let beside = has(ladder, row, column + 2) || has(ladder, row, column.saturating_sub(2));
        let corners = bits(&[top && left, top && right, bottom && left, bottom && right]);
        singles |=
            corners << 8 | bits(&[top, bottom, left, right, stacked, !stacked, beside, odd_gaps >> column & 1 == 0]);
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
    singles << 16 | pairs << 8 | bits(&[true, braided, in_one_row, many_odd_gaps])
}
