//! Seeded chance. It draws 32-bit numbers only, so that a seed gives the same puzzles natively and in wasm.

use std::ops::RangeInclusive;

pub(crate) struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(fastrand::Rng::with_seed(seed.into()))
    }

    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u32(*range.start() as u32..=*range.end() as u32) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.roll(1..=100) <= percent
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.roll(0..=last));
        }
    }
}
