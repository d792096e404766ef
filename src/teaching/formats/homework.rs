//! A lesson set as homework, as a file and as a link.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tsify::Tsify;

use super::json::{self, Misread};
use super::{LIMITS, Lesson, LessonFault, LessonRefusal, Survey};
use crate::engine::link::{characters, pack_text, unpack_start};
use crate::teaching::task::Task;

const FORMAT: &str = "stepladder-homework";
/// Of a homework with `firstPages`. A release that ignored them would give its students the wrong puzzles.
const MOVED_VERSION: u32 = 2;
/// A file indents its lesson once more.
const MOST_CHARACTERS: usize = 2 * LIMITS.whole;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Homework {
    #[tsify(type = r#""stepladder-homework""#)]
    format: &'static str,
    #[tsify(type = "1")]
    version: u32,
    pub id: String,
    /// Each student has a puzzle of their own for each task.
    pub variants: bool,
    /// The page that each task had when the homework was first set, if any has moved. Seeds and hand-ins go by these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_pages: Option<Vec<usize>>,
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
type Fields = Vec<(String, Box<RawValue>)>;

fn fields_of(task: &Task) -> Fields {
    let fields: BTreeMap<_, _> = serde_json::from_str(&json::compact(task)).expect("a task is an object");
    fields.into_iter().collect()
}

/// Each task with its page, and without the words around it.
fn tasks_of(lesson: &Lesson) -> impl Iterator<Item = (usize, String, Fields)> {
    let pages = lesson.pages.iter().enumerate();
    pages.filter_map(|(at, page)| Some((at, stage_of(&page.view), fields_of(page.task.as_ref()?))))
}

impl Homework {
    /// The id leaves out the words, so a caption can be corrected, and the lesson set again, without losing a hand-in.
    pub fn set(lesson: Lesson, variants: bool) -> Self {
        let tasks: Vec<_> = tasks_of(&lesson).collect();
        let id = json::digest_name(&json::compact(&(&lesson.id, variants, tasks)));
        Self::new(id, variants, None, lesson)
    }

    /// Takes the id of the first `earlier` homework that has the same tasks, on whichever pages.
    pub fn following(self, earlier: &[Self]) -> Self {
        if earlier.iter().any(|each| each.id == self.id) {
            return self;
        }
        let Some((id, pages)) = earlier.iter().find_map(|each| Some((&each.id, self.pages_in(each)?))) else {
            return self;
        };
        let has_moved = !tasks_of(&self.lesson).map(|(at, ..)| at).eq(pages.iter().copied());
        Self::new(id.clone(), self.variants, has_moved.then_some(pages), self.lesson)
    }

    fn new(id: String, variants: bool, first_pages: Option<Vec<usize>>, lesson: Lesson) -> Self {
        let version = if first_pages.is_some() { MOVED_VERSION } else { json::VERSION };
        Self { format: FORMAT, version, id, variants, first_pages, lesson }
    }

    /// Each task's first page, and what it asks.
    fn asked(&self) -> Vec<(usize, String)> {
        let first = |nth: usize| self.first_pages.as_ref().map(|pages| pages[nth]);
        let tasks = tasks_of(&self.lesson).enumerate();
        tasks.map(|(nth, (at, stage, fields))| (first(nth).unwrap_or(at), json::compact(&(stage, fields)))).collect()
    }

    /// The first page of each of these tasks in `other`, if the two differ in nothing that is marked.
    fn pages_in(&self, other: &Self) -> Option<Vec<usize>> {
        if (&self.lesson.id, self.variants) != (&other.lesson.id, other.variants) {
            return None;
        }
        let (mut left, mut pages) = (other.asked(), Vec::new());
        for (_, asked) in self.asked() {
            pages.push(left.remove(left.iter().position(|(_, each)| *each == asked)?).0);
        }
        left.is_empty().then_some(pages)
    }

    /// Reads a file's text, and checks the shape alone.
    pub fn draft(text: &str) -> Result<Self, LessonRefusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Head {
            id: String,
            variants: bool,
            first_pages: Option<Vec<usize>>,
        }
        let mut value = json::parse(text).ok_or(LessonFault::NotJson)?;
        if value["version"] == MOVED_VERSION && !value["firstPages"].is_null() {
            value["version"] = json::VERSION.into();
        }
        let Head { id, variants, first_pages } = json::read(&value, FORMAT).map_err(|misread| match misread {
            // The list is not the lesson's, so a place in it is no page.
            Misread::Field { item: Some(_), .. } => LessonFault::field("firstPages").into(),
            other => LessonRefusal::from(other),
        })?;
        if !json::is_digest_name(&id) {
            return Err(LessonFault::field("id").into());
        }
        let lesson = Lesson::revive(&value["lesson"])?;
        if let Some(pages) = &first_pages {
            let distinct: BTreeSet<_> = pages.iter().filter(|&&page| page < LIMITS.pages).collect();
            if distinct.len() != pages.len() || pages.len() != tasks_of(&lesson).count() {
                return Err(LessonFault::field("firstPages").into());
            }
        }
        Ok(Self::new(id, variants, first_pages, lesson))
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
