//! Solving and tracing a city with any of its algorithms.

use super::table_trace::TableTrace;
use super::tuned::memo_run::Key;
use super::{Algorithm, City, Event, dfs, memo_tree, recursion, rolling, search_tree, table_outgoing, work};
use crate::engine::error::{Fault, InputError};
use crate::engine::trace::{MOST_STEPS_TO_RUN, Trace};

impl City {
    /// The number of routes, modulo [`MODULUS`](super::MODULUS).
    ///
    /// ```
    /// use stepladder::city::{Algorithm, City};
    ///
    /// let city = City::parse("2 3\n0 0 0\n0 2 0\n")?;
    /// assert_eq!(city.solve(Algorithm::Table)?, 2);
    /// # Ok::<(), stepladder::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If a slow algorithm could not finish.
    pub fn solve(&self, algorithm: Algorithm) -> Result<u32, InputError> {
        if matches!(algorithm, Algorithm::Dfs | Algorithm::Recursion) {
            let steps = work::search_steps(self, algorithm == Algorithm::Dfs);
            if steps > MOST_STEPS_TO_RUN.into() {
                let (algorithm, steps) = (algorithm.name().to_owned(), steps.to_string());
                return Err(Fault::RunTooLong { algorithm, steps, instead: "table".into() }.into());
            }
        }
        Ok(match algorithm {
            Algorithm::Table => rolling::count(self),
            Algorithm::TableOutgoing => table_outgoing::fill(self)[self.index_of(self.goal())][0],
            Algorithm::Recursion => recursion::count(self, |_| {}),
            Algorithm::Memo => recursion::count_with_memo(self, |_| {}),
            Algorithm::Dfs => dfs::count(self, &mut None),
        })
    }

    /// The steps of an algorithm on this city.
    ///
    /// # Errors
    /// If a search is asked for on a city larger than 500 × 500.
    pub fn trace(&self, algorithm: Algorithm) -> Result<Trace<Event>, InputError> {
        Ok(match algorithm {
            Algorithm::Table => Trace::new(TableTrace::new(self, false)),
            Algorithm::TableOutgoing => Trace::new(TableTrace::new(self, true)),
            _ if self.rows().max(self.columns()) > Self::CONTEST_SIDE => {
                return Err(Fault::CityTooLargeToTrace {
                    algorithm: algorithm.name().into(),
                    most: Self::CONTEST_SIDE,
                }
                .into());
            }
            Algorithm::Memo => memo_tree::trace(self, Key::CellAndDirection),
            Algorithm::Recursion | Algorithm::Dfs => search_tree::trace(self, algorithm == Algorithm::Dfs),
        })
    }
}
