//! The ghost-leg ladder: add the fewest rungs so that every token ends on the line where it began.

mod backtracking;
mod backtracking_tree;
mod by_hand;
mod check;
mod code;
mod combinations;
mod combinations_tree;
mod cycles;
mod debug;
mod edit;
mod event;
mod explain;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod fixtures;
mod judge;
mod mistakes;
mod options;
mod practice;
mod pruned_sizes;
mod pruned_tree;
mod pruning;
mod puzzle;
mod random;
mod registration;
mod solve;
mod task;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod text;
mod view;
mod work;

pub(crate) use by_hand::HandSearch;
pub(crate) use event::State;
pub use event::{Event, Miss, PruneReason, SkipReason};
pub(crate) use explain::LadderReason;
pub use options::{Algorithm, Budget, Check, Prune};
pub use puzzle::Ladder;
pub use solve::Solution;
pub(crate) use view::{Contents, Mark};
