//! A city whose rows are being read. It grows with the cells that are found, never with the sizes that are promised.

use crate::city::{Cell, City};
use crate::engine::error::{Fault, InputError, TextFault};
use crate::engine::text::{Number, Row};

#[derive(Default)]
pub(super) struct Draft {
    pub promised_rows: Option<usize>,
    columns: Option<usize>,
    cells: Vec<Cell>,
    /// What every row has in common with the first: whether it is packed, and its margin.
    style: Option<(bool, usize)>,
    first_line: usize,
    last_line: usize,
    pub sizes_line: usize,
}

/// Whether every digit is a cell.
pub(super) fn is_cells(number: Number) -> bool {
    number.digits().all(|digit| digit.and_then(Cell::from_digit).is_some())
}

/// Whether a line is `m n`, perhaps with every cell after it, rather than a row whose start is not free.
pub(super) fn starts_with_sizes(row: Row) -> bool {
    let mut numbers = row.numbers();
    let (Some(rows), Some(columns), false) = (numbers.next(), numbers.next(), row.bracketed) else { return false };
    match (rows.value(), columns.value()) {
        (Ok(0), _) => false,
        (Ok(rows @ 1..=2), Ok(columns @ 0..=2)) => columns > 0 && [0, rows * columns].contains(&(row.len - 2)),
        _ => true,
    }
}

/// The number of a row such as `0200`, whose digits are its cells.
fn packed(row: Row<'_>) -> Option<Number<'_>> {
    row.first().filter(|number| row.len == 1 && number.width() > 1)
}

pub(super) fn width(row: Row) -> usize {
    packed(row).map_or(row.len, Number::width)
}

impl Draft {
    pub fn promise(&mut self, rows: Option<Number>, columns: Option<Number>) -> Result<(), InputError> {
        for side in [rows, columns].into_iter().flatten() {
            self.sizes_line = side.line;
            if !(1..=City::MAX_SIDE).contains(&side.value()?) {
                let [rows, columns] = [rows, columns].map(|side| side.map_or_else(|| "?".into(), Number::quoted));
                return Err(too_large(rows, columns, side.line));
            }
        }
        self.promised_rows = rows.map(Number::value).transpose()?;
        self.columns = columns.map(Number::value).transpose()?;
        Ok(())
    }

    pub fn columns(&self) -> usize {
        self.columns.unwrap_or(1)
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns()
    }

    /// The fault of ending here, if more rows were promised.
    pub fn missing(&self) -> Option<TextFault> {
        let promised = self.promised_rows.filter(|&promised| promised > self.rows())?;
        Some(TextFault::MissingRows { promised, found: self.rows() })
    }

    /// Whether `row` could be one more row of this city.
    pub fn fits(&self, row: Row) -> bool {
        let is_alike = self.style.is_none_or(|(is_packed, _)| is_packed == packed(row).is_some());
        width(row) == self.columns() && is_alike && row.numbers().all(is_cells)
    }

    pub fn extra_row(&self, line: usize) -> InputError {
        TextFault::ExtraRow { rows: self.rows() }.at(line)
    }

    /// Whether `row` has as many numbers as the whole city has cells.
    pub fn is_whole(&self, row: Row) -> bool {
        let promised = self.promised_rows.zip(self.columns);
        self.cells.is_empty() && promised.is_some_and(|(rows, columns)| rows > 1 && rows * columns == row.len)
    }

    pub fn add_row(&mut self, row: Row) -> Result<(), InputError> {
        if self.promised_rows == Some(self.rows()) {
            return Err(self.extra_row(row.line));
        }
        row.check_separators()?;
        self.first_line = if self.style.is_some() { self.first_line } else { row.line };
        let (is_packed, margin) = *self.style.get_or_insert((packed(row).is_some(), row.margin));
        let lacks_start = self.cells.is_empty() && margin > 0 && !row.first().is_some_and(Number::starts_with_zero);
        if row.margin != margin || lacks_start {
            return Err(TextFault::EmptyCell {}.at(if row.margin < margin { self.first_line } else { row.line }));
        }
        let found = if is_packed { width(row) } else { row.len };
        let expected = *self.columns.get_or_insert(found.max(1));
        if expected > City::MAX_SIDE || self.rows() == City::MAX_SIDE {
            return Err(too_large((self.rows() + 1).to_string(), expected.to_string(), row.line));
        }
        let wrong_length = |line| TextFault::RowLength { expected, found }.at(line);
        if let Some(number) = packed(row).filter(|_| is_packed) {
            number.value()?;
            number.digits().take(expected).try_for_each(|digit| self.add_cell(digit, number))?;
        } else if found != expected || !self.add_quickly(row) {
            for (column, number) in row.numbers().enumerate() {
                if column == expected {
                    return Err(wrong_length(number.line));
                }
                self.add_number(number)?;
            }
        }
        if found == expected { Ok(()) } else { Err(wrong_length(row.last_line)) }
    }

    /// Adds a row of single digits at once, unless it holds the start, or a cell that could be blamed on a later line.
    fn add_quickly(&mut self, row: Row) -> bool {
        let before = self.cells.len();
        self.cells.resize(before + row.len, Cell::Free);
        let (cells, values) = (&mut self.cells[before..], [Cell::Free, Cell::Blocked, Cell::NoTurn]);
        let is_added = before > 0 && row.digits.is_some_and(|digits| digits.fill(cells, &values));
        let is_added = is_added && (row.line == row.last_line || cells.last() == Some(&Cell::Free));
        self.cells.truncate(if is_added { usize::MAX } else { before });
        self.last_line = row.line;
        is_added
    }

    /// Adds every cell of the city from one line: one number a cell, or one a packed row.
    pub fn add_all<'a>(&mut self, numbers: impl Iterator<Item = Number<'a>>, row: Row) -> Result<(), InputError> {
        let (rows, columns) = (self.promised_rows.unwrap_or(1), self.columns());
        for number in numbers {
            if self.rows() == rows {
                return Err(self.extra_row(row.line));
            }
            if number.width() == columns && self.cells.len().is_multiple_of(columns) {
                number.digits().try_for_each(|digit| self.add_cell(digit, number))?;
            } else {
                self.add_number(number)?;
            }
        }
        let found = self.cells.len() % columns;
        if found == 0 { Ok(()) } else { Err(TextFault::RowLength { expected: columns, found }.at(row.line)) }
    }

    fn add_number(&mut self, number: Number) -> Result<(), InputError> {
        let mut digits = number.digits();
        let digit = digits.next().flatten().filter(|_| digits.next().is_none());
        self.add_cell(digit, number)
    }

    fn add_cell(&mut self, digit: Option<u8>, number: Number) -> Result<(), InputError> {
        let bad_cell = || TextFault::BadCell { found: number.quoted() }.at(number.line);
        let cell = digit.and_then(Cell::from_digit).ok_or_else(bad_cell)?;
        if self.cells.is_empty() && cell != Cell::Free {
            return Err(InputError::from(Fault::StartNotFree {}).at_line(number.line));
        }
        self.cells.push(cell);
        self.last_line = number.line;
        Ok(())
    }

    /// Checks the goal as soon as the last row is known, so that a later fault does not hide it.
    pub fn finish(&self) -> Result<City, InputError> {
        City::from_cells(self.columns(), self.cells.clone()).map_err(|error| error.at_line(self.last_line))
    }
}

fn too_large(rows: String, columns: String, line: usize) -> InputError {
    InputError::from(Fault::CitySize { rows, columns, most: City::MAX_SIDE }).at_line(line)
}
