//! What each function of a ladder program must return. `content/starters/ladder` has their starters and their callers.

use itertools::{Itertools, iproduct};

use crate::ladder::{Algorithm, Budget, Ladder};
use crate::programs::judge::{Cases, Dice, drill};

/// Lines, rows, and the chance of a rung in a slot. The last is the contest's largest.
const SHAPES: [(usize, usize, usize); 8] =
    [(2, 2, 50), (3, 2, 40), (3, 3, 30), (3, 4, 30), (4, 3, 40), (4, 5, 20), (5, 6, 15), (10, 30, 60)];
const OF_EACH_SHAPE: usize = 6;
/// Chance seldom gives these: two repairs with both rungs in one row, and two ladders whose gaps' evenness misleads.
const AWKWARD: [&str; 4] =
    ["4 2 2\n2 1\n2 3\n", "5 2 2\n1 1\n1 4\n", "5 4 4\n1 2\n2 3\n3 2\n4 3\n", "3 6 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n"];
/// Of a function's calls on one ladder.
const MOST_CALLS: usize = 4;

fn ladders(dice: &mut Dice) -> Vec<Ladder> {
    let ladder = |((lines, rows, chance), _)| {
        let empty = Ladder::new(lines, rows).expect("it is within the limits");
        empty.with_those_that_fit(empty.slots().filter(|_| dice.chance(chance)))
    };
    let awkward = AWKWARD.iter().filter_map(|text| Ladder::parse(text).ok());
    iproduct!(SHAPES, 0..OF_EACH_SHAPE).map(ladder).chain(awkward).sorted_by_key(Ladder::slot_count).collect()
}

/// Each call's two arguments, and what it must return.
fn calls(function: &str, ladder: &Ladder) -> Option<Vec<([usize; 2], usize)>> {
    let fewest =
        || ladder.solve(Algorithm::Cycles, Budget::default()).ok().and_then(|it| usize::try_from(it.answer).ok());
    // Deepening never asks for more rungs than the fewest, so "exactly" and "at most" are both right.
    let searches = |most: usize| {
        let (fewest, most) = (fewest(), if ladder.lines() < Ladder::CONTEST_LINES { most } else { 1 });
        (0..=fewest.unwrap_or(most).min(most)).map(move |left| ([0, left], usize::from(fewest == Some(left))))
    };
    // From the last slot in which one rung repairs it, and from just after that.
    let late_starts = || {
        let last = ladder.free_slots().filter(|&slot| ladder.with(&[slot]).first_miss().is_none()).last();
        last.map(|slot| ladder.index_of(slot)).into_iter().flat_map(|start| [([start, 1], 1), ([start + 1, 1], 0)])
    };
    Some(match function {
        "follow" => (1..=ladder.lines()).map(|token| ([token, 0], ladder.destination(token))).collect(),
        "all-home" => searches(0).take(1).collect(),
        "is-free" => ladder.slots().map(|at| ([at.row, at.column], ladder.obstacle(at).is_none().into())).collect(),
        "one-rung" => searches(1).skip(1).collect(),
        "search" => searches(Budget::default().rungs()).chain(late_starts()).collect(),
        "rungs-needed" => vec![([0, 0], ladder.reason().bound)],
        _ => return None,
    })
}

pub(super) fn drills(function: &str) -> Option<Cases> {
    let (mut dice, mut cases) = (Dice::new(1), Cases::new());
    // A repaired ladder has its tokens home by winding ways, which chance seldom gives.
    let with_repaired = |ladder: Ladder| {
        let repair = ladder.solve(Algorithm::Cycles, Budget::default()).map(|it| it.added).unwrap_or_default();
        let repaired = (function == "all-home" && !repair.is_empty()).then(|| ladder.with(&repair));
        [ladder].into_iter().chain(repaired)
    };
    for ladder in ladders(&mut dice).into_iter().flat_map(with_repaired) {
        let mut calls = calls(function, &ladder)?;
        dice.shuffle(&mut calls);
        calls.truncate(MOST_CALLS);
        calls.sort_unstable();
        let text = |[first, second]: [usize; 2]| format!("{}{first} {second}\n", ladder.to_text());
        cases.extend(calls.into_iter().map(|(arguments, result)| drill(text(arguments), result as i64)));
    }
    Some(cases)
}
