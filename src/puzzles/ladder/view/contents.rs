//! What is on a ladder at a step. It need not keep the rules, and is drawn as it is given.

use crate::engine::spot::Spot;
use crate::ladder::Ladder;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Contents {
    /// The rungs besides the given ones. They may touch, or lie off the ladder.
    pub added: Vec<Spot>,
    /// The given rungs that are gone.
    pub removed: Vec<Spot>,
    /// The added rungs are the run's answer, and no longer on trial.
    pub repaired: bool,
    /// By token. The tokens past the last route stay at the top.
    pub routes: Vec<Route>,
    /// An arrow joins each token to the line on which it ends.
    pub arcs: bool,
    pub marks: Vec<(Spot, Mark)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    /// The line on which the token leaves each row.
    pub lines: Vec<usize>,
    pub emphasis: Emphasis,
    /// The rows that it has passed before this step, and after it. One more than there are is its place at the foot.
    pub passed: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    /// The run has not walked it.
    Dim,
    Plain,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The step is about this slot.
    Current,
    /// The same, and the step has put a rung there.
    Placed,
    /// The same, and the step has taken a rung away.
    Lifted,
    /// It can take no rung.
    Refused,
    /// Something is wrong here, or is in the way.
    Fault,
    /// A rung that the run should have tried.
    Missed,
    /// A rung that the program sees, though nobody put it there.
    Imagined,
    Free,
    /// The two wires that pass the slot.
    Wires([usize; 2], Tone),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Quiet,
    Current,
    Tried,
    Wrong,
}

impl Route {
    /// Each token's whole route, if it leaves a row on the line that `cross` gives for the row and the line before.
    pub fn all(ladder: &Ladder, cross: &dyn Fn(usize, usize) -> usize) -> Vec<Self> {
        let route = |mut line: usize| {
            let walk = |row| {
                line = cross(row, line);
                line
            };
            let lines = (1..=ladder.rows()).map(walk).collect();
            Self { lines, emphasis: Emphasis::Plain, passed: [ladder.rows() + 1; 2] }
        };
        (1..=ladder.lines()).map(route).collect()
    }
}

impl Contents {
    /// These rungs, with the routes that the rules give. Rungs that break the rules give none.
    pub fn of_rungs(given: &Ladder, added: Vec<Spot>, removed: Vec<Spot>) -> Self {
        let mut ladder = given.clone();
        removed.iter().filter(|&&rung| given.contains(rung)).for_each(|&rung| ladder.remove(rung));
        let legal = added.iter().all(|&rung| ladder.add(rung).is_ok());
        let routes = if legal { Route::all(&ladder, &|row, line| ladder.cross(row, line)) } else { Vec::new() };
        Self { added, removed, routes, ..Self::default() }
    }

    /// Makes the routes of these tokens strong, and the others dim.
    pub fn pick_out(&mut self, tokens: &[usize]) {
        for (route, token) in self.routes.iter_mut().zip(1..) {
            route.emphasis = if tokens.contains(&token) { Emphasis::Strong } else { Emphasis::Dim };
        }
    }

    pub(super) fn has_rung(&self, given: &Ladder, slot: Spot) -> bool {
        self.added.contains(&slot) || (given.has_rung(slot) && !self.removed.contains(&slot))
    }
}
