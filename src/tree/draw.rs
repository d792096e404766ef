//! The tree as shapes.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::layout::Placed;
use super::measures::{self, Form, LINE, SMALL_TEXT, TEXT};
use super::sight::{NodeKind, NodeState, TreeNode};
use super::{Tree, TreeLook};
use crate::scene::{Align, Color, Face, Layout, Margins, Pen, Point, Rect, Scene, Shape, Theme, Viewport};
use crate::trace::Outcome;

/// The tokens that lend their colours to repeats: not blue, which is the current path, or red, which is a failure.
const TINTS: [usize; 6] = [4, 5, 3, 7, 8, 10];

/// Something in the picture that a legend must explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TreeSign {
    Running,
    Ahead,
    Failed,
    Pruned,
    Repaired,
    Route,
    Returned,
    Repeat,
    Hit,
    Astray,
    Wedge,
}

/// Asking again what takes no work is no repeat worth a mark, and so a search with a memo has the same marks as one without.
fn repeats_work(node: &TreeNode) -> bool {
    node.repeated && (!node.leaf || matches!(node.outcome, Some(Outcome::Hit(_))))
}

struct Drawing<'a> {
    tree: &'a Tree,
    scene: Scene,
    /// The colour of each node that does work again, or did it first.
    tints: Vec<Option<Color>>,
    current: Option<usize>,
    pointed: Option<usize>,
}

impl Tree {
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn signs(&self) -> Vec<TreeSign> {
        let of_node = |Placed { node, .. }: &Placed| {
            let outcome = node.outcome.as_ref().map(|outcome| match outcome {
                Outcome::Failed => TreeSign::Failed,
                Outcome::Pruned => TreeSign::Pruned,
                Outcome::Repaired => TreeSign::Repaired,
                Outcome::Route => TreeSign::Route,
                Outcome::Returned(_) => TreeSign::Returned,
                Outcome::Hit(_) => TreeSign::Hit,
            });
            let others = [
                (TreeSign::Running, node.state == NodeState::Running && node.outcome != Some(Outcome::Repaired)),
                (TreeSign::Ahead, node.state == NodeState::Ahead && node.kind == NodeKind::Call),
                (TreeSign::Repeat, repeats_work(node)),
                (TreeSign::Astray, node.astray),
                (TreeSign::Wedge, node.kind == NodeKind::Wedge),
            ];
            others.into_iter().filter_map(|(sign, holds)| holds.then_some(sign)).chain(outcome)
        };
        let mut signs: Vec<_> = self.nodes.iter().flat_map(of_node).collect();
        signs.sort_unstable();
        signs.dedup();
        signs
    }

    /// A repeat, all that it calls, and the call that it repeats share a colour. So the coloured subtrees of a plain
    /// recursion are exactly the hits of its memo.
    fn tints(&self, theme: &Theme) -> Vec<Option<Color>> {
        let (mut tints, mut repeated) = (Vec::new(), FxHashSet::default());
        let color = |subproblem: usize| theme.token(TINTS[subproblem % TINTS.len()]);
        for Placed { node, parent, .. } in &self.nodes {
            let inherited = parent.and_then(|parent| tints[parent]).filter(|_| node.state != NodeState::Ahead);
            let own = node.subproblem.filter(|_| inherited.is_none() && repeats_work(node));
            repeated.extend(own);
            tints.push(inherited.or(own.map(color)));
        }
        for (tint, Placed { node, .. }) in tints.iter_mut().zip(&self.nodes) {
            let is_first = |subproblem: &usize| node.state != NodeState::Ahead && repeated.contains(subproblem);
            *tint = tint.or(node.subproblem.filter(is_first).map(color));
        }
        tints
    }

    pub fn scene(&self, look: &TreeLook) -> Scene {
        let none = Margins { before: Point::default(), after: Point::default() };
        let unit = Point::new(1.0, 1.0);
        let screen = Layout { extent: self.size, roomy: none, tight: none, unit, stretch: 1.0, least_width: 0.0 };
        let theme = if look.dark { &Theme::DARK } else { &Theme::LIGHT };
        let mut drawing = Drawing {
            tree: self,
            scene: Scene::new(Viewport::fit(screen, self.size), theme),
            tints: self.tints(theme),
            current: self.current(),
            pointed: self.pointed(look),
        };
        let sight = Rect { min: Point::default(), max: self.size };
        let in_sight = |nth: &usize| self.nodes[*nth].rect.grown(self.pitch).overlaps(sight);
        // What is lit is drawn over the rest.
        let (lit, rest): (Vec<usize>, Vec<usize>) =
            (0..self.nodes.len()).partition(|&nth| self.nodes[nth].node.state == NodeState::Running);
        rest.iter().chain(&lit).for_each(|&nth| drawing.edge(nth));
        (0..self.nodes.len()).for_each(|nth| drawing.link(nth));
        rest.iter().chain(&lit).copied().filter(in_sight).for_each(|nth| drawing.node(nth));
        lit.iter().copied().filter(in_sight).for_each(|nth| drawing.tag(nth));
        drawing.scene
    }
}

impl Drawing<'_> {
    fn pen(&self, node: &TreeNode) -> Pen {
        let theme = self.scene.theme;
        match node.state {
            NodeState::Running if node.outcome == Some(Outcome::Repaired) => Pen::solid(theme.right_answer, 2.2),
            NodeState::Running => Pen::solid(theme.current, 2.2),
            NodeState::Done => Pen::solid(theme.muted.toward(theme.paper, 0.25), 1.0),
            NodeState::Ahead => Pen::solid(theme.faint, 1.0),
        }
    }

    /// The part of a node's room that is drawn on.
    fn body(&self, Placed { node, form, rect, .. }: &Placed) -> Rect {
        let around = |half_width: f64, half_height: f64| Rect::around(rect.centre(), half_width, half_height);
        let dot = (rect.size().x * 0.36).min(4.0 * self.tree.scale);
        match form {
            _ if node.kind != NodeKind::Call => *rect,
            _ if node.state == NodeState::Ahead => around(dot * 0.75, dot * 0.75),
            Form::Mark(_) => around(dot, dot),
            Form::Tall if node.outcome.is_none() => around(rect.size().x / 2.0, (LINE + 4.0) * self.tree.scale / 2.0),
            Form::Tall | Form::Flat => *rect,
        }
    }

    fn edge(&mut self, nth: usize) {
        let child = &self.tree.nodes[nth];
        let Some(parent) = child.parent.map(|parent| &self.tree.nodes[parent]) else { return };
        let (above, below) = (self.body(parent), self.body(child));
        let mut pen = self.pen(&child.node);
        pen.dashed = parent.node.kind == NodeKind::Gap || child.node.kind == NodeKind::Gap;
        if matches!(child.form, Form::Mark(room) if room < 10.0) && child.node.state != NodeState::Running {
            pen.width = 0.7;
        }
        let (from, to) = (Point::new(above.centre().x, above.max.y), Point::new(below.centre().x, below.min.y));
        // Beside a wedge, it drops clear of the caption before it turns.
        let turn = if self.tree.is_folded { Point::new(from.x, parent.rect.max.y) } else { from };
        self.scene.line([from, turn, to], pen);
    }

    /// The arrow from a hit to the call that worked its value out. If that is folded, only the hit in question has one.
    fn link(&mut self, nth: usize) {
        let hit = &self.tree.nodes[nth];
        let Some(step) = hit.node.solved_at.as_ref().and_then(|step| step.parse().ok()) else { return };
        let in_question = [self.current, self.pointed].contains(&Some(nth));
        let holds_step = |Placed { node, .. }: &&Placed| match node.kind {
            NodeKind::Call => node.first == step,
            NodeKind::Wedge => in_question && node.first <= step && step < &node.first + &node.steps,
            NodeKind::Gap => false,
        };
        let Some(solver) = self.tree.nodes.iter().find(holds_step) else { return };
        let (own, other) = (self.body(hit), self.body(solver));
        // It leaves and arrives from below, where it crosses the fewest boxes.
        let side = (own.centre().x - other.centre().x).signum();
        let from = Point::new(own.centre().x - side * own.size().x * 0.2, own.max.y);
        let to = Point::new(other.centre().x + side * other.size().x * 0.35, other.max.y + 1.5);
        let sag = (from.distance(to) * 0.3).clamp(self.tree.pitch * 0.3, self.tree.pitch * 0.62);
        let bend = Point::new(f64::midpoint(from.x, to.x), from.y.max(to.y) + sag);
        let curve =
            (0..=16).map(|part| f64::from(part) / 16.0).map(|t| from.toward(bend, t).toward(bend.toward(to, t), t));
        let color = self.tints[nth].unwrap_or(self.scene.theme.muted);
        let pen = Pen::dashed(color, if in_question { 2.2 } else { 1.3 });
        self.scene.arrow(curve.collect::<Vec<_>>(), 5.5 * self.tree.scale, pen);
    }

    fn node(&mut self, nth: usize) {
        let (placed, theme) = (&self.tree.nodes[nth], self.scene.theme);
        let (node, body) = (&placed.node, self.body(placed));
        let pointed = self.pointed.map(|pointed| &self.tree.nodes[pointed].node);
        let is_twin = node.state != NodeState::Ahead
            && node.subproblem.is_some()
            && pointed.is_some_and(|pointed| pointed.subproblem == node.subproblem);
        if self.pointed == Some(nth) || is_twin {
            self.scene.outline(body.grown(3.0), 7.0, Pen::solid(theme.ink, 1.5));
        }
        match (node.kind, placed.form) {
            (NodeKind::Wedge, _) => self.wedge(placed, self.tints[nth]),
            (NodeKind::Gap, _) => {
                let size = SMALL_TEXT * self.tree.scale;
                self.scene.bold(body.centre(), placed.caption.clone(), size, theme.current, Align::Middle);
            }
            _ if node.state == NodeState::Ahead => self.shape(body, body.size().x / 2.0, theme.paper, self.pen(node)),
            (_, Form::Mark(_)) => self.mark(placed, body, self.tints[nth]),
            _ => self.labelled(nth, body),
        }
        if node.astray {
            self.scene.outline(body.grown(3.5), 8.0, Pen::dashed(theme.wrong, 2.0));
        }
    }

    fn shape(&mut self, rect: Rect, radius: f64, fill: Color, pen: Pen) {
        self.scene.shapes.push(Shape::Box { rect, radius, fill: Some(fill), pen: Some(pen) });
    }

    fn labelled(&mut self, nth: usize, body: Rect) {
        let (Placed { node, form, .. }, theme, scale) = (&self.tree.nodes[nth], self.scene.theme, self.tree.scale);
        let (tint, mut pen) = (self.tints[nth], self.pen(node));
        let wash = |color: Color, share| theme.paper.toward(color, share);
        let is_current = self.current == Some(nth);
        // The first call of a subproblem has its colour as an outline, and each repeat is filled with it.
        let plain = if is_current { wash(pen.color, 0.12) } else { theme.paper };
        let fill = tint.filter(|_| node.repeated).map_or(plain, |tint| wash(tint, 0.22));
        if let Some(tint) = tint.filter(|_| node.state == NodeState::Done) {
            pen = Pen::solid(tint, if node.repeated { 1.0 } else { 2.0 });
        }
        if is_current {
            self.scene.fill(body.grown(4.0 * scale), 8.0 * scale, pen.color.faded(0.25));
        }
        self.shape(body, 4.5 * scale, fill, pen);

        let (choice, outcome) = (measures::choice_width(node), measures::outcome_width(node.outcome.as_ref()));
        let (to_choice, to_outcome) = match form {
            _ if node.outcome.is_none() => (Point::default(), Point::default()),
            Form::Tall => (Point::new(0.0, -LINE * 0.46), Point::new(0.0, LINE * 0.48)),
            _ => (Point::new(-outcome / 2.0 - 2.0, 0.0), Point::new(choice / 2.0 + 2.0, 0.0)),
        };
        let words = measures::shortened(&node.choice);
        self.scene.text(body.centre() + to_choice * scale, words, TEXT * scale, theme.ink, Align::Middle);
        if let Some(outcome) = &node.outcome {
            self.outcome(outcome, body.centre() + to_outcome * scale, scale);
        }
    }

    fn outcome(&mut self, outcome: &Outcome, at: Point, scale: f64) {
        let (theme, arm) = (self.scene.theme, 3.2 * scale);
        let pen = |color| Pen::solid(color, (1.7 * scale).max(1.1));
        match outcome {
            Outcome::Failed => self.scene.cross(at, arm, pen(theme.wrong)),
            Outcome::Repaired | Outcome::Route => self.scene.tick(at, arm * 1.3, pen(theme.right_answer)),
            Outcome::Pruned => {
                let slash = Point::new(arm, -arm) * 0.9;
                self.scene.ring(at, arm * 1.3, pen(theme.tried));
                self.scene.line([at - slash, at + slash], pen(theme.tried));
            }
            Outcome::Returned(_) | Outcome::Hit(_) => {
                let value = measures::value(outcome).unwrap_or_default();
                self.scene.bold(at, value, TEXT * scale, theme.ink, Align::Middle);
            }
        }
    }

    /// A call with no room for its choice.
    fn mark(&mut self, Placed { node, rect, .. }: &Placed, body: Rect, tint: Option<Color>) {
        let (theme, room, at) = (self.scene.theme, rect.size().x, rect.centre());
        let pen = self.pen(node);
        let scale = (room / 12.0).min(self.tree.scale);
        let fits = |outcome| {
            measures::value(outcome).is_none_or(|value| scale >= 0.8 && Face::Bold.width(&value) * TEXT * scale <= room)
        };
        let outcome = node.outcome.as_ref().filter(|&outcome| fits(outcome));
        if node.state == NodeState::Running {
            let radius = if outcome.is_some() { 7.0 * self.tree.scale } else { body.size().x / 2.0 + 1.0 };
            self.shape(Rect::around(at, radius, radius), radius, theme.paper, pen);
        }
        match (outcome, tint) {
            (Some(outcome), _) => {
                let patch = tint.map_or(theme.paper, |tint| theme.paper.toward(tint, 0.3));
                self.scene.disc(at, 5.5 * scale, patch);
                self.outcome(outcome, at, scale);
            }
            (None, Some(tint)) if node.repeated => self.scene.disc(at, body.size().x / 2.0, tint),
            (None, Some(tint)) => self.shape(body, body.size().x / 2.0, theme.paper, Pen::solid(tint, 1.8)),
            (None, None) => self.scene.disc(at, body.size().x * 0.4, pen.color),
        }
    }

    /// A running call always shows its choice: beside the path, if its level has no room for labels.
    fn tag(&mut self, nth: usize) {
        let (Placed { node, form, rect, .. }, scale) = (&self.tree.nodes[nth], self.tree.scale.max(0.85));
        let is_current = self.current == Some(nth);
        if !matches!(form, Form::Mark(_)) || (!is_current && self.tree.pitch < 30.0) {
            return;
        }
        let (words, size) = (measures::shortened(&node.choice), SMALL_TEXT * scale);
        let half = (Face::Bold.width(&words) / 2.0 + 0.35) * size;
        let at = rect.centre() + Point::new(0.0, if node.leaf { 17.0 } else { -15.0 } * scale);
        let within = |at: f64, half: f64, size: f64| at.min(size - half).max(half);
        let at = Point::new(within(at.x, half, self.tree.size.x), within(at.y, size * 0.7, self.tree.size.y));
        self.scene.pill(at, words, size, self.pen(node).color);
    }

    fn wedge(&mut self, Placed { node, rect, caption, .. }: &Placed, tint: Option<Color>) {
        let (theme, scale, pen) = (self.scene.theme, self.tree.scale, self.pen(node));
        let apex = Point::new(rect.centre().x, rect.min.y);
        // A wedge of more steps is wider.
        let half = (11.0 + (node.steps.bits() as f64).sqrt() * 2.2).min(34.0) * scale;
        let count = format!("×{}", node.calls);
        let least = if node.calls > 1 { 5.0 + Face::Plain.width(&count) * 5.6 } else { 0.0 };
        let half = half.max(least * scale).min(rect.size().x / 2.0 + 2.0);
        let [left, right] = [-half, half].map(|across| apex + Point::new(across, 21.0 * scale));
        let is_done = node.state == NodeState::Done;
        self.scene.polygon(
            [apex, left, right],
            theme.paper.toward(tint.unwrap_or(theme.muted), if is_done { 0.2 } else { 0.0 }),
        );
        self.scene.line([apex, left, right, apex], pen);
        if node.calls > 1 {
            let at = apex + Point::new(0.0, 16.0 * scale);
            self.scene.text(at, count, 9.0 * scale, theme.muted, Align::Middle);
        }
        let (at, color) = (apex + Point::new(0.0, 29.0 * scale), if is_done { theme.ink } else { theme.muted });
        self.scene.text(at, caption.clone(), SMALL_TEXT * scale, color, Align::Middle);
    }
}
