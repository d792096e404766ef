//! Reads a city from text.
//!
//! The grammar is `sizes? row+`. The start is always 0, so a first line that begins otherwise can only be the sizes.

mod draft;
mod lines;

use super::{Cell, City};
use crate::engine::error::{InputError, TextFault};
use crate::engine::text::{self, Content, Grammar, Number, Pieces, Plain, Row, SizeName, Sizes};
use draft::{Draft, is_cells, starts_with_sizes, width};

/// What a heading may call each size.
const SIZES: [&str; 2] = ["m h y r row rows height 행 세로 높이", "n w x c col cols column columns width 열 가로 너비"];

impl City {
    /// Reads the one city in `text`, in the plain form or as it was pasted from a page, a program or a spreadsheet.
    ///
    /// ```
    /// # use stepladder::city::City;
    /// let city = City::parse("int[][] map = {{0, 2, 0}, {1, 0, 0}};")?;
    /// assert_eq!(city.to_text(), "2 3\n0 2 0\n1 0 0\n");
    /// # Ok::<(), stepladder::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is damaged, breaks a rule, or does not hold exactly one city.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        text::only(text::read::<Self>(text)?)
    }

    /// Reads every city in `text`.
    ///
    /// # Errors
    /// If the text is damaged, breaks a rule, or holds no city.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, InputError> {
        Ok(text::read::<Self>(text)?.into_iter().map(|reading| reading.puzzle).collect())
    }
}

impl Grammar for City {
    const SIZE_COUNT: usize = 2;

    fn read_plain(text: &mut Plain) -> Option<Self> {
        let [rows, columns] = text.numbers()?;
        let is_allowed = [rows, columns].iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        if !(is_allowed && text.holds(rows * columns)) {
            return None;
        }
        let mut cells = [Cell::Free].repeat(rows * columns);
        for row in cells.chunks_mut(columns) {
            text.digits(row, [Cell::Free, Cell::Blocked, Cell::NoTurn])?;
        }
        Self::from_cells(columns, cells).ok()
    }

    fn read_rows<'a>(sizes: &Sizes<'a>, pieces: &mut Pieces<'a>) -> Result<Self, InputError> {
        let mut draft = Draft::default();
        if let [rows, columns] = sizes.listed[..] {
            promise_headed(&mut draft, [Some(rows), Some(columns)], pieces)?;
        } else if let Some(row) = pieces.peek().row().filter(|&row| starts_with_sizes(row)) {
            pieces.advance();
            let mut numbers = row.numbers();
            promise_headed(&mut draft, [numbers.next(), numbers.next()], pieces)?;
            if row.len > Self::SIZE_COUNT {
                draft.add_all(numbers, row)?;
                return lines::read_sized(draft, pieces);
            }
            pieces.skip_headings()?;
        } else if !sizes.are_distant {
            draft.promise(
                sizes.named(&[SizeName::M, SizeName::Rows, SizeName::Down]),
                sizes.named(&[SizeName::N, SizeName::Columns, SizeName::Across]),
            )?;
        }
        match pieces.peek().content {
            Content::TableStart(dimensions) => read_table(draft, dimensions, pieces),
            _ if draft.promised_rows.is_some() => lines::read_sized(draft, pieces),
            _ => lines::read_unsized(draft, pieces),
        }
    }

    fn likeness(fields: &[&str], is_first: bool) -> usize {
        let is_cells = fields.iter().all(|field| !matches!(field.as_bytes(), [b'3'..=b'9', ..]));
        let is_row = fields[0].starts_with('0') || is_cells && fields.contains(&"0");
        if is_row { 2 } else { usize::from(is_first && fields.len() == 2) }
    }

    /// A sheet that leaves its free cells blank has rows that look like anything else.
    fn diagnose(text: &str) -> Option<InputError> {
        const SEPARATORS: [char; 4] = [',', '\t', ';', '|'];
        // A Markdown table's edges end no cell, and its heading and rule hold none.
        let lines = text.trim_start_matches('\u{feff}').lines().map(|line| match line.trim().strip_prefix('|') {
            Some(row) if row.contains(['0', '1', '2']) => row.strip_suffix('|').unwrap_or(row).trim(),
            Some(_) => "",
            None => line,
        });
        let mut lines = lines.zip(1..).filter(|(line, _)| !line.is_empty()).peekable();
        // A title, the names of the columns or two sizes may stand above it.
        let is_top = |line: &str| line.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).count() < 3;
        lines.next_if(|(line, _)| is_top(line) && !line.starts_with(['0', ',', '\t', ';']) && !line.contains('|'));
        let first = lines.peek()?.0;
        let is_indented = first.trim_start_matches(SEPARATORS).starts_with('0');
        let starts_free = first.starts_with('0') || first.starts_with(SEPARATORS) && !is_indented;
        let is_cell = |cell: &str| "012０１２".contains(cell.trim()) && cell.trim().chars().count() < 2;
        let is_sheet = lines.clone().all(|(line, _)| line.split(SEPARATORS).all(is_cell));
        let (_, line) = lines
            .find(|(line, _)| line.contains(SEPARATORS) && line.split(SEPARATORS).any(|cell| cell.trim().is_empty()))?;
        (starts_free && is_sheet).then(|| TextFault::EmptyCell {}.at(line))
    }

    /// Packed rows under a blocked start are rows too: `10` above `00` is no count of puzzles.
    fn is_row(pieces: &mut Pieces, ahead: usize) -> bool {
        const LOOKAHEAD: usize = 8;
        let first = pieces.peek_at(ahead).row().and_then(Row::first);
        let width = first.map_or(0, Number::width);
        let mut column = (ahead..ahead + LOOKAHEAD).map_while(|at| {
            let piece = Some(pieces.peek_at(at)).filter(|piece| at == ahead || piece.gap.blank_lines == 0)?;
            piece.row()?.lone_number().filter(|&number| number.width() == width && is_cells(number))
        });
        let is_long = width > 4 && column.next().is_some() && column.next().is_some();
        is_long || first.is_some_and(Number::starts_with_zero) || column.any(Number::starts_with_zero)
    }
}

/// A heading such as `columns rows` is followed, unless the first row belies it: many call the rows `n`.
fn promise_headed(
    draft: &mut Draft,
    [first, second]: [Option<Number>; 2],
    pieces: &mut Pieces,
) -> Result<(), InputError> {
    let is_turned = pieces.contrary_heading(first, &SIZES).is_some() && {
        let row = (0..3).find_map(|ahead| pieces.peek_at(ahead).row());
        row.map(width) != second.and_then(|second| second.value().ok())
    };
    if is_turned { draft.promise(second, first) } else { draft.promise(first, second) }
}

fn read_table(mut draft: Draft, dimensions: Option<[Number; 2]>, pieces: &mut Pieces) -> Result<City, InputError> {
    if let Some([rows, columns]) = dimensions.filter(|_| draft.promised_rows.is_none()) {
        draft.promise(Some(rows), Some(columns))?;
    }
    pieces.advance();
    let end = pieces.take_rows(|row| draft.add_row(row))?.max(draft.sizes_line);
    let city = draft.missing().map_or_else(|| draft.finish(), |missing| Err(missing.at(end)))?;
    let next = pieces.peek();
    let is_one_more = |row: Row| next.gap.blank_lines == 0 && row.len > 1 && draft.fits(row) && !starts_with_sizes(row);
    if next.row().is_some_and(is_one_more) { Err(draft.extra_row(next.line)) } else { Ok(city) }
}
