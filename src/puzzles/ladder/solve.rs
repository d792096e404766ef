//! Solving and tracing a ladder with any of its algorithms.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::backtracking_tree::BacktrackingTree;
use super::combinations_tree::CombinationsTree;
use super::cycles::{self, Bounds, Patience, Unsettled};
use super::pruned_sizes::PrunedSizes;
use super::pruned_tree::PrunedTree;
use super::registration::Settings;
use super::{Algorithm, Budget, Check, Event, Ladder, Prune, backtracking, combinations, work};
use crate::engine::error::{Fault, InputError};
use crate::engine::spot::Spot;
use crate::engine::trace::{SearchTrace, Trace};

/// The tables that count a search hold one entry for each depth and slot.
const MOST_COUNTS: usize = 400_000;

/// The fewest rungs that repair a ladder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(rename = "LadderSolution")]
#[non_exhaustive]
pub struct Solution {
    /// The number of rungs, or -1 if no repair is within the budget.
    pub answer: i32,
    /// The first such repair in row-major order. Empty for -1.
    pub added: Vec<Spot>,
}

impl Solution {
    pub(crate) fn repair(&self) -> Option<&[Spot]> {
        (self.answer >= 0).then_some(&self.added)
    }
}

impl From<Option<Vec<Spot>>> for Solution {
    fn from(repair: Option<Vec<Spot>>) -> Self {
        Self { answer: repair.as_ref().map_or(-1, |added| added.len() as i32), added: repair.unwrap_or_default() }
    }
}

impl From<Unsettled> for InputError {
    fn from(Unsettled(Bounds { at_least, at_most, added }): Unsettled) -> Self {
        Fault::SearchOutOfMemory { at_least, at_most, added }.into()
    }
}

impl Ladder {
    /// Finds the fewest rungs that send every token home. All algorithms give the same repair.
    ///
    /// ```
    /// use stepladder::ladder::{Algorithm, Budget, Ladder};
    ///
    /// let ladder = Ladder::parse("3 2 4\n1 1\n2 2\n")?;
    /// assert_eq!(ladder.solve(Algorithm::Cycles, Budget::default())?.answer, 2);
    /// # Ok::<(), stepladder::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If the search passes its memory limit, or a slow algorithm could not finish.
    pub fn solve(&self, algorithm: Algorithm, budget: Budget) -> Result<Solution, InputError> {
        match algorithm {
            Algorithm::Cycles => Ok(cycles::repair(self, budget.rungs(), Patience::Long, &mut |_| {})?.into()),
            _ => self.run(Settings::unpruned(algorithm, budget, Check::default()), |_| {}),
        }
    }

    /// The steps of an algorithm on this ladder.
    ///
    /// # Errors
    /// If the search would never end, or passes the memory limit.
    pub fn trace(&self, algorithm: Algorithm, budget: Budget, check: Check) -> Result<Trace<Event>, InputError> {
        self.trace_of(Settings::unpruned(algorithm, budget, check))
    }

    /// The steps of `backtracking` with pruning.
    ///
    /// # Errors
    /// As for [`Self::trace`].
    pub fn pruned_trace(&self, prune: Prune, budget: Budget, check: Check) -> Result<Trace<Event>, InputError> {
        self.trace_of(Settings { algorithm: Algorithm::Backtracking, budget, check, prune })
    }

    pub(crate) fn trace_of(&self, settings: Settings) -> Result<Trace<Event>, InputError> {
        self.trace_to(&self.solve(Algorithm::Cycles, settings.budget)?, settings)
    }

    /// For a caller that can cancel: it has no limit of time, and keeps to that of memory by forgetting.
    pub(crate) fn solve_reporting(
        &self,
        budget: Budget,
        report: &mut dyn FnMut(Bounds),
    ) -> Result<Solution, InputError> {
        Ok(cycles::repair(self, budget.rungs(), Patience::Endless, &mut |bounds| report(bounds.clone()))?.into())
    }

    /// The solution, if it comes within about a frame.
    pub(crate) fn solve_briefly(&self, budget: Budget) -> Option<Solution> {
        cycles::repair(self, budget.rungs(), Patience::Brief, &mut |_| {}).ok().map(Solution::from)
    }

    /// Really runs one of the slow algorithms, having first counted its work.
    pub(crate) fn run(&self, settings: Settings, watch: impl FnMut(&Event)) -> Result<Solution, InputError> {
        let Settings { algorithm, budget, check, prune } = settings;
        let trace = self.trace_of(settings)?;
        let backtracks = algorithm == Algorithm::Backtracking;
        if !work::can_finish(self, algorithm, &trace) {
            let algorithm = if backtracks { "backtracking" } else { "combinations" }.to_owned();
            return Err(
                Fault::RunTooLong { algorithm, steps: trace.length().to_string(), instead: "cycles".into() }.into()
            );
        }
        let repair = if backtracks {
            backtracking::search(self, budget.rungs(), check, prune, watch)
        } else {
            combinations::search(self, budget.rungs(), check, watch)
        };
        Ok(repair.into())
    }

    /// The trace, given the solution that tells it where to end.
    pub(crate) fn trace_to(&self, solution: &Solution, settings: Settings) -> Result<Trace<Event>, InputError> {
        let Settings { algorithm, budget, check, prune } = settings;
        let repair = solution.repair();
        let done = Event::Done { answer: solution.answer };
        let deepest = repair.map_or(budget.rungs(), <[Spot]>::len);
        let endless = repair.is_none() && budget == Budget::Unlimited;
        Ok(match algorithm {
            // With no budget, the solver settles in one pass that no repair exists, so there are no rounds to show.
            Algorithm::Cycles => Trace::new(cycles::record(self, if endless { 0 } else { deepest }, repair)),
            _ if endless => return Err(Fault::EndlessSearch {}.into()),
            _ if deepest.min(self.free_slots().count()) * self.slot_count() > MOST_COUNTS => {
                return Err(Fault::SearchTooDeepToTrace { depth: deepest }.into());
            }
            Algorithm::Backtracking => {
                let whole = BacktrackingTree::new(self, deepest, check);
                let stop = repair.map(|repair| whole.path_to(repair));
                if prune == Prune::None {
                    return Ok(Trace::new(SearchTrace::new(whole, stop.as_deref(), done)));
                }
                let sizes =
                    PrunedSizes::new(self, prune, deepest).ok_or(Fault::SearchTooDeepToTrace { depth: deepest })?;
                Trace::new(SearchTrace::new(PrunedTree { whole, sizes }, stop.as_deref(), done))
            }
            Algorithm::Combinations => {
                let tree = CombinationsTree::new(self, deepest, check);
                let stop = repair.map(|repair| tree.path_to(repair));
                Trace::new(SearchTrace::new(tree, stop.as_deref(), done))
            }
        })
    }
}
