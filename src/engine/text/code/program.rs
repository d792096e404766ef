//! What must be known of a whole text before its lines are read: whether it is a program, and what that solves.

use crate::engine::text::lexer::{Kind, Lexer, Token};
use crate::engine::text::row::Row;
use crate::engine::text::vocabulary::{KEYWORDS, SOLVERS};

/// Words are slow to judge. This many is far more than any page or program has around its puzzles.
pub(super) const MAX_WORDS: usize = 500_000;

#[derive(Default)]
pub(in crate::engine::text) struct Program<'a> {
    pub is_code: bool,
    /// Whether it calls its solver with sizes. Then no table but one that starts like a map can do without them.
    pub gives_sizes: bool,
    /// The last name in each call such as `solution(3, 4, city_map)`, with any sizes that no table has taken yet.
    calls: Vec<(Token<'a>, Option<Row<'a>>)>,
}

impl<'a> Program<'a> {
    pub fn of(text: &'a str, is_code: bool) -> Self {
        let mut program = Self { is_code, ..Self::default() };
        let mut lexer = Lexer::new(if text.contains('(') { text } else { "" }, 1);
        for _ in 0..MAX_WORDS {
            Row::take(&mut lexer, false);
            let Some(word) = lexer.next_if(|_| true) else { break };
            let mut ahead = lexer;
            if word.is_among(KEYWORDS) && word.text.starts_with(char::is_lowercase) {
                ahead.eat(Kind::Word);
                program.is_code |= ahead.eat(Kind::Open('('));
            } else if word.is_among(SOLVERS) && ahead.eat(Kind::Open('(')) {
                program.is_code |= ahead.peek().text == "int";
                let mut sizes = Row::take(&mut ahead, true);
                sizes.bracketed = false;
                program.gives_sizes |= may_be_sizes(sizes);
                let is_argument = |token: Token| matches!(token.kind, Kind::Word | Kind::Comma);
                let name = (0..6).map_while(|_| ahead.next_if(is_argument)).last();
                ahead.skip(|token| token.kind == Kind::Newline);
                let name = name.filter(|_| ahead.eat(Kind::Close('(')));
                program.calls.extend(name.map(|name| (name, Some(sizes).filter(|&sizes| may_be_sizes(sizes)))));
            }
        }
        program
    }

    /// The sizes of the next call that is given the variable `name`, if there is such a call.
    pub(super) fn call(&mut self, name: Token) -> Option<&mut Option<Row<'a>>> {
        let next = self.calls.partition_point(|(passed, _)| passed.line < name.line);
        self.calls[next..].iter_mut().take(64).find(|(passed, _)| passed.text == name.text).map(|(_, sizes)| sizes)
    }
}

/// Tells `solve(2, 3, …)` from the `solve(0, 0, …)` or `solve(1, 1, 0)` that starts a search.
pub(super) fn may_be_sizes(row: Row) -> bool {
    row.len > 1 && row.first().is_some_and(|first| first.value() != Ok(0) && (row.len == 2 || first.value() != Ok(1)))
}
