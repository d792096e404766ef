//! The suites of the latest seeds. A learner checks again after each edit, and a suite takes longer to make than a
//! wrong program does to fail it. It can be made a slice at a time, so that a page need not stand still.

use std::cell::RefCell;

use super::{Cases, Dice, Generator, Judged};

/// A check uses two, its own and one to shrink with. The second of an earlier check may still be growing.
const KEPT: usize = 4;

enum Suite {
    Growing(Generator, Dice),
    Whole(Cases),
}

type Key = (&'static str, u32);

thread_local!(static LATEST: RefCell<Vec<(Key, Suite)>> = RefCell::default());

/// Makes one more slice of a suite, and gives the suite once it is whole.
pub(crate) fn grow_suite<P: Judged>(seed: u32) -> Option<Cases> {
    LATEST.with_borrow_mut(|latest| {
        let known = latest.iter().position(|(key, _)| *key == (P::KIND, seed));
        let mut suite =
            known.map_or_else(|| Suite::Growing(P::generator(), Dice::new(seed)), |nth| latest.remove(nth).1);
        if let Suite::Growing(generator, dice) = &mut suite
            && let Some(generated) = generator(dice)
        {
            suite = Suite::Whole(P::suite_of(generated));
        }
        let cases = if let Suite::Whole(cases) = &suite { Some(cases.clone()) } else { None };
        latest.truncate(KEPT - 1);
        latest.insert(0, ((P::KIND, seed), suite));
        cases
    })
}

pub(crate) fn suite<P: Judged>(seed: u32) -> Cases {
    loop {
        if let Some(cases) = grow_suite::<P>(seed) {
            return cases;
        }
    }
}
