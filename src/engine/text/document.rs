//! Finds the puzzles in a text, with what stands around them: a count, titles, named sizes and expected answers.

use super::code::Program;
use super::comment;
use super::label::Label;
use super::number::Number;
use super::piece::{Content, MAX_QUEUED, Piece};
use super::plain::Plain;
use super::row::Row;
use super::scanner::Pieces;
use super::vocabulary::{self, SizeName};
use crate::engine::error::{Cause, InputError, TextFault};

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

    /// Reads one puzzle in exactly the plain form, if it keeps to the rules.
    fn read_plain(text: &mut Plain) -> Option<Self>;

    /// Reads one puzzle from its first row or table on.
    fn read_rows<'a>(sizes: &Sizes<'a>, pieces: &mut Pieces<'a>) -> Result<Self, InputError>;

    /// How much a line or list with these fields is like this puzzle's. It tells what a damaged text was meant to be.
    fn likeness(fields: &[&str], is_first: bool) -> usize;

    /// A plainer error for a text that was refused, if the whole of it shows one.
    fn diagnose(_text: &str) -> Option<InputError> {
        None
    }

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
    match Plain::whole(text, P::read_plain) {
        Some(puzzle) => Ok(vec![Reading { puzzle, expected: None, line: 1, title: None }]),
        None => read_any_form(text).map_err(|error| P::diagnose(text).unwrap_or(error)),
    }
}

/// Whether the text is one such puzzle in exactly the plain form.
pub(crate) fn is_plain<P: Grammar>(text: &str) -> bool {
    Plain::whole(text, P::read_plain).is_some()
}

pub(super) fn read_any_form<P: Grammar>(text: &str) -> Result<Vec<Reading<P>>, InputError> {
    let program = Program::of(text, false);
    let is_code = program.is_code;
    let live = Document::new(text, program).read();
    let Err(error) = &live else { return live };
    // Comments are read only for what the live text lacks: a whole puzzle, or the sizes above its rows.
    let until = match *error.cause {
        Cause::Text(TextFault::NoPuzzle {}) => usize::MAX,
        Cause::Text(TextFault::LadderSizes {}) => error.line().unwrap_or(0),
        _ => return live,
    };
    let comments = comment::bring_to_life(text, until, is_code);
    let is_news = |second: &InputError| until == usize::MAX && second.cause != error.cause;
    let second = Document::new(&comments, Program::of(&comments, is_code)).read();
    if second.as_ref().err().is_none_or(is_news) { second } else { live }
}

/// The puzzle of a text that must hold exactly one.
pub(crate) fn only<P>(mut readings: Vec<Reading<P>>) -> Result<P, InputError> {
    if let Some(second) = readings.get(1) {
        return Err(TextFault::SeveralPuzzles { found: readings.len() }.at(second.line));
    }
    readings.pop().map(|reading| reading.puzzle).ok_or_else(|| TextFault::NoPuzzle {}.into())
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
    /// The answers since the last puzzle, and for each whether only its place says that it is one.
    answers: Vec<(Number<'a>, bool)>,
    /// The authority of those answers. Any with less are passed over.
    authority: usize,
}

impl<'a, P: Grammar> Document<'a, P> {
    fn new(text: &'a str, program: Program<'a>) -> Self {
        let (readings, sizes, title, label, count, answers) = Default::default();
        let (is_code, pieces) = (program.is_code, Pieces::new(text, program));
        Self { pieces, is_code, readings, sizes, title, label, count, answers, authority: 0 }
    }

    fn read(mut self) -> Result<Vec<Reading<P>>, InputError> {
        let outcome = self.read_pieces();
        self.pieces.find_change().map_or(outcome, Err).map(|()| self.readings)
    }

    fn read_pieces(&mut self) -> Result<(), InputError> {
        loop {
            let piece = self.pieces.peek();
            self.note_title(&piece);
            self.sizes.are_distant |= self.is_code && self.sizes.line().is_some() && piece.gap.last_words.is_some();
            match piece.content {
                Content::Row(row) if row.len == 0 && self.sizes.line().is_none() => self.pieces.disown(row.line),
                Content::Row(_) | Content::TableStart(_) => {
                    match piece.row().and_then(Row::lone_number) {
                        Some(number) => self.read_lone_number(number)?,
                        None => self.read_puzzle(piece.line)?,
                    }
                    continue;
                }
                Content::Size(name, number) => {
                    if self.sizes.named(&[name]).is_some() {
                        self.sizes = Sizes::default();
                    }
                    self.sizes.named.push((name, number));
                }
                Content::Answer(number, name) => self.add_answer(number, name, false),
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
        let Content::Label(label) = piece.content else { return };
        // `Test 2` says more than the `Input:` below it.
        let is_numbered = label.text.contains(|c: char| c.is_ascii_digit());
        self.title = self.title.filter(|_| !is_numbered).or(Some(label.text)).filter(|_| !label.output);
    }

    fn set_label(&mut self, label: Option<Label<'a>>) {
        if let Some(Label { possible_answer: Some(number), text, .. }) = self.label {
            self.add_answer(number, text, false);
        }
        self.label = label;
    }

    fn add_answer(&mut self, number: Number<'a>, name: &str, bare: bool) {
        self.label = self.label.map(|label| Label { possible_answer: None, ..label });
        let authority = vocabulary::authority(name);
        if authority > self.authority || self.answers.is_empty() {
            (self.answers, self.authority) = (Vec::new(), authority);
        }
        // One more than could fit is enough to tell that they do not.
        if authority == self.authority && !self.readings.is_empty() && self.answers.len() <= self.readings.len() {
            self.answers.push((number, bare));
        }
    }

    /// A number alone on its line is an answer, a size, a count of puzzles or a narrow row. Its place tells which.
    fn read_lone_number(&mut self, number: Number<'a>) -> Result<(), InputError> {
        let is_first = self.readings.is_empty();
        let under_output = !is_first && self.label.is_some_and(|label| label.output);
        let under_heading = self.label.is_some_and(|label| !label.output);
        // After a puzzle, a `0` with no rows below it is far likelier its answer than a puzzle of one cell.
        let below = self.pieces.peek_at(1);
        let is_alone = (below.row().is_none() || below.gap.blank_lines > 0) && self.sizes.line().is_none();
        let is_answer_zero = !is_first && !under_heading && self.answers.is_empty() && number.width() == 1 && is_alone;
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
            self.check_count(number.line, 0)?;
            self.count = Some((number, self.readings.len()));
        } else {
            number.answer().map_or_else(|| number.value().map(drop), |_| Ok(()))?;
            if self.answers.len() > self.readings.len() {
                return Err(number.stray());
            }
            self.add_answer(number, self.label.map_or("", |label| label.text), true);
        }
        Ok(())
    }

    fn is_lone_number(&mut self, ahead: usize) -> bool {
        self.pieces.peek_at(ahead).row().and_then(Row::lone_number).is_some() && !P::is_row(&mut self.pieces, ahead)
    }

    fn read_puzzle(&mut self, line: usize) -> Result<(), InputError> {
        self.settle_answers()?;
        let mut sizes = std::mem::take(&mut self.sizes);
        let line = sizes.line().unwrap_or(line);
        self.add_sizes_below(&mut sizes);
        self.check_count(line, 1)?;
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
        let Content::TableStart(_) = self.pieces.peek().content else { return };
        let end = (1..MAX_QUEUED).find(|&ahead| self.pieces.peek_at(ahead).row().is_none()).unwrap_or(0);
        let mut below = Vec::new();
        for piece in (end..end + 10).map(|ahead| self.pieces.peek_at(ahead)) {
            match piece.content {
                Content::Size(name, number) if piece.gap.last_words.is_none() => below.push((name, number)),
                Content::TableEnd | Content::Answer(..) | Content::Label(Label { output: true, .. }) => {}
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
            if let Some((spare, _)) = answers.iter().skip(1).find(|(_, bare)| *bare) {
                return Err(spare.stray());
            }
            // Of "my answer" with "real answer" right under it, we cannot tell which is meant.
            let [(first, _), (second, _)] = [answers[0], answers[1]];
            let is_disputed = second.line == first.line + 1 && second.answer() != first.answer();
            answers.truncate(usize::from(!is_disputed));
        }
        for (reading, (answer, _)) in self.readings.iter_mut().rev().zip(answers.iter().rev()) {
            reading.expected = answer.answer();
        }
        Ok(())
    }

    /// The count must be met exactly, or while one more puzzle is `coming`, not be passed.
    fn check_count(&self, line: usize, coming: usize) -> Result<(), InputError> {
        let Some((count, before)) = self.count else { return Ok(()) };
        let found = self.readings.len() - before + coming;
        let is_wrong = found > count.value()? || coming == 0 && found < count.value()?;
        if is_wrong { Err(TextFault::PuzzleCount { promised: count.quoted(), found }.at(line)) } else { Ok(()) }
    }

    fn finish(&mut self, last_line: usize) -> Result<(), InputError> {
        self.settle_answers()?;
        if self.readings.is_empty() {
            return Err(TextFault::NoPuzzle {}.at(last_line));
        }
        self.check_count(last_line, 0)
    }
}
