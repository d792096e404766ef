//! Reingold and Tilford's tidy tree, for nodes of any width: subtrees are pushed together until their outlines touch,
//! and a parent stands midway over its first and last children.

use super::plan::Plan;

/// The left and right edges of a subtree at each level, from its top, measured from its root.
type Outline = Vec<(f64, f64)>;

/// The middle of each item from the left edge of the whole, and the width of the whole.
pub(super) fn tidy(plan: &Plan, width: &dyn Fn(usize) -> f64) -> (Vec<f64>, f64) {
    let mut middles = vec![0.0; plan.items.len()];
    let outline = place_children(plan, Plan::ROOT, width, &mut middles);
    let (left, right) = outline.iter().fold((0.0, 0.0), |(left, right), level| (level.0.min(left), level.1.max(right)));
    middles[Plan::ROOT] = -left;
    for id in plan.drawn() {
        middles[id] += middles[plan.items[id].parent];
    }
    (middles, right - left)
}

/// Notes how far each child is from this item, and gives the outline of all that is below it.
fn place_children(plan: &Plan, id: usize, width: &dyn Fn(usize) -> f64, offsets: &mut [f64]) -> Outline {
    let (mut joined, mut last) = (Outline::new(), 0.0);
    for &child in &plan.items[id].children {
        let (mut outline, half) = (place_children(plan, child, width, offsets), width(child) / 2.0);
        outline.insert(0, (-half, half));
        last = joined.iter().zip(&outline).map(|(left, right)| left.1 - right.0).fold(0.0, f64::max);
        offsets[child] = last;
        for (level, (left, right)) in outline.into_iter().enumerate() {
            match joined.get_mut(level) {
                Some(edges) => edges.1 = right + last,
                None => joined.push((left + last, right + last)),
            }
        }
    }
    for &child in &plan.items[id].children {
        offsets[child] -= last / 2.0;
    }
    for edges in &mut joined {
        *edges = (edges.0 - last / 2.0, edges.1 - last / 2.0);
    }
    joined
}
