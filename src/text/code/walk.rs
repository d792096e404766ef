//! Walks a line that mixes words, brackets and numbers: it picks out sizes, literals and answers, and skips the rest.

use super::program::may_be_sizes;
use super::scan::Scan;
use super::{assignment, prose};
use crate::error::{InputError, TextFault};
use crate::text::lexer::{Kind, Lexer, Token};
use crate::text::number::Number;
use crate::text::piece::Content;
use crate::text::row::Row;
use crate::text::vocabulary::{self, SizeName};
use crate::text::{comment, table};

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
    scan: &'s mut Scan<'a>,
    start: Lexer<'a>,
    previous: Token<'a>,
    place: Place,
    /// The numbers of `[3][4]`, while they may be the dimensions of a table.
    subscripts: [Option<Number<'a>>; 2],
    /// Whether a type has been named, so that `a[2] =` declares an array instead of setting a row.
    declares: bool,
    /// Whether a subscript other than `[1]` has been seen, so that `= {{0}}` only clears an array.
    is_array: bool,
    /// Whether the name has been passed, so that the words of `q = deque(…)` do not replace it.
    is_named: bool,
    found_data: bool,
}

/// Scans the rest of the line, up to its line break.
pub(in crate::text) fn scan(scan: &mut Scan) -> Result<(), InputError> {
    let (start, place) = (scan.lexer, Place::RowStart);
    let previous = Token { kind: Kind::Newline, text: "", line: start.line };
    let (subscripts, [declares, is_array, is_named, found_data]) = ([None; 2], [false; 4]);
    let mut walk = Walk { scan, start, previous, place, subscripts, declares, is_array, is_named, found_data };
    while !walk.scan.lexer.peek().ends_line() {
        walk.scan.count_word()?;
        walk.step()?;
    }
    let Walk { previous, place, found_data, .. } = walk;
    // A name goes on to the next line after `=`, and arguments do inside brackets.
    scan.name.take_if(|_| previous.text != "=");
    let left_over = if scan.is_outside_brackets() { scan.arguments.take().and_then(Row::first) } else { None };
    match left_over {
        Some(number) if matches!(place, Place::AfterTable | Place::AfterRow) => Err(number.stray()),
        _ if found_data => Ok(()),
        _ => prose::skip(start, scan.lexer, scan.program.is_code, &mut scan.queue),
    }
}

impl<'a> Walk<'_, 'a> {
    fn step(&mut self) -> Result<(), InputError> {
        comment::enter_note(&mut self.scan.lexer, self.place == Place::AfterTable);
        let before = self.scan.lexer;
        let mut token = self.scan.lexer.next();
        let after_data = matches!(self.place, Place::AfterTable | Place::AfterRow);
        match token.kind {
            Kind::Comment => return Ok(()),
            Kind::Word => self.word(token, before)?,
            Kind::Number => self.numbers(before)?,
            Kind::Open(_) => token = self.open(token)?,
            Kind::Close(_) => {
                let strict = self.found_data || self.place != Place::AfterWords && token.text != ")";
                self.scan.close(token, strict)?;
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
            self.scan.after_comma = token.kind == Kind::Comma;
        }
        self.is_named = token.kind == Kind::Assign || self.is_named && !matches!(token.text, ";" | ",");
        self.previous = token;
        Ok(())
    }

    fn push(&mut self, content: Content<'a>, line: usize) -> Result<(), InputError> {
        self.found_data = true;
        self.scan.queue.push(content, line)
    }

    fn word(&mut self, word: Token<'a>, mut before: Lexer<'a>) -> Result<(), InputError> {
        let is_type = vocabulary::names_type(word);
        self.declares |= is_type;
        if let Some(values) = assignment::take(&mut before) {
            self.scan.lexer = before;
            self.place = Place::AfterWords;
            let is_code = self.scan.program.is_code;
            // A loop's variable, a variable that starts at 0 and the `N = 5` of a sentence are no sizes.
            let is_zero = |value: &Content| matches!(value, Content::Size(name, number) if *name != SizeName::M && number.value() == Ok(0));
            if self.scan.is_in_call(vocabulary::is_keyword, 1) || prose::is_sentence(self.start) {
                return Ok(());
            }
            for value in values {
                let is_answer = matches!(value, Content::Answer(_));
                if is_code && is_zero(&value) {
                    self.push(Content::ScopeEnd, word.line)?;
                } else if !is_answer || self.scan.may_hold_answer() && (!is_code || self.previous.kind == Kind::Quote) {
                    self.push(value, word.line)?;
                }
            }
        } else if !(is_type || self.place == Place::AfterTable && vocabulary::leads_to_answer(word)) {
            (self.place, self.subscripts) = (Place::AfterWords, [None; 2]);
            if !self.is_named && !vocabulary::appends_row(word) {
                self.scan.name = Some(word);
            }
            // A name may stand between the sizes and their table, as in `solution(3, 4, city_map=[[…]])`.
            if self.scan.lexer.peek().kind != Kind::Assign {
                self.scan.arguments = None;
            }
        }
        Ok(())
    }

    fn numbers(&mut self, before: Lexer<'a>) -> Result<(), InputError> {
        self.scan.lexer = before;
        let row = Row::take(&mut self.scan.lexer, false);
        let (next, mut after) = (self.scan.lexer.peek(), self.scan.lexer);
        let Some(first) = row.first() else { return Ok(()) };
        let follows_arrow = self.previous.kind == Kind::Arrow;
        let opens_string = self.previous.kind == Kind::Quote
            && first.value().is_ok()
            && (next.ends_line() || row.len > 1 && after.eat(Kind::Quote) && !prose::goes_on_in_words(after));
        let is_whole_call = row.len > 2
            && self.scan.is_in_call(vocabulary::names_solver, 1)
            && !(after.eat(Kind::Comma) && matches!(self.scan.program.call(after.next()), Some(None)))
            && (!self.scan.program.is_code || may_be_sizes(row));
        if opens_string || is_whole_call {
            self.found_data = true;
            self.scan.queue.push_rows(row)?;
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
                self.scan.arguments = is_argument.then_some(row);
            }
        }
        Ok(())
    }

    /// Returns the last token taken, as far as what follows cares.
    fn open(&mut self, open: Token<'a>) -> Result<Token<'a>, InputError> {
        if let Some(close) = self.take_subscript(open) {
            return Ok(close);
        }
        let (inside, callee) = (self.scan.lexer, self.previous);
        let is_call = open.kind == Kind::Open('(') && (callee.kind == Kind::Word || callee.text.starts_with('>'));
        let is_table = (!is_call || vocabulary::makes_table(callee)) && table::holds_rows(inside);
        if !(is_table && self.take_table(open)? || self.take_list(open, is_call)?) {
            self.scan.open(open, callee)?;
            return Ok(open);
        }
        Ok(Token { kind: Kind::Symbol, ..open })
    }

    /// Takes the `[3]` of a declaration or an index, or the `[]` of a type.
    fn take_subscript(&mut self, open: Token<'a>) -> Option<Token<'a>> {
        let mut ahead = self.scan.lexer;
        let index = ahead.next_if(|token| matches!(token.kind, Kind::Number | Kind::Word));
        let number = index.filter(|token| token.kind == Kind::Number).map(Number::new);
        let close = ahead.next_if(|token| open.kind == Kind::Open('[') && token.kind == Kind::Close('['))?;
        let is_suffix = matches!(self.previous.kind, Kind::Word | Kind::Close(_));
        let is_prefix =
            matches!(ahead.peek().kind, Kind::Word | Kind::Open(_)) && !number.is_some_and(Number::starts_with_zero);
        (is_suffix || is_prefix).then(|| {
            self.scan.lexer = ahead;
            self.is_array |= index.is_some_and(|index| index.text != "1");
            self.subscripts = if self.subscripts[0].is_some() { [self.subscripts[0], number] } else { [number, None] };
            close
        })
    }

    /// Takes a table. It is data if it is used as a puzzle or looks like one.
    fn take_table(&mut self, open: Token<'a>) -> Result<bool, InputError> {
        let (mut ahead, mut rows) = (self.scan.lexer, Vec::new());
        let outcome = table::read_rows(&mut ahead, open, &mut rows);
        let clears_array = self.is_array && open.text == "{" && matches!(rows[..], [Row { len: 1, .. }]);
        let (are_steps, starts_free) =
            (are_directions(&rows), rows.first().and_then(|row| row.first()).is_some_and(Number::starts_with_zero));
        let looks_like_one = rows.len() > 1
            && !are_steps
            && (starts_free || !self.scan.program.gives_sizes)
            && !self.scan.name.is_some_and(vocabulary::names_helper);
        let is_data =
            !clears_array && (looks_like_one || self.scan.wants_data(are_steps && self.scan.lexer.peek().text == "("));
        if is_data {
            self.push_table(open, rows.into_iter())?;
            outcome?;
            self.end_table(ahead)?;
        } else if outcome.is_ok() {
            self.scan.lexer = ahead;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Takes a list of numbers that stands outside any table.
    fn take_list(&mut self, open: Token<'a>, is_call: bool) -> Result<bool, InputError> {
        let (inside, mut ahead) = (self.scan.lexer, self.scan.lexer);
        let is_empty = !is_call && matches!(inside.peek().kind, Kind::Close(_));
        if !is_empty && !table::holds_numbers(inside, open) {
            return Ok(false);
        }
        let row = Row::take(&mut ahead, true);
        let closed = table::close(&mut ahead, open);
        let (is_code, is_computed) = (self.scan.program.is_code, closed.is_ok() && table::is_computed(ahead));
        let is_constructor = !is_call || vocabulary::names_type(self.previous) || self.previous.kind == Kind::Mark;
        if is_computed && (is_code || self.scan.is_in_list()) || is_code && closed.is_err() {
            return Ok(false);
        }
        if is_constructor
            && closed.is_ok()
            && row.is_several()
            && (self.scan.wants_data(false) || row.first().is_some_and(Number::starts_with_zero))
        {
            self.push_table(open, row.split())?;
            return self.end_table(ahead).map(|()| true);
        }
        if !self.scan.wants_data(false) {
            // A list over several lines is passed whole, or its lines would be taken for rows.
            let is_passed = is_constructor && closed.is_ok();
            self.scan.lexer = if is_passed { ahead } else { inside };
            return Ok(is_passed);
        }
        let is_appended = if is_constructor {
            self.scan.is_in_call(vocabulary::appends_row, 2)
        } else {
            vocabulary::appends_row(self.previous) && row.len > 1
        };
        if is_constructor && !is_appended && !is_empty && self.scan.is_in_list() && (!is_code || row.len > 1) {
            // It would be a row of a table, had the table's first row been whole.
            return Err(closed.err().unwrap_or_else(|| TextFault::UnclearRows {}.at(open.line)));
        }
        let is_prose = prose::is_aside(inside) || open.text == "(" && closed.is_ok() && ahead.peek().kind == Kind::Word;
        let is_empty_block = is_empty && is_code && self.scan.name.is_none();
        let is_row = is_appended
            || is_empty && self.scan.arguments.is_some()
            || is_constructor
                && matches!(self.place, Place::RowStart | Place::AfterRow)
                && !is_prose
                && !is_empty_block;
        if is_row {
            closed?;
            self.scan.start_data(false, row.line)?;
            (self.scan.lexer, self.place) = (ahead, Place::AfterRow);
            self.push(Content::Row(row), row.line)?;
        }
        Ok(is_row)
    }

    fn push_table(&mut self, open: Token, mut rows: impl Iterator<Item = Row<'a>>) -> Result<(), InputError> {
        self.scan.start_data(true, open.line)?;
        let [height, width] = std::mem::take(&mut self.subscripts);
        self.push(Content::TableStart(height.zip(width).map(Into::into)), open.line)?;
        rows.try_for_each(|row| self.push(Content::Row(row), row.line))
    }

    fn end_table(&mut self, after: Lexer<'a>) -> Result<(), InputError> {
        (self.scan.lexer, self.place) = (after, Place::AfterTable);
        self.push(Content::TableEnd, after.line)
    }
}

/// Whether rows are steps to neighbouring cells, such as `(0, 1), (1, 0)`, or hold a step back.
fn are_directions(rows: &[Row]) -> bool {
    let values = |row: &Row<'_>| row.numbers().take(9).map(|number| number.answer().unwrap_or(0)).collect::<Vec<_>>();
    rows.len() <= 9
        && (rows.iter().all(|row| matches!(values(row)[..], [0, 1] | [1, 0]))
            || rows.iter().any(|row| values(row).contains(&-1)))
}
