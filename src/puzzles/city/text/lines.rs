//! Rows that no brackets enclose, where the hard part is to tell where the city ends.

use super::draft::{Draft, starts_with_sizes};
use crate::city::City;
use crate::engine::error::{InputError, TextFault};
use crate::engine::text::{Pieces, Row, Words};

/// Reads the rows that the sizes promise, and makes sure that no more follow.
pub(super) fn read_sized(mut draft: Draft, pieces: &mut Pieces) -> Result<City, InputError> {
    while let Some(missing) = draft.missing() {
        let piece = pieces.peek();
        let Some(row) = piece.row() else { return Err(piece.cuts_short(missing)) };
        // Code may declare a list between the sizes and the first row.
        if draft.rows() > 0 {
            piece.refuse_words()?;
        }
        if draft.is_whole(row) {
            row.check_separators()?;
            draft.add_all(row.numbers(), row)?;
        } else if row.len > 0 || draft.rows() > 0 {
            draft.add_row(row)?;
        }
        pieces.advance();
    }
    let city = draft.finish()?;
    let next = pieces.peek();
    let Some(row) = next.row().filter(|&row| !starts_next_city(&draft, row)) else { return Ok(city) };
    let is_answer = row.lone_number().is_some_and(|number| number.width() == 1 && !number.starts_with_zero());
    let is_titled = next.gap.last_words.is_some();
    match row.lone_number() {
        _ if next.gap.blank_lines > 0 && (is_answer || is_titled || !draft.fits(row)) => Ok(city),
        Some(_) if is_titled && !draft.fits(row) => Ok(city),
        Some(number) if !draft.fits(row) => Err(number.stray()),
        _ => Err(draft.extra_row(row.line)),
    }
}

/// `1 1 0` is a whole city on one line, but below rows of three it is likelier one more row.
fn starts_next_city(draft: &Draft, row: Row) -> bool {
    starts_with_sizes(row) && (row.len == 2 || !draft.fits(row))
}

/// Reads rows up to a blank line, a rule or a label. With no size to check, nothing near them may look like a row.
pub(super) fn read_unsized(mut draft: Draft, pieces: &mut Pieces) -> Result<City, InputError> {
    let first = pieces.peek();
    let Some(mut last_row) = first.row() else { return Err(first.cuts_short(TextFault::NoPuzzle {})) };
    let added = draft.add_row(last_row);
    refuse_likeness(first.gap.last_words, last_row, draft.columns())?;
    added?;
    // Some pages put a blank line after every row. The first two rows show whether this one does.
    let mut spacing = None;
    loop {
        pieces.advance();
        let piece = pieces.peek();
        refuse_likeness(piece.gap.first_words, last_row, draft.columns())?;
        let Some(row) = piece.row() else { return piece.refuse_fault().and_then(|()| draft.finish()) };
        let blank_lines = piece.gap.blank_lines;
        if blank_lines > 0 {
            if let Some(line) =
                piece.gap.empty_fields_on.filter(|_| (row.is_delimited() || draft.columns() == 1) && draft.fits(row))
            {
                return Err(TextFault::EmptyCell {}.at(line));
            }
            let goes_on = spacing.map_or_else(|| draft.fits(row), |spacing| spacing > 0 && blank_lines <= spacing);
            if !goes_on || row.lone_number().is_some() && !draft.fits(row) {
                refuse_lost_row(&draft, row, spacing, pieces)?;
                break;
            }
        }
        piece.refuse_words()?;
        // One blank line, below the first row only, is a slip.
        if blank_lines == 0 && draft.rows() == 2 && !starts_next_city(&draft, last_row) {
            spacing = Some(0);
        }
        if *spacing.get_or_insert(blank_lines) != blank_lines {
            return Err(TextFault::UnclearRows {}.at(row.line));
        }
        draft.add_row(row)?;
        last_row = row;
    }
    draft.finish()
}

/// Refuses a row that a blank line parts from the city, if it may still belong to it.
fn refuse_lost_row(draft: &Draft, row: Row, spacing: Option<usize>, pieces: &mut Pieces) -> Result<(), InputError> {
    let below = pieces.peek_at(1);
    let stands_alone = below.row().is_none() || below.gap.blank_lines > 0;
    let is_answer = row.lone_number().is_some_and(|number| !number.starts_with_zero() || number.width() == 1);
    let is_packed_alike = row.lone_number().is_some_and(|number| number.width() > 1) && draft.fits(row);
    let is_lone_row = stands_alone && !is_answer && !starts_next_city(draft, row);
    let is_titled = pieces.peek().gap.last_words.is_some();
    let may_belong = is_packed_alike && is_answer || is_lone_row && (spacing.is_none() || draft.fits(row));
    if may_belong && !is_titled { Err(TextFault::UnclearRows {}.at(row.line)) } else { Ok(()) }
}

/// Refuses words beside the first or last row that may be a row themselves, such as `oops 0` or `02x0`.
fn refuse_likeness(words: Option<Words>, neighbour: Row, columns: usize) -> Result<(), InputError> {
    let is_alike = |words: &Words| !neighbour.bracketed || words.text.contains(['[', '{', '(']);
    let Some(words) = words.filter(is_alike) else { return Ok(()) };
    let fields = words.fields();
    let digits = |field: &str| field.bytes().filter(|byte| matches!(byte, b'0'..=b'2')).count();
    let is_cell = |field: &String| field.len() == 1 && digits(field) == 1;
    let cells = fields.iter().filter(|field| is_cell(field)).count();
    let longest_streak = fields.split(|field| !is_cell(field)).map(<[String]>::len).max().unwrap_or(0);
    let is_one_sign_repeated = fields.iter().all(|field| field.chars().count() == 1 && *field == fields[0]);
    let like_spaced = fields.len() == columns && (cells * 2 >= columns || is_one_sign_repeated)
        || longest_streak >= (columns - 1).max(2);
    let is_packed = |field: &String| {
        let is_as_wide = field.chars().count().abs_diff(columns) <= 1 && digits(field) * 2 >= columns;
        let lacks_one_cell = digits(field) >= (columns - 1).max(1);
        (is_as_wide || lacks_one_cell) && (fields.len() == 1 || digits(field) > 1)
    };
    if like_spaced || is_drawn(&fields, columns) || neighbour.len == 1 && fields.iter().any(is_packed) {
        Err(words.between_rows())
    } else {
        Ok(())
    }
}

/// Whether these are a row in other signs, such as `S . X` or `S..#`, and not a title or the letters of the columns.
fn is_drawn(fields: &[String], columns: usize) -> bool {
    let signs: Vec<char> = fields.iter().flat_map(|field| field.chars()).filter(|&c| c != '\u{fe0f}').collect();
    let marks = signs.iter().filter(|sign| !sign.is_alphanumeric()).count();
    let is_spaced = signs.len() == fields.len();
    let is_lettering = marks == 0 && signs.is_sorted_by(|left, right| left < right);
    let is_capitals = signs.first() == Some(&'S') && !signs.iter().any(char::is_ascii_lowercase);
    let is_sizes = matches!(signs[..], ['1'..='9', 'x' | 'X' | '×', '1'..='9']);
    let lone_marks = fields.iter().filter(|field| !field.contains(char::is_alphanumeric)).count();
    signs == ['S']
        || fields.len() == columns && lone_marks * 2 > columns
        || signs.len() == columns && (is_spaced && !is_lettering && !is_sizes || is_capitals)
        || signs.len().abs_diff(columns) <= 1 && marks > 1 && marks * 2 >= signs.len()
}
