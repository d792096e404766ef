//! The tree of a kept trace that shows only the way to its result: each round takes some choices and prunes the rest.

use num_bigint::BigUint;

use super::{About, Branch, Calls, Choice, Meaning, Outcome};

struct Kept {
    choice: Choice,
    first: usize,
    end: usize,
    outcome: Outcome,
    children: Vec<usize>,
}

pub(super) struct KeptCalls(Vec<Kept>);

impl KeptCalls {
    pub fn new(steps: impl Iterator<Item = Meaning>) -> Self {
        let kept = |choice, first, outcome| Kept { choice, first, end: first + 1, outcome, children: Vec::new() };
        let mut calls = vec![kept(Choice::Round(0), 0, Outcome::Failed)];
        let mut open = vec![0];
        for (at, Meaning { choice, outcome }) in steps.enumerate() {
            match (choice, outcome) {
                (Some(choice), outcome) => {
                    if matches!(choice, Choice::Round(_)) {
                        open.truncate(1);
                    }
                    let (id, parent) = (calls.len(), open[open.len() - 1]);
                    calls[parent].children.push(id);
                    open.extend(outcome.is_none().then_some(id));
                    calls.push(kept(choice, at, outcome.unwrap_or(Outcome::Failed)));
                }
                (None, Some(outcome)) => open.iter().for_each(|&id| calls[id].outcome = outcome.clone()),
                (None, None) => continue,
            }
            for &id in &open {
                calls[id].end = at + 1;
            }
        }
        Self(calls)
    }
}

impl Calls for KeptCalls {
    fn children(&mut self, parent: &Branch) -> Vec<Branch> {
        let branch = |&id: &usize| Branch { id, steps: self.0[id].first.into()..self.0[id].end.into() };
        self.0[parent.id].children.iter().map(branch).collect()
    }

    fn about(&self, call: &Branch) -> About {
        let kept = &self.0[call.id];
        About { outcome: Some((kept.outcome.clone(), BigUint::from(kept.end - 1))), ..About::of(kept.choice) }
    }
}
