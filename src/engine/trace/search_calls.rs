//! The calls of any search tree.

use num_bigint::BigUint;
use num_traits::Zero;

use super::{About, Branch, Calls, Choice, Event, Meaning, Outcome, Part, Running, SearchTree};

/// A call that ends at once does so within this many steps.
const OPENING_STEPS: usize = 3;

/// A part of the search that has been handed out as a branch.
struct Opened<T: SearchTree> {
    part: Part<T::Call, T::Mark>,
    parent: usize,
    place: usize,
}

pub(super) struct SearchCalls<'a, T: SearchTree> {
    tree: &'a T,
    /// The number of the `done` step.
    last: &'a BigUint,
    /// The search stopped at a success, with its calls still running.
    stopped: bool,
    opened: Vec<Opened<T>>,
}

impl<'a, T: SearchTree> SearchCalls<'a, T> {
    pub fn new(tree: &'a T, last: &'a BigUint, stopped: bool) -> Self {
        Self { tree, last, stopped, opened: vec![Opened { part: Part::Call(T::ROOT), parent: 0, place: 0 }] }
    }

    fn parts(&self, call: T::Call) -> impl Iterator<Item = Part<T::Call, T::Mark>> + use<'a, T> {
        let tree = self.tree;
        (0..usize::MAX).map_while(move |place| tree.part(call, place))
    }

    fn stack(&self, mut id: usize) -> Vec<Running<T::Call>> {
        let (mut stack, mut place) = (Vec::new(), 0);
        loop {
            let opened = &self.opened[id];
            if let Part::Call(call) = opened.part {
                stack.push(Running { call, place });
            }
            if id == 0 {
                stack.reverse();
                return stack;
            }
            (id, place) = (opened.parent, opened.place);
        }
    }

    fn meaning(&self, stack: &[Running<T::Call>], part: Part<T::Call, T::Mark>) -> Option<Meaning> {
        if let Part::Step(mark) = part { Some(self.tree.event(stack, mark).meaning()) } else { None }
    }

    fn outcome(&self, call: T::Call, stack: &[Running<T::Call>], branch: &Branch) -> Option<(Outcome, BigUint)> {
        let parts: Vec<_> = self.parts(call).collect();
        let goes_on = parts.iter().any(|part| matches!(part, Part::Call(_)));
        let opening = parts.iter().take(OPENING_STEPS).map_while(|&part| self.meaning(stack, part));
        let at_once = opening.zip(0u32..).find_map(|(Meaning { choice, outcome }, place)| match outcome? {
            // These are about one of its choices, or about a check after which it goes on.
            Outcome::Pruned if choice.is_some() => None,
            Outcome::Failed if goes_on => None,
            outcome => Some((outcome, &branch.steps.start + place)),
        });
        at_once.or_else(|| {
            let outcome = if self.stopped && branch.steps.end == *self.last {
                Outcome::Repaired
            } else {
                let closing = parts.last().and_then(|&part| self.meaning(stack, part));
                let returned = closing.filter(|closing| closing.choice.is_none()).and_then(|closing| closing.outcome);
                returned.or_else(|| self.tree.ending(call))?
            };
            Some((outcome, &branch.steps.end - 1u32))
        })
    }
}

impl<T: SearchTree> Calls for SearchCalls<'_, T> {
    fn children(&mut self, parent: &Branch) -> Vec<Branch> {
        let Part::Call(call) = self.opened[parent.id].part else { return Vec::new() };
        let (mut first, mut children) = (parent.steps.start.clone(), Vec::new());
        for (place, part) in self.parts(call).enumerate() {
            if first >= *self.last {
                break;
            }
            let end = match part {
                Part::Step(mark) if self.tree.prunes(call, mark) => &first + 1u32,
                Part::Step(_) => {
                    first += 1u32;
                    continue;
                }
                Part::Call(below) => match &self.tree.size(below).steps {
                    steps if steps.is_zero() => continue,
                    steps => &first + steps,
                },
            };
            let start = std::mem::replace(&mut first, end);
            children.push(Branch { id: self.opened.len(), steps: start..self.last.min(&first).clone() });
            self.opened.push(Opened { part, parent: parent.id, place });
        }
        children
    }

    fn about(&self, branch: &Branch) -> About {
        let (stack, part) = (self.stack(branch.id), self.opened[branch.id].part);
        let Part::Call(call) = part else {
            let choice = self.meaning(&stack, part).and_then(|meaning| meaning.choice);
            let outcome = Some((Outcome::Pruned, branch.steps.start.clone()));
            return About { outcome, ..choice.map(About::of).unwrap_or_default() };
        };
        let opening = || self.meaning(&stack, self.tree.part(call, 0)?)?.choice;
        About {
            label: self.tree.label(call),
            outcome: self.outcome(call, &stack, branch),
            repeated: self.tree.is_repeat(&stack),
            solved_at: self.tree.solved_at(call),
            ..self.tree.spot(call).map(Choice::Take).or_else(opening).map(About::of).unwrap_or_default()
        }
    }
}
