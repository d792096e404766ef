//! Ladders that every suite has, whatever its seed, each with its mirror image.
//!
//! Between them they catch every mutant that `tools/mutate.js` can show to be wrong. When it reports a new one, add
//! its witness here.

use crate::engine::spot::Spot;
use crate::ladder::Ladder;

/// Braids along an edge, which rungs to a line beyond that edge would undo. Chance hardly ever draws one.
const OFF_THE_EDGE: [&str; 3] = [
    "3 9 9\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n7 1\n8 2\n9 1\n",
    "4 9 9\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n7 1\n8 2\n9 2\n",
    // Two such rungs will do for a program that does not follow the last token.
    "4 11 11\n1 2\n2 3\n3 2\n4 3\n5 2\n6 3\n7 2\n8 3\n9 2\n10 3\n11 3\n",
];

/// These show slips in a bound, an index or a test for touching.
const SLIPS: [&str; 11] = [
    "4 0 6\n",
    "3 2 4\n1 2\n2 1\n",
    "3 3 5\n1 2\n2 1\n3 2\n",
    "4 3 5\n1 2\n2 3\n4 3\n",
    "4 3 5\n2 2\n4 3\n5 2\n",
    "4 5 4\n1 1\n2 1\n2 3\n3 3\n4 2\n",
    "5 3 4\n1 1\n1 3\n2 2\n",
    "5 4 5\n1 2\n2 1\n4 3\n5 4\n",
    "5 4 6\n1 4\n3 4\n4 1\n6 3\n",
    "7 3 2\n1 2\n2 4\n2 6\n",
    "7 4 2\n1 1\n1 5\n2 1\n2 4\n",
];

pub(super) fn landmarks() -> impl Iterator<Item = Ladder> {
    let ladders = OFF_THE_EDGE.iter().chain(&SLIPS).filter_map(|text| Ladder::parse(text).ok());
    ladders.flat_map(|ladder| [mirrored(&ladder), Some(ladder)]).flatten()
}

fn mirrored(ladder: &Ladder) -> Option<Ladder> {
    let rungs = ladder.rungs().map(|rung| Spot::new(rung.row, ladder.lines() - rung.column));
    Some(Ladder::new(ladder.lines(), ladder.rows()).ok()?.with_those_that_fit(rungs))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ladder::{Algorithm, Budget};

    #[test]
    fn every_landmark_is_a_ladder() {
        assert_eq!(landmarks().count(), 2 * (OFF_THE_EDGE.len() + SLIPS.len()));
    }

    #[test]
    fn a_line_beyond_either_edge_would_repair_a_landmark_that_has_no_repair() {
        let answer = |ladder: &Ladder| ladder.solve(Algorithm::Backtracking, Budget::default()).unwrap().answer;
        for lines_added_on_the_left in [0, 1] {
            assert!(landmarks().any(|ladder| {
                let rungs = ladder.rungs().map(|rung| Spot::new(rung.row, rung.column + lines_added_on_the_left));
                let wider = Ladder::new(ladder.lines() + 1, ladder.rows()).unwrap().with_those_that_fit(rungs);
                (answer(&ladder), answer(&wider)) == (-1, 3)
            }));
        }
    }
}
