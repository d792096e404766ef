//! Hand-ins as they reach a teacher, in files and chat logs, and as the teacher's browser keeps them.

use std::collections::HashSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use super::hand_in::{Damage, FORMAT, HandIn, MOST_CHARACTERS, Unread};
use super::{json, tidy_name};

/// How much of what precedes a code is kept, to tell who sent it.
const LONGEST_SENDER: usize = 60;
/// No hand-in packs into fewer letters.
const SHORTEST_BODY: usize = 40;

/// Where a hand-in was found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Origin {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Of a code, counted from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// What stands before a code, which in a chat's log is its sender.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sender: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Collected {
    /// Of its record in the store. Equal hand-ins have one key.
    pub key: String,
    pub hand_in: HandIn,
    pub origin: Origin,
    /// When the teacher chose it over the same student's others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen_at: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Damaged {
    /// The same each time that this very text is dropped.
    pub id: String,
    pub origin: Origin,
    pub damage: Damage,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub student: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub(crate) enum Received {
    Whole(Collected),
    Damaged(Damaged),
}

impl Collected {
    /// From its stored record.
    pub fn revive(record: &Value) -> Option<Self> {
        let hand_in = HandIn::revive(&record["handIn"]).ok()?;
        let origin = Origin::deserialize(&record["origin"]).unwrap_or_default();
        Some(Self { key: hand_in.key(), hand_in, origin, chosen_at: record["chosenAt"].as_f64() })
    }
}

/// A damaged hand-in is known again by `sign`.
fn received(reading: Result<HandIn, Unread>, origin: Origin, sign: impl FnOnce() -> String) -> Received {
    match reading {
        Ok(hand_in) => Received::Whole(Collected { key: hand_in.key(), hand_in, origin, chosen_at: None }),
        Err((damage, student)) => {
            Received::Damaged(Damaged { id: json::digest_name(&sign()), origin, damage, student })
        }
    }
}

/// Where each code begins, up to its opening bracket, and its version. A phone may have begun one with a capital.
fn code_starts(text: &str) -> Vec<(Range<usize>, u32)> {
    let start_at = |(at, name): (usize, &str)| {
        let after = text[at + name.len()..].strip_prefix('-')?;
        let rest = after.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let version = after[..after.len() - rest.len()].parse().ok()?;
        let body = rest.trim_start_matches(json::is_space).strip_prefix('(')?;
        Some((at..text.len() - body.len(), version))
    };
    let mut starts: Vec<_> = text.to_ascii_lowercase().match_indices(FORMAT).filter_map(start_at).collect();
    // A body that is whole needs no name before it, and a chat may have cut or changed that.
    let named: HashSet<usize> = starts.iter().map(|(start, _)| start.end).collect();
    let is_bare_body = |body: &str| {
        let body = &body[..body.find('(').unwrap_or(body.len())];
        body.len() >= SHORTEST_BODY && HandIn::read_code(json::VERSION, body).is_ok()
    };
    let brackets = text.match_indices('(').map(|(at, _)| at..at + 1).filter(|start| !named.contains(&start.end));
    starts.extend(brackets.filter(|start| is_bare_body(&text[start.end..])).map(|start| (start, json::VERSION)));
    starts.sort_by_key(|(start, _)| start.start);
    starts
}

fn sender_in(line: &str) -> String {
    let units: Vec<u16> = line.encode_utf16().collect();
    let end = units[units.len().saturating_sub(LONGEST_SENDER)..].iter().copied();
    tidy_name(&char::decode_utf16(end).flatten().collect::<String>())
}

/// Every hand-in in a file or a paste, which may be a chat's whole log.
pub(crate) fn hand_ins_in(text: &str, file: Option<&str>) -> Vec<Received> {
    let origin = Origin { file: file.map(Into::into), ..Origin::default() };
    let starts = if json::format_of(text) == Some(FORMAT) { Vec::new() } else { code_starts(text) };
    if starts.is_empty() {
        let reading = if json::is_object(text) { HandIn::read_file(text) } else { Err((Damage::NotAHandIn, None)) };
        return vec![received(reading, origin, || {
            let start: Vec<u16> = text.encode_utf16().take(MOST_CHARACTERS).collect();
            // Stored ids have this word for a paste.
            format!("{} {}", file.unwrap_or("undefined"), String::from_utf16_lossy(&start))
        })];
    }
    let (mut found, mut line, mut passed) = (Vec::new(), 1, 0);
    for (index, (start, version)) in starts.iter().enumerate() {
        let before = &text[passed..start.start];
        let rest = &text[start.end..starts.get(index + 1).map_or(text.len(), |(next, _)| next.start)];
        let own_line = before.rsplit_once('\n').map(|(_, last)| last).or((index == 0).then_some(before));
        let sender = sender_in(own_line.unwrap_or_default());
        (line, passed) = (line + before.matches('\n').count(), start.start);
        let origin = Origin { line: Some(line), sender: Some(sender.clone()), ..origin.clone() };
        let sign = || format!("{sender} {}", rest.split(json::is_space).next().unwrap_or_default());
        found.push(received(HandIn::read_code(*version, rest), origin, sign));
    }
    found
}
