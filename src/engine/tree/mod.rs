//! The search tree of any run with calls, as a scene.
//!
//! `sight` says what may be known of the calls at a step, `plan` which of them are drawn and which folded, `layout`
//! where each stands, and `draw` what it looks like. The work depends on the room and on the depth of the current call,
//! never on the size of the tree.

mod camera;
mod draw;
mod layout;
mod measures;
mod outline;
mod plan;
mod sight;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tidy;

use serde::Deserialize;
use tsify::Tsify;

use crate::engine::board::{Board, Shown};
pub(crate) use camera::Camera;
pub(crate) use draw::TreeSign;
pub(crate) use layout::Tree;
pub(crate) use outline::{CallPath, Siblings};
pub(crate) use sight::{Reveal, Sight, TreeNode};

/// All that the picture depends on, apart from the run, the step and the size. The default is a figure at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(default)]
pub(crate) struct TreeLook {
    pub dark: bool,
    /// The language of the words on wedges.
    pub korean: bool,
    pub reveal: Reveal,
    pub camera: Camera,
    /// The camera moves as far as it must to have the current call in sight.
    pub follow: bool,
    /// Where the pointer is: x, then y.
    pub pointer: Option<(f64, f64)>,
}

impl<P: Shown> Board<P> {
    /// The run's calls as they stand at the board's step. A table has none.
    pub fn sight(&self, reveal: Reveal) -> Option<Sight<'_>> {
        let (run, frame) = self.run.as_ref().zip(self.frame.as_ref())?;
        Some(Sight::new(run.calls()?, run.length(), &frame.position.step, run.parting(), reveal))
    }
}
