//! The tasks that a teacher can choose from on a view.

use serde::Serialize;
use tsify::Tsify;

use super::{Lot, Quantity, Stage, Task, Tasked, Unfit};
use crate::teaching::quiz::questions_after;

/// How far ahead a step with a question is looked for.
const REACH: usize = 200;
const QUANTITIES: [Quantity; 9] = [
    Quantity::Bound,
    Quantity::Steps,
    Quantity::Placements,
    Quantity::Combinations,
    Quantity::Checks,
    Quantity::Calls,
    Quantity::Hits,
    Quantity::Routes,
    Quantity::Filled,
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Offer {
    /// They suit the kind of puzzle, its algorithm and the step. One may still be impossible on this very puzzle.
    pub tasks: Vec<Task>,
    /// How many steps on there is first something to predict.
    #[tsify(optional)]
    pub predict_in: Option<usize>,
}

impl<P: Tasked> Stage<P> {
    pub fn offer(&self) -> Offer {
        let counts = |of| Task::Answer { of: Some(of) };
        let run = self.admits(&counts(Quantity::Steps)).and_then(|()| self.run()).ok();
        let questions = |ahead: usize| {
            let after = |run| questions_after(&self.puzzle, self.settings, run, &(&self.step + ahead));
            run.as_deref().map(after).unwrap_or_default()
        };
        let predictions = questions(0).into_iter().map(|q| Task::Predict { ask: q.ask, token: q.token, only: None });
        let quantities =
            QUANTITIES.into_iter().filter(|&of| run.is_some() && self.quantity(of) != Err(Unfit::NoSuchCount));
        let routes = self.admits(&Task::Routes { target: 1 }).ok().and_then(|()| {
            let way = [2, 3].map(|share| self.puzzle.hardness().div_ceil(share));
            [&way[..], &way[..1]].into_iter().find_map(|way| self.puzzle.target_by_lot(way, &mut Lot::new(0)))
        });
        let breakable = P::MISTAKES.iter().filter(|mistake| !P::is_only_slow(mistake.flaw));
        let tasks = predictions
            .chain([Task::Answer { of: None }])
            .chain(quantities.map(counts))
            .chain([Task::Table, Task::Repair, Task::Routes { target: routes.unwrap_or(1).into() }])
            .chain(breakable.map(|mistake| Task::Break { mistake: mistake.id.into() }))
            .chain([Task::Program])
            .chain(P::FUNCTIONS.iter().map(|&name| Task::Function { name: name.into() }));
        Offer {
            tasks: tasks.filter(|task| P::room_for(task).is_some()).collect(),
            predict_in: (0..REACH).find(|&ahead| !questions(ahead).is_empty()),
        }
    }
}
