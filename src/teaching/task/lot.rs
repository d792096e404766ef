//! The chance behind variants. Hand-ins are marked against variants that are made again, so it is part of a stored
//! format, and is written out here where no update of a dependency can change it.

/// Mulberry32.
pub(crate) struct Lot(u32);

impl Lot {
    pub fn new(seed: u32) -> Self {
        Self(seed)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x6d2b_79f5);
        let mut bits = (self.0 ^ self.0 >> 15).wrapping_mul(self.0 | 1);
        bits ^= bits.wrapping_add((bits ^ bits >> 7).wrapping_mul(bits | 0x3d));
        ((u64::from(bits ^ bits >> 14) * count as u64) >> 32) as usize
    }

    /// With nothing to choose from, it draws no number.
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }
}
