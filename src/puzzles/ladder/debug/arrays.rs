//! Which of a program's variables hold the ladder, and how.

use super::layout::Layout;
use crate::programs::debug::Variable;

#[derive(Clone, Debug)]
pub(crate) struct Arrays {
    pub(super) layout: Layout,
    /// The variable that the ladder is read into, then its copies and its other names.
    pub(super) variables: Vec<Variable>,
    /// The name of the given ladder, where the variables hold only the rungs that the search has chosen.
    pub(super) given: Option<String>,
}
