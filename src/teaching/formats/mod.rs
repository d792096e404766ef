//! Lessons, homework and hand-ins as files, links and codes. `docs/formats.md` specifies them.

mod counting;
mod delivery;
mod hand_in;
mod homework;
mod json;
mod lesson;
mod limits;
mod refusal;
mod student;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub(crate) use counting::{Claim, OneStudents, PagePuzzle, altered_pages, count_one_each};
pub(crate) use delivery::{Collected, Damaged, Received, hand_ins_in};
pub(crate) use hand_in::HandIn;
pub(crate) use homework::Homework;
pub(crate) use json::parse;
pub(crate) use lesson::{Lesson, LessonPage, Survey};
pub(crate) use limits::{LIMITS, Limits};
pub(crate) use refusal::{LessonFault, LessonRefusal};
pub(crate) use student::{seed_of, student_key, tidy_name};
