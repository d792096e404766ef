//! A city as a test, and the ways to make it smaller.

use std::ops::Range;
use std::rc::Rc;

use super::drawn;
use crate::city::puzzle::remainder;
use crate::city::{Cell, City, mistakes, rolling};
use crate::engine::run::Mistaken;
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::programs::judge::{Case, Effort, Judged, Outcome, Symptom, stretches};

/// Enough for counts far past the modulus.
const MOST_QUICK_CELLS: usize = 2500;

enum Reduction {
    /// Frees every cell of one kind.
    ClearAll(Cell),
    /// Rows, then columns.
    Drop(Range<usize>, Range<usize>),
    /// Frees a stretch of the cells that are not free, in row-major order.
    Clear(Range<usize>),
    /// An empty map of another shape. Where only the number of routes matters, this may need fewer cells.
    Empty(usize, usize),
}

fn marked_cells(city: &City) -> usize {
    city.cells().iter().filter(|&&cell| cell != Cell::Free).count()
}

fn all_reductions(city: &City) -> Vec<Reduction> {
    let (rows, columns, marked) = (city.rows(), city.columns(), marked_cells(city));
    let mut all = vec![Reduction::ClearAll(Cell::Blocked), Reduction::ClearAll(Cell::NoTurn)];
    let (across, down) = (stretches(rows), stretches(columns));
    for nth in 0..across.len().max(down.len()) {
        let [some_rows, some_columns] = [&across, &down].map(|cuts| cuts.get(nth).cloned().unwrap_or_default());
        all.push(Reduction::Drop(some_rows.clone(), some_columns.clone()));
        all.push(Reduction::Drop(some_rows, 0..0));
        all.push(Reduction::Drop(0..0, some_columns));
    }
    all.extend(stretches(marked).into_iter().map(Reduction::Clear));
    // Nearest to a square first, since a square has the most routes for its cells.
    let cells = rows * columns - usize::from(marked == 0);
    all.extend((1..=cells.isqrt()).rev().take(8).map(|side| Reduction::Empty(side, cells / side)));
    all
}

impl Case for City {
    fn text(&self) -> String {
        self.to_text()
    }

    fn expected(&self) -> i64 {
        rolling::count(self).into()
    }

    /// Cells, then those that are not free.
    fn size(&self) -> u64 {
        (self.cells().len() as u64) << 32 | marked_cells(self) as u64
    }

    /// A recursion that keeps its memo in a hash map is far slower than a table, most of all than Java's.
    fn effort(&self, language: Language) -> Effort {
        let cells = self.cells().len() as f64;
        Effort { ours: cells, sound: cells * if language == Language::Java { 20.0 } else { 4.0 } }
    }

    fn reductions(&self) -> usize {
        all_reductions(self).len()
    }

    fn reduced(&self, nth: usize) -> Option<Rc<dyn Case>> {
        let (rows, columns) = (self.rows(), self.columns());
        let city = match all_reductions(self).get(nth)? {
            Reduction::ClearAll(kind) => {
                drawn(rows, columns, &mut |spot| if self.at(spot) == *kind { Cell::Free } else { self.at(spot) })
            }
            Reduction::Drop(some_rows, some_columns) => {
                let source = |cut: &Range<usize>, place| if place < cut.start { place } else { place + cut.len() };
                drawn(rows - some_rows.len(), columns - some_columns.len(), &mut |Spot { row, column }| {
                    self.at(Spot::new(source(some_rows, row), source(some_columns, column)))
                })
            }
            Reduction::Clear(cut) => {
                let mut marked = 0..usize::MAX;
                drawn(rows, columns, &mut |spot| match self.at(spot) {
                    cell if cell != Cell::Free && marked.next().is_some_and(|nth| !cut.contains(&nth)) => cell,
                    _ => Cell::Free,
                })
            }
            Reduction::Empty(rows, columns) => drawn(*rows, *columns, &mut |_| Cell::Free),
        };
        city.map(Self::into_case)
    }

    fn is_quick(&self) -> bool {
        self.cells().len() <= MOST_QUICK_CELLS
    }

    fn symptom(&self, failure: &Outcome) -> Option<Symptom> {
        match failure {
            _ if self.cells().len() == 1 => Some(Symptom::SingleCell),
            Outcome::Number(digits) if i64::from(remainder(digits)) == self.expected() => Some(Symptom::Unreduced),
            _ => None,
        }
    }

    fn answer_by(&self, mistake: &str) -> Option<i64> {
        self.mistake_answer(mistake)
    }

    fn steps_by(&self, mistake: &str) -> Option<u64> {
        mistakes::slow_steps(self, Self::flaw(mistake)?)
    }
}
