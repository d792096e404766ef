//! Just enough reading of Python, C++ and Java to colour a listing.

use crate::engine::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Keyword,
    Literal,
    Comment,
}

const SHARED_KEYWORDS: &str = "break class continue else for if return try while";
const PYTHON_KEYWORDS: &str =
    "and as assert def del elif except finally from global import in is lambda nonlocal not or pass raise with yield";
const C_KEYWORDS: &str = "auto bool boolean case catch char const constexpr do double enum final import int long \
    namespace new private public static struct switch throws unsigned using void";
const CONSTANTS: &str = "True False None true false null nullptr";

fn tone_of_word(word: &str, language: Language) -> Tone {
    let is_in = |list: &str| list.split(' ').any(|known| known == word);
    if word.starts_with(|letter: char| letter.is_ascii_digit()) || is_in(CONSTANTS) {
        Tone::Literal
    } else if is_in(SHARED_KEYWORDS) || is_in(if language == Language::Python { PYTHON_KEYWORDS } else { C_KEYWORDS }) {
        Tone::Keyword
    } else {
        Tone::Plain
    }
}

/// The length of the string that `rest` begins with. One that is not closed ends with its line.
fn string_length(rest: &str) -> usize {
    let (bytes, mut at) = (rest.as_bytes(), 1);
    while at < bytes.len() && bytes[at] != b'\n' {
        if bytes[at] == bytes[0] {
            return at + 1;
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at.min(bytes.len())
}

/// The length and tone of the token that `rest` begins with.
fn token(rest: &str, language: Language) -> (usize, Tone) {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (remark, blocks): (&str, &[(&str, &str)]) = match language {
        Language::Python => ("#", &[("\"\"\"", "\"\"\""), ("'''", "'''")]),
        Language::Cpp | Language::Java => ("//", &[("/*", "*/")]),
    };
    if let Some((open, close)) = blocks.iter().find(|(open, _)| rest.starts_with(open)) {
        (rest[open.len()..].find(close).map_or(rest.len(), |end| open.len() + end + close.len()), Tone::Comment)
    } else if rest.starts_with(remark) {
        (rest.find('\n').unwrap_or(rest.len()), Tone::Comment)
    } else if rest.starts_with(['"', '\'']) {
        (string_length(rest), Tone::Literal)
    } else if rest.starts_with(is_word) {
        let length = rest.find(|letter| !is_word(letter)).unwrap_or(rest.len());
        (length, tone_of_word(&rest[..length], language))
    } else {
        (rest.chars().next().map_or(0, char::len_utf8), Tone::Plain)
    }
}

/// Each line as its letters, with tabs made spaces.
pub(super) fn coloured_lines(source: &str, language: Language) -> Vec<Vec<(char, Tone)>> {
    let (mut lines, mut line, mut rest) = (Vec::new(), Vec::new(), source.trim_end());
    while !rest.is_empty() {
        let (length, tone) = token(rest, language);
        for letter in rest[..length].chars() {
            match letter {
                '\n' => lines.push(std::mem::take(&mut line)),
                '\t' => line.resize((line.len() / 4 + 1) * 4, (' ', tone)),
                _ if letter.is_control() => {}
                _ => line.push((letter, tone)),
            }
        }
        rest = &rest[length..];
    }
    lines.push(line);
    lines
}
