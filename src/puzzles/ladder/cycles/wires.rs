//! A ladder seen as wires and swaps.
//!
//! Wire `w` is the route of token `w` through the *given* ladder. A new rung makes the tokens on two wires change
//! wires, and which two does not depend on what else is added. Wires and tokens are counted from 0 here.

use crate::engine::spot::Spot;
use crate::ladder::Ladder;
use crate::ladder::combinations::touch;

const MOST: usize = Ladder::MAX_LINES;

/// For each wire, the wire that its token must reach to get home. The ladder is repaired when each is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Goals([u8; MOST]);

/// The cycles of a `Goals`.
pub(crate) struct Cycles {
    pub count: usize,
    /// The lowest wire in each wire's cycle.
    leader: [u8; MOST],
}

impl Cycles {
    /// A swap within one cycle splits it in two. Any other swap joins two cycles.
    pub fn splits(&self, [a, b]: [u8; 2]) -> bool {
        self.leader[usize::from(a)] == self.leader[usize::from(b)]
    }
}

impl Goals {
    pub fn of(ladder: &Ladder) -> Self {
        // The token of line `t` gets home on the wire that ends on line `t`.
        Self(sweep(ladder, |_, _| {}))
    }

    #[expect(clippy::inline_always, reason = "a build for size would spend a tenth of the search on calling it")]
    #[inline(always)]
    pub fn of_wire(&self, wire: usize) -> usize {
        usize::from(self.0[wire])
    }

    pub fn swap(&mut self, [a, b]: [u8; 2]) {
        self.0.swap(usize::from(a), usize::from(b));
    }

    pub fn cycles(&self, lines: usize) -> Cycles {
        let mut cycles = Cycles { count: 0, leader: [u8::MAX; MOST] };
        for first in 0..lines {
            cycles.count += usize::from(cycles.leader[first] == u8::MAX);
            let mut wire = first;
            while cycles.leader[wire] == u8::MAX {
                cycles.leader[wire] = first as u8;
                wire = self.of_wire(wire);
            }
        }
        cycles
    }
}

/// A free slot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swap {
    pub slot: Spot,
    /// Its label: the two wires that pass it, the lower first.
    pub wires: [u8; 2],
    /// The first later swap that does not touch this one.
    pub resume: usize,
    /// One past the last earlier swap with the same label, or 0.
    repeats_before: usize,
}

impl Swap {
    /// Whether this is the earliest swap with its label from `from` on. A later one can do nothing that it cannot.
    pub fn is_earliest(&self, from: usize) -> bool {
        self.repeats_before <= from
    }
}

/// The free slots in row-major order, each with its label.
pub(crate) fn swaps(ladder: &Ladder) -> Vec<Swap> {
    let mut swaps: Vec<Swap> = Vec::with_capacity(ladder.slot_count());
    let mut seen = [[0u16; MOST]; MOST];
    let gaps = (1u64 << ladder.lines()) - 2;
    sweep(ladder, |row, wire_on| {
        let flags = ladder.row_flags(row);
        for column in set_bits(gaps & !(flags | flags << 1 | flags >> 1)) {
            let slot = Spot::new(row, column);
            let (left, right) = (wire_on[column - 1], wire_on[column]);
            let wires = [left.min(right), left.max(right)];
            if let Some(before) = swaps.last_mut().filter(|before| touch(before.slot, slot)) {
                before.resume += 1;
            }
            let seen = &mut seen[usize::from(wires[0])][usize::from(wires[1])];
            swaps.push(Swap { slot, wires, resume: swaps.len() + 1, repeats_before: usize::from(*seen) });
            *seen = swaps.len() as u16;
        }
    });
    swaps
}

/// Goes down the ladder, showing `visit` the wire on each line above each row. Returns the same for the bottom.
fn sweep(ladder: &Ladder, mut visit: impl FnMut(usize, &[u8; MOST])) -> [u8; MOST] {
    let mut wire_on = std::array::from_fn(|line| line as u8);
    for row in 1..=ladder.rows() {
        visit(row, &wire_on);
        for column in set_bits(ladder.row_flags(row)) {
            wire_on.swap(column - 1, column);
        }
    }
    wire_on
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
