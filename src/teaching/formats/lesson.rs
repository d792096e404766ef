//! A lesson as plain data, as a file and as a link.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use super::{LIMITS, LessonFault, LessonRefusal, json};
use crate::engine::board::Size;
use crate::engine::error::InputError;
use crate::engine::link::{characters, pack_text, unpack_start};
use crate::engine::trace::Position;
use crate::teaching::task::Task;

const FORMAT: &str = "stepladder-lesson";
const LONGEST_ID: usize = 64;

/// Opens a page's view, and gives its position and the size of its puzzle.
pub(crate) type Survey = fn(&str) -> Result<(Position, Size), InputError>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Lesson {
    #[tsify(type = r#""stepladder-lesson""#)]
    format: String,
    #[tsify(type = "1")]
    version: u32,
    pub id: String,
    pub title: Texts,
    #[tsify(type = "readonly LessonPage[]")]
    pub pages: Vec<LessonPage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct LessonPage {
    /// A link's fragment, with no `#`. The page opens at its position.
    pub view: String,
    /// The last step of the range that a clicker goes through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<String>,
    /// Markdown, in which `{answer}`, `{steps}` and a total such as `{checks}` come from the page's run.
    pub text: Texts,
    /// The answer, the figures and the text after a `---` line are hidden until they are revealed.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub reveal: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
    /// The text puts the task's question itself, so the usual wording is left out.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub asks: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional, type = "readonly Furnishing[]")]
    pub hides: Vec<Furnishing>,
}

/// A part of the screen that a page can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Furnishing {
    /// The tabs, but for a tree or the input that the view names.
    Code,
    /// With the running totals.
    Answer,
    /// Of the algorithm and of the puzzle's size.
    Pickers,
}

/// In one language or both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Texts {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub en: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ko: Option<String>,
}

impl Texts {
    fn tidy(&mut self, of: &'static str, most: usize) -> Result<(), LessonFault> {
        for text in [&mut self.en, &mut self.ko] {
            text.take_if(|text| text.is_empty());
            if text.as_deref().is_some_and(|text| characters(text) > most) {
                return Err(LessonFault::Limit { of, most });
            }
        }
        Ok(())
    }
}

impl LessonPage {
    fn end(&self) -> Result<Option<Position>, LessonFault> {
        self.until.as_deref().map(str::parse).transpose().map_err(|_| LessonFault::field("until"))
    }

    fn tidy(&mut self) -> Result<(), LessonFault> {
        self.end()?;
        if self.task.as_ref().is_some_and(|task| !task.is_within_limits()) {
            return Err(LessonFault::field("task"));
        }
        self.view = self.view.trim_start_matches('#').into();
        self.asks &= self.task.is_some();
        self.text.tidy("text", LIMITS.text)
    }

    /// The cells of its puzzle, if its view opens and its steps run forward.
    fn cells(&self, survey: Survey) -> Result<usize, LessonFault> {
        let (start, size) = survey(&self.view)?;
        if self.end()?.is_some_and(|end| start > end) { Err(LessonFault::Range) } else { Ok(size.rows * size.columns) }
    }
}

impl Lesson {
    /// Checks the shape alone, so a lesson that is still being written passes.
    pub fn revive(value: &Value) -> Result<Self, LessonRefusal> {
        let mut lesson: Self = json::read(value, FORMAT)?;
        let is_plain = lesson.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if !is_plain || !(1..=LONGEST_ID).contains(&lesson.id.len()) {
            return Err(LessonFault::field("id").into());
        }
        if lesson.pages.len() > LIMITS.pages {
            return Err(LessonFault::Limit { of: "pages", most: LIMITS.pages }.into());
        }
        lesson.title.tidy("title", LIMITS.title)?;
        for (at, page) in lesson.pages.iter_mut().enumerate() {
            page.tidy().map_err(|fault| fault.on_page(at))?;
        }
        Ok(lesson)
    }

    /// The same from a file's text.
    pub fn draft(text: &str) -> Result<Self, LessonRefusal> {
        let unread = || if text.contains(FORMAT) { LessonFault::NotJson } else { LessonFault::NotALesson };
        Self::revive(&json::parse(text).ok_or_else(unread)?)
    }

    /// The lesson, if its every page opens.
    pub fn checked(self, survey: Survey) -> Result<Self, LessonRefusal> {
        if self.pages.is_empty() {
            return Err(LessonFault::NoPages.into());
        }
        if characters(&self.file()) > LIMITS.whole {
            return Err(LessonFault::TOO_LONG.into());
        }
        let mut cells = 0;
        for (at, page) in self.pages.iter().enumerate() {
            cells += page.cells(survey).map_err(|fault| fault.on_page(at))?;
            if cells > LIMITS.cells {
                return Err(LessonFault::Limit { of: "cells", most: LIMITS.cells }.on_page(at));
            }
        }
        Ok(self)
    }

    /// Reads a file, or a message that holds a lesson's link.
    pub fn read(text: &str, survey: Survey) -> Result<Self, LessonRefusal> {
        match text.split_once("#lesson/") {
            Some((_, packed)) if json::format_of(text).is_none() => Self::unpack(packed, survey),
            _ if characters(text) > LIMITS.whole => Err(LessonFault::TOO_LONG.into()),
            _ => Self::draft(text)?.checked(survey),
        }
    }

    pub fn unpack(packed: &str, survey: Survey) -> Result<Self, LessonRefusal> {
        Self::draft(&unpack_start(packed, LIMITS.whole)?)?.checked(survey)
    }

    /// As a value that a link can hold.
    pub fn pack(&self) -> String {
        pack_text(&json::compact(self))
    }

    pub fn file(&self) -> String {
        json::indented(self)
    }
}
