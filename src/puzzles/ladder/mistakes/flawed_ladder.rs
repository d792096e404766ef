//! A ladder as a wrong program holds it. Unlike a `Ladder`, it may have rungs that touch.

use super::Flaw;
use crate::engine::spot::Spot;
use crate::ladder::puzzle::Obstacle;
use crate::ladder::{Event, Ladder, Miss};

/// The fewest swaps that sort a permutation of `0..n`.
pub(in crate::puzzles::ladder) fn swaps_needed(permutation: &[u8]) -> usize {
    let (mut seen, mut cycles) = (0u64, 0);
    for first in 0..permutation.len() {
        let mut at = first;
        cycles += usize::from(seen >> at & 1 == 0);
        while seen >> at & 1 == 0 {
            seen |= 1 << at;
            at = permutation[at].into();
        }
    }
    permutation.len() - cycles
}

pub(in crate::puzzles::ladder) struct FlawedLadder {
    flaw: Flaw,
    lines: usize,
    /// Bit `b` of a row is its rung in gap `b`.
    rows: Vec<u64>,
    /// Bit `b` says that gap `b` holds an odd number of rungs.
    odd: u64,
}

impl FlawedLadder {
    pub fn new(ladder: &Ladder, flaw: Flaw) -> Self {
        let rows: Vec<u64> = (1..=ladder.rows()).map(|row| ladder.row_flags(row)).collect();
        Self { flaw, lines: ladder.lines(), odd: rows.iter().fold(0, |odd, row| odd ^ row), rows }
    }

    pub fn with(mut self, added: &[Spot]) -> Self {
        for &rung in added {
            self.toggle(rung);
        }
        self
    }

    pub fn toggle(&mut self, slot: Spot) {
        self.rows[slot.row - 1] ^= 1 << slot.column;
        self.odd ^= 1 << slot.column;
    }

    pub fn obstacle(&self, slot: Spot) -> Option<Obstacle> {
        let has = |gap: &usize| self.rows[slot.row - 1] >> gap & 1 == 1;
        if has(&slot.column) {
            return Some(Obstacle::Taken);
        }
        let touched = [slot.column - 1, slot.column + 1].into_iter().find(has);
        touched.filter(|_| self.flaw != Flaw::LetsRungsTouch).map(Obstacle::Touches)
    }

    pub fn odd_gaps(&self) -> usize {
        self.odd.count_ones() as usize
    }

    /// The same, were one more rung in each of these gaps.
    pub fn odd_gaps_with(&self, gaps: impl Iterator<Item = usize>) -> usize {
        gaps.fold(self.odd, |odd, gap| odd ^ 1 << gap).count_ones() as usize
    }

    /// No fewer rungs than this can send every token home.
    pub fn rungs_needed(&self) -> usize {
        // A rung that is not there leads two tokens onto one line, and nothing parts them again.
        if self.flaw == Flaw::MarksBothEnds && self.rows.iter().any(|rungs| rungs & rungs << 2 != 0) {
            return usize::MAX;
        }
        let mut tokens: [u8; Ladder::MAX_LINES] = std::array::from_fn(|line| line as u8);
        for mut rungs in self.rows.iter().copied() {
            while rungs != 0 {
                let gap = rungs.trailing_zeros() as usize;
                tokens.swap(gap - 1, gap);
                rungs &= rungs - 1;
            }
        }
        swaps_needed(&tokens[..self.lines])
    }

    /// The rungs of a row that the program sees, though nobody put them there.
    fn imagined_in(&self, rungs: u64) -> u64 {
        if self.flaw == Flaw::MarksBothEnds { rungs << 1 & rungs >> 1 & !rungs } else { 0 }
    }

    pub fn imagines(&self, slot: Spot) -> bool {
        self.imagined_in(self.rows[slot.row - 1]) >> slot.column & 1 == 1
    }

    /// The line on which a token leaves `row`, having entered it on `line`.
    pub fn cross(&self, row: usize, line: usize) -> usize {
        let rungs = self.rows[row - 1] | self.imagined_in(self.rows[row - 1]);
        if self.flaw == Flaw::MarksBothEnds {
            return if rungs >> line & 1 == 1 { line + 1 } else { line - (rungs >> (line - 1) & 1) as usize };
        }
        // A row's rungs swap their lines from left to right, so touching rungs pass a token along.
        if rungs >> (line - 1) & 1 == 1 { line - 1 } else { line + (rungs >> line).trailing_ones() as usize }
    }

    pub fn check(&self) -> Event {
        let follow = |token| Miss { token, line: (1..=self.rows.len()).fold(token, |line, row| self.cross(row, line)) };
        let miss = (1..=self.lines).map(follow).find(|end| end.line != end.token);
        Event::Check { passed: miss.is_none(), miss, walked: miss.map_or(self.lines, |miss| miss.token) }
    }
}
