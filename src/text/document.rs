//! Finds the puzzles in a text, with what stands around them: a count, titles, named sizes and expected answers.

use super::code::Program;
use super::comment;
use super::label::Label;
use super::number::Number;
use super::piece::{Content, MAX_QUEUED, Piece};
use super::row::Row;
use super::scanner::Pieces;
use super::vocabulary::SizeName;
use crate::error::{Cause, InputError, TextFault};

/// The longest text that is read.
pub(crate) const MAX_TEXT_BYTES: usize = 32 << 20;
const MAX_PUZZLES: usize = 10_000;
const MAX_TITLE_CHARS: usize = 80;

/// One puzzle found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading<P> {
    pub puzzle: P,
    /// The answer that the text gives for it.
    pub expected: Option<i64>,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The title or label above it, cut to 80 characters.
    pub title: Option<String>,
}

/// The sizes that stand apart from a puzzle's rows.
#[derive(Default)]
pub(crate) struct Sizes<'a> {
    named: Vec<(SizeName, Number<'a>)>,
    /// Sizes with no names, each on a line of its own.
    pub listed: Vec<Number<'a>>,
    /// Whether other lines of a program stand between them and the rows, so that they may mean something else.
    pub are_distant: bool,
}

impl<'a> Sizes<'a> {
    pub fn named(&self, names: &[SizeName]) -> Option<Number<'a>> {
        self.named.iter().rfind(|(name, _)| names.contains(name)).map(|&(_, number)| number)
    }

    fn line(&self) -> Option<usize> {
        self.listed.first().or(self.named.first().map(|(_, number)| number)).map(|number| number.line)
    }
}

/// How one kind of puzzle is written.
pub(crate) trait Grammar: Sized {
    /// How many sizes the plain form starts with.
    const SIZE_COUNT: usize;

    /// Reads one puzzle from its first row or table on.
    fn read_rows(sizes: &Sizes, pieces: &mut Pieces) -> Result<Self, InputError>;

    /// How much a line or list with these fields is like this puzzle's. It tells what a damaged text was meant to be.
    fn likeness(fields: &[&str], is_first: bool) -> usize;

    /// Whether the lone number `ahead` pieces on is a row of the puzzle, not a count, a size or an answer.
    fn is_row(_pieces: &mut Pieces, _ahead: usize) -> bool {
        false
    }
}

/// Reads every puzzle in `text`. There is at least one.
pub(crate) fn read<P: Grammar>(text: &str) -> Result<Vec<Reading<P>>, InputError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextFault::TextTooLarge { megabytes: MAX_TEXT_BYTES >> 20 }.into());
    }
    let program = Program::of(text);
    let is_code = program.is_code;
    let error = match Document::read(text, program) {
        Ok(readings) => return Ok(readings),
        Err(error) => error,
    };
    // Comments are read only for what the live text lacks: a whole puzzle, or the sizes above its rows.
    let until = match *error.cause {
        Cause::Text(TextFault::NoPuzzle {}) => usize::MAX,
        Cause::Text(TextFault::LadderSizes {}) => error.line().unwrap_or(0),
        _ => return Err(error),
    };
    let comments = comment::bring_to_life(text, until, is_code);
    let mut program = Program::of(&comments);
    program.is_code |= is_code;
    let is_news = |second: &InputError| until == usize::MAX && second.cause != error.cause;
    Document::read(&comments, program).map_err(|second| if is_news(&second) { second } else { error.clone() })
}

/// The puzzle of a text that must hold exactly one.
pub(crate) fn only<P>(mut readings: Vec<Reading<P>>) -> Result<P, InputError> {
    if let Some(second) = readings.get(1) {
        return Err(TextFault::SeveralPuzzles { found: readings.len() }.at(second.line));
    }
    readings.pop().map(|reading| reading.puzzle).ok_or_else(|| TextFault::NoPuzzle {}.into())
}

struct Answer<'a> {
    number: Number<'a>,
    /// Whether only its place says that it is an answer.
    bare: bool,
}

struct Document<'a, P> {
    pieces: Pieces<'a>,
    is_code: bool,
    readings: Vec<Reading<P>>,
    sizes: Sizes<'a>,
    title: Option<&'a str>,
    /// The latest label since the last puzzle.
    label: Option<Label<'a>>,
    /// A count of puzzles, and how many came before it.
    count: Option<(Number<'a>, usize)>,
    /// The answers since the last puzzle.
    answers: Vec<Answer<'a>>,
}

impl<'a, P: Grammar> Document<'a, P> {
    fn read(text: &'a str, program: Program<'a>) -> Result<Vec<Reading<P>>, InputError> {
        let (is_code, pieces) = (program.is_code, Pieces::new(text, program));
        let (readings, sizes, title, label, count, answers) = Default::default();
        Self { pieces, is_code, readings, sizes, title, label, count, answers }.read_pieces()
    }

    fn read_pieces(mut self) -> Result<Vec<Reading<P>>, InputError> {
        loop {
            let piece = self.pieces.peek();
            self.note_title(&piece);
            self.sizes.are_distant |= self.is_code && self.sizes.line().is_some() && piece.gap.last_words.is_some();
            match piece.content {
                Content::Row(row) if row.len == 0 && self.sizes.line().is_none() => {}
                Content::Row(row) => {
                    match row.lone_number() {
                        Some(number) => self.read_lone_number(number)?,
                        None => self.read_puzzle(piece.line)?,
                    }
                    continue;
                }
                Content::TableStart(_) => {
                    self.read_puzzle(piece.line)?;
                    continue;
                }
                Content::Size(name, number) => {
                    if self.sizes.named(&[name]).is_some() {
                        self.sizes = Sizes::default();
                    }
                    self.sizes.named.push((name, number));
                }
                Content::Answer(number) => self.add_answer(number, false),
                Content::Label(label) => self.set_label(Some(label)),
                Content::ScopeEnd => self.sizes = Sizes::default(),
                Content::Rule | Content::TableEnd => {}
                Content::Fault(error) => return Err(error),
                Content::End => return self.finish(piece.line),
            }
            self.pieces.advance();
        }
    }

    fn note_title(&mut self, piece: &Piece<'a>) {
        if let Some(words) = piece.gap.last_words.filter(|words| !words.text.contains([';', '{', '=', '\t', '|', '\n']))
        {
            self.title = Some(words.text);
        }
        if let Content::Label(label) = piece.content {
            // `Test 2` says more than the `Input:` below it.
            let is_numbered = label.text.contains(|c: char| c.is_ascii_digit());
            if label.output {
                self.title = None;
            } else if is_numbered || self.title.is_none() {
                self.title = Some(label.text);
            }
        }
    }

    fn set_label(&mut self, label: Option<Label<'a>>) {
        if let Some(number) = self.label.and_then(|label| label.possible_answer) {
            self.add_answer(number, false);
        }
        self.label = label;
    }

    fn add_answer(&mut self, number: Number<'a>, bare: bool) {
        if let Some(label) = &mut self.label {
            label.possible_answer = None;
        }
        // One more than could fit is enough to tell that they do not.
        if !self.readings.is_empty() && self.answers.len() <= self.readings.len() {
            self.answers.push(Answer { number, bare });
        }
    }

    /// A number alone on its line is an answer, a size, a count of puzzles or a narrow row. Its place tells which.
    fn read_lone_number(&mut self, number: Number<'a>) -> Result<(), InputError> {
        let is_first = self.readings.is_empty();
        let under_output = !is_first && self.label.is_some_and(|label| label.output);
        let under_heading = self.label.is_some_and(|label| !label.output);
        let is_answer_zero = !is_first && !under_heading && self.answers.is_empty() && self.is_lone_zero(number);
        let is_promised_answer = under_output && !(number.starts_with_zero() && number.width() > 1);
        if !is_promised_answer && !is_answer_zero && P::is_row(&mut self.pieces, 0) {
            return self.read_puzzle(number.line);
        }

        let in_a_row = (0..P::SIZE_COUNT + 2).take_while(|&ahead| self.is_lone_number(ahead)).count();
        let after = self.pieces.peek_at(in_a_row);
        let lists_sizes =
            in_a_row == P::SIZE_COUNT && (is_first || after.starts_table()) || in_a_row > P::SIZE_COUNT + 1 && is_first;
        if lists_sizes {
            for _ in 0..P::SIZE_COUNT {
                self.sizes.listed.extend(self.pieces.peek().row().and_then(Row::first));
                self.pieces.advance();
            }
            return self.read_puzzle(number.line);
        }

        self.pieces.advance();
        if is_first || under_heading && (after.row().is_some() || after.starts_table()) {
            if number.value()? == 0 || is_first && self.count.is_some() {
                return Err(number.stray());
            }
            self.check_count(number.line)?;
            self.count = Some((number, self.readings.len()));
        } else {
            if number.answer().is_none() {
                number.value()?;
            }
            if self.answers.len() > self.readings.len() {
                return Err(number.stray());
            }
            self.add_answer(number, true);
        }
        Ok(())
    }

    /// After a puzzle, a `0` with no rows below it is far likelier its answer than a puzzle of one cell.
    fn is_lone_zero(&mut self, number: Number) -> bool {
        let below = self.pieces.peek_at(1);
        number.width() == 1 && (below.row().is_none() || below.gap.blank_lines > 0) && self.sizes.line().is_none()
    }

    fn is_lone_number(&mut self, ahead: usize) -> bool {
        self.pieces.peek_at(ahead).row().and_then(Row::lone_number).is_some() && !P::is_row(&mut self.pieces, ahead)
    }

    fn read_puzzle(&mut self, line: usize) -> Result<(), InputError> {
        self.settle_answers()?;
        let mut sizes = std::mem::take(&mut self.sizes);
        let line = sizes.line().unwrap_or(line);
        self.add_sizes_below(&mut sizes);
        if let Some((count, before)) = self.count
            && self.readings.len() - before == count.value()?
        {
            return Err(TextFault::PuzzleCount { promised: count.quoted(), found: count.value()? + 1 }.at(line));
        }
        let puzzle = P::read_rows(&sizes, &mut self.pieces)?;
        if self.readings.len() == MAX_PUZZLES {
            return Err(TextFault::TooManyPuzzles { most: MAX_PUZZLES }.at(line));
        }
        let title = self.title.take().map(|title| title.chars().take(MAX_TITLE_CHARS).collect());
        self.readings.push(Reading { puzzle, expected: None, line, title });
        Ok(())
    }

    /// Sizes may follow their table, as in JSON, if its object or the text ends before another puzzle begins.
    fn add_sizes_below(&mut self, sizes: &mut Sizes<'a>) {
        let (mut below, mut in_table) = (Vec::new(), self.pieces.peek().starts_table());
        for ahead in 1.. {
            let piece = if in_table || ahead > 1 { self.pieces.peek_at(ahead) } else { return };
            match piece.content {
                Content::Row(_) | Content::TableEnd if in_table => in_table = piece.row().is_some(),
                Content::Size(name, number) if below.len() < 4 && piece.gap.last_words.is_none() => {
                    below.push((name, number))
                }
                Content::Answer(_) | Content::Label(Label { output: true, .. }) if ahead < 2 * MAX_QUEUED => {}
                Content::ScopeEnd | Content::End => return drop(sizes.named.splice(..0, below)),
                _ => return,
            }
        }
    }

    /// Gives the answers to their puzzles: one each to all that lack one, or else the first to the last puzzle.
    fn settle_answers(&mut self) -> Result<(), InputError> {
        self.set_label(None);
        let mut answers = std::mem::take(&mut self.answers);
        let unanswered = self.readings.iter().rev().take_while(|reading| reading.expected.is_none());
        if answers.len() > 1 && unanswered.count() != answers.len() {
            if let Some(spare) = answers.iter().skip(1).find(|answer| answer.bare) {
                return Err(spare.number.stray());
            }
            answers.truncate(1);
        }
        for (reading, answer) in self.readings.iter_mut().rev().zip(answers.iter().rev()) {
            reading.expected = answer.number.answer();
        }
        Ok(())
    }

    fn check_count(&self, line: usize) -> Result<(), InputError> {
        match self.count {
            Some((count, before)) if count.value()? != self.readings.len() - before => {
                Err(TextFault::PuzzleCount { promised: count.quoted(), found: self.readings.len() - before }.at(line))
            }
            _ => Ok(()),
        }
    }

    fn finish(mut self, last_line: usize) -> Result<Vec<Reading<P>>, InputError> {
        self.settle_answers()?;
        if self.readings.is_empty() {
            return Err(TextFault::NoPuzzle {}.at(last_line));
        }
        self.check_count(last_line)?;
        Ok(self.readings)
    }
}
