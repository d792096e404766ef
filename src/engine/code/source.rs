//! A listing's file, made into the program for one set of options.
//!
//! The file runs as it is, with the default options. Its comments carry three kinds of mark:
//!
//! - `@place` ends the line of a kind of step, and `@fault` a line that is wrong.
//! - `@in-search` ends a line on which a call waits for another.
//! - `@if full`, `@else` and `@end` stand on lines of their own. The first branch is commented out.

use super::{Indices, Listing, Stop};
use crate::engine::text::Language;

/// One program in each language that it has. Python comes first.
pub(crate) type Texts = &'static [(Language, &'static str)];

/// The [`Texts`] of a puzzle's folder in `content/listings`.
macro_rules! texts {
    ($kind:literal, mistake $id:literal) => {
        &[texts!(@Python, $kind, "/mistakes/", $id, ".py")]
    };
    ($kind:literal, $name:literal) => {
        &[
            texts!(@Python, $kind, "/", $name, ".py"),
            texts!(@Cpp, $kind, "/", $name, ".cpp"),
            texts!(@Java, $kind, "/", $name, ".java"),
        ]
    };
    (@$language:ident, $($path:literal),+) => {
        (
            $crate::engine::text::Language::$language,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/content/listings/", $($path),+)),
        )
    };
}
pub(crate) use texts;

pub(crate) struct Source {
    pub language: Language,
    texts: Texts,
    text: String,
    /// Each tag, with its line.
    tags: Vec<(&'static str, usize)>,
}

impl Source {
    /// The program in `wanted`, or else in Python. `conditions` are those of its `@if` marks that hold.
    pub fn new(texts: Texts, wanted: Language, conditions: &[&str]) -> Self {
        let &(language, file) = texts.iter().find(|(language, _)| *language == wanted).unwrap_or(&texts[0]);
        let (comment, tagged) = if language == Language::Python { ("#", " # @") } else { ("//", " // @") };
        let mut source = Self { language, texts, text: String::new(), tags: Vec::new() };
        let (mut kept, mut commented, mut number) = (true, false, 0);
        for line in file.lines() {
            let mut body = line.trim_start();
            let mut indent = &line[..line.len() - body.len()];
            let remark = body.strip_prefix(comment).map(|remark| remark.strip_prefix(' ').unwrap_or(remark));
            match remark.and_then(|remark| remark.strip_prefix('@')) {
                Some("else") => (kept, commented) = (!kept, false),
                Some("end") => kept = true,
                Some(mark) => (kept, commented) = (conditions.contains(&mark.trim_start_matches("if ")), true),
                None if kept => {
                    body = remark.filter(|_| commented).unwrap_or(body);
                    indent = if body.is_empty() { "" } else { indent };
                    number += 1;
                    let (code, tags) = body.split_once(tagged).unwrap_or((body, ""));
                    source.tags.extend(tags.split_terminator(" @").map(|tag| (tag, number)));
                    source.text.extend([indent, code.trim_end(), "\n"]);
                }
                None => {}
            }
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
            languages: self.texts.iter().map(|&(language, _)| language).collect(),
            stops: stops.map(|&(tag, line)| Stop { line, tag: tag.into() }).collect(),
            fault: self.line("fault"),
            indices: Some(indices),
            source: self.text,
        }
    }
}
