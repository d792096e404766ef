//! Reads a ladder from text.
//!
//! The grammar is `sizes rung*`. The sizes are `N M H` in a row or by name, and `M` may be left out where brackets
//! or names leave no doubt.

use super::Ladder;
use crate::engine::error::{Fault, InputError, TextFault};
use crate::engine::spot::Spot;
use crate::engine::text::{self, Grammar, Number, Pieces, Plain, Row, SizeName, Sizes};

/// What a heading may call each size, and each number of a rung.
const LINES: &str = "n w line lines column columns cols width vertical verticals 열 세로선 세로줄 너비";
const RUNGS: &str = "m rung rungs bars bridges edges horizontal horizontals 가로선 가로줄";
const ROWS: &str = "h row rows height depth levels positions 행 높이 점선 위치";
const ROW: &str = "a y r h row rows height level step floor depth horizontal 행 높이 점선 가로선 가로줄 세로 층";
const GAP: &str =
    "b x c gap gaps slot lane col cols column columns line left vertical 열 세로선 세로줄 가로 칸 틈 간격";

impl Ladder {
    /// Reads the one ladder in `text`, in the plain form or as it was pasted from a page, a program or a spreadsheet.
    ///
    /// ```
    /// # use stepladder::ladder::Ladder;
    /// let ladder = Ladder::parse("solution(4, 2, 5, [[1, 1], [2, 3]])")?;
    /// assert_eq!(ladder.to_text(), "4 2 5\n1 1\n2 3\n");
    /// # Ok::<(), stepladder::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is damaged, breaks a rule, or does not hold exactly one ladder.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        text::only(text::read::<Self>(text)?)
    }

    /// Reads every ladder in `text`.
    ///
    /// # Errors
    /// If the text is damaged, breaks a rule, or holds no ladder.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, InputError> {
        Ok(text::read::<Self>(text)?.into_iter().map(|reading| reading.puzzle).collect())
    }
}

impl Grammar for Ladder {
    const SIZE_COUNT: usize = 3;

    fn read_plain(text: &mut Plain) -> Option<Self> {
        let [lines, rungs, rows] = text.numbers()?;
        let mut ladder = Self::new(lines, rows).ok()?;
        for _ in 0..rungs {
            let [row, gap] = text.numbers()?;
            ladder.add(Spot::new(row, gap)).ok()?;
        }
        Some(ladder)
    }

    fn read_rows<'a>(sizes: &Sizes<'a>, pieces: &mut Pieces<'a>) -> Result<Self, InputError> {
        let mut in_table = enter_table(pieces);
        let (header, header_row) = take_header(sizes, pieces)?;
        let mut draft = Draft::new(header)?;
        let mut beside_sizes = header_row.iter().flat_map(|row| row.numbers()).skip(Self::SIZE_COUNT);
        beside_sizes.try_for_each(|number| draft.add(number))?;
        if !in_table {
            if !draft.is_full() {
                pieces.skip_headings()?;
            }
            // With no rungs to come, a table on a later line is the next ladder.
            let next = pieces.peek();
            in_table = (!draft.is_full() || next.line <= header.rows.line) && enter_table(pieces);
        }
        // A program may start its list empty.
        let first = (0..2).map_while(|ahead| pieces.peek_at(ahead).row()).find_map(Row::first);
        if let Some(heading) = pieces.contrary_heading(first.filter(|_| !draft.is_full()), &[ROW, GAP]) {
            return Err(heading.refusal);
        }
        let has_rungs = draft.promised != Some(0);
        let ladder =
            if in_table { draft.read_table(pieces) } else { draft.read_lines(pieces, !sizes.listed.is_empty()) };
        // The other order may also be why a rung was refused.
        if has_rungs {
            pieces.refuse_footnote(&[ROW, GAP])?;
        }
        ladder
    }

    fn likeness(fields: &[&str], is_first: bool) -> usize {
        match fields {
            [first, ..] if first.starts_with('0') => 0,
            ["1" | "2", _, _] if is_first => 2,
            [_, _, _] if is_first => 6,
            [_, gap] if !is_first && !gap.starts_with('0') => 2,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy)]
struct Header<'a> {
    lines: Number<'a>,
    rungs: Option<Number<'a>>,
    rows: Number<'a>,
}

impl<'a> Header<'a> {
    fn named(sizes: &Sizes<'a>) -> Option<Self> {
        let (lines, rows) = (sizes.named(&[SizeName::N, SizeName::Columns])?, sizes.named(&[SizeName::Rows])?);
        Some(Self { lines, rungs: sizes.named(&[SizeName::M, SizeName::Rungs]), rows })
    }

    fn listed(mut numbers: impl Iterator<Item = Number<'a>>) -> Option<Self> {
        Some(Self { lines: numbers.next()?, rungs: Some(numbers.next()?), rows: numbers.next()? })
    }

    /// Sizes that have no names of their own, in the order that their heading gives.
    fn headed(self, pieces: &Pieces) -> Result<Self, InputError> {
        let sizes: Vec<_> = [Some(self.lines), self.rungs, Some(self.rows)].into_iter().flatten().collect();
        let names: &[&str] = if self.rungs.is_some() { &[LINES, RUNGS, ROWS] } else { &[LINES, ROWS] };
        let Some(heading) = pieces.contrary_heading(Some(self.lines), names) else { return Ok(self) };
        Self::listed(heading.places.iter().map(|&place| sizes[place]))
            .filter(|_| heading.is_plain)
            .ok_or(heading.refusal)
    }
}

fn enter_table(pieces: &mut Pieces) -> bool {
    pieces.peek().starts_table().then(|| pieces.advance()).is_some()
}

/// Returns the sizes, and the row that held them if they were not given earlier.
fn take_header<'a>(sizes: &Sizes<'a>, pieces: &mut Pieces<'a>) -> Result<(Header<'a>, Option<Row<'a>>), InputError> {
    if let Some(header) = Header::listed(sizes.listed.iter().copied()) {
        return Ok((header.headed(pieces)?, None));
    }
    let (piece, named) = (pieces.peek(), Header::named(sizes));
    piece.refuse_fault()?;
    if let Some(row) = piece.row() {
        let in_row = if row.len == 2 && !row.bracketed && pieces.peek_at(1).starts_table() {
            lines_and_rows(row, pieces)
        } else {
            Header::listed(row.numbers()).filter(|_| row.len % 2 == 1)
        };
        if let Some(header) = in_row {
            pieces.advance();
            return Ok((header.headed(pieces)?, Some(row)));
        }
        row.check_numbers()?;
    }
    named.map(|header| (header, None)).ok_or_else(|| TextFault::LadderSizes {}.at(piece.line))
}

/// Two sizes before a table are `N H`, unless the second counts its rungs: then `H` may be the one that is missing.
fn lines_and_rows<'a>(row: Row<'a>, pieces: &mut Pieces) -> Option<Header<'a>> {
    let mut numbers = row.numbers();
    let header = Header { lines: numbers.next()?, rungs: None, rows: numbers.next()? };
    let rungs = (2..Ladder::MAX_ROWS + 3).take_while(|&ahead| pieces.peek_at(ahead).row().is_some()).count();
    (header.rows.value() != Ok(rungs)).then_some(header)
}

/// A ladder whose rungs are being read.
struct Draft {
    ladder: Ladder,
    promised: Option<usize>,
    sizes_line: usize,
    found: usize,
    /// The row of a rung whose gap is still to come.
    half_rung: Option<usize>,
}

impl Draft {
    fn new(Header { lines, rungs, rows }: Header) -> Result<Self, InputError> {
        let (least, most) = (Ladder::MIN_LINES, Ladder::MAX_LINES);
        if !(least..=most).contains(&lines.value()?) {
            let fault = Fault::LadderLines { found: lines.quoted(), least, most };
            return Err(InputError::from(fault).at_line(lines.line));
        }
        let promised = rungs.map(Number::value).transpose()?;
        let ladder = Ladder::new(lines.value()?, rows.value()?).map_err(|_| {
            InputError::from(Fault::LadderRows { found: rows.quoted(), most: Ladder::MAX_ROWS }).at_line(rows.line)
        })?;
        // A count that is only too dense is left to the rungs, whose error says which two touch.
        if let Some(rungs) = rungs.filter(|_| promised > Some(ladder.slot_count())) {
            let most = ladder.lines() / 2 * ladder.rows();
            return Err(TextFault::TooManyRungs { promised: rungs.quoted(), most }.at(rungs.line.max(rows.line)));
        }
        Ok(Self { ladder, promised, sizes_line: rows.line, found: 0, half_rung: None })
    }

    fn is_full(&self) -> bool {
        self.promised == Some(self.found)
    }

    /// The fault of ending here, if more rungs were promised.
    fn missing(&self) -> Option<TextFault> {
        let promised = self.promised.filter(|&promised| promised > self.found)?;
        Some(TextFault::MissingRungs { promised, found: self.found })
    }

    fn add(&mut self, number: Number) -> Result<(), InputError> {
        if self.is_full() {
            return Err(TextFault::ExtraRung { promised: self.found }.at(number.line));
        }
        let (value, rows, gaps) = (number.value()?, self.ladder.rows(), self.ladder.gaps());
        let outcome = match self.half_rung.replace(value) {
            None if !(1..=rows).contains(&value) => Err(Fault::RungRow { found: number.quoted(), rows }.into()),
            None => Ok(()),
            Some(_) if value > gaps => Err(Fault::RungGap { found: number.quoted(), gaps }.into()),
            Some(row) => {
                (self.found, self.half_rung) = (self.found + 1, None);
                self.ladder.add(Spot::new(row, value))
            }
        };
        outcome.map_err(|error| error.at_line(number.line))
    }

    /// Brackets hold one rung, and a line any number of whole rungs.
    fn add_row(&mut self, row: Row) -> Result<(), InputError> {
        if row.len % 2 == 1 || row.bracketed && row.len > 2 {
            row.check_numbers()?;
            return Err(TextFault::RungLength { found: row.len }.at(row.last_line));
        }
        row.numbers().try_for_each(|number| self.add(number))
    }

    fn read_table(mut self, pieces: &mut Pieces) -> Result<Ladder, InputError> {
        let empty = |row: Row| TextFault::RungLength { found: 0 }.at(row.line);
        let end = pieces.take_rows(|row| if row.len == 0 { Err(empty(row)) } else { self.add_row(row) })?;
        self.missing().map_or(Ok(self.ladder), |missing| Err(missing.at(end.max(self.sizes_line))))
    }

    fn read_lines(mut self, pieces: &mut Pieces, one_number_a_line: bool) -> Result<Ladder, InputError> {
        loop {
            let piece = pieces.peek();
            let needs_more = self.missing().is_some();
            let Some(row) = piece.row() else {
                return self.missing().map_or(Ok(self.ladder), |fault| Err(piece.cuts_short(fault)));
            };
            let is_next_header = row.len % 2 == 1 && row.len > 1 || row.len == 2 && pieces.peek_at(1).starts_table();
            let is_parted = piece.gap.blank_lines > 0 || piece.gap.last_words.is_some();
            let is_answer = row.lone_number().is_some() && is_parted;
            if !needs_more && (is_next_header || is_answer) {
                return Ok(self.ladder);
            }
            // Code may declare a list between the sizes and the first rung.
            if self.found > 0 {
                piece.refuse_words()?;
            }
            match row.lone_number() {
                Some(number) if !needs_more => return Err(number.stray()),
                Some(number) if one_number_a_line => self.add(number)?,
                _ if self.half_rung.is_some() => return Err(TextFault::RungLength { found: 1 }.at(row.line)),
                _ => self.add_row(row)?,
            }
            pieces.advance();
        }
    }
}
