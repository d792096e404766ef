//! The two ways to check a ladder. They agree on the result, and differ in the tokens that they walk.

use super::{Check, Event, Ladder, Miss};

/// Sends the tokens down the ladder, and reports whether each one ends where it began.
pub(super) fn check(ladder: &Ladder, how: Check) -> Event {
    let (miss, walked) = match how {
        Check::EarlyExit => {
            let miss = first_miss((1..=ladder.lines()).map(|token| ladder.destination(token)));
            (miss, miss.map_or(ladder.lines(), |miss| miss.token))
        }
        Check::Full => (first_miss(ladder.destinations().into_iter()), ladder.lines()),
    };
    Event::Check { passed: miss.is_none(), miss, walked }
}

fn first_miss(destinations: impl Iterator<Item = usize>) -> Option<Miss> {
    destinations.zip(1..).map(|(line, token)| Miss { token, line }).find(|miss| miss.line != miss.token)
}
