//! Backtracking with iterative deepening, as a learner writes it.
//!
//! Try to repair the ladder with no new rungs, then with one, then with two. Each round places a rung, goes on from
//! the next slot, and takes the rung away again if that led nowhere. As the rounds grow one rung at a time, the first
//! repair that turns up is a smallest one. With [pruning](super::pruning), it leaves out the branches that are hopeless.

use super::check::check;
use super::pruning::cut;
use super::puzzle::Obstacle;
use super::{Check, Event, Ladder, Prune, SkipReason};
use crate::engine::spot::Spot;

/// The first repair of at most `budget` rungs, or `None` if there is none. `watch` sees each step.
pub(super) fn search(
    ladder: &Ladder,
    budget: usize,
    how: Check,
    prune: Prune,
    watch: impl FnMut(&Event),
) -> Option<Vec<Spot>> {
    let mut search = Search { ladder: ladder.clone(), added: Vec::new(), how, prune, watch };
    for depth in 0..=budget {
        (search.watch)(&Event::Deepen { depth });
        if search.add(depth, 0) {
            return Some(search.added);
        }
    }
    None
}

struct Search<W> {
    ladder: Ladder,
    added: Vec<Spot>,
    how: Check,
    prune: Prune,
    watch: W,
}

impl<W: FnMut(&Event)> Search<W> {
    /// Whether `remaining` more rungs, in the slots from `from` on, can repair the ladder. If so, they stay in place.
    fn add(&mut self, remaining: usize, from: usize) -> bool {
        if remaining == 0 {
            let result = check(&self.ladder, self.how);
            (self.watch)(&result);
            return matches!(result, Event::Check { passed: true, .. });
        }
        if let Some(hopeless) = cut(&self.ladder, self.prune, remaining) {
            (self.watch)(&hopeless);
            return false;
        }
        for index in from..self.ladder.slot_count() {
            let slot @ Spot { row, column } = self.ladder.slot(index);
            if let Some(obstacle) = self.ladder.obstacle(slot) {
                (self.watch)(&skip(slot, obstacle));
                continue;
            }
            self.ladder.place(slot);
            self.added.push(slot);
            (self.watch)(&Event::Place { row, column });
            if self.add(remaining - 1, index + 1) {
                return true;
            }
            self.ladder.remove(slot);
            self.added.pop();
            (self.watch)(&Event::Remove { row, column });
        }
        false
    }
}

pub(super) fn skip(Spot { row, column }: Spot, obstacle: Obstacle) -> Event {
    let (reason, gap) = match obstacle {
        Obstacle::Taken => (SkipReason::Taken, column),
        Obstacle::Touches(gap) => (SkipReason::Touches, gap),
    };
    Event::Skip { row, column, reason, obstacle: Spot::new(row, gap) }
}
