//! Tells what a text is, by whichever way it came in.

mod link;
mod program;
#[cfg(test)]
mod tests;

use serde::Serialize;
use tsify::Tsify;

pub(crate) use self::program::{SourceLanguage, language};
use crate::engine::text::MAX_TEXT_BYTES;
use crate::puzzles::detect::detect;
use crate::puzzles::registry::Kind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(untagged)]
pub(crate) enum Incoming {
    File(IncomingFile),
    /// A link's fragment, with its `#`. It may be damaged.
    Link {
        link: String,
    },
    /// At least one of the two. Without a program the puzzles may be damaged or absent, as reading them will tell.
    Text {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional)]
        puzzles: Option<Kind>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional)]
        program: Option<SourceLanguage>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum IncomingFile {
    Shelf,
}

pub(crate) fn identify(text: &str, preferred: Kind) -> Incoming {
    let puzzles = |kind| Incoming::Text { puzzles: Some(kind), program: None };
    if text.len() > MAX_TEXT_BYTES {
        return puzzles(preferred);
    }
    if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') && text.contains("\"stepladder-shelf\"") {
        return Incoming::File(IncomingFile::Shelf);
    }
    // A program may cite a link in a comment, and a puzzle's page an address that only looks like one.
    if let program @ Some(_) = program::program(text) {
        return Incoming::Text { puzzles: detect(text, preferred).ok(), program };
    }
    match link::find(text) {
        Some(Ok(link)) => Incoming::Link { link },
        Some(Err(damaged)) => detect(text, preferred).map_or(Incoming::Link { link: damaged }, puzzles),
        None => puzzles(detect(text, preferred).unwrap_or_else(|likest| likest)),
    }
}
