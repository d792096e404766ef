//! Finds a link in a message.

use crate::engine::link::unescape;
use crate::puzzles::link::decode;

/// How many lines below a wrapped link may be words that were taken for more of it.
const DOUBTFUL_LINES: usize = 4;

/// The first fragment that opens, or as an error the first that does not.
pub(super) fn find(text: &str) -> Option<Result<String, String>> {
    let text = unescape(text);
    let starts = [text.trim_start()].into_iter().chain(text.match_indices('#').map(|(at, _)| &text[at + 1..]));
    starts
        .filter(|rest| starts_with_version(rest))
        .take(8)
        .map(take_fragment)
        .reduce(|first, next| first.or_else(|damaged| next.or(Err(damaged))))
}

fn starts_with_version(text: &str) -> bool {
    text.strip_prefix('v').is_some_and(|version| {
        let rest = version.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < version.len() && rest.starts_with('/')
    })
}

/// Only a link's checksum can tell where it ends: mail wraps it, and a sentence or Markdown adds signs that it may hold.
fn take_fragment(text: &str) -> Result<String, String> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || "-_./~=&".contains(c);
    let (mut joined, mut ends) = (String::from("#"), Vec::new());
    for line in text.lines() {
        let line = line.trim_start_matches([' ', '\t', '>']).replace("\\_", "_").replace("&amp;", "&");
        let rest = line.trim_start_matches(is_part);
        joined.push_str(&line[..line.len() - rest.len()]);
        ends.push(joined.len());
        if line.is_empty() || !rest.trim().is_empty() {
            break;
        }
    }
    let likely_ends = ends.iter().take(1).chain(ends.iter().rev().take(DOUBTFUL_LINES));
    let mut candidates = likely_ends.flat_map(|&end| {
        let signs = end - joined[..end].trim_end_matches(['.', '_', '~', '-']).len();
        (0..=signs.min(3)).map(move |cut| end - cut)
    });
    match candidates.find(|&end| decode(&joined[..end]).is_ok()) {
        Some(end) => Ok(joined[..end].into()),
        None => Err(joined[..ends[0]].trim_end_matches('.').into()),
    }
}
