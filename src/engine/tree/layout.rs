//! Where each node stands. Text keeps its size: more room, as from zooming in, labels and unfolds more nodes.

use itertools::iproduct;

use super::measures::{APART, Form, caption, size};
use super::plan::Plan;
use super::sight::{NodeKind, NodeState, Sight, TreeNode};
use super::tidy::tidy;
use super::{Camera, TreeLook};
use crate::engine::scene::{Point, Rect};

const MARGIN: Point = Point::new(10.0, 6.0);
/// From one level to the next: the most, and the least for each form.
const WIDEST_PITCH: f64 = 84.0;
const TALL_PITCH: f64 = 46.0;
const FLAT_PITCH: f64 = 25.0;
const FOLDED_PITCH: f64 = 52.0;
/// A folded tree needs the top call, the gap, the current call and those that it makes.
const FEWEST_LEVELS: usize = 4;
/// The room for a mark, from ample to the least that can be read. A tree that would need less is folded.
const MARKS: [f64; 2] = [19.0, 15.0];
/// Text may shrink a little before it is left out, and grows a little where there is room.
const LEAST_SCALE: f64 = 0.85;
const MOST_SCALE: f64 = 1.2;
const MOST_SPREAD: f64 = 1.7;
/// A press this near a node is on it.
const REACH: f64 = 14.0;

#[derive(Debug)]
pub(super) struct Placed {
    pub node: TreeNode,
    /// Among the placed nodes.
    pub parent: Option<usize>,
    pub form: Form,
    /// The words of a wedge or a gap.
    pub caption: String,
    pub rect: Rect,
}

/// A tree on a screen.
#[derive(Debug)]
pub(crate) struct Tree {
    /// Each after its parent, and from left to right.
    pub(super) nodes: Vec<Placed>,
    pub(super) size: Point,
    pub(super) extent: Point,
    pub(super) scale: f64,
    pub(super) pitch: f64,
    pub(super) is_folded: bool,
    pub camera: Camera,
}

/// The form of each level.
struct Forms(Vec<Form>);

impl Forms {
    fn room(&self, plan: &Plan, id: usize, korean: bool) -> f64 {
        let (item, form) = (&plan.items[id], self.0[plan.items[id].level]);
        let words = if item.node.kind == NodeKind::Call { String::new() } else { caption(&item.node, korean) };
        let apart = match form {
            Form::Tall | Form::Flat => APART,
            Form::Narrow => APART * 0.7,
            Form::Mark(_) => 0.0,
        };
        size(&item.node, &words, form).x + apart
    }

    fn width(&self, plan: &Plan) -> f64 {
        tidy(plan, &|id| self.room(plan, id, false)).1
    }

    /// Labels as many levels of a whole tree as there is room for, from the top down, and at least half of them.
    fn fitting(plan: &Plan, room: Point) -> Option<Self> {
        let mut counts = vec![0usize; plan.items.iter().map(|item| item.level + 1).max().unwrap_or(1)];
        plan.items[1..].iter().for_each(|item| counts[item.level] += 1);
        let (levels, pitch) = (counts.len(), room.y / counts.len() as f64);
        let labels: &[Form] =
            if pitch >= TALL_PITCH * LEAST_SCALE { &[Form::Tall, Form::Narrow] } else { &[Form::Flat] };
        let forms = |(labelled, mark, &label): (usize, f64, &Form)| {
            Self((0..levels).map(|level| if level < labelled { label } else { Form::Mark(mark) }).collect())
        };
        iproduct!((levels.div_ceil(2)..=levels).rev(), MARKS, labels).map(forms).find(|forms| {
            let least = |form| if let Form::Mark(room) = form { room } else { 4.0 * APART };
            let may_fit =
                forms.0.iter().zip(&counts).all(|(&form, &count)| least(form) * count as f64 * LEAST_SCALE <= room.x);
            may_fit && forms.width(plan) * LEAST_SCALE <= room.x
        })
    }
}

impl Tree {
    pub fn new(sight: &mut Sight, size: Point, look: &TreeLook) -> Self {
        let (camera, inside) = (look.camera.within_limits(), size - MARGIN * 2.0);
        let inside = Point::new(inside.x.max(1.0), inside.y.max(1.0));
        let room = inside * camera.zoom;
        // Whether it is seen whole does not depend on the zoom, so that zooming in never takes a label away.
        let whole = Plan::whole(sight, (inside.y / FLAT_PITCH / LEAST_SCALE) as usize).and_then(|plan| {
            let fitted = Forms::fitting(&plan, inside)?;
            let forms = if camera.zoom > 1.0 { Forms::fitting(&plan, room) } else { None };
            Some((plan, forms.unwrap_or(fitted)))
        });
        let (plan, forms) = whole.unwrap_or_else(|| {
            let forms = Forms(vec![Form::Tall; ((room.y / FOLDED_PITCH) as usize).max(FEWEST_LEVELS)]);
            // Writing a long number is slow, so each item is measured once.
            let known = std::cell::RefCell::new(Vec::new());
            let fits = |plan: &Plan| {
                let mut known = known.borrow_mut();
                let new = known.len()..plan.items.len();
                known.extend(new.map(|id| forms.room(plan, id, look.korean)));
                tidy(plan, &|id| known[id]).1 <= room.x
            };
            (Plan::folded(sight, forms.0.len(), &fits), forms)
        });
        let mut tree = Self { size, camera, ..Self::arranged(plan, &forms, room, look.korean) };
        tree.aim(look.follow);
        tree
    }

    fn arranged(mut plan: Plan, forms: &Forms, room: Point, korean: bool) -> Self {
        let (middles, width) = tidy(&plan, &|id| forms.room(&plan, id, korean));
        let deepest = plan.drawn().into_iter().map(|id| plan.items[id].level + 1).max();
        let levels = deepest.unwrap_or(1).max(FEWEST_LEVELS).min(forms.0.len()) as f64;
        let needed = |form: &Form| match form {
            Form::Tall | Form::Narrow => TALL_PITCH,
            Form::Flat => FLAT_PITCH,
            Form::Mark(room) => *room,
        };
        let (width, least_pitch) = (width.max(1.0), forms.0.iter().map(needed).fold(1.0, f64::max));
        // On a low screen the tree runs over the edge, and the camera follows the current call.
        let room = Point::new(room.x, room.y.max(levels * least_pitch * LEAST_SCALE));
        let scale = (room.x / width).min(room.y / levels / least_pitch).min(MOST_SCALE);
        // A folded tree changes at every step, and its text must not.
        let is_folded = plan.items.iter().any(|item| item.node.kind != NodeKind::Call);
        let scale = if is_folded { scale.min(1.0) } else { scale };
        let (across, pitch) = ((room.x / width).min(scale * MOST_SPREAD), (room.y / levels).min(WIDEST_PITCH * scale));

        let (mut nodes, mut places) = (Vec::new(), vec![None; plan.items.len()]);
        for id in plan.drawn() {
            let item = &mut plan.items[id];
            let (node, form) = (std::mem::take(&mut item.node), forms.0[item.level]);
            let caption = if node.kind == NodeKind::Call { String::new() } else { caption(&node, korean) };
            let half = size(&node, &caption, form) * (scale / 2.0);
            let centre = MARGIN + Point::new(middles[id] * across, (item.level as f64 + 0.5) * pitch);
            places[id] = Some(nodes.len());
            nodes.push(Placed {
                node,
                parent: places[item.parent],
                form,
                caption,
                rect: Rect::around(centre, half.x, half.y),
            });
        }
        let extent = Point::new(width * across, levels * pitch) + MARGIN * 2.0;
        Self { nodes, size: extent, extent, scale, pitch, is_folded, camera: Camera::default() }
    }

    /// The innermost running call.
    pub(super) fn current(&self) -> Option<usize> {
        self.nodes.iter().rposition(|placed| placed.node.state == NodeState::Running)
    }

    /// With how far it is from the point.
    pub(super) fn nearest(&self, point: Point) -> Option<(usize, f64)> {
        let distance = |Placed { rect: Rect { min, max }, .. }: &Placed| {
            point.distance(Point::new(point.x.clamp(min.x, max.x), point.y.clamp(min.y, max.y)))
        };
        self.nodes.iter().map(distance).enumerate().min_by(|one, other| one.1.total_cmp(&other.1))
    }

    pub(super) fn pointed(&self, look: &TreeLook) -> Option<usize> {
        let (x, y) = look.pointer?;
        self.nearest(Point::new(x, y)).filter(|&(_, distance)| distance <= REACH).map(|(nth, _)| nth)
    }

    /// The node under the pointer.
    pub fn hit(&self, look: &TreeLook) -> Option<&TreeNode> {
        self.pointed(look).map(|nth| &self.nodes[nth].node)
    }
}
