//! The same tree as lists, for a screen reader. A call's path is its place among its siblings at each level.

use serde::Serialize;
use tsify::Tsify;

use super::{Sight, TreeNode};
use crate::engine::trace::Branch;

/// The way to the current call.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct CallPath {
    pub path: Vec<usize>,
    /// The innermost calls on it.
    pub calls: Vec<TreeNode>,
    /// What `siblings` gives for its longest prefixes, ending with the whole. On a deep path, each would walk it again.
    pub levels: Vec<Siblings>,
}

/// Some of the calls that one call makes.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Siblings {
    /// The numbers of those that are left out.
    pub before: usize,
    pub after: usize,
    pub calls: Vec<TreeNode>,
}

impl Sight<'_> {
    fn opened(&mut self, call: &Branch) -> TreeNode {
        let children = self.children(call);
        self.node(call, &children)
    }

    pub fn path(&mut self, most_calls: usize, levels: usize, reach: usize) -> CallPath {
        let spine = self.spine();
        let current = spine.last().map_or(&self.root, |(siblings, nth)| &siblings[*nth]).clone();
        let below = self.children(&current);
        let lists = spine[spine.len().saturating_sub(levels)..].iter().map(|(siblings, _)| siblings).chain([&below]);
        let innermost = &spine[spine.len().saturating_sub(most_calls)..];
        CallPath {
            calls: innermost.iter().map(|(siblings, nth)| self.opened(&siblings[*nth])).collect(),
            path: spine.iter().map(|&(_, nth)| nth).collect(),
            levels: lists.map(|all| self.around(all, true, reach)).collect(),
        }
    }

    /// The calls made by the call at `path`: those within `reach` of the latest one if it is running, or else the first.
    pub fn siblings(&mut self, path: &[usize], reach: usize) -> Siblings {
        let mut parent = Some(self.root.clone());
        for &nth in path {
            parent = parent.and_then(|parent| self.children(&parent).into_iter().nth(nth));
        }
        let all = parent.as_ref().map(|parent| self.children(parent)).unwrap_or_default();
        let is_running = parent.zip(self.lit.as_ref()).is_some_and(|(parent, lit)| parent.steps.contains(lit));
        self.around(&all, is_running, reach)
    }

    fn around(&mut self, all: &[Branch], is_running: bool, reach: usize) -> Siblings {
        let lit = self.lit.as_ref().filter(|_| is_running);
        let middle = lit.map_or(0, |lit| all.partition_point(|call| call.steps.start <= *lit).saturating_sub(1));
        let (from, to) = (middle.saturating_sub(reach), all.len().min(middle.max(reach).saturating_add(reach) + 1));
        Siblings {
            before: from,
            after: all.len() - to,
            calls: all[from..to].iter().map(|call| self.opened(call)).collect(),
        }
    }
}
