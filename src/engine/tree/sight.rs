//! What may be known of a run's calls at one step.

use std::ops::Range;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::spot::Spot;
use crate::engine::trace::{Branch, Calls, Outcome, decimal};

/// How much of the run is shown. No outcome is ever shown before its step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reveal {
    /// The calls to come are there, faintly.
    #[default]
    Ahead,
    /// Nothing depends on a later step, not even the layout. For a hidden answer.
    SoFar,
    /// Nor on this step, about which a question is being asked.
    Before,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NodeKind {
    #[default]
    Call,
    /// A stretch of the run, folded.
    Wedge,
    /// Running calls that are left out of a deep path.
    Gap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NodeState {
    #[default]
    Ahead,
    Running,
    Done,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TreeNode {
    pub kind: NodeKind,
    pub state: NodeState,
    #[serde(serialize_with = "decimal")]
    #[tsify(type = "string")]
    pub first: BigUint,
    /// Those that may be known.
    #[serde(serialize_with = "decimal")]
    #[tsify(type = "string")]
    pub steps: BigUint,
    /// The siblings in a wedge, or the levels in a gap. 0 for a wedge that spans several levels.
    pub calls: usize,
    /// The call as the listing makes it, if it does.
    pub label: String,
    pub choice: String,
    #[tsify(optional)]
    pub spot: Option<Spot>,
    #[tsify(optional, type = "CallOutcome")]
    pub outcome: Option<Outcome>,
    pub repeated: bool,
    /// For a hit, the first step of the call that worked its value out.
    #[tsify(optional)]
    pub solved_at: Option<String>,
    pub leaf: bool,
    /// The run first goes wrong in this call's own steps.
    pub astray: bool,
    #[serde(skip)]
    pub subproblem: Option<usize>,
    /// The outcome to leave room for, so that a tree that is seen whole stands still.
    #[serde(skip)]
    pub eventual: Option<Outcome>,
}

pub(crate) struct Sight<'a> {
    calls: Box<dyn Calls + 'a>,
    pub(super) root: Branch,
    /// The steps before this one have happened.
    happened: BigUint,
    /// The step whose calls are lit.
    pub(super) lit: Option<BigUint>,
    parting: Option<&'a BigUint>,
    shows_ahead: bool,
}

impl<'a> Sight<'a> {
    pub fn new(
        calls: Box<dyn Calls + 'a>,
        length: &BigUint,
        at: &BigUint,
        parting: Option<&'a BigUint>,
        reveal: Reveal,
    ) -> Self {
        let happened = at + u32::from(reveal != Reveal::Before);
        let mut sight = Self {
            calls,
            root: Branch { id: 0, steps: BigUint::ZERO..length.clone() },
            lit: (happened > BigUint::ZERO).then(|| &happened - 1u32),
            parting: parting.filter(|&parting| *parting < happened),
            happened,
            shows_ahead: reveal == Reveal::Ahead,
        };
        // A search that succeeds ends with the way to its success still lit.
        if sight.happened == *length
            && let Some(last) = sight.calls.children(&sight.root).last()
            && let Some((Outcome::Repaired, step)) = sight.calls.about(last).outcome
        {
            sight.lit = Some(step);
        }
        sight
    }

    pub(super) fn children(&mut self, parent: &Branch) -> Vec<Branch> {
        let mut children = self.calls.children(parent);
        if !self.shows_ahead {
            children.truncate(children.partition_point(|child| child.steps.start < self.happened));
        }
        children
    }

    /// Which of these siblings is running.
    pub(super) fn running(&self, siblings: &[Branch]) -> Option<usize> {
        let lit = self.lit.as_ref()?;
        let nth = siblings.partition_point(|sibling| sibling.steps.end <= *lit);
        siblings.get(nth).is_some_and(|sibling| sibling.steps.start <= *lit).then_some(nth)
    }

    /// For each running call, outermost first: its siblings, and its place among them.
    pub(super) fn spine(&mut self) -> Vec<(Vec<Branch>, usize)> {
        let mut spine = Vec::new();
        let mut siblings = self.children(&self.root.clone());
        while let Some(nth) = self.running(&siblings) {
            let below = self.children(&siblings[nth]);
            spine.push((std::mem::replace(&mut siblings, below), nth));
        }
        spine
    }

    /// A node that is only a stretch of steps.
    pub(super) fn stretch(&self, kind: NodeKind, Range { start, end }: Range<&BigUint>, calls: usize) -> TreeNode {
        let state = match &self.lit {
            Some(lit) if end <= lit => NodeState::Done,
            Some(lit) if start <= lit => NodeState::Running,
            _ => NodeState::Ahead,
        };
        let end = if self.shows_ahead { end } else { end.min(&self.happened) };
        TreeNode { kind, state, first: start.clone(), steps: end - start, calls, ..TreeNode::default() }
    }

    pub(super) fn node(&self, call: &Branch, children: &[Branch]) -> TreeNode {
        let (about, stretch) =
            (self.calls.about(call), self.stretch(NodeKind::Call, &call.steps.start..&call.steps.end, 1));
        let known = about.outcome.clone().filter(|(_, step)| *step < self.happened).map(|(outcome, _)| outcome);
        let parts_in = |branch: &Branch| self.parting.is_some_and(|parting| branch.steps.contains(parting));
        TreeNode {
            label: about.label,
            choice: about.choice,
            spot: about.spot,
            repeated: about.repeated && stretch.state != NodeState::Ahead,
            solved_at: about.solved_at.filter(|_| known.is_some()).map(|step| step.to_string()),
            leaf: children.is_empty(),
            astray: parts_in(call) && !children.iter().any(parts_in),
            subproblem: about.subproblem,
            eventual: if self.shows_ahead { about.outcome.map(|(outcome, _)| outcome) } else { known.clone() },
            outcome: known,
            ..stretch
        }
    }
}
