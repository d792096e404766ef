//! Why a ladder's answer is what it is, and what it costs to find.

use serde::Serialize;
use tsify::Tsify;

use super::cycles::{cycles_of, stuck_token};
use super::registration::Settings;
use super::{Algorithm, Budget, Check, Event, Ladder};
use crate::board::{Challenge, Growth, Size};
use crate::error::InputError;
use crate::spot::Spot;
use crate::trace::Counter;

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

    /// The tokens walked by all the checks of a run.
    pub(crate) fn tokens_walked(&self, Settings { algorithm, budget, check }: Settings) -> Result<u64, InputError> {
        let trace = self.trace(algorithm, budget, check)?;
        if check == Check::Full || algorithm == Algorithm::Cycles {
            let checks =
                trace.step(&trace.last()).and_then(|done| u64::try_from(done.totals.get(Counter::Checks)?).ok());
            if let Some(walked) = checks.and_then(|checks| checks.checked_mul(self.lines() as u64)) {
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
pub(super) fn growth(settings: Settings) -> Result<Vec<Growth>, InputError> {
    let settings = Settings { budget: Budget::default(), ..settings };
    let point = |rows: usize| {
        // Five swaps need five rungs, so every search runs to its end.
        let swaps = (1..Ladder::CONTEST_LINES).step_by(2).map(|gap| Spot::new(1, gap));
        let ladder = Ladder::new(Ladder::CONTEST_LINES, rows)?.with_those_that_fit(swaps);
        let followed = if settings.algorithm == Algorithm::Cycles { ladder.lines() as u64 } else { 0 };
        let steps = ladder.trace(settings.algorithm, settings.budget, settings.check)?.length().clone();
        let work = steps + (ladder.tokens_walked(settings)? + followed) * rows as u64;
        Ok(Growth { size: Size { rows, columns: ladder.lines() }, work: work.to_string() })
    };
    [2, 3, 4, 6, 8, 11, 15, 20, 25, Ladder::CONTEST_ROWS].into_iter().map(point).collect()
}

/// Repair the ladder by hand, in the fewest rungs.
pub(super) fn challenge(ladder: &Ladder, moves: &[Spot]) -> Result<Challenge, InputError> {
    let mut played = ladder.clone();
    let moves: Vec<Spot> = moves.iter().copied().filter(|&rung| played.add(rung).is_ok()).collect();
    let fewest =
        usize::try_from(ladder.solve(Algorithm::Cycles, Budget::Unlimited)?.answer).ok().filter(|&rungs| rungs > 0);
    let rest = match fewest.and_then(|fewest| fewest.checked_sub(moves.len())) {
        Some(left) => Some(played.solve(Algorithm::Cycles, Budget::Rungs(left))?).filter(|rest| rest.answer >= 0),
        None => None,
    };
    Ok(Challenge {
        target: fewest.map(|rungs| rungs.to_string()),
        current: moves.len().to_string(),
        solved: rest.as_ref().is_some_and(|rest| rest.answer == 0),
        hint: rest.map_or(moves.last().copied(), |rest| rest.added.first().copied()),
        moves,
    })
}
