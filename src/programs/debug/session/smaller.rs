//! Small puzzles for a runtime that cannot ask how to shrink a failure. It tries them all, the smallest first.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::programs::judge::{Case, Cases, Dice};

const MOST: usize = 1500;
const MOST_REDUCTIONS: usize = 6000;
const STEPS_DOWN: usize = 6;
const LONGEST_TEXT: usize = 400;

/// Puzzles that are reached by shrinking those of the suite at random.
pub(super) fn smaller_than(suite: &[Rc<dyn Case>], seed: u32) -> Cases {
    let small: Vec<_> = suite.iter().filter(|case| case.is_quick() && case.text().len() <= LONGEST_TEXT).collect();
    // Whatever the suite holds below a failure has been tried already.
    let mut tried: FxHashSet<String> = small.iter().map(|case| case.text()).collect();
    let (mut dice, mut found) = (Dice::new(seed), Cases::new());
    for start in small.iter().cycle().take(MOST_REDUCTIONS / STEPS_DOWN) {
        let mut case = Rc::clone(start);
        for _ in 0..STEPS_DOWN {
            let reduced = case.reductions().checked_sub(1).and_then(|last| case.reduced(dice.roll(0..=last)));
            case = reduced.unwrap_or(case);
            if tried.insert(case.text()) {
                found.push(Rc::clone(&case));
            }
        }
        if found.len() >= MOST {
            break;
        }
    }
    found.sort_by_key(|case| case.size());
    found
}
