//! Which call of `dfs` or `recursion` is the first to make each other call. Any later one repeats its work.

use crate::city::{Cell, City, Direction};

const NEVER: u32 = u32::MAX;

/// By the key of a call, the key of its first caller. A key is twice the cell's index, plus the direction.
pub(crate) fn find(city: &City, forward: bool) -> Vec<u32> {
    let (cells, columns) = (city.cells(), city.columns());
    let mut search = Search { cells, columns, forward, callers: vec![NEVER; 2 * cells.len()] };
    let (index, column) = if forward { (0, 0) } else { (cells.len() - 1, columns - 1) };
    search.call(index, column, Direction::Down, 0);
    search.callers
}

struct Search<'a> {
    cells: &'a [Cell],
    columns: usize,
    forward: bool,
    callers: Vec<u32>,
}

impl Search<'_> {
    fn call(&mut self, index: usize, column: usize, direction: Direction, caller: usize) {
        let (key, cell) = (2 * index + direction as usize, self.cells[index]);
        if self.callers[key] != NEVER {
            return;
        }
        self.callers[key] = caller as u32;
        // `dfs` never calls a blocked cell. That it is noted here does no harm, since it is never asked about.
        if cell == Cell::Blocked {
            return;
        }
        if cell == Cell::Free || direction == Direction::Down {
            let next = if self.forward { index + self.columns } else { index.wrapping_sub(self.columns) };
            if next < self.cells.len() {
                self.call(next, column, Direction::Down, key);
            }
        }
        if cell == Cell::Free || direction == Direction::Right {
            let next = if self.forward { column + 1 } else { column.wrapping_sub(1) };
            if next < self.columns {
                self.call(index - column + next, next, Direction::Right, key);
            }
        }
    }
}
