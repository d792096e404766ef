//! Walks a line that mixes words, brackets and numbers: it picks out sizes, literals and answers, and skips the rest.

mod assignment;
mod prose;
mod surroundings;

use super::fault::TextFault;
use super::lexer::{Kind, Lexer, Token};
use super::number::Number;
use super::piece::Content;
use super::row::Row;
use super::scanner::Scanner;
use super::table;
use super::vocabulary::{self, SizeName};
use crate::error::InputError;

pub(super) use surroundings::Surroundings;

/// What came last on the line, leaving out punctuation and types.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// A list of numbers here is a row: at the start of the line, or after `row =`.
    RowStart,
    AfterRow,
    AfterTable,
    AfterWords,
}

struct Walk<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    previous: Token<'a>,
    place: Place,
    /// The numbers of `[3][4]`, while they may be the dimensions of a table.
    subscripts: [Option<Number<'a>>; 2],
    /// Whether a type has been named, so that `a[2] =` declares an array instead of setting a row.
    declares: bool,
    found_data: bool,
}

/// Scans the rest of the line, up to its line break.
pub(super) fn scan(scanner: &mut Scanner) -> Result<(), InputError> {
    let start = scanner.lexer;
    let previous = Token { kind: Kind::Newline, text: "", line: start.line() };
    let mut walk =
        Walk { scanner, previous, place: Place::RowStart, subscripts: [None; 2], declares: false, found_data: false };
    while !walk.scanner.lexer.peek().ends_line() {
        walk.scanner.count_word()?;
        walk.step()?;
    }
    if let Some(number) = walk.scanner.surroundings.end_line().and_then(Row::first)
        && matches!(walk.place, Place::AfterTable | Place::AfterRow)
    {
        return Err(number.stray());
    }
    if walk.found_data { Ok(()) } else { prose::skip(start, scanner.lexer, &mut scanner.queue) }
}

impl<'a> Walk<'_, 'a> {
    fn step(&mut self) -> Result<(), InputError> {
        let before = self.scanner.lexer;
        let mut token = self.scanner.lexer.next();
        let after_data = matches!(self.place, Place::AfterTable | Place::AfterRow);
        match token.kind {
            Kind::Word => self.word(token, before)?,
            Kind::Number => self.numbers(before)?,
            Kind::Open(_) => token = self.open(token)?,
            Kind::Close(_) => {
                let strict = self.found_data || self.place != Place::AfterWords && token.text != ")";
                self.scanner.surroundings.close(token, strict, &mut self.scanner.queue)?;
            }
            Kind::Ellipsis if after_data => return Err(token.misplaced()),
            // `[[0, 0]] * 3` has more rows than it shows.
            Kind::Mark if after_data && token.text == "*" => return Err(TextFault::UnclearRows {}.at(token.line)),
            Kind::Assign
                if vocabulary::names_row(self.previous)
                    || !self.declares && matches!(self.subscripts, [Some(_), None]) =>
            {
                self.place = Place::RowStart;
            }
            _ => {}
        }
        if !matches!(token.kind, Kind::Tab | Kind::Mark) {
            self.scanner.surroundings.after_comma = token.kind == Kind::Comma;
        }
        self.previous = token;
        Ok(())
    }

    fn push(&mut self, content: Content<'a>, line: usize) -> Result<(), InputError> {
        self.found_data = true;
        self.scanner.queue.push(content, line)
    }

    fn word(&mut self, word: Token<'a>, mut before: Lexer<'a>) -> Result<(), InputError> {
        let is_type = vocabulary::names_type(word);
        self.declares |= is_type;
        if let Some(values) = assignment::take(&mut before) {
            self.scanner.lexer = before;
            self.place = Place::AfterWords;
            for value in values {
                if !matches!(value, Content::Answer(_)) || self.scanner.surroundings.may_hold_answer() {
                    self.push(value, word.line)?;
                }
            }
        } else if !(is_type || self.place == Place::AfterTable && vocabulary::leads_to_answer(word)) {
            self.place = Place::AfterWords;
            self.subscripts = [None; 2];
            // A name may stand between the sizes and their table, as in `solution(3, 4, city_map=[[…]])`.
            if self.scanner.lexer.peek().kind != Kind::Assign {
                self.drop_arguments()?;
            }
        }
        Ok(())
    }

    /// Forgets numbers that lead to no table, except the sizes in `solution(3, 4, city_map)`.
    fn drop_arguments(&mut self) -> Result<(), InputError> {
        let arguments = self.scanner.surroundings.arguments.take();
        if let Some(row) = arguments.filter(|row| row.len == 2 && self.scanner.surroundings.is_in_solver_call()) {
            for (name, number) in [SizeName::Rows, SizeName::Columns].into_iter().zip(row.numbers()) {
                self.push(Content::Size(name, number), row.line)?;
            }
            self.push(Content::ScopeEnd, row.line)?;
        }
        Ok(())
    }

    fn numbers(&mut self, before: Lexer<'a>) -> Result<(), InputError> {
        self.scanner.lexer = before;
        let row = Row::take(&mut self.scanner.lexer, false);
        let next = self.scanner.lexer.peek();
        let Some(first) = row.first() else { return Ok(()) };
        let follows_arrow = self.previous.kind == Kind::Arrow;
        let opens_string = self.previous.kind == Kind::Quote
            && first.value().is_ok()
            && (next.ends_line() || row.len > 1 && next.kind == Kind::Quote);
        let is_whole_call = row.len > 2 && self.scanner.surroundings.is_in_solver_call();
        if opens_string || is_whole_call {
            self.found_data = true;
            self.scanner.queue.push_rows(row)?;
        } else if row.len == 1 && (self.place == Place::AfterTable || self.place == Place::AfterRow && follows_arrow) {
            if next.kind != Kind::Word {
                self.push(Content::Answer(first), row.line)?;
            }
            self.place = Place::AfterWords;
        } else if self.place == Place::AfterRow {
            return Err(first.stray());
        } else {
            let is_argument = row.len > 1 || self.previous.kind != Kind::Word && next.separates();
            let in_type = self.previous.kind == Kind::Comma && next.text.starts_with('>');
            if !in_type {
                self.scanner.surroundings.arguments = is_argument.then_some(row);
            }
        }
        Ok(())
    }

    /// Returns the last token taken, as far as what follows cares.
    fn open(&mut self, open: Token<'a>) -> Result<Token<'a>, InputError> {
        if let Some(close) = self.take_subscript(open) {
            return Ok(close);
        }
        let (inside, callee) = (self.scanner.lexer, self.previous);
        let is_call = open.kind == Kind::Open('(') && (callee.kind == Kind::Word || callee.text.starts_with('>'));
        if (!is_call || vocabulary::makes_table(callee)) && table::holds_rows(inside) {
            self.start_table(open)?;
            table::read_rows(&mut self.scanner.lexer, open, &mut self.scanner.queue)?;
            self.end_table()?;
        } else if !self.take_list(open, is_call)? {
            self.scanner.surroundings.open(open, callee)?;
            return Ok(open);
        }
        Ok(Token { kind: Kind::Symbol, ..open })
    }

    /// Takes the `[3]` of a declaration or an index, or the `[]` of a type.
    fn take_subscript(&mut self, open: Token<'a>) -> Option<Token<'a>> {
        let mut ahead = self.scanner.lexer;
        let number = ahead.next_if(|token| token.kind == Kind::Number).map(Number::new);
        let close = ahead.next_if(|token| open.kind == Kind::Open('[') && token.kind == Kind::Close('['))?;
        let is_suffix = matches!(self.previous.kind, Kind::Word | Kind::Close(_));
        let is_prefix =
            matches!(ahead.peek().kind, Kind::Word | Kind::Open(_)) && !number.is_some_and(Number::starts_with_zero);
        (is_suffix || is_prefix).then(|| {
            self.scanner.lexer = ahead;
            self.subscripts = if self.subscripts[0].is_some() { [self.subscripts[0], number] } else { [number, None] };
            close
        })
    }

    /// Takes a list of numbers that stands outside any table, if it is data.
    fn take_list(&mut self, open: Token<'a>, is_call: bool) -> Result<bool, InputError> {
        let (inside, surroundings) = (self.scanner.lexer, &self.scanner.surroundings);
        let is_empty = !is_call && matches!(inside.peek().kind, Kind::Close(_));
        if !is_empty && !table::holds_numbers(inside, open) {
            return Ok(false);
        }
        let mut ahead = inside;
        let row = Row::take(&mut ahead, true);
        let closed = table::close(&mut ahead, open);
        if closed.is_ok() && surroundings.is_in_list() && table::is_computed(ahead) {
            return Ok(false);
        }
        let is_constructor = !is_call || vocabulary::names_type(self.previous) || self.previous.kind == Kind::Mark;
        let is_appended = if is_constructor {
            surroundings.is_in_append_call()
        } else {
            vocabulary::appends_row(self.previous) && row.len > 1
        };
        if is_constructor && closed.is_ok() && row.is_several() {
            self.scanner.lexer = ahead;
            self.start_table(open)?;
            self.scanner.queue.push_rows(row)?;
            self.end_table()?;
            return Ok(true);
        }
        if is_constructor && !is_appended && !is_empty && surroundings.is_in_list() {
            // It would be a row of a table, had the table's first row been whole.
            return Err(closed.err().unwrap_or_else(|| TextFault::UnclearRows {}.at(open.line)));
        }
        let is_row = is_appended
            || is_empty && surroundings.arguments.is_some()
            || is_constructor && matches!(self.place, Place::RowStart | Place::AfterRow) && !prose::is_aside(inside);
        if is_row {
            closed?;
            self.scanner.lexer = ahead;
            self.scanner.surroundings.release_arguments(&mut self.scanner.queue)?;
            self.scanner.surroundings.note_data(false);
            self.place = Place::AfterRow;
            self.push(Content::Row(row), row.line)?;
        }
        Ok(is_row)
    }

    fn start_table(&mut self, open: Token) -> Result<(), InputError> {
        self.scanner.surroundings.release_arguments(&mut self.scanner.queue)?;
        self.scanner.surroundings.note_data(true);
        let [rows, columns] = std::mem::take(&mut self.subscripts);
        self.push(Content::TableStart(rows.zip(columns).map(Into::into)), open.line)
    }

    fn end_table(&mut self) -> Result<(), InputError> {
        self.place = Place::AfterTable;
        self.push(Content::TableEnd, self.scanner.lexer.line())
    }
}
