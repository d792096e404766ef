//! Judging a closure, for each puzzle's tests.

use super::{Outcome, Report, Session};

pub(crate) fn answering(answer: i64) -> Outcome {
    Outcome::Number(answer.to_string())
}

pub(crate) fn judged(mut session: Session, mut program: impl FnMut(&str) -> Outcome) -> Report {
    while let Some(case) = session.next_case() {
        session.record(Some(program(&case.text())), 0);
    }
    session.report()
}
