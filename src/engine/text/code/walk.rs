//! Walks a line that mixes words, brackets and numbers: it picks out sizes, literals and answers, and skips the rest.

use super::program::may_be_sizes;
use super::scan::Scan;
use super::{assignment, prose};
use crate::engine::error::{InputError, TextFault};
use crate::engine::text::lexer::{Kind, Lexer, Token};
use crate::engine::text::number::Number;
use crate::engine::text::piece::{Content, MAX_QUEUED};
use crate::engine::text::row::Row;
use crate::engine::text::vocabulary::{self, APPENDS, COMPARISONS, HELPERS, KEYWORDS, SOLVERS, SizeName};
use crate::engine::text::{comment, table};

type Outcome<T = ()> = Result<T, InputError>;

/// What came last on the line, leaving out punctuation and types.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// A list of numbers here is a row: at the start of the line, or after `row =`.
    RowStart,
    AfterRow,
    AfterTable,
    AfterWords,
}

#[expect(clippy::struct_excessive_bools, reason = "each is a separate thing that the line has shown")]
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
pub(in crate::engine::text) fn scan(scan: &mut Scan) -> Outcome {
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
    scan.unpacked = None;
    let left_over = if scan.is_outside_brackets() { scan.arguments.take().and_then(Row::first) } else { None };
    match left_over {
        Some(number) if matches!(place, Place::AfterTable | Place::AfterRow) => Err(number.stray()),
        _ if found_data => Ok(()),
        _ => prose::skip(start, scan),
    }
}

impl<'a> Walk<'_, 'a> {
    fn step(&mut self) -> Outcome {
        comment::enter_note(&mut self.scan.lexer, self.place == Place::AfterTable);
        let before = self.scan.lexer;
        let mut token = self.scan.lexer.next();
        let after_data = matches!(self.place, Place::AfterTable | Place::AfterRow);
        let sets_row = !self.declares && matches!(self.subscripts, [Some(_), None]);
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
            Kind::Assign if sets_row || vocabulary::names_row(self.previous) => self.place = Place::RowStart,
            _ => {}
        }
        if !matches!(token.kind, Kind::Tab | Kind::Mark) {
            self.scan.after_comma = token.kind == Kind::Comma;
        }
        self.is_named = token.kind == Kind::Assign || self.is_named && !matches!(token.text, ";" | ",");
        self.previous = token;
        Ok(())
    }

    fn push(&mut self, content: Content<'a>, line: usize) -> Outcome {
        self.found_data = true;
        self.scan.queue.push(content, line)
    }

    fn word(&mut self, word: Token<'a>, mut before: Lexer<'a>) -> Outcome {
        let is_type = vocabulary::names_type(word);
        self.declares |= is_type;
        let leads_to_answer = || vocabulary::names_answer(word) || word.is_among(COMPARISONS);
        if let Some(values) = assignment::take(&mut before) {
            let names = self.scan.lexer.rest_of_line().take_while(|token| token.kind != Kind::Assign);
            self.scan.unpacked = names.filter(|name| name.kind == Kind::Word).nth(values.len() - 1);
            (self.scan.lexer, self.place) = (before, Place::AfterWords);
            // A loop's variable, the `N = 5` of a sentence and a variable that starts at 0 are no sizes.
            let is_set = !self.scan.is_in_call(KEYWORDS, 1) && !prose::is_sentence(self.start);
            let is_code = self.scan.program.is_code;
            for value in values.into_iter().filter(|_| is_set) {
                match value {
                    Content::Size(name, size) if is_code && name != SizeName::M && size.value() == Ok(0) => {}
                    Content::Answer(..) if !self.scan.may_hold_answer() || is_code && self.previous.text != "\"" => {}
                    _ => self.push(value, word.line)?,
                }
            }
        } else if !(is_type || self.place == Place::AfterTable && leads_to_answer()) {
            (self.place, self.subscripts) = (Place::AfterWords, [None; 2]);
            self.scan.name = if self.is_named || word.is_among(APPENDS) { self.scan.name } else { Some(word) };
            // A name may stand between the sizes and their table, as in `solution(3, 4, city_map=[[…]])`.
            self.scan.arguments.take_if(|_| self.scan.lexer.peek().kind != Kind::Assign);
        }
        Ok(())
    }

    fn numbers(&mut self, before: Lexer<'a>) -> Outcome {
        self.scan.lexer = before;
        let row = Row::take(&mut self.scan.lexer, false);
        let (next, mut after) = (self.scan.lexer.peek(), self.scan.lexer);
        let Some(first) = row.first() else { return Ok(()) };
        let follows_arrow = self.previous.kind == Kind::Arrow;
        let opens_string = self.previous.kind == Kind::Quote
            && first.value().is_ok()
            && (next.ends_line() || row.len > 1 && after.eat(Kind::Quote) && !prose::goes_on_in_words(after));
        let is_whole_call = row.len > 2
            && self.scan.is_in_call(SOLVERS, 1)
            && !(after.eat(Kind::Comma) && matches!(self.scan.program.call(after.next()), Some(None)))
            && (!self.scan.program.is_code || may_be_sizes(row));
        if opens_string || is_whole_call {
            self.found_data = true;
            self.scan.queue.push_rows(row)?;
        } else if row.len == 1 && (self.place == Place::AfterTable || self.place == Place::AfterRow && follows_arrow) {
            if next.kind != Kind::Word {
                self.push(Content::Answer(first, ""), row.line)?;
            }
            self.place = Place::AfterWords;
        } else if self.place == Place::AfterRow {
            return Err(first.stray());
        } else if self.previous.kind != Kind::Comma || !next.text.starts_with('>') {
            // Anything but the 3 of a type such as `array<int, 3>` may be an argument.
            self.scan.arguments = (row.len > 1 || self.previous.kind != Kind::Word && next.separates()).then_some(row);
        }
        Ok(())
    }

    /// Returns the last token taken, as far as what follows cares.
    fn open(&mut self, open: Token<'a>) -> Outcome<Token<'a>> {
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
    fn take_table(&mut self, open: Token<'a>) -> Outcome<bool> {
        let (mut ahead, mut rows) = (self.scan.lexer, Vec::new());
        let outcome = table::read_rows(&mut ahead, open, &mut rows);
        let clears_array = self.is_array && open.text == "{" && matches!(rows[..], [Row { len: 1, .. }]);
        let are_steps = are_directions(&rows);
        let starts_free = rows.first().and_then(|row| row.first()).is_some_and(Number::starts_with_zero);
        let looks_like_one = rows.len() > 1 && !are_steps && (starts_free || !self.scan.program.gives_sizes);
        let is_helper = self.scan.name.is_some_and(|name| name.is_among(HELPERS));
        let is_wanted = self.scan.wants_data(are_steps && self.scan.lexer.peek().text == "(");
        // A table of zeros that the solver is not given is there to be filled.
        let is_zero = |row: &Row| row.numbers().all(|number| number.value() == Ok(0));
        let is_scratch = || self.scan.program.gives_sizes && rows.iter().all(is_zero);
        if !clears_array && (is_wanted || looks_like_one && !is_helper && !is_scratch()) {
            return self.push_table(open, rows, outcome.map(|()| ahead));
        }
        Ok(outcome.map(|()| self.scan.lexer = ahead).is_ok())
    }

    /// Takes a list of numbers that stands outside any table.
    fn take_list(&mut self, open: Token<'a>, is_call: bool) -> Outcome<bool> {
        let (inside, mut ahead) = (self.scan.lexer, self.scan.lexer);
        let is_empty = !is_call && matches!(inside.peek().kind, Kind::Close(_));
        if !is_empty && !table::holds_numbers(inside, open) {
            return Ok(false);
        }
        let row = Row::take(&mut ahead, true);
        let closed = table::close(&mut ahead, open);
        let (is_code, is_computed) = (self.scan.program.is_code, closed.is_ok() && table::is_computed(ahead));
        let is_constructor = !is_call || vocabulary::names_type(self.previous) || self.previous.kind == Kind::Mark;
        let is_wanted = self.scan.wants_data(false);
        let is_list = is_constructor && closed.is_ok();
        if is_computed && (is_code || self.scan.is_in_list()) || is_code && closed.is_err() {
            return Ok(false);
        } else if is_list && row.is_several() && (is_wanted || row.first().is_some_and(Number::starts_with_zero)) {
            return self.push_table(open, row.split().take(MAX_QUEUED).collect(), Ok(ahead));
        } else if !is_wanted || is_empty && is_code && self.scan.name.is_none() && self.scan.arguments.is_none() {
            // A list over several lines is passed whole, or its lines would be taken for rows.
            self.scan.lexer = if is_list { ahead } else { inside };
            return Ok(is_list);
        }
        let is_appended = if is_constructor {
            self.scan.is_in_call(APPENDS, 2)
        } else {
            self.previous.is_among(APPENDS) && row.len > 1
        };
        if is_constructor && !is_appended && !is_empty && self.scan.is_in_list() && (!is_code || row.len > 1) {
            // It would be a row of a table, had the table's first row been whole.
            return Err(closed.err().unwrap_or_else(|| TextFault::UnclearRows {}.at(open.line)));
        }
        let is_prose = prose::is_aside(inside) || open.text == "(" && is_list && ahead.peek().kind == Kind::Word;
        let is_placed = is_constructor && matches!(self.place, Place::RowStart | Place::AfterRow) && !is_prose;
        let is_row = is_appended || is_placed || is_empty && self.scan.arguments.is_some();
        if is_row {
            closed?;
            self.scan.start_data(false, row.line)?;
            (self.scan.lexer, self.place) = (ahead, Place::AfterRow);
            self.push(Content::Row(row), row.line)?;
        }
        Ok(is_row)
    }

    /// The rows go before any fault in the table, since one of them may hold an earlier fault.
    fn push_table(&mut self, open: Token, rows: Vec<Row<'a>>, end: Outcome<Lexer<'a>>) -> Outcome<bool> {
        self.scan.start_data(true, open.line)?;
        let [height, width] = std::mem::take(&mut self.subscripts);
        self.push(Content::TableStart(height.zip(width).map(Into::into)), open.line)?;
        rows.into_iter().try_for_each(|row| self.push(Content::Row(row), row.line))?;
        (self.scan.lexer, self.place) = (end?, Place::AfterTable);
        // `[[0, 0]] + more` and `[[0, 1], [0, 0]][::-1]` are not what they show.
        if ["+ ", "+[", "[:", ").T"].iter().any(|sign| self.scan.lexer.rest.trim_start_matches(' ').starts_with(sign)) {
            return Err(TextFault::UnclearRows {}.at(self.scan.lexer.line));
        }
        self.push(Content::TableEnd, self.scan.lexer.line).map(|()| true)
    }
}

/// Whether rows are steps to neighbouring cells, such as `(0, 1), (1, 0)`, or hold a step back.
fn are_directions(rows: &[Row]) -> bool {
    let values = |row: &Row| row.numbers().take(9).filter_map(Number::answer).collect::<Vec<_>>();
    let is_step = |row: &Row| matches!(values(row)[..], [0, 1] | [1, 0]);
    rows.len() <= 9 && (rows.iter().all(is_step) || rows.iter().any(|row| values(row).contains(&-1)))
}
