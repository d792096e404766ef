//! The false rule that every gap needs an even number of rungs, in the many forms that programs give it.
//!
//! It is tested against the budget or the rungs left, before or after the tokens are walked, at the root or in every
//! call, or it sets the first depth to try. No one program answers for them all, but they share bounds: a repair that
//! leaves every gap even is always found, no false repair is accepted, and more odd gaps than the budget end the search.

use super::demands::demands;
use crate::ladder::mistakes::Flaw;
use crate::ladder::{Budget, Ladder};
use crate::programs::judge::Fit;

/// Ladders that can be repaired, though four gaps are odd. They differ in all else, so that no other fault fails on all.
pub(super) const PROBES: [&str; 3] = [
    "5 8 9\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n7 3\n8 4\n",
    "5 8 9\n1 4\n2 3\n3 4\n4 3\n5 4\n6 3\n7 2\n8 1\n",
    "6 14 8\n1 1\n1 4\n2 2\n2 5\n3 1\n3 4\n4 2\n4 5\n5 1\n5 4\n6 2\n6 5\n7 3\n8 1\n",
];

/// How well `answer` suits some form of the rule.
pub(super) fn fit(ladder: &Ladder, flaw: Flaw, answer: i64) -> Fit {
    let budget = Budget::default().rungs();
    let too_many = ladder.odd_gaps() > budget;
    let fit = match flaw {
        // Listing the repairs of a larger ladder would take long.
        _ if ladder.lines() > Ladder::CONTEST_LINES || ladder.rows() > Ladder::CONTEST_ROWS => return Fit::Impossible,
        Flaw::RejectsOddGaps if too_many => Fit::Close,
        Flaw::PrunesOddGaps => Fit::Loose,
        _ => return Fit::Impossible,
    };
    let demands = demands(ladder);
    let possible = match demands.answer.map(|rungs| rungs as i64) {
        None => answer == -1,
        // A program may walk the tokens before its first test, and after its first rung.
        Some(2..) if too_many => answer == -1,
        Some(right) if demands.needs_braid() => answer == -1 || (right..=budget as i64).contains(&answer),
        Some(right) => answer == right,
    };
    if possible { fit } else { Fit::Impossible }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_probe_defeats_the_rule() {
        for ladder in PROBES.map(|text| Ladder::parse(text).unwrap()) {
            assert!(ladder.odd_gaps() > 3 && demands(&ladder).answer >= Some(2), "{}", ladder.to_text());
        }
    }
}
