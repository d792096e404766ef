//! The generic seek: a search is a tree of calls, and step `k` is found by descending and subtracting sizes.

use std::borrow::Cow;

use num_bigint::BigUint;
use num_traits::Zero;

use super::{Event, Move, Outcome, Tally, Totals};
use crate::engine::spot::Spot;

/// A call's body is a list of parts: steps of its own, and further calls.
#[derive(Clone, Copy)]
pub(crate) enum Part<Call, Mark> {
    Step(Mark),
    Call(Call),
}

/// A running call, and the part of its body that it has reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Running<Call> {
    pub call: Call,
    pub place: usize,
}

/// Says whether the call on top of a stack may hold a wanted step.
type Enter<'a, Call> = dyn Fn(&[Running<Call>]) -> bool + 'a;
pub(crate) type Filter<'a, Call> = Box<Enter<'a, Call>>;

/// A search whose subtree sizes are known without walking them.
pub(crate) trait SearchTree {
    type Call: Copy;
    /// A step in brief. It becomes an event only when someone looks at it.
    type Mark: Copy;
    type Event: Event;

    const ROOT: Self::Call;

    fn part(&self, call: Self::Call, place: usize) -> Option<Part<Self::Call, Self::Mark>>;
    /// The size of any call but the root.
    fn size(&self, call: Self::Call) -> Cow<'_, Tally>;
    /// Which of the tally's two counts this step raises.
    fn count(mark: Self::Mark) -> Option<usize>;

    fn event(&self, stack: &[Running<Self::Call>], mark: Self::Mark) -> Self::Event;
    /// The totals once `passed` has happened. `mark` is its last step.
    fn totals(&self, passed: &Tally, stack: &[Running<Self::Call>], mark: Self::Mark) -> Totals;
    /// The state at step `at`. With no mark, the run is done, and the stack is what it left in place.
    fn state(
        &self,
        at: &BigUint,
        stack: &[Running<Self::Call>],
        mark: Option<Self::Mark>,
    ) -> <Self::Event as Event>::State;

    /// The call as the listing makes it.
    fn label(&self, call: Self::Call) -> String;
    /// The spot that is taken just before a call, where its label does not tell.
    fn spot(&self, _call: Self::Call) -> Option<Spot> {
        None
    }
    fn is_repeat(&self, _stack: &[Running<Self::Call>]) -> bool {
        false
    }
    /// For a hit, the first step of the call that worked its value out.
    fn solved_at(&self, _call: Self::Call) -> Option<BigUint> {
        None
    }
    /// Whether this step of a call gives up a choice because of the call's own.
    fn prunes(&self, _call: Self::Call, _mark: Self::Mark) -> bool {
        false
    }
    /// How a call ends, if none of its steps says so.
    fn ending(&self, _call: Self::Call) -> Option<Outcome> {
        Some(Outcome::Failed)
    }
    /// Lets a move skip whole subtrees. It may keep too much, never too little.
    fn filter<'a>(&'a self, to: &'a Move) -> Filter<'a, Self::Call>;
    fn weight(&self) -> usize;
}

/// A place in a search.
pub(super) struct Cursor<'a, T: SearchTree> {
    tree: &'a T,
    pub stack: Vec<Running<T::Call>>,
    pub mark: T::Mark,
    /// Everything up to and including this step.
    pub passed: Tally,
}

impl<'a, T: SearchTree> Cursor<'a, T> {
    pub fn seek(tree: &'a T, step: &BigUint) -> Option<Self> {
        let mut stack = vec![Running { call: T::ROOT, place: 0 }];
        let mut passed = Tally::default();
        let mut ahead = step.clone();
        loop {
            let top = stack.last_mut()?;
            match tree.part(top.call, top.place)? {
                Part::Step(mark) => {
                    passed.add_step(T::count(mark));
                    if ahead.is_zero() {
                        return Some(Self { tree, stack, mark, passed });
                    }
                    ahead -= 1u32;
                    top.place += 1;
                }
                Part::Call(call) => {
                    let size = tree.size(call);
                    if ahead < size.steps {
                        stack.push(Running { call, place: 0 });
                    } else {
                        ahead -= &size.steps;
                        passed += &size;
                        top.place += 1;
                    }
                }
            }
        }
    }

    /// Moves to the next step, passing over the calls that `enter` turns down. False at the end of the tree.
    pub fn advance(&mut self, enter: &Enter<'_, T::Call>) -> bool {
        let mut entered = false;
        while let Some(top) = self.stack.last_mut() {
            top.place += usize::from(!entered);
            entered = false;
            match self.tree.part(top.call, top.place) {
                Some(Part::Step(mark)) => {
                    self.passed.add_step(T::count(mark));
                    self.mark = mark;
                    return true;
                }
                Some(Part::Call(call)) => {
                    let size = self.tree.size(call);
                    self.stack.push(Running { call, place: 0 });
                    entered = !size.steps.is_zero() && enter(&self.stack);
                    if !entered {
                        self.passed += &size;
                        self.stack.pop();
                    }
                }
                None => {
                    self.stack.pop();
                }
            }
        }
        false
    }

    pub fn event(&self) -> T::Event {
        self.tree.event(&self.stack, self.mark)
    }

    pub fn totals(&self) -> Totals {
        self.tree.totals(&self.passed, &self.stack, self.mark)
    }
}

/// The inverse of a seek: the number of steps before the part that `path` leads to.
pub(super) fn locate<T: SearchTree>(tree: &T, path: &[usize]) -> Option<BigUint> {
    let (mut before, mut call) = (BigUint::ZERO, T::ROOT);
    for &place in path {
        for earlier in 0..place {
            match tree.part(call, earlier)? {
                Part::Step(_) => before += 1u32,
                Part::Call(passed) => before += &tree.size(passed).steps,
            }
        }
        if let Some(Part::Call(below)) = tree.part(call, place) {
            call = below;
        }
    }
    Some(before)
}
