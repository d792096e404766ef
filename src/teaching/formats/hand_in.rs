//! What a student hands in, as a file and as a code.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use super::json::{self, Misread};
use super::student::is_unseen;
use super::{LIMITS, tidy_name};
use crate::engine::link::{NotUnpacked, characters, pack_text, unpack_text};
use crate::teaching::task::Attempt;

pub(super) const FORMAT: &str = "stepladder-hand-in";
pub(super) const MOST_CHARACTERS: usize = 1_000_000;
/// No date in JavaScript is further from 1970.
const MOST_MILLISECONDS: u64 = 8_640_000_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HandIn {
    #[tsify(type = r#""stepladder-hand-in""#)]
    format: String,
    #[tsify(type = "1")]
    version: u32,
    pub student: String,
    pub homework: String,
    pub title: String,
    /// Milliseconds since 1970, by the student's clock.
    pub made_at: i64,
    pub tasks: Vec<Answered>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Answered {
    /// Counted from 0.
    pub page: u32,
    /// A link's fragment: the puzzle and the step that the student was asked about.
    pub puzzle: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<Attempt>,
}

/// Why a hand-in cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Damage {
    NotAHandIn,
    NotJson,
    CutShort,
    Changed,
    TooLarge,
    TooNew {
        version: u32,
    },
    Field {
        name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        page: Option<u32>,
    },
}

/// The damage, and the student if their name can still be read.
pub(super) type Unread = (Damage, Option<String>);

fn wrong(name: &str, page: Option<u32>) -> Damage {
    Damage::Field { name: name.into(), page }
}

fn student_named(name: &str) -> Option<String> {
    (characters(name) <= LIMITS.name).then(|| tidy_name(name)).filter(|name| !name.is_empty())
}

impl HandIn {
    /// Unknown fields are dropped, so a score that someone has written in counts for nothing.
    pub(super) fn revive(value: &Value) -> Result<Self, Damage> {
        let hand_in: Self = json::read(value, FORMAT).map_err(|misread| match misread {
            Misread::OtherFormat => Damage::NotAHandIn,
            Misread::TooNew(version) => Damage::TooNew { version },
            Misread::Field { item, path } => {
                let page = item.and_then(|at| u32::deserialize(&value["tasks"][at]["page"]).ok());
                wrong(path.first().map_or("page", String::as_str), page)
            }
        })?;
        let student = student_named(&hand_in.student).ok_or_else(|| wrong("student", None))?;
        hand_in.field_out_of_range().map_or(Ok(Self { student, ..hand_in }), Err)
    }

    fn field_out_of_range(&self) -> Option<Damage> {
        let fields = [
            ("homework", json::is_digest_name(&self.homework)),
            ("title", characters(&self.title) <= LIMITS.title),
            ("madeAt", self.made_at.unsigned_abs() <= MOST_MILLISECONDS),
            ("tasks", self.tasks.len() <= LIMITS.pages),
        ];
        let field = fields.iter().find(|(_, is_sound)| !is_sound).map(|(name, _)| wrong(name, None));
        let answered = self.tasks.iter().find(|task| task.answer.as_ref().is_some_and(|it| !it.is_within_limits()));
        field.or(answered.map(|task| wrong("answer", Some(task.page))))
    }

    pub(super) fn read_file(text: &str) -> Result<Self, Unread> {
        if characters(text) > MOST_CHARACTERS {
            return Err((Damage::TooLarge, None));
        }
        let Some(value) = json::parse(text) else {
            let name = json::strings_named("student", text).into_iter().find(|name| !name.contains('\\'));
            return Err((Damage::NotJson, name.and_then(student_named)));
        };
        Self::revive(&value).map_err(|damage| {
            let name = value["student"].as_str().filter(|_| damage != Damage::NotAHandIn);
            (damage, name.and_then(student_named))
        })
    }

    /// `rest` follows the opening bracket. Mail wraps and quotes a long line, and chat tools put unseen breaks in it.
    pub(super) fn read_code(version: u32, rest: &str) -> Result<Self, Unread> {
        if version > json::VERSION {
            return Err((Damage::TooNew { version }, None));
        }
        let (body, _) = rest.split_once(')').unwrap_or_default();
        let body = body.replace(|letter| letter == '>' || json::is_space(letter) || is_unseen(letter), "");
        let body = body.trim_end_matches('=');
        if body.is_empty() || !body.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(&byte)) {
            return Err((Damage::CutShort, None));
        }
        match unpack_text(&body.replace('+', "-").replace('/', "_"), MOST_CHARACTERS) {
            Ok(text) => Self::read_file(&text),
            Err(NotUnpacked::Damaged) => Err((Damage::Changed, None)),
            Err(NotUnpacked::TooLong) => Err((Damage::TooLarge, None)),
        }
    }

    pub fn file(&self) -> String {
        json::compact(self) + "\n"
    }

    /// Plain base64, since chat tools make italics and dashes of the `_` and `-` in a link's alphabet.
    pub fn code(&self) -> String {
        let packed = pack_text(&json::compact(self)).replace('-', "+").replace('_', "/");
        format!("{FORMAT}-{}({packed})", json::VERSION)
    }

    /// Where it is stored. It is the same for a file and its code.
    pub(super) fn key(&self) -> String {
        format!("hand-in/{}/{}", self.homework, json::digest_name(&json::compact(self)))
    }
}
