//! Panning and zooming.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Sight, Tree, TreeLook};
use crate::engine::scene::{Point, Rect};

const MOST_ZOOM: f64 = 8.0;
/// A call that is followed stays this far inside the screen.
const SLACK: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct Camera {
    /// The tree is laid out in this many times the screen's width and height.
    pub zoom: f64,
    /// Where its top left corner is on the screen.
    pub x: f64,
    pub y: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, x: 0.0, y: 0.0 }
    }
}

impl Camera {
    pub(super) fn within_limits(self) -> Self {
        if (self.zoom + self.x + self.y).is_finite() {
            Self { zoom: self.zoom.clamp(1.0, MOST_ZOOM), ..self }
        } else {
            Self::default()
        }
    }

    /// The camera after zooming about a point on the screen, or about the current call. That node keeps its place.
    pub fn zoomed(sight: &mut Sight, size: Point, look: &TreeLook, factor: f64) -> Self {
        let before = Tree::new(sight, size, look);
        let camera = Self { zoom: before.camera.zoom * factor, ..before.camera };
        let after = Tree::new(sight, size, &TreeLook { camera, follow: false, ..*look });
        let nearest = |point| before.nearest(point).map(|(nth, _)| nth);
        let pointed = look.pointer.and_then(|(x, y)| nearest(Point::new(x, y)));
        let in_sight =
            |&nth: &usize| Rect { min: Point::default(), max: size }.contains(before.nodes[nth].rect.centre());
        let held = pointed.or(before.current().filter(in_sight)).or_else(|| nearest(size * 0.5));
        // A wedge may have been unfolded, or a call folded, and then the nearest call above it stands in.
        let shift = std::iter::successors(held, |&nth| before.nodes[nth].parent).find_map(|nth| {
            let old = &before.nodes[nth];
            let new = after.nodes.iter().find(|new| new.node == old.node)?;
            Some(old.rect.centre() - new.rect.centre())
        });
        let shift = shift.unwrap_or_default();
        Self { x: after.camera.x + shift.x, y: after.camera.y + shift.y, ..after.camera }
    }
}

impl Tree {
    /// Moves the nodes to where the camera puts them. The tree never leaves a side of the screen empty that it could fill.
    pub(super) fn aim(&mut self, follow: bool) {
        let mut corner = Point::new(self.camera.x, self.camera.y);
        if let Some(current) = self.current().filter(|_| follow) {
            let at = self.nodes[current].rect.centre();
            let reveal = |corner: f64, at: f64, size: f64| {
                // In a low box the whole slack would push the first row out, to make room for nothing.
                let slack = SLACK.min(size / 5.0);
                if (slack..=size - slack).contains(&(corner + at)) { corner } else { size / 2.0 - at }
            };
            corner = Point::new(reveal(corner.x, at.x, self.size.x), reveal(corner.y, at.y, self.size.y));
        }
        let spare = self.size - self.extent;
        let limit = |corner: f64, spare: f64| if spare >= 0.0 { spare / 2.0 } else { corner.clamp(spare, 0.0) };
        corner = Point::new(limit(corner.x, spare.x), limit(corner.y, spare.y));
        (self.camera.x, self.camera.y) = (corner.x, corner.y);
        for placed in &mut self.nodes {
            placed.rect = Rect { min: placed.rect.min + corner, max: placed.rect.max + corner };
        }
    }
}
