//! Expressions that make another table of one that was read, such as `grid[1:]` and `zip(*grid)`.

use crate::engine::text::lexer::{Lexer, Token};

const RESHAPERS: &str = "reversed zip transpose flip flipud fliplr rot90 zeros_like ones_like";
/// How many tokens are looked at.
const REACH: usize = 64;

/// `[:]` only copies.
pub(super) fn begins_with_slice(text: &str) -> bool {
    let inside = text.strip_prefix('[').and_then(|rest| rest.split_once(['[', ']', '\n']));
    inside.is_some_and(|(inside, _)| inside.contains(':') && !inside.chars().all(|sign| ": ,".contains(sign)))
}

/// The first of the `watched` among a call's arguments, if those are sliced or turned. `call` stands before its bracket.
pub(super) fn in_arguments(mut call: Lexer<'_>, is_watched: impl Fn(&str) -> bool) -> Option<Token<'_>> {
    let (mut depth, mut table, mut reshapes) = (0, None, false);
    for _ in 0..REACH {
        reshapes |= begins_with_slice(call.rest);
        let token = call.next_if(|_| true)?;
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        reshapes |= token.is_among(RESHAPERS);
        table = table.or(Some(token).filter(|token| is_watched(token.text)));
        if depth <= 0 {
            break;
        }
    }
    table.filter(|_| reshapes)
}
