//! Judging a closure, for each puzzle's tests.

use super::{Outcome, Report, Session};

pub(crate) fn answering(answer: i64) -> Outcome {
    Outcome::Number(answer.to_string())
}

pub(crate) fn judged(mut session: Session, mut program: impl FnMut(&str) -> Outcome) -> Report {
    while let Some(text) = session.next_input() {
        session.record(program(&text));
    }
    session.report()
}
