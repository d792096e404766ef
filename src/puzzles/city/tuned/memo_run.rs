//! The run of `memo`, reduced to what its trace needs: when each stored call began and ended.

use super::tables::add;
use crate::city::{Cell, City, Direction};

/// What a memo tells its answers apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    CellAndDirection,
    /// A known mistake.
    Cell,
}

impl Key {
    #[expect(clippy::inline_always, reason = "a build for size would call it for every cell")]
    #[inline(always)]
    pub fn of(self, index: usize, direction: Direction) -> usize {
        2 * index + usize::from(self == Self::CellAndDirection && direction == Direction::Right)
    }
}

/// The one call that works out a value.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    pub called_at: u32,
    /// 0 if the call is never made.
    pub returned_at: u32,
    pub hits: u32,
    pub value: u32,
}

/// The answer, and the entries by key.
pub(crate) fn run(city: &City, key: Key) -> (u32, Vec<Entry>) {
    let (cells, columns) = (city.cells(), city.columns());
    let mut run = Search { cells, columns, key, entries: vec![Entry::default(); 2 * cells.len()], step: 0, hits: 0 };
    (run.routes(cells.len() - 1, columns - 1, Direction::Down), run.entries)
}

struct Search<'a> {
    cells: &'a [Cell],
    columns: usize,
    key: Key,
    entries: Vec<Entry>,
    step: u32,
    hits: u32,
}

impl Search<'_> {
    fn routes(&mut self, index: usize, column: usize, direction: Direction) -> u32 {
        let cell = self.cells[index];
        if index == 0 || cell == Cell::Blocked {
            self.step += 2;
            return u32::from(index == 0);
        }
        let (key, called_at, hits_before) = (self.key.of(index, direction), self.step, self.hits);
        self.step += 1;
        if self.entries[key].returned_at != 0 {
            self.hits += 1;
            return self.entries[key].value;
        }
        let mut value = 0;
        if index >= self.columns && (cell == Cell::Free || direction == Direction::Down) {
            value = self.routes(index - self.columns, column, Direction::Down);
        }
        if column > 0 && (cell == Cell::Free || direction == Direction::Right) {
            value = add(value, self.routes(index - 1, column - 1, Direction::Right));
        }
        self.entries[key] = Entry { called_at, returned_at: self.step, hits: self.hits - hits_before, value };
        self.step += 1;
        value
    }
}
