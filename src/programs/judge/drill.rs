//! A puzzle on which one function of a program is tried alone.

use std::rc::Rc;

use super::{Case, Effort};
use crate::engine::text::Language;

/// Its text is a puzzle's, and perhaps then a line of arguments.
struct Drill {
    text: String,
    expected: i64,
}

pub(crate) fn drill(text: String, expected: i64) -> Rc<dyn Case> {
    Rc::new(Drill { text, expected })
}

/// Drills come from small to large, so the first that fails is neither shrunk nor followed by others.
impl Case for Drill {
    fn text(&self) -> String {
        self.text.clone()
    }

    fn expected(&self) -> i64 {
        self.expected
    }

    fn size(&self) -> u64 {
        self.text.len() as u64
    }

    fn effort(&self, _: Language) -> Effort {
        Effort { ours: 0.0, sound: 0.0 }
    }

    fn reductions(&self) -> usize {
        0
    }

    fn reduced(&self, _: usize) -> Option<Rc<dyn Case>> {
        None
    }

    fn is_quick(&self) -> bool {
        false
    }

    fn answer_by(&self, _: &str) -> Option<i64> {
        None
    }
}
