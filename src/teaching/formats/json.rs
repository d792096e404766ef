//! What the three formats share: JSON that names its format and version, and a digest that tells two things apart.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

pub(super) const VERSION: u32 = 1;

/// Why a JSON value is not a document of some format.
pub(super) enum Misread {
    OtherFormat,
    TooNew(u32),
    /// `item` is the place in the document's list, of pages or of tasks, and `path` leads on from there.
    Field {
        item: Option<usize>,
        path: Vec<String>,
    },
}

/// JavaScript's white space, which takes in a byte order mark.
pub(super) fn is_space(letter: char) -> bool {
    letter == '\u{feff}' || (letter.is_whitespace() && letter != '\u{85}')
}

pub(super) fn is_object(text: &str) -> bool {
    text.trim_start_matches(is_space).starts_with('{')
}

pub(crate) fn parse(text: &str) -> Option<Value> {
    let mut value = serde_json::from_str(&without_half_characters(text.trim_matches(is_space))).ok()?;
    drop_points(&mut value);
    Some(value)
}

/// JSON has one kind of number, and some tools write 2 as `2.0`.
fn drop_points(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_points),
        Value::Object(fields) => fields.values_mut().for_each(drop_points),
        _ => {
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0) {
                *value = (whole as i64).into();
            }
        }
    }
}

/// A browser writes an emoji that a limit has cut in two as a lone `\ud83d`, which `serde_json` refuses.
fn without_half_characters(json: &str) -> String {
    let escape_at = |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut at) = (json.to_owned(), 0);
    while let Some(ahead) = json.bytes().skip(at).position(|byte| byte == b'\\') {
        at += ahead;
        match (escape_at(at), escape_at(at + 6)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => at += 6,
            (Some(0xd800..0xe000), _) => mended.replace_range(at..at + 6, "\\ufffd"),
            _ => {}
        }
        at += 2;
    }
    mended
}

/// Unknown fields are dropped.
pub(super) fn read<T: DeserializeOwned>(value: &Value, format: &str) -> Result<T, Misread> {
    if value["format"] != format {
        return Err(Misread::OtherFormat);
    }
    match value["version"].as_u64().and_then(|version| version.try_into().ok()) {
        Some(VERSION) => serde_path_to_error::deserialize(value).map_err(|error| field_at_fault(&error)),
        Some(version) if version > VERSION => Err(Misread::TooNew(version)),
        _ => Err(Misread::Field { item: None, path: vec!["version".into()] }),
    }
}

fn field_at_fault(error: &serde_path_to_error::Error<serde_json::Error>) -> Misread {
    let (mut item, mut path) = (None, Vec::new());
    for segment in error.path() {
        match segment {
            Segment::Seq { index } if item.is_none() => (item, path) = (Some(*index), Vec::new()),
            Segment::Map { key } => path.push(key.clone()),
            _ => {}
        }
    }
    // The path stops short of a field that is missing.
    let message = error.inner().to_string();
    path.extend(message.strip_prefix("missing field ").map(|name| name.trim_matches('`').into()));
    Misread::Field { item, path }
}

/// The strings that stand under this name in JSON that may be damaged, as they are written.
pub(super) fn strings_named<'a>(name: &str, text: &'a str) -> Vec<&'a str> {
    let string_after = |rest: &'a str| {
        let value = rest.trim_start().strip_prefix(':')?.trim_start().strip_prefix('"')?;
        Some(value.split_once('"')?.0)
    };
    text.split(&format!("\"{name}\"")).skip(1).filter_map(string_after).collect()
}

/// The first format that a file names, even if it is damaged further on.
pub(super) fn format_of(text: &str) -> Option<&str> {
    let named = if is_object(text) { strings_named("format", text) } else { Vec::new() };
    named.into_iter().find(|format| format.starts_with("stepladder-"))
}

pub(super) fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

pub(super) fn indented(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("every key is a string") + "\n"
}

/// FNV-1a over UTF-8. It is no secret.
pub(super) fn digest(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

pub(super) fn digest_name(text: &str) -> String {
    format!("{:016x}", digest(text))
}

pub(super) fn is_digest_name(name: &str) -> bool {
    name.len() == 16 && name.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}
