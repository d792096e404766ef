//! The city: count the routes from the top left to the bottom right.

mod by_hand;
mod code;
mod debug;
mod dfs;
mod edit;
mod event;
mod exact;
mod explain;
mod graph;
mod heat;
mod judge;
mod memo_tree;
mod mistakes;
mod options;
mod practice;
mod puzzle;
mod recursion;
mod registration;
mod search_tree;
mod solve;
mod state;
mod table;
mod table_outgoing;
mod table_trace;
mod task;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod text;
mod tuned;
mod view;
mod work;

pub(crate) use by_hand::HandTable;
pub use event::{Event, Feed, Rule};
pub(crate) use explain::CellReport;
pub use options::Algorithm;
pub use puzzle::{Cell, City, MODULUS};

pub use crate::engine::spot::Direction;
pub(crate) use registration::CitySolution;
pub(crate) use state::State;
use tuned::rolling;
#[cfg(target_arch = "wasm32")]
pub(crate) use tuned::sizes::warm_up;
pub(crate) use view::{Contents, Counts, Held};
