//! Why a ladder's answer is what it is, and what it costs to find.

use serde::Serialize;
use tsify::Tsify;

use super::cycles::{cycles_of, stuck_token};
use super::registration::Settings;
use super::{Algorithm, Budget, Check, Event, Ladder};
use crate::engine::board::Size;
use crate::engine::error::InputError;
use crate::engine::spot::Spot;
use crate::engine::trace::Counter;
use crate::teaching::practice::GrowthPoint;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct LadderReason {
    pub cycles: Vec<Vec<usize>>,
    /// No repair has fewer rungs.
    pub bound: usize,
    /// A token that cannot get home whatever is added.
    pub stuck: Option<usize>,
}

impl Ladder {
    pub(crate) fn reason(&self) -> LadderReason {
        let cycles = cycles_of(self);
        LadderReason { bound: self.lines() - cycles.len(), cycles, stuck: stuck_token(self) }
    }

    /// The tokens that a run sends down the ladder: in its checks, and for `cycles` once each at the start.
    pub(crate) fn tokens_walked(&self, Settings { algorithm, budget, check }: Settings) -> Result<u64, InputError> {
        let trace = self.trace(algorithm, budget, check)?;
        if check == Check::Full || algorithm == Algorithm::Cycles {
            let checks =
                trace.step(&trace.last()).and_then(|done| u64::try_from(done.totals.get(Counter::Checks)?).ok());
            let rounds = checks.map(|checks| checks + u64::from(algorithm == Algorithm::Cycles));
            if let Some(walked) = rounds.and_then(|rounds| rounds.checked_mul(self.lines() as u64)) {
                return Ok(walked);
            }
        }
        // Where an early exit comes depends on each ladder, so only a real run can count it.
        let mut total = 0;
        self.run(algorithm, budget, check, |event| {
            if let Event::Check { walked, .. } = event {
                total += *walked as u64;
            }
        })?;
        Ok(total)
    }
}

/// Work is steps, plus one for each row that a token passes.
pub(super) fn work_by_size(settings: Settings) -> Result<Vec<GrowthPoint>, InputError> {
    let settings = Settings { budget: Budget::default(), ..settings };
    let point = |rows: usize| {
        // Five swaps need five rungs, so every search runs to its end.
        let swaps = (1..Ladder::CONTEST_LINES).step_by(2).map(|gap| Spot::new(1, gap));
        let ladder = Ladder::new(Ladder::CONTEST_LINES, rows)?.with_those_that_fit(swaps);
        let steps = ladder.trace(settings.algorithm, settings.budget, settings.check)?.length().clone();
        let work = steps + ladder.tokens_walked(settings)? * rows as u64;
        Ok(GrowthPoint { size: Size { rows, columns: ladder.lines() }, work })
    };
    [2, 3, 4, 6, 8, 11, 15, 20, 25, Ladder::CONTEST_ROWS].into_iter().map(point).collect()
}
