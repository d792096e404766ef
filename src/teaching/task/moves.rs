//! Tasks that are done a move at a time: which moves stand, how near they come, and a hint.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Reason, Task, Tasked};
use crate::engine::error::InputError;
use crate::engine::spot::Spot;
use crate::engine::trace::decimal;

/// A `repair` or `routes` task, with moves that do it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Goal {
    pub task: Task,
    pub model: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Refusal {
    /// The puzzle has such a thing there already.
    Given,
    /// The rules allow none there.
    Forbidden,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Played {
    pub moves: Vec<Spot>,
    /// Why the last click did nothing.
    pub refusal: Option<Refusal>,
}

/// Each of the `clicks` plays a spot, or takes it back.
pub(crate) fn play<P: Tasked>(puzzle: &P, clicks: &[Spot]) -> Played {
    let mut played = Played::default();
    for &spot in clicks {
        if played.moves.contains(&spot) {
            played.refusal = None;
            played.moves.retain(|&other| other != spot);
        } else {
            played.refusal = puzzle.refusal(&played.moves, spot);
            played.moves.extend(played.refusal.is_none().then_some(spot));
        }
    }
    played
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Standing {
    #[serde(serialize_with = "decimal")]
    #[tsify(type = "string")]
    pub tally: BigUint,
    pub headway: Headway,
    /// A spot to play, or to take back if it has been played. Later hints never reverse it.
    pub hint: Option<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Headway {
    Open,
    /// No further move can reach the goal.
    Overshot,
    /// It works, but takes more moves than it may.
    Wasteful,
    Solved,
}

impl Goal {
    /// How moves that the rules allow stand. A hint may take a long search.
    pub fn standing<P: Tasked>(&self, puzzle: &P, moves: &[Spot]) -> Result<Standing, InputError> {
        let headway = match (puzzle.shortfall(&self.task, moves, &self.model), &self.task) {
            (None, _) => Headway::Solved,
            (Some(Reason::Wasteful { .. }), _) => Headway::Wasteful,
            (Some(Reason::Misses { .. }), _) if moves.len() >= self.model.len() => Headway::Overshot,
            (Some(Reason::Routes { found }), &Task::Routes { target }) if found < target => Headway::Overshot,
            _ => Headway::Open,
        };
        let hint = if headway == Headway::Solved { None } else { puzzle.hint(moves, &self.model)? };
        Ok(Standing { tally: puzzle.tally(moves), headway, hint })
    }
}
