//! Numbers with names: `m = 3`, `"answer": 2`, `val n: Int = 4` and `[N, M, H] = [4, 3, 5]`.

use crate::engine::text::lexer::{Kind, Lexer, Token};
use crate::engine::text::number::Number;
use crate::engine::text::piece::Content;
use crate::engine::text::vocabulary;

/// Three sizes and a table.
const MAX_NAMES: usize = 4;

/// Takes names of sizes or of an answer, and their values.
pub(super) fn take<'a>(lexer: &mut Lexer<'a>) -> Option<Vec<Content<'a>>> {
    let is_known = |name: Token| vocabulary::size_name(name).is_some() || vocabulary::names_answer(name);
    let mut names = vec![lexer.next()];
    while names.len() < MAX_NAMES {
        lexer.eat(Kind::Comma);
        let Some(name) = lexer.next_if(|token| token.kind == Kind::Word) else { break };
        names.push(name);
    }
    let is_closer = |token: Token| names.len() > 1 && matches!(token.kind, Kind::Close(_));
    let closed = lexer.next_if(is_closer).is_some();
    lexer.eat(Kind::Quote);
    lexer.next_if(|token| token.kind == Kind::Assign && is_known(names[0]))?;
    if lexer.next_if(|token| vocabulary::names_type(token) || token.text == "number").is_some() {
        lexer.next_if(|token| token.kind == Kind::Assign)?;
    }
    let opened = lexer.next_if(|token| names.len() > 1 && matches!(token.kind, Kind::Open(_))).is_some();

    let mut values = Vec::new();
    for name in names.iter().copied().take_while(|&name| is_known(name)) {
        lexer.skip(|token| matches!(token.kind, Kind::Comma | Kind::Tab | Kind::Quote));
        let number = Number::new(lexer.next_if(|token| token.kind == Kind::Number)?);
        values.push(
            vocabulary::size_name(name).map_or(Content::Answer(number, name.text), |size| Content::Size(size, number)),
        );
    }
    // The bracket before the names is already open, and one closer is left for it.
    if opened != closed {
        lexer.next_if(is_closer)?;
    }
    let next = lexer.peek();
    let goes_on = next.kind == Kind::Number || matches!(next.text, "+" | "-" | "*" | "/" | "%");
    (!goes_on).then_some(values)
}
