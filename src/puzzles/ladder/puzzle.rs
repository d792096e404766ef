//! The ladder and its rules.

use crate::engine::error::{Fault, InputError};
use crate::engine::spot::Spot;

/// A ghost-leg ladder. It is always valid: every rung is on it, and no two touch.
///
/// Lines, rows and gaps are counted from 1. Gap `b` lies between lines `b` and `b + 1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ladder {
    lines: usize,
    /// The compact array: bit `b` of a row is its rung in gap `b`. Bits 0 and `lines` are the empty edge gaps.
    flags: Vec<u64>,
}

/// Why a slot cannot take a rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Taken,
    /// It would share a line with the rung in this gap.
    Touches(usize),
}

impl Ladder {
    /// The fewest vertical lines.
    pub const MIN_LINES: usize = 2;
    /// The most vertical lines.
    pub const MAX_LINES: usize = 32;
    /// The most rows.
    pub const MAX_ROWS: usize = 200;
    pub(crate) const CONTEST_LINES: usize = 10;
    pub(crate) const CONTEST_ROWS: usize = 30;

    /// A ladder with no rungs.
    ///
    /// # Errors
    /// If the size is outside the limits.
    pub fn new(lines: usize, rows: usize) -> Result<Self, InputError> {
        if !(Self::MIN_LINES..=Self::MAX_LINES).contains(&lines) {
            return Err(
                Fault::LadderLines { found: lines.to_string(), least: Self::MIN_LINES, most: Self::MAX_LINES }.into()
            );
        }
        if !(1..=Self::MAX_ROWS).contains(&rows) {
            return Err(Fault::LadderRows { found: rows.to_string(), most: Self::MAX_ROWS }.into());
        }
        Ok(Self { lines, flags: vec![0; rows] })
    }

    /// Adds a rung.
    ///
    /// # Errors
    /// If the slot is off the ladder, is taken, or touches a rung. The ladder is then unchanged.
    pub fn add(&mut self, rung: Spot) -> Result<(), InputError> {
        let Spot { row, column } = rung;
        if !(1..=self.rows()).contains(&row) {
            return Err(Fault::RungRow { found: row.to_string(), rows: self.rows() }.into());
        }
        if !(1..=self.gaps()).contains(&column) {
            return Err(Fault::RungGap { found: column.to_string(), gaps: self.gaps() }.into());
        }
        match self.obstacle(rung) {
            Some(Obstacle::Taken) => Err(Fault::RungRepeated { row, column }.into()),
            Some(Obstacle::Touches(other)) => Err(Fault::RungsTouch { row, column, other }.into()),
            None => {
                self.place(rung);
                Ok(())
            }
        }
    }

    /// The number of vertical lines.
    pub fn lines(&self) -> usize {
        self.lines
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.flags.len()
    }

    /// The rungs, in row-major order.
    pub fn rungs(&self) -> impl Iterator<Item = Spot> + '_ {
        self.slots().filter(|&slot| self.has(slot))
    }

    pub(crate) fn gaps(&self) -> usize {
        self.lines - 1
    }

    pub(crate) fn slot_count(&self) -> usize {
        self.rows() * self.gaps()
    }

    /// The slot at `index` in row-major order.
    pub(crate) fn slot(&self, index: usize) -> Spot {
        Spot::new(index / self.gaps() + 1, index % self.gaps() + 1)
    }

    pub(crate) fn index_of(&self, slot: Spot) -> usize {
        (slot.row - 1) * self.gaps() + slot.column - 1
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = Spot> + use<> {
        let lines = self.lines;
        (1..=self.rows()).flat_map(move |row| (1..lines).map(move |column| Spot::new(row, column)))
    }

    pub(crate) fn free_slots(&self) -> impl Iterator<Item = Spot> + '_ {
        self.slots().filter(|&slot| self.obstacle(slot).is_none())
    }

    pub(crate) fn contains(&self, slot: Spot) -> bool {
        (1..=self.rows()).contains(&slot.row) && (1..self.lines).contains(&slot.column)
    }

    /// One row of the compact array: bit `b` is the rung in gap `b`.
    pub(crate) fn row_flags(&self, row: usize) -> u64 {
        self.flags[row - 1]
    }

    pub(crate) fn has(&self, slot: Spot) -> bool {
        self.row_flags(slot.row) >> slot.column & 1 == 1
    }

    /// The same for a slot that may be off the ladder.
    pub(crate) fn has_rung(&self, slot: Spot) -> bool {
        self.contains(slot) && self.has(slot)
    }

    /// The number of gaps that hold an odd number of rungs.
    pub(crate) fn odd_gaps(&self) -> usize {
        self.flags.iter().fold(0, |odd, row| odd ^ row).count_ones() as usize
    }

    pub(crate) fn obstacle(&self, slot: Spot) -> Option<Obstacle> {
        if self.has(slot) {
            return Some(Obstacle::Taken);
        }
        [slot.column - 1, slot.column + 1]
            .into_iter()
            .find(|&gap| self.has(Spot::new(slot.row, gap)))
            .map(Obstacle::Touches)
    }

    /// Adds a rung to a slot that the caller knows to be free.
    pub(crate) fn place(&mut self, slot: Spot) {
        debug_assert_eq!(self.obstacle(slot), None);
        self.flags[slot.row - 1] |= 1 << slot.column;
    }

    pub(crate) fn remove(&mut self, slot: Spot) {
        self.flags[slot.row - 1] &= !(1 << slot.column);
    }

    /// This ladder with more rungs, which the caller knows to fit.
    pub(crate) fn with(&self, added: &[Spot]) -> Self {
        let mut ladder = self.clone();
        for &rung in added {
            ladder.place(rung);
        }
        ladder
    }

    /// This ladder with more rungs, unless one of them breaks a rule.
    pub(crate) fn try_with(&self, added: &[Spot]) -> Option<Self> {
        let mut ladder = self.clone();
        added.iter().all(|&rung| ladder.add(rung).is_ok()).then_some(ladder)
    }

    /// This ladder with each of `rungs` that is on it and breaks no rule when its turn comes.
    pub(crate) fn with_those_that_fit(&self, rungs: impl Iterator<Item = Spot>) -> Self {
        let mut ladder = self.clone();
        for rung in rungs {
            if ladder.contains(rung) && ladder.obstacle(rung).is_none() {
                ladder.place(rung);
            }
        }
        ladder
    }

    /// The line on which a token leaves `row`, having entered it on `line`.
    pub(crate) fn cross(&self, row: usize, line: usize) -> usize {
        let flags = self.row_flags(row);
        line + (flags >> line & 1) as usize - (flags >> (line - 1) & 1) as usize
    }

    /// The line on which `token` ends.
    pub(crate) fn destination(&self, token: usize) -> usize {
        (1..=self.rows()).fold(token, |line, row| self.cross(row, line))
    }

    /// Where each token ends, in order.
    pub(crate) fn destinations(&self) -> Vec<usize> {
        (1..=self.lines).map(|token| self.destination(token)).collect()
    }

    /// The first token that does not get home, and the line on which it ends.
    pub(crate) fn first_miss(&self) -> Option<(usize, usize)> {
        (1..=self.lines()).map(|token| (token, self.destination(token))).find(|(token, line)| token != line)
    }

    /// The plain text form: `N M H`, then one rung a line.
    pub fn to_text(&self) -> String {
        let rungs: Vec<String> = self.rungs().map(|rung| format!("{} {}\n", rung.row, rung.column)).collect();
        format!("{} {} {}\n{}", self.lines, rungs.len(), self.rows(), rungs.concat())
    }
}
