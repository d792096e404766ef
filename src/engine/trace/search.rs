//! The trace of any search tree.

use num_bigint::BigUint;

use super::search_calls::SearchCalls;
use super::tree::{Cursor, locate};
use super::{Calls, Event, Move, Running, SearchTree, Seek, Step};

pub(crate) struct SearchTrace<T: SearchTree> {
    tree: T,
    /// The number of the `done` step.
    last: BigUint,
    length: BigUint,
    done: T::Event,
    /// The search stopped at a success, with its calls still running.
    stopped: bool,
}

impl<T: SearchTree> SearchTrace<T> {
    /// The search runs to the step at the path `stop`, or to its end, and is followed by `done`.
    pub fn new(tree: T, stop: Option<&[usize]>, done: T::Event) -> Self {
        let steps_before = |path: &[usize]| locate(&tree, path).expect("the path comes from this tree");
        let last = match stop {
            Some(path) => steps_before(path) + 1u32,
            None => steps_before(&[(0..usize::MAX).take_while(|&place| tree.part(T::ROOT, place).is_some()).count()]),
        };
        Self { length: &last + 1u32, last, done, stopped: stop.is_some(), tree }
    }

    /// For `done`, this is the step before it.
    fn cursor(&self, at: &BigUint) -> Cursor<'_, T> {
        let cursor =
            if *at < self.last { Cursor::seek(&self.tree, at) } else { Cursor::seek(&self.tree, &(&self.last - 1u32)) };
        cursor.expect("the step is within the tree")
    }

    /// The first and last steps of the call at `depth` in the stack.
    fn span(&self, stack: &[Running<T::Call>], depth: usize) -> Option<(BigUint, BigUint)> {
        if depth == 0 {
            return Some((BigUint::ZERO, self.last.clone()));
        }
        let path: Vec<usize> = stack[..depth].iter().map(|running| running.place).collect();
        let first = locate(&self.tree, &path)?;
        let end = &first + &self.tree.size(stack[depth].call).steps - 1u32;
        Some((first, end.min(self.last.clone())))
    }

    fn find(&self, mut cursor: Cursor<'_, T>, to: &Move) -> Option<BigUint> {
        let filter = self.tree.filter(to);
        while cursor.advance(&filter) && cursor.passed.steps <= self.last {
            if to.ends_at(&cursor.event()) {
                return Some(cursor.passed.steps - 1u32);
            }
        }
        None
    }
}

impl<T: SearchTree> Seek<T::Event> for SearchTrace<T> {
    fn length(&self) -> &BigUint {
        &self.length
    }

    fn steps(&self, from: &BigUint, count: usize) -> Vec<Step<T::Event>> {
        let mut cursor = self.cursor(from);
        let mut done = *from == self.last;
        let mut steps = Vec::new();
        while steps.len() < count {
            steps.push(Step { event: if done { self.done.clone() } else { cursor.event() }, totals: cursor.totals() });
            if done {
                break;
            }
            done = cursor.passed.steps == self.last;
            if !done {
                cursor.advance(&|_| true);
            }
        }
        steps
    }

    fn moment(&self, at: &BigUint) -> (Step<T::Event>, <T::Event as Event>::State) {
        let cursor = self.cursor(at);
        let totals = cursor.totals();
        if *at < self.last {
            return (Step { event: cursor.event(), totals }, self.tree.state(at, &cursor.stack, Some(cursor.mark)));
        }
        let left: &[_] = if self.stopped { &cursor.stack } else { &[] };
        (Step { event: self.done.clone(), totals }, self.tree.state(at, left, None))
    }

    fn jump(&self, from: &BigUint, to: &Move) -> Option<BigUint> {
        let cursor = self.cursor(from);
        let top = cursor.stack.len() - 1;
        match to {
            Move::Over => {
                let (first, end) = self.span(&cursor.stack, top)?;
                Some(if first == *from && end > *from { end } else { from + 1u32 })
            }
            Move::Out => (0..=top)
                .rev()
                .filter_map(|depth| self.span(&cursor.stack, depth))
                .map(|(_, end)| end)
                .find(|end| end > from),
            Move::Row | Move::Change | Move::Back(_) => None,
            Move::Line(_) | Move::Spot(_) => self.find(cursor, to),
        }
    }

    fn weight(&self) -> usize {
        self.tree.weight()
    }

    #[cfg(feature = "programs")]
    fn calls(&self) -> Option<Box<dyn Calls + '_>> {
        Some(Box::new(SearchCalls::new(&self.tree, &self.last, self.stopped)))
    }
}
