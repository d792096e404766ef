//! Which calls are drawn, and which are folded into wedges.

use std::ops::Range;
use std::rc::Rc;

use num_bigint::BigUint;

use super::sight::{NodeKind, NodeState, Sight, TreeNode};
use crate::engine::trace::Branch;

/// A tree of more calls, or of more steps, is never seen whole.
const MOST_CALLS: usize = 700;
const MOST_STEPS: u32 = 50_000;
/// Each try lays the tree out again.
const MOST_UNFOLDINGS: usize = 160;

#[derive(Default)]
pub(super) struct Item {
    pub node: TreeNode,
    pub parent: usize,
    pub children: Vec<usize>,
    /// The top level is 0.
    pub level: usize,
    /// The siblings that a wedge can still give up.
    folded: Option<(Rc<[Branch]>, Range<usize>)>,
    /// How many edges lie between it and the current call.
    distance: usize,
}

/// Items that an unfolding has replaced stay in the list, and only those that the root reaches are drawn.
pub(super) struct Plan {
    pub items: Vec<Item>,
}

impl Plan {
    /// It stands for the run, and is not drawn.
    pub const ROOT: usize = 0;

    fn new() -> Self {
        Self { items: vec![Item::default()] }
    }

    /// Each after its parent, and from left to right.
    pub fn drawn(&self) -> Vec<usize> {
        let (mut drawn, mut pending) = (Vec::new(), vec![Self::ROOT]);
        while let Some(id) = pending.pop() {
            drawn.extend((id != Self::ROOT).then_some(id));
            pending.extend(self.items[id].children.iter().rev());
        }
        drawn
    }

    fn add(&mut self, parent: usize, node: TreeNode) -> usize {
        let (id, above) = (self.items.len(), &mut self.items[parent]);
        above.children.push(id);
        let (level, distance) = (if parent == Self::ROOT { 0 } else { above.level + 1 }, above.distance + 1);
        self.items.push(Item { node, parent, level, distance, ..Item::default() });
        id
    }

    /// Every call, if they are few and lie within so many levels.
    pub fn whole(sight: &mut Sight, levels: usize) -> Option<Self> {
        let top = sight.children(&sight.root.clone());
        let steps = top.last().map(|last| sight.stretch(NodeKind::Wedge, &BigUint::ZERO..&last.steps.end, 0).steps);
        if steps.is_some_and(|steps| steps > MOST_STEPS.into()) {
            return None;
        }
        // Calls are counted before any is described, which costs far more.
        let mut found: Vec<(Branch, usize, usize)> = top.into_iter().map(|call| (call, Self::ROOT, 0)).collect();
        let mut below = Vec::new();
        while let Some((call, _, level)) = found.get(below.len()).cloned() {
            if found.len() > MOST_CALLS || level >= levels {
                return None;
            }
            let children = sight.children(&call);
            found.extend(children.iter().map(|child| (child.clone(), below.len() + 1, level + 1)));
            below.push(children);
        }
        let mut plan = Self::new();
        for ((call, parent, _), children) in found.iter().zip(&below) {
            plan.add(*parent, sight.node(call, children));
        }
        Some(plan)
    }

    /// The running calls, and as much around the current one as `fits`, within at least four levels.
    pub fn folded(sight: &mut Sight, levels: usize, fits: &dyn Fn(&Self) -> bool) -> Self {
        let mut plan = Self::of_spine(sight, levels);
        for _ in 0..MOST_UNFOLDINGS {
            let wedges = plan.drawn().into_iter().filter(|&id| plan.items[id].folded.is_some());
            let Some(nearest) = wedges.min_by_key(|&id| plan.items[id].distance) else { break };
            plan.unfold(sight, nearest, levels, fits);
        }
        plan
    }

    fn of_spine(sight: &mut Sight, levels: usize) -> Self {
        let (mut plan, mut spine) = (Self::new(), sight.spine());
        let current = spine.last().map_or(&sight.root, |(siblings, nth)| &siblings[*nth]).clone();
        let innermost = sight.children(&current);
        // The top call and the gap take a level each, and the calls below the current one another.
        let left_out =
            if spine.len() < levels { Vec::new() } else { spine.drain(1..spine.len() + 3 - levels).collect() };
        let mut parent = Self::ROOT;
        plan.items[parent].distance = spine.len();
        for (depth, (siblings, nth)) in spine.iter().enumerate() {
            let node = sight.node(&siblings[*nth], spine.get(depth + 1).map_or(&innermost, |(below, _)| below));
            let skipped = left_out.first().filter(|_| depth <= 1);
            parent = match skipped {
                None => plan.add_between(sight, parent, siblings, *nth, node),
                Some((outer, place)) if depth == 0 => {
                    let top = plan.add_between(sight, parent, siblings, *nth, sight.node(&siblings[*nth], outer));
                    plan.items[top].distance = spine.len();
                    let steps = &outer[*place].steps;
                    let gap = sight.stretch(NodeKind::Gap, &steps.start..&steps.end, left_out.len());
                    plan.add_between(sight, top, outer, *place, gap)
                }
                Some((outer, place)) => {
                    let (all, own) = (&outer[*place].steps, &siblings[*nth].steps);
                    let inside = || left_out[1..].iter().chain([&spine[depth]]);
                    if inside().any(|&(_, nth)| nth > 0) {
                        plan.add(parent, sight.stretch(NodeKind::Wedge, &all.start..&own.start, 0));
                    }
                    let id = plan.add(parent, node);
                    if inside().any(|(siblings, nth)| nth + 1 < siblings.len()) {
                        plan.add(parent, sight.stretch(NodeKind::Wedge, &own.end..&all.end, 0));
                    }
                    id
                }
            };
            plan.items[parent].distance = spine.len() - 1 - depth;
        }
        let made = innermost.partition_point(|call| sight.lit.as_ref().is_some_and(|lit| call.steps.start <= *lit));
        let innermost: Rc<[Branch]> = innermost.into();
        plan.add_wedge(sight, parent, &innermost, 0..made);
        plan.add_wedge(sight, parent, &innermost, made..innermost.len());
        plan
    }

    /// Adds a running call, with its earlier siblings in one wedge and its later ones in another.
    fn add_between(&mut self, sight: &Sight, parent: usize, siblings: &[Branch], nth: usize, node: TreeNode) -> usize {
        let siblings: Rc<[Branch]> = siblings.into();
        self.add_wedge(sight, parent, &siblings, 0..nth);
        let id = self.add(parent, node);
        self.add_wedge(sight, parent, &siblings, nth + 1..siblings.len());
        id
    }

    fn add_wedge(
        &mut self,
        sight: &Sight,
        parent: usize,
        siblings: &Rc<[Branch]>,
        range: Range<usize>,
    ) -> Option<usize> {
        let (first, last) = (siblings[range.clone()].first()?, siblings[range.clone()].last()?);
        let id = self.add(parent, sight.stretch(NodeKind::Wedge, &first.steps.start..&last.steps.end, range.len()));
        self.items[id].folded = Some((Rc::clone(siblings), range));
        Some(id)
    }

    /// Takes a wedge's last call out of it, if there is room. A wedge that has been tried is not tried again.
    fn unfold(&mut self, sight: &mut Sight, wedge: usize, levels: usize, fits: &dyn Fn(&Self) -> bool) {
        let Some((siblings, range)) = self.items[wedge].folded.take() else { return };
        let Item { parent, level, distance, .. } = self.items[wedge];
        let call = &siblings[range.end - 1];
        let children: Rc<[Branch]> = sight.children(call).into();
        let is_lone_leaf = range.len() == 1 && children.is_empty();
        let is_ahead = self.items[wedge].node.state == NodeState::Ahead;
        if (is_ahead && !is_lone_leaf) || (level + 1 == levels && !children.is_empty()) {
            return;
        }
        let before = self.items[parent].children.clone();
        let place = before.iter().take_while(|&&id| id != wedge).count();
        self.items[parent].children.truncate(place);
        if let Some(rest) = self.add_wedge(sight, parent, &siblings, range.start..range.end - 1) {
            self.items[rest].distance = distance + 1;
        }
        let id = self.add(parent, sight.node(call, &children));
        self.items[id].distance = distance;
        if let Some(below) = self.add_wedge(sight, id, &children, 0..children.len()) {
            // A sibling of the current call says more than the last call that another sibling made.
            self.items[below].distance = distance + 2;
        }
        self.items[parent].children.extend(&before[place + 1..]);
        if !is_lone_leaf && !fits(self) {
            self.items[parent].children = before;
        }
    }
}
