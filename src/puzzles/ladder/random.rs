//! Random ladders, with a chosen answer if wanted.

use fastrand::Rng;

use super::{Budget, Ladder};
use crate::engine::error::{Fault, InputError};
use crate::engine::spot::Spot;

const ATTEMPTS: usize = 400;

/// `density` is the share, in percent, of the most rungs that fit. An `answer` of -1 means none within the contest's budget.
pub(super) fn random(empty: &Ladder, density: u8, answer: Option<i32>, seed: u32) -> Result<Ladder, InputError> {
    let mut rng = Rng::with_seed(seed.into());
    let rungs = empty.rows() * (empty.lines() / 2) * usize::from(density.min(100)) / 100;
    let Some(answer) = answer else { return Ok(scattered(empty, rungs, &mut rng)) };
    let missing = usize::try_from(answer).ok();
    let budget = missing.map_or(Budget::default(), Budget::Rungs);
    for attempt in 0..ATTEMPTS {
        let ladder = match missing {
            None => scattered(empty, rungs.max(attempt / 20), &mut rng),
            // Few random ladders have a small answer, so take rungs out of one that is right.
            Some(missing) => {
                let mut ladder = repaired(empty, (rungs + missing).max(2 * missing) + attempt / 40 * 2, &mut rng);
                let mut rungs: Vec<Spot> = ladder.rungs().collect();
                rng.shuffle(&mut rungs);
                rungs.iter().take(missing).for_each(|&rung| ladder.remove(rung));
                ladder
            }
        };
        if ladder.solve_briefly(budget).is_some_and(|solution| solution.answer == answer) {
            return Ok(ladder);
        }
    }
    Err(Fault::NoSuchRandomLadder {}.into())
}

/// Tries the slots in a random order, until the ladder has this many rungs or is full.
pub(super) fn scattered(empty: &Ladder, mut rungs: usize, rng: &mut Rng) -> Ladder {
    let mut ladder = empty.clone();
    let mut slots: Vec<Spot> = empty.slots().collect();
    rng.shuffle(&mut slots);
    for slot in slots {
        if rungs > 0 && ladder.obstacle(slot).is_none() {
            ladder.place(slot);
            rungs -= 1;
        }
    }
    ladder
}

/// A ladder that sends every token home. Two rungs that swap the same two tokens undo each other.
fn repaired(empty: &Ladder, rungs: usize, rng: &mut Rng) -> Ladder {
    let mut ladder = empty.clone();
    for _ in 0..rungs / 2 {
        let swaps = super::cycles::wires::swaps(&ladder);
        let pair = (0..swaps.len().min(30)).find_map(|_| {
            let first = swaps[rng.usize(..swaps.len())];
            let twins: Vec<Spot> = swaps
                .iter()
                .filter(|other| other.wires == first.wires && other.slot != first.slot)
                .map(|other| other.slot)
                .collect();
            Some([first.slot, rng.choice(twins)?])
        });
        let Some(pair) = pair else { break };
        ladder = ladder.with(&pair);
    }
    ladder
}
