//! The tree as shapes.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::layout::Placed;
use super::measures::{self, Form, LINE, SMALL_TEXT, TEXT};
use super::sight::{NodeKind, NodeState, TreeNode};
use super::{Tree, TreeLook};
use crate::engine::scene::{Align, Color, Face, Pen, Point, Rect, Scene, Shape, Theme, Viewport};
use crate::engine::trace::Outcome;

/// The tokens that lend their colours to repeats: not blue, which is the current path, or red, which is a failure.
const TINTS: [usize; 6] = [4, 5, 3, 7, 8, 10];

/// How much of its colour a repeat is filled with.
const WASH: f64 = 0.24;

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
    First,
    Repeat,
    Hit,
    Astray,
    Wedge,
}

/// Asking again what takes no work is no repeat worth a mark, and so a search with a memo has the same marks as one without.
fn repeats_work(node: &TreeNode) -> bool {
    node.repeated && (!node.leaf || matches!(node.outcome, Some(Outcome::Hit(_))))
}

/// A node's part in repeated work, with the colour of the subproblem that is repeated.
#[derive(Clone, Copy)]
enum Tint {
    /// It did the work first, and is outlined.
    First(Color),
    /// It does the work again, and is filled.
    Repeat(Color),
    /// It is called by a repeat, and lies on a band of that one's colour.
    Within(Color),
}

impl Tint {
    fn color(self) -> Color {
        let (Self::First(color) | Self::Repeat(color) | Self::Within(color)) = self;
        color
    }
}

struct Drawing<'a> {
    tree: &'a Tree,
    scene: Scene,
    tints: Vec<Option<Tint>>,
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
        let has_first = self.tints(&Theme::LIGHT).iter().any(|tint| matches!(tint, Some(Tint::First(_))));
        signs.extend(has_first.then_some(TreeSign::First));
        signs.sort_unstable();
        signs.dedup();
        signs
    }

    /// Only the outermost repeats are filled. So those of a plain recursion are exactly the hits of its memo.
    fn tints(&self, theme: &Theme) -> Vec<Option<Tint>> {
        let (mut tints, mut repeated): (Vec<Option<Tint>>, _) = (Vec::new(), FxHashSet::default());
        let color = |subproblem: usize| theme.token(TINTS[subproblem % TINTS.len()]);
        for Placed { node, parent, .. } in &self.nodes {
            let above = parent.and_then(|parent| tints[parent]).filter(|_| node.state != NodeState::Ahead);
            let own = node.subproblem.filter(|_| above.is_none() && repeats_work(node));
            repeated.extend(own);
            tints.push(above.map(|above| Tint::Within(above.color())).or(own.map(color).map(Tint::Repeat)));
        }
        for (tint, Placed { node, .. }) in tints.iter_mut().zip(&self.nodes) {
            let is_first = |subproblem: &usize| node.state != NodeState::Ahead && repeated.contains(subproblem);
            *tint = tint.or(node.subproblem.filter(is_first).map(color).map(Tint::First));
        }
        tints
    }

    pub fn scene(&self, look: &TreeLook) -> Scene {
        let theme = if look.dark { &Theme::DARK } else { &Theme::LIGHT };
        let mut drawing = Drawing {
            tree: self,
            scene: Scene::new(Viewport::plain(self.size), theme),
            tints: self.tints(theme),
            current: self.current(),
            pointed: self.pointed(look),
        };
        let sight = Rect { min: Point::default(), max: self.size };
        let in_sight = |nth: &usize| self.nodes[*nth].rect.grown(self.pitch).overlaps(sight);
        (0..self.nodes.len()).for_each(|nth| drawing.band(nth));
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
            Form::Mark(_) => around(rect.size().x * 0.43, rect.size().x * 0.43),
            Form::Tall if node.outcome.is_none() => around(rect.size().x / 2.0, (LINE + 4.0) * self.tree.scale / 2.0),
            Form::Tall | Form::Narrow | Form::Flat => *rect,
        }
    }

    /// From a node's parent down to it.
    fn way_to(&self, child: &Placed) -> Option<[Point; 3]> {
        let parent = &self.tree.nodes[child.parent?];
        let (above, below) = (self.body(parent), self.body(child));
        let (from, to) = (Point::new(above.centre().x, above.max.y), Point::new(below.centre().x, below.min.y));
        // Beside a wedge, it drops clear of the caption before it turns.
        Some([from, if self.tree.is_folded { Point::new(from.x, parent.rect.max.y) } else { from }, to])
    }

    fn edge(&mut self, nth: usize) {
        let child = &self.tree.nodes[nth];
        let Some((way, parent)) = self.way_to(child).zip(child.parent) else { return };
        let dashed = self.tree.nodes[parent].node.kind == NodeKind::Gap || child.node.kind == NodeKind::Gap;
        self.scene.line(way, Pen { dashed, ..self.pen(&child.node) });
    }

    fn band(&mut self, nth: usize) {
        let (placed, scale) = (&self.tree.nodes[nth], self.tree.scale);
        let (Some(Tint::Within(color)), Some(way)) = (self.tints[nth], self.way_to(placed)) else { return };
        let wash = self.scene.theme.paper.toward(color, WASH);
        self.scene.line(way, Pen::solid(wash, 8.0 * scale));
        if placed.node.kind == NodeKind::Call {
            let rect = self.body(placed).grown(2.2 * scale);
            let radius = if matches!(placed.form, Form::Mark(_)) { rect.size().x / 2.0 } else { 6.5 * scale };
            self.scene.fill(rect, radius, wash);
        }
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
        let color = self.tints[nth].map_or(self.scene.theme.muted, Tint::color);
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
            (NodeKind::Wedge, _) => self.wedge(placed, self.tints[nth].map(Tint::color)),
            (NodeKind::Gap, _) => {
                let size = SMALL_TEXT * self.tree.scale;
                self.scene.bold(body.centre(), placed.caption.clone(), size, theme.current, Align::Middle);
            }
            _ if node.state == NodeState::Ahead => self.shape(body, body.size().x / 2.0, theme.paper, self.pen(node)),
            (_, Form::Mark(_)) => self.mark(nth, body),
            _ => self.labelled(nth, body),
        }
        if node.astray {
            self.scene.outline(body.grown(3.5), 8.0, Pen::dashed(theme.wrong, 2.0));
        }
    }

    fn shape(&mut self, rect: Rect, radius: f64, fill: Color, pen: Pen) {
        self.scene.shapes.push(Shape::Box { rect, radius, fill: Some(fill), pen: Some(pen) });
    }

    /// A call's box or circle, with nothing in it.
    fn frame(&mut self, nth: usize, body: Rect, radius: f64) {
        let (node, theme, halo) = (&self.tree.nodes[nth].node, self.scene.theme, 4.0 * self.tree.scale);
        let (tint, own, is_current) = (self.tints[nth], self.pen(node), self.current == Some(nth));
        let fill = match tint {
            Some(Tint::Repeat(color)) => theme.paper.toward(color, WASH),
            _ if is_current => theme.paper.toward(own.color, 0.12),
            _ => theme.paper,
        };
        let pen = match tint.filter(|_| node.state == NodeState::Done) {
            Some(Tint::First(color)) => Pen::solid(color, 2.0),
            Some(Tint::Repeat(color)) => Pen::solid(color, 1.0),
            _ => own,
        };
        if is_current {
            self.scene.fill(body.grown(halo), radius + halo, pen.color.faded(0.25));
        }
        self.shape(body, radius, fill, pen);
    }

    fn labelled(&mut self, nth: usize, body: Rect) {
        let (Placed { node, form, .. }, ink, scale) = (&self.tree.nodes[nth], self.scene.theme.ink, self.tree.scale);
        self.frame(nth, body, 4.5 * scale);
        let (words, arrow) =
            if *form == Form::Narrow { measures::parted(node) } else { (measures::shortened(&node.choice), "") };
        let (choice, outcome) = (measures::choice_width(node), measures::outcome_width(node.outcome.as_ref()));
        let (to_choice, to_outcome) = match form {
            _ if node.outcome.is_none() && arrow.is_empty() => (Point::default(), Point::default()),
            Form::Flat => (Point::new(-outcome / 2.0 - 2.0, 0.0), Point::new(choice / 2.0 + 2.0, 0.0)),
            _ => (Point::new(0.0, -LINE * 0.46), Point::new(measures::arrow_width(arrow) / 2.0, LINE * 0.48)),
        };
        self.scene.text(body.centre() + to_choice * scale, words, TEXT * scale, ink, Align::Middle);
        if !arrow.is_empty() {
            let at = body.centre() + Point::new(-outcome / 2.0, to_outcome.y) * scale;
            self.scene.text(at, arrow.into(), TEXT * scale, ink, Align::Middle);
        }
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

    /// A call with no room for its choice: a circle, with its outcome if that fits.
    fn mark(&mut self, nth: usize, body: Rect) {
        let across = body.size().x;
        self.frame(nth, body, across / 2.0);
        let fits = |outcome: &&Outcome| measures::value(outcome).is_none_or(|value| value.len() == 1);
        if let Some(outcome) = self.tree.nodes[nth].node.outcome.as_ref().filter(fits) {
            self.outcome(outcome, body.centre(), across / 16.5);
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
        let at = rect.centre() + Point::new(0.0, if node.leaf { 20.0 } else { -19.0 } * scale);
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
