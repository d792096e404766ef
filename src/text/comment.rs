//! Live text beats comments. Beside a puzzle, a comment can only label it or give its answer.

use super::label::Label;
use super::lexer::{Kind, Lexer, Token};
use super::row::Row;

/// Steps past the mark of the comment that comes next, if it is a label on a line of its own or gives an answer.
pub(super) fn enter_note(lexer: &mut Lexer, after_table: bool) -> bool {
    let comment = lexer.peek();
    if comment.kind != Kind::Comment || comment.text.len() > 100 || comment.text.contains(['[', '{', '\n']) {
        return false;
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
    is_note && numbers <= 1 && !start.rest.is_empty()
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
    while lexer.line < until && !lexer.rest.is_empty() {
        let (first_line, mut stands_alone, mut run) = (lexer.line, lexer.at_line_start, String::new());
        while let Some(token) =
            lexer.next_if(|token| token.line < until && matches!(token.kind, Kind::Comment | Kind::Newline | Kind::Tab))
        {
            let is_said = token.kind == Kind::Comment && (stands_alone || lexer.line > token.line);
            run.push_str(if is_said {
                token.inside().rest
            } else if lexer.line > token.line {
                "\n"
            } else {
                ""
            });
            stands_alone = lexer.at_line_start;
        }
        // A program's comments hold other numbers too: a date, a problem's number, the steps of a method.
        if !is_code || until < usize::MAX || holds_row(&run) {
            alive.push_str(&run);
        } else {
            alive.extend((first_line..lexer.line).map(|_| '\n'));
        }
        lexer.skip(|token| token.line < until && !matches!(token.kind, Kind::Comment | Kind::Newline));
    }
    alive + lexer.rest
}

fn holds_row(text: &str) -> bool {
    let mut lexer = Lexer::new(text, 1);
    let mut rows = std::iter::from_fn(|| {
        Some((Row::take(&mut lexer, false), lexer.next_if(|_| true)))
            .filter(|(row, next)| row.len > 0 || next.is_some())
    });
    rows.any(|(row, _)| row.len > 1 || row.first().is_some_and(|cells| cells.starts_with_zero() && cells.width() > 1))
}
