//! Tells which puzzle a pasted text holds.

use crate::engine::error::{Cause, InputError, TextFault};
use crate::engine::text::{self, Grammar};
use crate::puzzles::registry::{Kind, for_kind};

/// A longer text in one puzzle's plain form is no other puzzle, whose reader might go far into it before refusing.
const MOST_AMBIGUOUS_BYTES: usize = 1 << 16;

/// The puzzle that reads, or `preferred` if several do. If none does, the error is the one that the text is most
/// like, whose own error will be the useful one.
pub(crate) fn detect(text: &str, preferred: Kind) -> Result<Kind, Kind> {
    let is_surely = |kind| text.len() > MOST_AMBIGUOUS_BYTES && for_kind!(kind, P => text::is_plain::<P>(text));
    if let Some(kind) = Kind::ALL.into_iter().find(|&kind| is_surely(kind)) {
        return Ok(kind);
    }
    let mut refusals = Vec::new();
    for kind in [preferred].into_iter().chain(Kind::ALL.into_iter().filter(|&kind| kind != preferred)) {
        let Some(error) = for_kind!(kind, P => text::read::<P>(text).err()) else { return Ok(kind) };
        refusals.push((kind, error));
    }
    let (lists, mut best) = (first_lists(text), (None, preferred));
    for (kind, error) in refusals {
        let is_diagnosed = for_kind!(kind, P => P::diagnose(text).is_some());
        let rank = Some((is_diagnosed, for_kind!(kind, P => likeness::<P>(&lists)), progress(&error)));
        if rank > best.0 {
            best = (rank, kind);
        }
    }
    Err(best.1)
}

/// The first lines and lists of numbers. It splits the text roughly, since no reader can get through it.
fn first_lists(text: &str) -> Vec<Vec<&str>> {
    let lists = text.split(['\n', '[', ']', '{', '}', '(', ')']).map(|list| {
        list.split([' ', '\t', '\r', ',', ';', '|', '"', '#', '/']).filter(|field| !field.is_empty()).take(9).collect()
    });
    let of_numbers = |fields: &Vec<&str>| fields.first().is_some_and(|field| field.as_bytes()[0].is_ascii_digit());
    lists.take(2000).filter(of_numbers).collect()
}

fn likeness<P: Grammar>(lists: &[Vec<&str>]) -> usize {
    lists.iter().enumerate().map(|(at, fields)| P::likeness(fields, at == 0)).sum()
}

/// The line that a reader reached. One that found no puzzle reached none.
fn progress(error: &InputError) -> Option<usize> {
    error.line().filter(|_| *error.cause != Cause::Text(TextFault::NoPuzzle {}))
}
