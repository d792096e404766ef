//! Running totals.

use std::ops::AddAssign;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};
use tsify::Tsify;

/// Something that a run counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Counter {
    /// Rungs placed.
    Placements,
    /// Combinations chosen.
    Combinations,
    /// Ladders checked.
    Checks,
    /// Calls made, with those that the memo answers.
    Calls,
    /// Calls that the memo answers.
    Hits,
    /// Routes found.
    Routes,
    /// A table's cells filled.
    Filled,
}

/// A run's counts so far. In JavaScript each is a decimal string, since they outgrow numbers and JSON has no bigint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Tsify)]
pub struct Totals(#[tsify(type = "Partial<Record<Counter, string>>")] Vec<(Counter, BigUint)>);

impl Totals {
    pub(crate) fn of<N: Into<BigUint>>(counts: impl IntoIterator<Item = (Counter, N)>) -> Self {
        Self(counts.into_iter().map(|(counter, count)| (counter, count.into())).collect())
    }

    /// The count, if this algorithm keeps it.
    pub fn get(&self, counter: Counter) -> Option<&BigUint> {
        self.0.iter().find(|(kept, _)| *kept == counter).map(|(_, count)| count)
    }
}

impl Serialize for Totals {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(counter, count)| (counter, count.to_string())))
    }
}

pub(crate) fn decimal<S: Serializer>(number: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

/// The size of a stretch of a run: its steps, and how many of them are of two kinds that the search chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub steps: BigUint,
    pub counts: [BigUint; 2],
}

impl Tally {
    pub fn new(steps: u32, counts: [u32; 2]) -> Self {
        Self { steps: steps.into(), counts: counts.map(BigUint::from) }
    }

    pub fn add_step(&mut self, count: Option<usize>) {
        self.steps += 1u32;
        if let Some(count) = count {
            self.counts[count] += 1u32;
        }
    }
}

impl AddAssign<&Tally> for Tally {
    fn add_assign(&mut self, other: &Tally) {
        self.steps += &other.steps;
        for (count, more) in self.counts.iter_mut().zip(&other.counts) {
            *count += more;
        }
    }
}
