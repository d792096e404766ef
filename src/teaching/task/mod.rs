//! Tasks that a teacher sets on a view: what each asks, how an answer is marked, and each student's variant of it.
//! `docs/formats.md` specifies all three.

mod lot;
mod mark;
mod moves;
mod offer;
mod pose;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(super) mod tests;
mod types;
mod variant;

use num_bigint::BigUint;

use crate::engine::board::Size;
use crate::engine::error::InputError;
use crate::engine::run::{Mistaken, Run, RunChoice};
use crate::engine::spot::Spot;
use crate::teaching::practice::Practised;
pub(crate) use lot::Lot;
pub(crate) use mark::{Mark, Reason};
pub(crate) use moves::{Goal, Played, Refusal, Standing, play};
pub(crate) use offer::Offer;
pub(crate) use pose::{LONGEST_NUMBER, Posing, Unfit};
pub(crate) use table::{Derivation, Table, TableCell, Tabulated};
pub(crate) use types::{Attempt, Quantity, Task, TaskTerms};
pub(crate) use variant::is_within_double;

/// What tasks ask of a puzzle. A move adds one thing to it: a rung, or a wall.
pub(crate) trait Tasked: Practised + Mistaken {
    /// The largest puzzle that has variants. Up to this size, every puzzle is solved in a moment.
    const VARIED: Size;
    /// The stages in which its program can be written, in order.
    const FUNCTIONS: &[&str];

    /// The largest puzzle on which a task can be done by hand and marked at once. None if it is not for this puzzle.
    fn room_for(task: &Task) -> Option<Size>;
    fn answer_in(solution: &Self::Solution) -> i64;
    /// Whether a mistake's answers are all right.
    fn is_only_slow(flaw: Self::Flaw) -> bool;
    fn table(&self, settings: Self::Settings) -> Table;

    /// The lower bound on the answer that an algorithm shows.
    fn bound(&self) -> Option<usize> {
        None
    }

    /// Whether the work of a whole run can be counted with no screen to step it on.
    fn is_worked_by_hand(_settings: Self::Settings) -> bool {
        true
    }

    /// Whether it has the size of `given`, and all that stands on that.
    fn adds_to(&self, given: &Self) -> bool;
    /// Why a spot cannot be played after these moves, which stand.
    fn refusal(&self, moves: &[Spot], spot: Spot) -> Option<Refusal>;
    /// The puzzle after moves that the rules allow.
    fn after_moves(&self, moves: &[Spot]) -> Self;
    /// Moves that do a task which is done by adding to the puzzle.
    fn moves_for(&self, settings: Self::Settings, task: &Task) -> Result<Vec<Spot>, Unfit>;
    /// Why these moves, which the rules allow, do not do a task that those of the `model` do.
    fn shortfall(&self, task: &Task, moves: &[Spot], model: &[Spot]) -> Option<Reason>;
    /// The number that a player watches while making moves.
    fn tally(&self, moves: &[Spot]) -> BigUint;
    /// A move to take back, or else one to make, on the way to moves as good as the `model`.
    fn hint(&self, moves: &[Spot], model: &[Spot]) -> Result<Option<Spot>, InputError>;
    /// The task that Challenge sets. Links hold only the seed, so a seed must always give the same task.
    fn challenge(&self, seed: u32) -> Result<Goal, Unfit>;

    /// The puzzle with one thing moved, if the lot falls on a move that the rules allow.
    fn nudged(&self, lot: &mut Lot) -> Option<Self>;
    /// A number that is quick to find, and says roughly how hard the puzzle is.
    fn hardness(&self) -> u64;
    fn is_as_hard(one: u64, other: u64) -> bool;
    /// What a variant's solution must share with that of the puzzle.
    fn are_alike(one: &Self::Solution, other: &Self::Solution) -> bool;
    /// Whether every variant has this puzzle's answer.
    fn shares_answer(&self) -> bool;

    /// A target for `routes` that some moves reach, each of which leaves the puzzle about as hard as its entry of `way`.
    fn target_by_lot(&self, _way: &[u64], _lot: &mut Lot) -> Option<u32> {
        None
    }
}

/// The part of a view that a task is about.
#[derive(Clone)]
pub(crate) struct Stage<P: Tasked> {
    pub puzzle: P,
    pub settings: P::Settings,
    pub step: BigUint,
}

impl<P: Tasked> Stage<P> {
    fn run(&self) -> Result<Box<dyn Run<P>>, Unfit> {
        let solution = solved(&self.puzzle, self.settings)?;
        RunChoice::Algorithm.open(&self.puzzle, self.settings, &solution).map_err(|_| Unfit::NoRun)
    }

    fn admits(&self, task: &Task) -> Result<(), Unfit> {
        let most = P::room_for(task).ok_or(Unfit::OtherPuzzle)?;
        if fits(&self.puzzle, most) { Ok(()) } else { Err(Unfit::TooLarge { most }) }
    }
}

fn fits<P: Tasked>(puzzle: &P, most: Size) -> bool {
    let size = puzzle.facts().size;
    size.rows <= most.rows && size.columns <= most.columns
}

/// A puzzle that may have variants is solved to the end, so that tuning the solver never changes one.
pub(crate) fn solved<P: Tasked>(puzzle: &P, settings: P::Settings) -> Result<P::Solution, Unfit> {
    let solution =
        if fits(puzzle, P::VARIED) { puzzle.solution(settings).ok() } else { puzzle.quick_solution(settings) };
    solution.ok_or(Unfit::TooHard)
}

pub(crate) fn answer_to<P: Tasked>(puzzle: &P, settings: P::Settings) -> Result<i64, Unfit> {
    solved(puzzle, settings).map(|solution| P::answer_in(&solution))
}
