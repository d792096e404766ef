//! The ladder's part of tasks: repairs, the table of each token's way, and variants.

use super::cycles::cycles_of;
use super::mistakes::Flaw;
use super::registration::Settings;
use super::{Algorithm, Budget, Check, Ladder, Solution};
use crate::engine::board::{Occupant, Size};
use crate::engine::spot::Spot;
use crate::teaching::practice::Practised;
use crate::teaching::task::{
    Derivation, Lot, Reason, Table, TableCell, Tabulated, Task, Tasked, Unfit, answer_to, solved,
};

const UNLIMITED: Settings = Settings { algorithm: Algorithm::Cycles, budget: Budget::Unlimited, check: Check::Full };

impl Tasked for Ladder {
    const VARIED: Size = Size { rows: Self::CONTEST_ROWS, columns: Self::CONTEST_LINES };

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

    fn adds_to(&self, given: &Self) -> bool {
        (self.rows(), self.lines()) == (given.rows(), given.lines())
            && given.slots().all(|slot| self.has(slot) || !given.has(slot))
    }

    fn after_moves(&self, moves: &[Spot]) -> Self {
        self.with(moves)
    }

    fn moves_for(&self, settings: Settings, task: &Task) -> Result<Vec<Spot>, Unfit> {
        if let Task::AddRung { slot } = *task {
            return self.refusal(&[], slot).map_or(Ok(vec![slot]), |_| Err(Unfit::SlotNotFree));
        }
        let Solution { answer: fewest, added: repair } = solved(self, UNLIMITED)?;
        match *task {
            // Part of a repair lowers the answer, and one stray rung may raise it.
            Task::Draw { answer } => {
                let parts = (1..=repair.len()).map(|rungs| repair[..rungs].to_vec());
                let mut tries = parts.chain(self.free_slots().map(|slot| vec![slot]));
                let found = tries.find(|rungs| answer_to(&self.with(rungs), settings) == Ok(answer.into()));
                found.ok_or(Unfit::OutOfReach { moves: 1 })
            }
            _ if fewest < 0 => Err(Unfit::NoRepair),
            _ if fewest == 0 => Err(Unfit::AlreadyDone),
            _ => Ok(repair),
        }
    }

    fn shortfall(&self, _: &Task, moves: &[Spot], model: &[Spot]) -> Option<Reason> {
        let miss = self.with(moves).destinations().into_iter().zip(1..).find(|(line, token)| line != token);
        let wasteful = (moves.len() > model.len()).then_some(Reason::Wasteful { moves: moves.len() });
        miss.map(|(line, token)| Reason::Misses { token, line }).or(wasteful)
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
}
