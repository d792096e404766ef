//! What gestures and buttons do to a ladder.

use super::Ladder;
use super::random::random;
use crate::engine::board::{Edit, Stroke};
use crate::engine::error::InputError;

pub(super) fn edited(ladder: &Ladder, edit: &Edit) -> Result<Ladder, InputError> {
    match *edit {
        Edit::Stroke(ref stroke) => Ok(stroked(ladder, stroke)),
        Edit::Clear => Ladder::new(ladder.lines(), ladder.rows()),
        Edit::Resize { rows, columns } => Ok(Ladder::new(columns, rows)?.with_those_that_fit(ladder.rungs())),
        Edit::Random { rows, columns, density, answer, seed } => {
            random(&Ladder::new(columns, rows)?, density, answer, seed)
        }
    }
}

/// A stroke from an empty slot draws rungs. From a rung, a tap removes it and a drag moves it.
fn stroked(ladder: &Ladder, stroke: &Stroke) -> Ladder {
    let Some(&held) = stroke.path.first().filter(|&&slot| ladder.has_rung(slot)) else {
        return ladder.with_those_that_fit(stroke.spots());
    };
    let mut lifted = ladder.clone();
    lifted.remove(held);
    let allowed = match stroke.path[..] {
        [_, .., target] => lifted.add(target).is_ok(),
        _ => stroke.finished,
    };
    if allowed { lifted } else { ladder.clone() }
}
