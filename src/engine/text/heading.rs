//! Headings such as `N H M` and `gap, row`, which say in what order the numbers below or beside them stand.

use super::lexer::{Kind, Token};
use super::number::Number;
use super::vocabulary;
use crate::engine::error::{InputError, TextFault, excerpt};

/// How far from its numbers a heading is looked for, in bytes.
const REACH: usize = 400;
/// A line with more words than this that name no number is prose.
const MAX_OTHER_WORDS: usize = 3;

/// A heading whose order is not ours.
pub(crate) struct Heading {
    /// For each number in our order, its place under the heading.
    pub places: Vec<usize>,
    /// Whether it says nothing but the names.
    pub is_plain: bool,
    pub refusal: InputError,
}

/// The nearest heading of the numbers from `first` on, if its order is not that of `names`, a list of words for each.
pub(super) fn contrary(text: &str, first: Number, names: &[&str]) -> Option<Heading> {
    let (above, below) = text.split_at_checked(first.offset_in(text))?;
    let above = &above[(above.len().saturating_sub(REACH)..=above.len()).find(|&at| above.is_char_boundary(at))?..];
    let beside = within_reach(below).lines().next()?;
    let mut heading = remark(beside).and_then(|remark| read(remark, first.line, names));
    for (up, line) in above.rsplit('\n').enumerate() {
        let is_code = line.contains('=') || line.trim_end().ends_with(';');
        let said = remark(line).or(Some(line).filter(|_| !is_code));
        heading = heading.or_else(|| read(said?, first.line.saturating_sub(up), names));
        if line.contains(|c: char| c.is_ascii_digit()) {
            break;
        }
    }
    heading.filter(|heading| !heading.places.is_sorted())
}

/// A note in another order, beside `last` or in brackets on the few lines below. Any other line may be about anything.
pub(super) fn below(text: &str, last: Number, names: &[&str]) -> Option<Heading> {
    within_reach(text.get(last.offset_in(text)..)?).lines().zip(last.line..last.line + 5).find_map(|(line, at)| {
        let said = if at == last.line { remark(line) } else { Some(line.trim()).filter(|line| line.starts_with('(')) }?;
        // With a number for each name, as in `4 columns, 4 rows`, it gives sizes.
        let numbers = said.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
        let note = read(said, at, names).filter(|_| numbers < names.len())?;
        (!note.places.is_sorted()).then_some(note)
    })
}

fn within_reach(text: &str) -> &str {
    (0..=text.len().min(REACH)).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

fn remark(line: &str) -> Option<&str> {
    line.find(['#', '/'])
        .map(|at| &line[at..])
        .filter(|remark| remark.starts_with(['#']) || remark[1..].starts_with(['/', '*']))
}

fn read(text: &str, line: usize, names: &[&str]) -> Option<Heading> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let words =
        words.map(|word| Token {
            kind: Kind::Word, text: word.trim_end_matches(['의', '개', '수', '번', '호']), line
        });
    // With no `b`, `a` is an English word.
    let has_b = words.clone().any(|word| word.is_among("b"));
    let (mut order, mut others) = (Vec::new(), 0);
    for word in words.filter(|word| !word.text.is_empty() && (has_b || !word.is_among("a"))) {
        match names.iter().position(|list| word.is_among(list)) {
            Some(name) => order.push(name),
            None => others += usize::from(vocabulary::label_word(word).is_none() && !word.is_among("number of count")),
        }
    }
    // A number may have two names, as in `lines (N)`, and the names a title, as in `가로선 (열, 행)`.
    order.dedup();
    let last = &order[order.len().checked_sub(names.len()).filter(|_| others <= MAX_OTHER_WORDS)?..];
    let places = (0..names.len()).map(|name| last.iter().position(|&found| found == name)).collect::<Option<_>>()?;
    Some(Heading {
        places,
        is_plain: others == 0,
        refusal: TextFault::HeadingOrder { found: excerpt(text.trim()) }.at(line),
    })
}
