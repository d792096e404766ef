//! Live text beats comments. Beside a puzzle, a comment can only label it or give its answer.

use super::label::Label;
use super::lexer::{Kind, Lexer, Token};
use super::row::Row;

/// Steps past the mark of the comment that comes next, if it is a label on a line of its own or gives an answer.
pub(super) fn enter_note(lexer: &mut Lexer, after_table: bool) {
    let comment = lexer.peek();
    if comment.kind != Kind::Comment || comment.text.len() > 100 || comment.text.contains(['[', '{', '\n']) {
        return;
    }
    let mut inside = comment.inside();
    inside.skip(|token| token.kind == Kind::Mark);
    let (start, label) = (inside, Label::take(&mut inside));
    let numbers = inside.rest_of_line().filter(|token| token.kind == Kind::Number).count();
    let is_note = match label {
        Some(label) if label.output => numbers == 1 || label.possible_answer.is_some() || lexer.at_line_start,
        Some(_) => numbers == 0 && lexer.at_line_start,
        None => after_table && inside.eat(Kind::Number) && inside.peek().ends_line(),
    };
    if is_note && numbers <= 1 {
        lexer.rest = &lexer.rest[lexer.rest.find(start.rest).unwrap_or(0)..];
    }
}

/// Whether a comment is a row that was taken out, such as `// v.push_back({0, 2});`.
pub(super) fn is_dropped_row(comment: Token) -> bool {
    let mut inside = comment.inside();
    inside.skip(|token| !matches!(token.kind, Kind::Open(_)));
    inside.skip(|token| matches!(token.kind, Kind::Open(_) | Kind::Close(_) | Kind::Word));
    Row::take(&mut inside, true).len > 1
}

/// The text with what its comments say in place of all that is above the line `until`. Every line keeps its number.
pub(super) fn bring_to_life(text: &str, until: usize, is_code: bool) -> String {
    let (mut lexer, mut alive) = (Lexer::new(text, 1), String::new());
    while lexer.line < until && lexer.peek().kind != Kind::End {
        let (first_line, mut stands_alone, mut run) = (lexer.line, lexer.at_line_start, String::new());
        let is_in_run = |token: Token| matches!(token.kind, Kind::Comment | Kind::Newline | Kind::Tab);
        while let Some(token) = lexer.next_if(|token| token.line < until && is_in_run(token)) {
            let is_said = token.kind == Kind::Comment && (stands_alone || lexer.line > token.line);
            let line_break = if lexer.line > token.line { "\n" } else { "" };
            run.push_str(if is_said { token.inside().rest } else { line_break });
            stands_alone = lexer.at_line_start;
        }
        // A program's comments hold other numbers too: a date, a problem's number, the steps of a method.
        let is_row = |part: &[u8]| matches!(part, [b'0'..=b'9', b' ' | b',' | b'\t', b'0'..=b'9' | b' ']);
        let is_packed = |part: &[u8]| matches!(part, [b' ' | b'\n' | b'[', b'0', b'0'..=b'2' | b']']);
        let holds_row = || run.as_bytes().windows(3).any(|part| is_row(part) || is_packed(part));
        let is_wanted = !is_code || until < usize::MAX || holds_row();
        alive.push_str(&if is_wanted { run } else { "\n".repeat(lexer.line - first_line) });
        lexer.skip(|token| token.line < until && !matches!(token.kind, Kind::Comment | Kind::Newline));
    }
    alive + lexer.rest
}
