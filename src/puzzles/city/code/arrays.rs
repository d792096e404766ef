//! The arrays of the city's listings.

use super::{At, recursion};
use crate::city::mistakes::{Flaw, TableFlaw};
use crate::city::{Algorithm, Cell, City};
use crate::engine::code::{ArrayEntry, ArrayView, Holds, window};
use crate::engine::spot::Spot;

const SIDE_SHOWN: usize = 8;
/// What a memo's listing starts it with.
const UNKNOWN: i64 = -1;

/// `map` is the listing's name for the city.
pub(super) fn arrays(at: &At, map: &str, around: Spot) -> Vec<ArrayView> {
    let rows = window(at.city.rows(), around.row, SIDE_SHOWN);
    let columns = window(at.city.columns(), around.column, SIDE_SHOWN);
    // `written` gives what the program has stored in a cell, and `first` what the cell held before that.
    let view = |name: &str, holds, written: &dyn Fn(Spot) -> Option<u32>, first: &dyn Fn(Spot) -> i64| {
        let entry = |spot| {
            let value = written(spot).map_or_else(|| first(spot), i64::from);
            ArrayEntry { value: value.to_string(), spot: Some(spot), written: written(spot).is_some() }
        };
        let row = |row| columns.clone().map(|column| entry(Spot::new(row, column))).collect();
        ArrayView {
            name: name.into(),
            holds: Some(holds),
            first_row: Some(rows.start),
            first_column: columns.start,
            partial: rows.len() * columns.len() < at.city.cells().len(),
            rows: rows.clone().map(row).collect(),
        }
    };

    let (tables, first): (&[_], _) = match at.algorithm {
        _ if at.flaw == Some(Flaw::MemoWithoutDirection) => (&[("memo", Holds::Routes)], UNKNOWN),
        Algorithm::Memo => (&[("memo[DOWN]", Holds::RoutesDown), ("memo[RIGHT]", Holds::RoutesRight)], UNKNOWN),
        Algorithm::Table | Algorithm::TableOutgoing => {
            (&[("down", Holds::RoutesDown), ("right", Holds::RoutesRight)], 0)
        }
        Algorithm::Recursion | Algorithm::Dfs => (&[], 0),
    };
    let counts = recursion::stored(at, Spot::new(rows.start, columns.start));
    let tables =
        tables.iter().zip(0..).map(|(&(name, holds), way)| view(name, holds, &|spot| counts(spot)[way], &|_| first));

    let marks_start = at.flaw == Some(Flaw::Table(TableFlaw::CountsStartTwice));
    let changed = |spot| (marks_start && spot == City::START).then_some(Cell::NoTurn as u32);
    tables.chain([view(map, Holds::Cells, &changed, &|spot| at.city.at(spot) as i64)]).collect()
}
