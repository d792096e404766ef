//! Sorts each line: blank, a rule, a label, a comment, a row of numbers, or a mix that `code` has to walk through.

use super::code::{self, Program, Scan};
use super::comment;
use super::heading::{self, Heading};
use super::label::Label;
use super::lexer::{Kind, Lexer, Token, fold};
use super::number::Number;
use super::piece::{Content, Piece, Words};
use super::row::Row;
use super::vocabulary;
use crate::engine::error::{InputError, TextFault};

/// The pieces of a text, as a stream in which a grammar can look ahead. The last, an end or a fault, repeats for ever.
pub(crate) struct Pieces<'a> {
    text: &'a str,
    scan: Scan<'a>,
    /// Whether the last line break was a real one. What follows a `\n` in a string is no blank line.
    at_real_line: bool,
    last: Option<Content<'a>>,
    last_row: Option<Row<'a>>,
}

impl<'a> Pieces<'a> {
    pub(super) fn new(text: &'a str, program: Program<'a>) -> Self {
        // Without its trailing blank lines, a text that stops short is blamed on a line that the user can see.
        Self { text, scan: Scan::new(text.trim_end(), program), at_real_line: true, last: None, last_row: None }
    }

    pub fn peek(&mut self) -> Piece<'a> {
        self.peek_at(0)
    }

    pub fn peek_at(&mut self, ahead: usize) -> Piece<'a> {
        while self.scan.queue.pieces.len() <= ahead {
            match &self.last {
                Some(last) => self.scan.queue.push_unchecked(last.clone(), self.scan.lexer.line),
                None => self.last = self.scan_line().unwrap_or_else(|error| Some(Content::Fault(error))),
            }
        }
        self.scan.queue.pieces[ahead].clone()
    }

    pub fn advance(&mut self) {
        self.last_row = self.peek().row().or(self.last_row);
        self.scan.queue.pieces.pop_front();
    }

    /// Gives each row of the table that has been entered to `add`. Returns the line on which the table ends.
    pub fn take_rows(&mut self, mut add: impl FnMut(Row<'a>) -> Result<(), InputError>) -> Result<usize, InputError> {
        loop {
            let piece = self.peek();
            self.advance();
            let Some(row) = piece.row() else { return piece.refuse_fault().map(|()| piece.line) };
            add(row)?;
        }
    }

    /// The heading of the numbers from `first` on, if its order is not that of `names`.
    pub fn contrary_heading(&self, first: Option<Number>, names: &[&str]) -> Option<Heading> {
        heading::contrary(self.text, first?, names)
    }

    /// Refuses a note below the last row that was read, if its order is not that of `names`.
    pub fn refuse_footnote(&self, names: &[&str]) -> Result<(), InputError> {
        let note = self.last_row.and_then(Row::first).and_then(|last| heading::below(self.text, last, names));
        note.map_or(Ok(()), |note| Err(note.refusal))
    }

    /// Notes that the list on this line is no part of a puzzle, so that a program may change it.
    pub(super) fn disown(&mut self, line: usize) {
        self.scan.stores.pop_if(|store| store.name.line == line);
    }

    /// Looks past a refused list too, since a change further down may be why it is no puzzle.
    pub(super) fn find_change(&mut self) -> Option<InputError> {
        while !self.scan.stores.is_empty() {
            match self.peek().content {
                Content::End => return self.scan.find_change(self.text, usize::MAX),
                Content::Fault(error) => return self.scan.find_change(self.text, error.line()?),
                Content::Row(row) if row.len == 0 => self.disown(row.line),
                _ => {}
            }
            self.advance();
        }
        None
    }

    /// Passes what may stand between a puzzle's sizes and its first row: a label, a rule, or a name for each column.
    pub fn skip_headings(&mut self) -> Result<(), InputError> {
        loop {
            let piece = self.peek();
            let names = piece.gap.first_words.filter(|words| !words.text.contains(char::is_numeric));
            match piece.content {
                Content::Rule | Content::Label(Label { output: false, .. }) => piece.refuse_words()?,
                Content::Row(row) if row.len > 1 && names.is_some_and(|names| names.fields().len() == row.len) => break,
                Content::Row(row) if !row.bracketed => return piece.refuse_words(),
                _ => break,
            }
            self.advance();
        }
        Ok(())
    }

    /// Queues the pieces of one line, and of any literal that starts on it. Returns the end, once it is there.
    fn scan_line(&mut self) -> Result<Option<Content<'a>>, InputError> {
        let (start, mut after) = (self.scan.lexer, self.scan.lexer);
        let margin = self.skip_margin();
        if self.scan.lexer.peek().ends_line() {
            self.scan.count_word()?;
            self.scan_empty_line(start, margin)?;
        } else if let Some(label) = Label::take_ordinal(&mut after).filter(|_| self.scan.is_outside_brackets()) {
            self.scan.lexer = after;
            self.scan.queue.push(Content::Label(label), start.line)?;
        } else {
            self.scan_content(margin)?;
        }
        let end = self.scan.lexer.next();
        self.at_real_line = self.scan.lexer.line > end.line;
        if end.kind == Kind::End { self.scan.check_closed(end.line).map(|()| Some(Content::End)) } else { Ok(None) }
    }

    /// Takes the marks and separators that begin a line. Returns how many separators and tabs there were.
    fn skip_margin(&mut self) -> (usize, usize) {
        let (mut separators, mut tabs) = (0, 0);
        comment::enter_note(&mut self.scan.lexer, false);
        // The edge of a Markdown table ends no field.
        self.scan.lexer.next_if(|token| token.text == "|");
        while let Some(token) = self.scan.lexer.next_if(is_margin) {
            separators += usize::from(matches!(token.kind, Kind::Comma | Kind::Divider));
            tabs += usize::from(token.kind == Kind::Tab);
        }
        (separators, tabs)
    }

    fn scan_empty_line(&mut self, start: Lexer<'a>, (separators, tabs): (usize, usize)) -> Result<(), InputError> {
        let (text, queue) = (start.trimmed_until(self.scan.lexer), &mut self.scan.queue);
        let count = |marks: &str| text.chars().filter(|&c| marks.contains(fold(c))).count();
        let is_table_border = count("-=") > 0 && count("|+") > 1;
        if is_table_border || !self.at_real_line && self.scan.lexer.peek().text != "\\n" {
            return Ok(());
        }
        // `# # #`, `- * -` and `□■□` may be rows of someone's drawing.
        let is_sign =
            |sign: &&str| sign.chars().count() == 1 && "#*-+%<>~_".contains(|c| sign.starts_with(|s| fold(s) == c));
        if text.split([' ', '\t', ',']).filter(is_sign).count() > 1 || text.contains(['□', '○', '·']) {
            queue.skip_words(Words { text, line: start.line });
        } else if count("-=*_~#`/") >= 3 || separators == 0 && count("\"'") >= 3 {
            queue.push(Content::Rule, start.line)?;
        } else {
            queue.gap.blank_lines += 1;
            queue.gap.empty_fields_on = queue.gap.empty_fields_on.or((separators + tabs > 0).then_some(start.line));
        }
        Ok(())
    }

    fn scan_content(&mut self, mut margin: (usize, usize)) -> Result<(), InputError> {
        let start = self.scan.lexer;
        // At most a label, a row, and a label for its answer.
        for _ in 0..4 {
            if !self.scan_label()? && !self.scan_row(margin)? {
                break;
            }
            self.skip_margin();
            margin = (0, 0);
        }
        let is_first = start.until(self.scan.lexer).is_empty();
        let remark = self.scan.lexer.next_if(|token| token.kind == Kind::Comment);
        if let Some(Token { text, line, .. }) = remark.filter(|&remark| is_first && !comment::is_dropped_row(remark)) {
            self.scan.count_word()?;
            self.scan.queue.skip_words(Words { text, line });
        }
        if self.scan.lexer.peek().ends_line() { Ok(()) } else { code::scan(&mut self.scan) }
    }

    fn scan_label(&mut self) -> Result<bool, InputError> {
        let (start, mut ahead) = (self.scan.lexer, self.scan.lexer);
        let Some(label) = Label::take(&mut ahead) else { return Ok(false) };
        let mut after_number = ahead;
        let number = Row::take(&mut after_number, false).lone_number();
        let is_variable = start.until(ahead).ends_with('=');
        let is_size = number.is_some() && vocabulary::size_name(start.peek()).is_some();
        if is_size || is_variable && self.scan.program.is_code {
            return Ok(false);
        }
        (self.scan.lexer, self.scan.name) = (ahead, is_variable.then(|| start.peek()));
        self.scan.count_word()?;
        self.scan.queue.push(Content::Label(label), start.line)?;
        if let Some(answer) = number.filter(|_| label.output) {
            self.scan.lexer = after_number;
            if self.scan.may_hold_answer() {
                self.scan.queue.push(Content::Answer(answer, label.text), start.line)?;
            }
        }
        Ok(true)
    }

    /// Queues the numbers at this place, if they fill the line or run up to a closing quote, a remark or an answer.
    fn scan_row(&mut self, (separators, tabs): (usize, usize)) -> Result<bool, InputError> {
        let mut ahead = self.scan.lexer;
        let row = Row::take(&mut ahead, false).with_margin(separators, tabs);
        if row.len == 0 || !ends_row(ahead) || self.scan.program.is_code && row.len == 1 && ahead.peek().text == ";" {
            return Ok(false);
        }
        if row.len > 1 && row.numbers().zip(0..).all(|(number, at)| number.value() == Ok(at)) && is_heading(ahead) {
            return Err(TextFault::NumberedHeading {}.at(row.line));
        }
        self.scan.lexer = ahead;
        self.scan.release_arguments()?;
        self.scan.queue.push_rows(row)?;
        Ok(true)
    }
}

fn is_margin(token: Token) -> bool {
    let is_ornament = token.kind == Kind::Comment && token.text.bytes().all(|byte| b"#/*-=_~<!> \t".contains(&byte));
    let is_sign = matches!(token.kind, Kind::Mark | Kind::Quote | Kind::Assign) || token.text == "===";
    token.separates() || is_sign || is_ornament
}

/// Whether the line below is the rule under a Markdown table's heading.
fn is_heading(mut lexer: Lexer) -> bool {
    lexer.skip(|token| !token.ends_line());
    lexer.next();
    let below = lexer.rest_of_line();
    below.clone().all(is_margin) && ["|", "-"].iter().all(|sign| below.clone().any(|token| token.text.contains(sign)))
}

/// Whether what follows some numbers leaves no doubt that they are a whole row.
fn ends_row(mut lexer: Lexer) -> bool {
    if lexer.eat(Kind::Quote) && lexer.peek().kind != Kind::Comma {
        return !code::goes_on_in_words(lexer);
    }
    // A lone `#` or `*` may be a cell in someone's drawing, so only marks that close something are passed.
    let closes = |token: Token| token.kind == Kind::Mark && (token.text.len() > 1 || token.text == "\\");
    lexer.skip(|token| token.separates() || token.kind == Kind::Quote || closes(token));
    if let Some(remark) = lexer.next_if(|token| token.kind == Kind::Comment) {
        let is_worded = remark.inside().rest_of_line().any(|word| word.kind == Kind::Word);
        return (is_worded || !remark.text.starts_with('#')) && lexer.peek().ends_line();
    }
    let ends_line = lexer.peek().ends_line();
    lexer.eat(Kind::Mark);
    let answer = Label::take(&mut lexer).filter(|label| label.output);
    ends_line || answer.is_some_and(|label| label.possible_answer.is_some() || Row::take(&mut lexer, false).len == 1)
}
