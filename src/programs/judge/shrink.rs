//! Proposes ever smaller puzzles, starting from one on which a program fails.

use std::ops::Range;
use std::rc::Rc;

use super::Case;

/// The most stretches of one length that are tried.
const MOST_PLACES: usize = 32;
const MOST_SPARES: usize = 120;

/// Stretches of `0..count` to cut out: halves, then quarters, and so on down to single items.
pub(crate) fn stretches(count: usize) -> Vec<Range<usize>> {
    let mut stretches = Vec::new();
    let mut length = count;
    while length > 0 {
        length = if length > 1 { length.div_ceil(2) } else { 1 };
        let places = count.div_ceil(length);
        // From the end, and always at both ends, where a cut disturbs least.
        for place in (0..places).rev().filter(|&place| place == 0 || place == places - 1 || places <= MOST_PLACES) {
            stretches.push(place * length..count.min((place + 1) * length));
        }
        length *= usize::from(length > 1);
    }
    stretches
}

pub(super) struct Shrinker {
    smallest: Rc<dyn Case>,
    /// The reduction to try next.
    nth: usize,
    shrank_this_pass: bool,
    /// Other generated puzzles, largest first. A fault that resists reduction may show on one of these.
    spares: Vec<Rc<dyn Case>>,
}

impl Shrinker {
    /// `spares` go from small to large.
    pub fn new(failing: Rc<dyn Case>, mut spares: Vec<Rc<dyn Case>>) -> Self {
        spares.truncate(MOST_SPARES);
        spares.reverse();
        Self { smallest: failing, nth: 0, shrank_this_pass: false, spares }
    }

    pub fn propose(&mut self) -> Option<Rc<dyn Case>> {
        let size = self.smallest.size();
        loop {
            while self.nth < self.smallest.reductions() {
                self.nth += 1;
                if let Some(case) = self.smallest.reduced(self.nth - 1).filter(|case| case.size() < size) {
                    return Some(case);
                }
            }
            if !std::mem::take(&mut self.shrank_this_pass) {
                return self.spares.pop().filter(|spare| spare.size() < size);
            }
            self.nth = 0;
        }
    }

    /// The program fails on the last proposal too.
    pub fn accept(&mut self, failing: Rc<dyn Case>) {
        self.smallest = failing;
        // What worked once may work again. Starting over would repeat every cut that has just failed.
        self.nth = self.nth.saturating_sub(1);
        self.shrank_this_pass = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stretches_go_from_halves_to_single_items() {
        assert_eq!(stretches(0), []);
        assert_eq!(stretches(1).len(), 1);
        assert_eq!(stretches(3), [2..3, 0..2, 2..3, 1..2, 0..1]);
        assert!(stretches(250_000).len() < 100);
    }
}
