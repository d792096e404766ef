//! How large a ladder's slots must be on paper.

use super::contents::{Contents, Mark};
use crate::engine::scene::Point;

/// Every row and gap has its number, and every token too.
const LEAST: Point = Point::new(22.5, 13.5);
/// A slot holds the label of its two wires.
const LABELLED_WIDTH: f64 = 40.0;
/// In taller rows, those labels would grow.
const AMPLE: Point = Point::new(68.0, 32.0);

pub(super) fn units(contents: Option<&Contents>) -> [Point; 2] {
    let mut marks = contents.iter().flat_map(|contents| &contents.marks);
    let labelled = marks.any(|(_, mark)| matches!(mark, Mark::Wires(..)));
    [if labelled { Point::new(LABELLED_WIDTH, LEAST.y) } else { LEAST }, AMPLE]
}
