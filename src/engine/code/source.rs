//! A listing's files, made into the program for one set of options.
//!
//! Their comments carry marks. These end a line:
//!
//! - `@place` and the like: the line of a kind of step. `@fault`: a line that is wrong.
//! - `@in-search` and the like: a line on which a call waits for another.
//!
//! These stand on a line of their own:
//!
//! - `@if full` or `@unless full`, perhaps `@else`, and `@end`. They do not nest.
//! - `@use main`: the lines under `@part main` in the puzzle's shared file.
//!
//! A mistake is a diff of the right program, without line numbers. Each piece follows `@@`, and must fit in one place.

use itertools::Itertools;

use super::{Indices, Listing, Stop};
use crate::engine::text::Language;

/// One file in each language. Python comes first.
type Texts = [&'static str; 3];

const LANGUAGES: [Language; 3] = [Language::Python, Language::Cpp, Language::Java];

/// The [`Texts`] of a name in a puzzle's folder in `content/listings`, or the diff of a mistake.
macro_rules! texts {
    ($kind:literal, mistake $id:literal) => {
        texts!(@ $kind, "/mistakes/", $id, ".diff")
    };
    ($kind:literal, $name:literal) => {
        [texts!(@ $kind, "/", $name, ".py"), texts!(@ $kind, "/", $name, ".cpp"), texts!(@ $kind, "/", $name, ".java")]
    };
    (@ $($path:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/content/listings/", $($path),+))
    };
}
pub(crate) use texts;

/// All that one program is made from.
#[derive(Clone, Copy)]
pub(crate) struct Files {
    pub own: Texts,
    pub shared: Texts,
    /// The diff that makes the Python program wrong.
    pub mistake: Option<&'static str>,
}

pub(crate) struct Source {
    pub language: Language,
    pub text: String,
    languages: &'static [Language],
    /// Each tag, with its line.
    tags: Vec<(&'static str, usize)>,
}

impl Source {
    /// The program in `wanted`, or else in Python. `conditions` are those of its `@if` marks that hold.
    pub fn new(files: Files, wanted: Language, conditions: &[&str]) -> Self {
        let languages = if files.mistake.is_some() { &LANGUAGES[..1] } else { &LANGUAGES };
        let nth = languages.iter().position(|&language| language == wanted).unwrap_or(0);
        let mut lines = chosen(with_parts(files.own[nth], files.shared[nth]), conditions);
        if let Some(diff) = files.mistake {
            patch(&mut lines, diff);
        }
        let mut source = Self { language: languages[nth], text: String::new(), languages, tags: Vec::new() };
        let tagged = if source.language == Language::Python { " # @" } else { " // @" };
        for (number, line) in (1..).zip(lines) {
            let (code, tags) = line.split_once(tagged).unwrap_or((line, ""));
            source.tags.extend(tags.split_terminator(" @").map(|tag| (tag, number)));
            source.text.extend([code.trim_end(), "\n"]);
        }
        source
    }

    pub fn line(&self, tag: &str) -> Option<usize> {
        self.tags.iter().find(|(its, _)| *its == tag).map(|&(_, line)| line)
    }

    pub fn listing(self, indices: Indices) -> Listing {
        let stops = self.tags.iter().filter(|(tag, _)| *tag != "fault" && !tag.starts_with("in-"));
        Listing {
            language: self.language,
            languages: self.languages.to_vec(),
            stops: stops.map(|&(tag, line)| Stop { line, tag: tag.into() }).collect(),
            fault: self.line("fault"),
            indices: Some(indices),
            source: self.text,
        }
    }
}

/// The word and the name of a mark that has a line of its own.
fn mark(line: &str) -> Option<(&str, &str)> {
    let mark = line.trim_start().trim_start_matches(['#', '/']).strip_prefix(" @")?;
    Some(mark.split_once(' ').unwrap_or((mark, "")))
}

fn with_parts(own: &'static str, shared: &'static str) -> Vec<&'static str> {
    let shared = shared.lines().collect_vec();
    let mut lines = Vec::new();
    for line in own.lines() {
        let Some(("use", name)) = mark(line) else {
            lines.push(line);
            continue;
        };
        let heading = shared.iter().position(|line| mark(line) == Some(("part", name))).expect(name);
        lines.extend(shared[heading + 1..].iter().take_while(|line| !matches!(mark(line), Some(("part", _)))));
        // The blank line before the next heading.
        lines.pop_if(|line| line.is_empty());
    }
    lines
}

fn chosen(mut lines: Vec<&'static str>, conditions: &[&str]) -> Vec<&'static str> {
    let mut kept = true;
    lines.retain(|line| {
        match mark(line) {
            Some(("if", name)) => kept = conditions.contains(&name),
            Some(("unless", name)) => kept = !conditions.contains(&name),
            Some(("else", _)) => kept = !kept,
            Some(("end", _)) => kept = true,
            _ => return kept,
        }
        false
    });
    lines
}

fn patch(lines: &mut Vec<&'static str>, diff: &'static str) {
    for piece in diff.split("@@").skip(1) {
        let without = |sign| {
            let side = piece.lines().skip(1).filter(|line| !line.starts_with(sign));
            side.map(|line| line.get(1..).unwrap_or_default()).collect_vec()
        };
        let (right, wrong) = (without('+'), without('-'));
        let at = lines.windows(right.len()).positions(|found| found == right).exactly_one();
        let at = at.unwrap_or_else(|_| panic!("this fits in no place, or in several: {piece}"));
        lines.splice(at..at + right.len(), wrong);
    }
}
