//! Sorts each line: blank, a rule, a label, a row of numbers, or a mix that `code` has to walk through.

use super::code::{self, Surroundings};
use super::fault::TextFault;
use super::label::Label;
use super::lexer::{Kind, Lexer, Token, fold};
use super::piece::{Content, Queue, Words};
use super::row::Row;
use super::vocabulary;
use crate::error::InputError;

/// Words are slow to judge. This many is far more than any page or program has around its puzzles.
const MAX_WORDS: usize = 500_000;

pub(super) struct Scanner<'a> {
    pub lexer: Lexer<'a>,
    pub queue: Queue<'a>,
    pub surroundings: Surroundings<'a>,
    /// Whether the last line break was a real one. What follows a `\n` in a string is no blank line.
    at_real_line: bool,
    words: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let lexer = Lexer::new(text, 1);
        Self { lexer, queue: Queue::default(), surroundings: Surroundings::default(), at_real_line: true, words: 0 }
    }

    /// Queues the pieces of one line, and of any literal that starts on it. Returns whether more text follows.
    pub fn scan_line(&mut self) -> Result<bool, InputError> {
        let start = self.lexer;
        let margin = self.skip_margin();
        if self.lexer.peek().ends_line() {
            self.count_word()?;
            self.scan_empty_line(start, margin)?;
        } else if let Some((label, after)) = ordinal_at(start).filter(|_| self.surroundings.is_outside_brackets()) {
            self.lexer = after;
            self.queue.push(Content::Label(label), start.line())?;
        } else {
            self.scan_content(margin)?;
        }
        let end = self.lexer.next();
        self.at_real_line = self.lexer.line() > end.line;
        if end.kind == Kind::End {
            self.surroundings.check_closed(end.line)?;
        }
        Ok(end.kind != Kind::End)
    }

    /// Counts one word, sign or empty line that is no part of a row.
    pub fn count_word(&mut self) -> Result<(), InputError> {
        self.words += 1;
        if self.words > MAX_WORDS {
            Err(TextFault::TooManyWords { most: MAX_WORDS }.at(self.lexer.line()))
        } else {
            Ok(())
        }
    }

    /// Takes the comment marks and separators that begin a line. Returns how many separators and tabs there were.
    fn skip_margin(&mut self) -> (usize, usize) {
        let (mut separators, mut tabs) = (0, 0);
        // The edge of a Markdown table ends no field.
        self.lexer.next_if(|token| token.text == "|");
        while let Some(token) = self.lexer.next_if(is_margin) {
            separators += usize::from(matches!(token.kind, Kind::Comma | Kind::Divider));
            tabs += usize::from(token.kind == Kind::Tab);
        }
        (separators, tabs)
    }

    fn scan_empty_line(&mut self, start: Lexer<'a>, (separators, tabs): (usize, usize)) -> Result<(), InputError> {
        let text = start.until(self.lexer);
        let count = |marks: &str| text.chars().filter(|&c| marks.contains(fold(c))).count();
        let is_table_border = count("-=") > 0 && count("|+") > 1;
        if is_table_border || !self.at_real_line && self.lexer.peek().text != "\\n" {
            return Ok(());
        }
        // `# # #` and `- - -` may be rows of someone's drawing.
        let mut lexer = start;
        let first = lexer.next();
        if first.kind == Kind::Mark && first.text.len() == 1 && lexer.next().text == first.text {
            self.queue.skip_words(Words { text: start.trimmed_until(self.lexer), line: start.line() });
            return Ok(());
        }
        if count("-=*_~#`/") >= 3 || separators == 0 && count("\"'") >= 3 {
            return self.queue.push(Content::Rule, start.line());
        }
        self.queue.gap.blank_lines += 1;
        if separators + tabs > 0 {
            self.queue.gap.empty_fields_on.get_or_insert(start.line());
        }
        Ok(())
    }

    fn scan_content(&mut self, mut margin: (usize, usize)) -> Result<(), InputError> {
        // At most a label, a row, and a label for its answer.
        for _ in 0..4 {
            if !self.scan_label()? && !self.scan_row(margin)? {
                break;
            }
            self.skip_margin();
            margin = (0, 0);
        }
        if self.lexer.peek().ends_line() { Ok(()) } else { code::scan(self) }
    }

    fn scan_label(&mut self) -> Result<bool, InputError> {
        let (line, mut ahead) = (self.lexer.line(), self.lexer);
        let Some(label) = Label::take(&mut ahead) else { return Ok(false) };
        let mut after_number = ahead;
        let number = Row::take(&mut after_number, false).lone_number();
        if number.is_some() && vocabulary::size_name(self.lexer.peek()).is_some() {
            return Ok(false);
        }
        self.lexer = ahead;
        self.count_word()?;
        self.queue.push(Content::Label(label), line)?;
        if let Some(answer) = number.filter(|_| label.output) {
            self.lexer = after_number;
            if self.surroundings.may_hold_answer() {
                self.queue.push(Content::Answer(answer), line)?;
            }
        }
        Ok(true)
    }

    /// Queues the numbers at this place, if they fill the line or run up to a closing quote or an answer.
    fn scan_row(&mut self, (separators, tabs): (usize, usize)) -> Result<bool, InputError> {
        let mut ahead = self.lexer;
        let row = Row::take(&mut ahead, false).with_margin(separators, tabs);
        if row.len == 0 || !ends_row(ahead) {
            return Ok(false);
        }
        self.lexer = ahead;
        self.surroundings.release_arguments(&mut self.queue)?;
        self.queue.push_rows(row)?;
        Ok(true)
    }
}

fn is_margin(token: Token) -> bool {
    token.separates() || matches!(token.kind, Kind::Mark | Kind::Quote | Kind::Assign) || token.text == "==="
}

fn ordinal_at(mut lexer: Lexer<'_>) -> Option<(Label<'_>, Lexer<'_>)> {
    Label::take_ordinal(&mut lexer).map(|label| (label, lexer))
}

/// Whether what follows some numbers leaves no doubt that they are a whole row.
fn ends_row(mut lexer: Lexer) -> bool {
    let quoted = lexer.eat(Kind::Quote);
    if quoted && lexer.peek().kind != Kind::Comma {
        return true;
    }
    // A lone `#` or `*` may be a cell in someone's drawing, so only marks that close something are passed.
    let closes = |token: Token| token.kind == Kind::Mark && (token.text.len() > 1 || token.text == "\\");
    lexer.skip(|token| token.separates() || token.kind == Kind::Quote || closes(token));
    if lexer.peek().ends_line() {
        return true;
    }
    lexer.eat(Kind::Mark);
    Label::take(&mut lexer)
        .is_some_and(|label| label.output && (label.possible_answer.is_some() || Row::take(&mut lexer, false).len == 1))
}
