//! Which of a program's variables hold the table, and how.

use super::meaning::Meaning;
use super::stores::Plane;

#[derive(Clone, Debug)]
pub(crate) struct Arrays {
    /// One plane, or that of the routes down and that of the routes right.
    pub(super) planes: Vec<(Plane, Meaning)>,
    pub(super) is_backward: bool,
    /// The match leaves no doubt about the meaning.
    pub(super) is_sure: bool,
    /// The table is right on the probes, apart from entries that a program may not need.
    pub(super) is_sound: bool,
    /// Other readings of the same variables, which match about as well.
    pub(super) rivals: Vec<Self>,
}
