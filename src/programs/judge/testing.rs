//! Generating cases and judging a closure, for each puzzle's tests.

use super::{Cases, Dice, Judged, Outcome, Report, Session};

/// Made afresh, and without the gallery.
pub(crate) fn generated<P: Judged>(seed: u32) -> Cases {
    let (mut generator, mut dice) = (P::generator(), Dice::new(seed));
    std::iter::repeat_with(|| generator(&mut dice)).flatten().next().unwrap()
}

pub(crate) fn answering(answer: i64) -> Outcome {
    Outcome::Number(answer.to_string())
}

pub(crate) fn judged(mut session: Session, mut program: impl FnMut(&str) -> Outcome) -> Report {
    while let Some(case) = session.next_case() {
        session.record(Some(program(&case.text())), 0);
    }
    session.report()
}
