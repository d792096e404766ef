//! The ladder's part of tasks: repairs, the table of each token's way, and variants.

use num_bigint::BigUint;

use super::cycles::cycles_of;
use super::mistakes::Flaw;
use super::puzzle::Obstacle;
use super::registration::Settings;
use super::{Algorithm, Budget, Check, Ladder, Solution};
use crate::engine::board::{Occupant, Size};
use crate::engine::error::InputError;
use crate::engine::spot::Spot;
use crate::teaching::task::{
    Derivation, Goal, Lot, Reason, Refusal, Table, TableCell, Tabulated, Task, Tasked, Unfit, answer_to, solved,
};

const UNLIMITED: Settings = Settings::unpruned(Algorithm::Cycles, Budget::Unlimited, Check::Full);

impl Tasked for Ladder {
    const VARIED: Size = Size { rows: Self::CONTEST_ROWS, columns: Self::CONTEST_LINES };
    const FUNCTIONS: &[&str] = &["follow", "all-home", "is-free", "one-rung", "search", "rungs-needed"];

    fn room_for(task: &Task) -> Option<Size> {
        match task {
            Task::Routes { .. } => None,
            Task::Table => Some(Size { rows: 12, columns: 10 }),
            // A mistake is really run, and tries every three slots.
            Task::Break { .. } => Some(Size { rows: 10, columns: 8 }),
            Task::Draw { .. } => Some(Self::VARIED),
            _ => Some(Size { rows: Self::MAX_ROWS, columns: Self::MAX_LINES }),
        }
    }

    fn answer_in(solution: &Solution) -> i64 {
        solution.answer.into()
    }

    fn is_only_slow(flaw: Flaw) -> bool {
        flaw == Flaw::RestartsEachLevel
    }

    fn table(&self, _: Settings) -> Table {
        let mut lines: Vec<usize> = (1..=self.lines()).collect();
        let mut cells = Vec::new();
        for row in 1..=self.rows() {
            for (line, token) in lines.iter_mut().zip(1..) {
                let from = std::mem::replace(line, self.cross(row, *line));
                cells.push(TableCell {
                    spot: Spot::new(row, token),
                    entries: vec![*line as u32],
                    given: false,
                    content: Occupant::Free,
                    derivations: vec![Derivation::Walk { from }],
                });
            }
        }
        Table { holds: Tabulated::Lines, columns: self.lines(), cells }
    }

    fn bound(&self) -> Option<usize> {
        Some(self.lines() - cycles_of(self).len())
    }

    /// The search by cycles takes its own way, which no rule on paper gives.
    fn is_worked_by_hand(settings: Settings) -> bool {
        settings.algorithm != Algorithm::Cycles
    }

    fn adds_to(&self, given: &Self) -> bool {
        (self.rows(), self.lines()) == (given.rows(), given.lines())
            && given.slots().all(|slot| self.has(slot) || !given.has(slot))
    }

    fn refusal(&self, moves: &[Spot], slot: Spot) -> Option<Refusal> {
        if !self.contains(slot) {
            return Some(Refusal::Forbidden);
        }
        self.with(moves).obstacle(slot).map(|obstacle| match obstacle {
            Obstacle::Taken => Refusal::Given,
            Obstacle::Touches(_) => Refusal::Forbidden,
        })
    }

    fn after_moves(&self, moves: &[Spot]) -> Self {
        self.with(moves)
    }

    fn moves_for(&self, settings: Settings, task: &Task) -> Result<Vec<Spot>, Unfit> {
        if let Task::AddRung { slot } = *task {
            return self.refusal(&[], slot).map_or(Ok(vec![slot]), |_| Err(Unfit::SlotNotFree));
        }
        let solution = solved(self, UNLIMITED)?;
        match *task {
            // Part of a repair lowers the answer, and one stray rung may raise it.
            Task::Draw { answer } => {
                let parts = (1..=solution.added.len()).map(|rungs| solution.added[..rungs].to_vec());
                let mut tries = parts.chain(self.free_slots().map(|slot| vec![slot]));
                let found = tries.find(|rungs| answer_to(&self.with(rungs), settings) == Ok(answer.into()));
                found.ok_or(Unfit::OutOfReach { moves: 1 })
            }
            _ => repair_in(solution),
        }
    }

    fn shortfall(&self, _: &Task, moves: &[Spot], model: &[Spot]) -> Option<Reason> {
        let miss = self.with(moves).first_miss();
        let wasteful = (moves.len() > model.len()).then_some(Reason::Wasteful { moves: moves.len() });
        miss.map(|(token, line)| Reason::Misses { token, line }).or(wasteful)
    }

    fn tally(&self, moves: &[Spot]) -> BigUint {
        moves.len().into()
    }

    /// Keeps each move that a smallest repair shares with the moves kept before it. No such repair holds any of the
    /// others, so a rung that is taken back is never suggested later.
    fn hint(&self, moves: &[Spot], model: &[Spot]) -> Result<Option<Spot>, InputError> {
        let (mut kept, mut rest, mut stray) = (self.clone(), model.to_vec(), None);
        for &rung in moves {
            let solved = |left| kept.with(&[rung]).solve(Algorithm::Cycles, Budget::Rungs(left));
            match rest.len().checked_sub(1).map(solved).transpose()?.filter(|solution| solution.answer >= 0) {
                Some(solution) => {
                    kept.place(rung);
                    rest = solution.added;
                }
                None => stray = Some(rung),
            }
        }
        Ok(stray.or(rest.first().copied()))
    }

    fn challenge(&self, _: u32) -> Result<Goal, Unfit> {
        let solution = self.solve(Algorithm::Cycles, Budget::Unlimited).map_err(|_| Unfit::TooHard)?;
        Ok(Goal { task: Task::Repair, model: repair_in(solution)? })
    }

    fn nudged(&self, lot: &mut Lot) -> Option<Self> {
        let mut ladder = self.clone();
        ladder.remove(lot.choose(&self.rungs().collect::<Vec<_>>())?);
        let slot = self.slot(lot.below(self.slot_count()));
        ladder.obstacle(slot).is_none().then(|| ladder.with(&[slot]))
    }

    fn hardness(&self) -> u64 {
        cycles_of(self).len() as u64
    }

    fn is_as_hard(one: u64, other: u64) -> bool {
        one == other
    }

    fn are_alike(one: &Solution, other: &Solution) -> bool {
        one.answer == other.answer
    }

    fn shares_answer(&self) -> bool {
        true
    }
}

fn repair_in(solution: Solution) -> Result<Vec<Spot>, Unfit> {
    match solution.answer {
        ..0 => Err(Unfit::NoRepair),
        0 => Err(Unfit::AlreadyDone),
        _ => Ok(solution.added),
    }
}
