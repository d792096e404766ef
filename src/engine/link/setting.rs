//! How a puzzle is being looked at, and the `key=value&…` fields in which a link says so.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::puzzle::Options;

/// A key with no value is not written.
type Fields = BTreeMap<String, Option<String>>;

const BOARDS: [&str; 2] = ["left", "right"];
const VISITS: [(&str, Visit); 3] =
    [("example", Visit::Example), ("lesson", Visit::Lesson), ("activity", Visit::Activity)];
const LANGUAGES: [&str; 4] = ["pseudocode", "python", "cpp", "java"];

/// How a document is being looked at. Whatever is absent is as a new visitor finds it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Setting {
    /// One or two boards.
    #[tsify(optional, type = "readonly RunSpec[]")]
    pub runs: Option<Vec<RunSpec>>,
    #[tsify(optional)]
    pub activity: Option<OpenActivity>,
    #[tsify(optional)]
    pub lesson: Option<OpenLesson>,
    #[tsify(optional)]
    pub visit: Option<Visit>,
    #[tsify(optional)]
    pub tab: Option<String>,
    #[tsify(optional, type = r#"Language | "pseudocode""#)]
    pub language: Option<String>,
    /// The solution stands on the board in place of the step.
    #[tsify(optional, type = r#""answer""#)]
    pub overlay: Option<String>,
    #[tsify(optional)]
    pub hide_answer: Option<bool>,
}

/// What one board runs: the document's algorithm, unless this says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct RunSpec {
    /// These take the place of the document's own.
    #[tsify(optional, type = "Options")]
    options: Option<Fields>,
    #[tsify(optional)]
    pub mistake: Option<String>,
    /// What a learner has done in the algorithm's place.
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    /// The user's own program. The board has no run until it is handed a recording.
    #[tsify(optional)]
    pub program: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct OpenActivity {
    pub name: String,
    /// What it needs to come back as it was. Keys and values are letters, digits, `_`, `-` and `.`.
    #[tsify(type = "Readonly<Record<string, string | undefined>>")]
    pub state: Fields,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct OpenLesson {
    pub id: String,
    /// Counted from 0.
    pub page: usize,
    /// A lesson that is not one of ours travels with the view, packed.
    #[tsify(optional)]
    pub source: Option<String>,
}

/// Why the user's drawing has been put aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Visit {
    Example,
    Lesson,
    Activity,
}

fn under(prefix: &str, written: &str) -> Fields {
    let mut fields = Fields::new();
    for (key, value) in pairs(written) {
        if let Some(key) = key.strip_prefix(prefix).and_then(|rest| rest.strip_prefix('.')) {
            fields.insert(key.into(), Some(value.into()));
        }
    }
    fields
}

fn pairs(written: &str) -> impl Iterator<Item = (&str, &str)> {
    written.split('&').map(|field| field.split_once('=').unwrap_or((field, "")))
}

fn value_of<'a>(key: &str, written: &'a str) -> Option<&'a str> {
    pairs(written).filter(|&(each, _)| each == key).last().map(|(_, value)| value)
}

fn named<T: Copy>(names: &[(&str, T)], name: Option<&str>) -> Option<T> {
    names.iter().find(|&&(each, _)| Some(each) == name).map(|&(_, value)| value)
}

fn name_of<T: Copy + PartialEq>(names: &[(&'static str, T)], value: Option<T>) -> Option<&'static str> {
    names.iter().find(|&&(_, each)| Some(each) == value).map(|&(name, _)| name)
}

impl RunSpec {
    fn read(board: &str, written: &str) -> Self {
        let value = |name: &str| value_of(&format!("{board}.{name}"), written);
        let mut options = Fields::new();
        for name in ["algorithm", "budget", "check", "prune"] {
            if let Some(value) = value(name) {
                options.insert(name.into(), Some(value.into()));
            }
        }
        let program = (value("program") == Some("own")).then_some(true);
        Self {
            options: Some(options),
            mistake: value("mistake").map(Into::into),
            moves: value("moves").map(Into::into),
            program,
        }
    }

    /// The options of this board, on a document that has these.
    pub fn options_over(&self, document: &Options) -> Options {
        let own = |name: &str| self.options.as_ref()?.get(name)?.clone();
        Options {
            algorithm: own("algorithm").or_else(|| document.algorithm.clone()),
            budget: own("budget").or_else(|| document.budget.clone()),
            check: own("check").or_else(|| document.check.clone()),
            prune: own("prune").or_else(|| document.prune.clone()),
        }
    }
}

impl Setting {
    /// What it does not know, it leaves out: the puzzle and the step still open.
    pub fn read(written: &str) -> Self {
        let value = |key| value_of(key, written);
        let filled = |key| value(key).filter(|value| !value.is_empty()).map(String::from);
        let boards = value("boards").and_then(|count| count.parse().ok()).filter(|&count| count > 0);
        let runs = boards.map(|count| BOARDS.iter().take(count).map(|board| RunSpec::read(board, written)).collect());
        let page = value("page").filter(|digits| digits.len() <= 4).and_then(|digits| digits.parse().ok());
        let lesson =
            filled("lesson").map(|id| OpenLesson { id, page: page.unwrap_or(0), source: filled("lesson.source") });
        // A lesson and other runs are always visits, and so always have a way out.
        let implied = lesson.as_ref().map(|_| Visit::Lesson).or(boards.map(|_| Visit::Activity));
        let is_hidden = value("answer") == Some("hidden");
        Self {
            runs,
            activity: filled("activity").map(|name| OpenActivity { state: under(&name, written), name }),
            lesson,
            visit: named(&VISITS, value("visit")).or(implied),
            tab: value("tab").map(Into::into),
            language: filled("language").filter(|name| LANGUAGES.contains(&name.as_str())),
            overlay: filled("overlay").filter(|overlay| overlay == "answer" && !is_hidden),
            hide_answer: is_hidden.then_some(true),
        }
    }

    /// Empty if all is as a new visitor finds it.
    pub fn write(&self) -> String {
        let mut fields = Vec::new();
        let mut add = |key: &str, value: Option<&str>| fields.extend(value.map(|value| format!("{key}={value}")));
        add("visit", name_of(&VISITS, self.visit));
        if let Some(OpenLesson { id, page, source }) = &self.lesson {
            add("lesson", Some(id));
            add("page", Some(&page.to_string()));
            add("lesson.source", source.as_deref());
        }
        if let Some(OpenActivity { name, state }) = &self.activity {
            add("activity", Some(name));
            for (key, value) in state {
                add(&format!("{name}.{key}"), value.as_deref());
            }
        }
        let runs = self.runs.as_deref().unwrap_or_default();
        add("boards", (!runs.is_empty()).then(|| runs.len().to_string()).as_deref());
        for (board, run) in BOARDS.iter().zip(runs) {
            for (key, value) in run.options.iter().flatten() {
                add(&format!("{board}.{key}"), value.as_deref());
            }
            add(&format!("{board}.mistake"), run.mistake.as_deref());
            add(&format!("{board}.moves"), run.moves.as_deref());
            add(&format!("{board}.program"), (run.program == Some(true)).then_some("own"));
        }
        add("tab", self.tab.as_deref());
        add("language", self.language.as_deref());
        add("overlay", self.overlay.as_deref());
        add("answer", (self.hide_answer == Some(true)).then_some("hidden"));
        fields.join("&")
    }
}
