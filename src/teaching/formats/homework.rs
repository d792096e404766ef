//! A lesson set as homework, as a file and as a link.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tsify::Tsify;

use super::{LIMITS, Lesson, LessonFault, LessonRefusal, Survey, json};
use crate::engine::link::{characters, pack_text, unpack_start};
use crate::teaching::task::Task;

const FORMAT: &str = "stepladder-homework";
/// A file indents its lesson once more.
const MOST_CHARACTERS: usize = 2 * LIMITS.whole;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Homework {
    #[tsify(type = r#""stepladder-homework""#)]
    format: &'static str,
    #[tsify(type = "1")]
    version: u32,
    pub id: String,
    /// Each student has a puzzle of their own for each task.
    pub variants: bool,
    pub lesson: Lesson,
}

/// A link less how it is looked at, such as its tab: the puzzle, the algorithm and the step.
fn stage_of(link: &str) -> String {
    match link.split('/').collect::<Vec<_>>()[..] {
        ["v2", kind, options, position, _, puzzle] => ["v1", kind, options, position, puzzle].join("/"),
        _ => link.into(),
    }
}

/// Each field as its name and its JSON, in the order of the names.
fn fields_of(task: &Task) -> Vec<(String, Box<RawValue>)> {
    let fields: BTreeMap<_, _> = serde_json::from_str(&json::compact(task)).expect("a task is an object");
    fields.into_iter().collect()
}

impl Homework {
    /// The id leaves out the words, so a caption can be corrected, and the lesson set again, without losing a hand-in.
    pub fn set(lesson: Lesson, variants: bool) -> Self {
        let pages = lesson.pages.iter().enumerate();
        let tasks: Vec<_> =
            pages.filter_map(|(at, page)| Some((at, stage_of(&page.view), fields_of(page.task.as_ref()?)))).collect();
        let id = json::digest_name(&json::compact(&(&lesson.id, variants, tasks)));
        Self { format: FORMAT, version: json::VERSION, id, variants, lesson }
    }

    /// Reads a file's text, and checks the shape alone.
    pub fn draft(text: &str) -> Result<Self, LessonRefusal> {
        #[derive(Deserialize)]
        struct Head {
            id: String,
            variants: bool,
        }
        let value = json::parse(text).ok_or(LessonFault::NotJson)?;
        let Head { id, variants } = json::read(&value, FORMAT)?;
        if !json::is_digest_name(&id) {
            return Err(LessonFault::field("id").into());
        }
        Ok(Self { format: FORMAT, version: json::VERSION, id, variants, lesson: Lesson::revive(&value["lesson"])? })
    }

    /// Reads a file, or all that follows a link's `homework/` in a message. Every page must open.
    pub fn read(text: &str, survey: Survey) -> Result<Self, LessonRefusal> {
        let homework = if !json::is_object(text) {
            Self::draft(&unpack_start(text, MOST_CHARACTERS)?)?
        } else if characters(text) <= MOST_CHARACTERS {
            Self::draft(text)?
        } else {
            return Err(LessonFault::TOO_LONG.into());
        };
        Ok(Self { lesson: homework.lesson.checked(survey)?, ..homework })
    }

    /// The fragment, with no `#`.
    pub fn link(&self) -> String {
        format!("homework/{}", pack_text(&json::compact(self)))
    }

    pub fn file(&self) -> String {
        json::indented(self)
    }
}
