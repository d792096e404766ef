//! The test ladders.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::case::LadderCase;
use super::demands::{Demands, demands};
use super::landmarks::landmarks;
use crate::engine::spot::Spot;
use crate::ladder::Ladder;
use crate::programs::judge::{Case, Dice, Judged};

const LINES: usize = Ladder::CONTEST_LINES;
const ROWS: usize = Ladder::CONTEST_ROWS;

/// Lines, rows, and the number of ladders to choose from. Each class of size meets each demand afresh.
const CLASSES: [(RangeInclusive<usize>, RangeInclusive<usize>, usize); 7] = [
    (2..=4, 2..=4, 1500),
    (3..=5, 4..=7, 8000),
    (4..=5, 8..=12, 20_000),
    (6..=LINES, 2..=6, 3000),
    (6..=LINES, 7..=14, 1500),
    (2..=LINES, 15..=ROWS, 300),
    (LINES..=LINES, ROWS..=ROWS, 600),
];
/// The walks in search of the rarest demands, the steps of each, and the size of their ladders.
const WALKS: usize = 200;
const STEPS: usize = 600;
const MOST_SLOTS_TO_WALK: usize = 48;
/// It divides the size of every class.
const SLICES_A_CLASS: usize = 20;
const WALKS_A_SLICE: usize = 4;

/// By answer, the demands that some ladder has made.
#[derive(Default)]
struct Met([u64; 5]);

impl Met {
    fn with_answer_of(&mut self, demands: &Demands) -> &mut u64 {
        &mut self.0[demands.answer.map_or(0, |rungs| rungs + 1)]
    }

    /// The features of some of a ladder's repairs that no ladder demands yet.
    fn lacks(&mut self, demands: &Demands) -> u64 {
        demands.repairs.iter().fold(0, |any, features| any | features) & !*self.with_answer_of(demands)
    }

    /// Notes a ladder's demands, and says whether any is new.
    fn grows_with(&mut self, demands: &Demands) -> bool {
        let met = self.with_answer_of(demands);
        let grows = demands.bits & !*met != 0;
        *met |= demands.bits;
        grows
    }
}

/// Chooses the test ladders, a slice of the work at a time: the samples of each class, then the walks.
#[derive(Default)]
pub(super) struct Sieve {
    ladders: Vec<Ladder>,
    met: Met,
    met_anywhere: Met,
    leads: VecDeque<Ladder>,
    slices: usize,
    walks: usize,
}

impl Sieve {
    pub fn new() -> Self {
        Self { ladders: extremes(), ..Self::default() }
    }

    /// Gives the cases after the last slice.
    pub fn advance(&mut self, dice: &mut Dice) -> Option<Vec<Rc<dyn Case>>> {
        let (class, slice) = (self.slices / SLICES_A_CLASS, self.slices % SLICES_A_CLASS);
        self.slices += 1;
        if let Some((lines, rows, samples)) = CLASSES.get(class) {
            if slice == 0 {
                self.met = Met::default();
            }
            for _ in 0..samples / SLICES_A_CLASS {
                self.sample(lines, rows, dice);
            }
            return None;
        }
        if (class, slice) == (CLASSES.len(), 0) {
            dice.shuffle(self.leads.make_contiguous());
        }
        let goal = WALKS.min(self.walks + WALKS_A_SLICE);
        while self.walks < goal
            && let Some(lead) = self.leads.pop_front()
        {
            if let Some(found) = walk(lead, &mut self.met_anywhere, dice) {
                self.ladders.extend(found);
                self.walks += 1;
            }
        }
        (self.walks == WALKS || self.leads.is_empty()).then(|| self.cases(dice))
    }

    fn sample(&mut self, lines: &RangeInclusive<usize>, rows: &RangeInclusive<usize>, dice: &mut Dice) {
        let Ok(empty) = Ladder::new(dice.roll(lines.clone()), dice.roll(rows.clone())) else { return };
        let ladder = match dice.roll(1..=12) {
            1..=2 => scattered(empty, dice),
            3..=4 => in_last_rows(empty, dice),
            5..=7 => packed(&empty, dice),
            _ => nearly_right(empty, dice),
        };
        let demands = demands(&ladder);
        self.met_anywhere.grows_with(&demands);
        if self.met.grows_with(&demands) {
            self.ladders.push(ladder);
        } else if ladder.slot_count() <= MOST_SLOTS_TO_WALK && self.met_anywhere.lacks(&demands) != 0 {
            self.leads.push_back(ladder);
        }
    }

    fn cases(&mut self, dice: &mut Dice) -> Vec<Rc<dyn Case>> {
        let in_any_order = |ladder| {
            let mut case = LadderCase::sorted(ladder);
            if dice.chance(50) {
                dice.shuffle(&mut case.rungs);
            }
            Rc::new(case) as Rc<dyn Case>
        };
        landmarks().map(Ladder::into_case).chain(self.ladders.drain(..).map(in_any_order)).collect()
    }
}

/// Puts a rung in each wanted slot that is still free, in row-major order.
fn filled(mut ladder: Ladder, wanted: &mut dyn FnMut(Spot) -> bool) -> Ladder {
    for slot in ladder.slots() {
        if ladder.obstacle(slot).is_none() && wanted(slot) {
            ladder.place(slot);
        }
    }
    ladder
}

/// Empty, full and nearly empty ladders, in the smallest and largest sizes.
fn extremes() -> Vec<Ladder> {
    let mut ladders = Vec::new();
    for (lines, rows) in [(2, 1), (3, 1), (2, 2), (3, 2), (LINES, 1), (2, ROWS), (LINES, ROWS)] {
        let Ok(empty) = Ladder::new(lines, rows) else { continue };
        let patterns: [&dyn Fn(Spot) -> bool; 8] = [
            &|_| false,
            &|_| true,
            &|slot| slot == Spot::new(1, 1),
            &|slot| slot == Spot::new(rows, lines - 1),
            &|slot| (slot.row + slot.column) % 2 == 0,
            // A plain search is slowest where nearly every slot is free, and the repair comes last or never.
            &|slot| slot.row == rows && slot.column + 5 >= lines,
            &|slot| slot.row == rows && slot.column + 7 >= lines,
            // Three times over, two tokens change places across a third. No rung above the last rows helps.
            &|slot| matches!((rows - slot.row, slot.column % 3), (0 | 3, 1) | (1, 2)),
        ];
        ladders.extend(patterns.map(|wanted| filled(empty.clone(), &mut |slot| wanted(slot))));
    }
    ladders
}

fn scattered(empty: Ladder, dice: &mut Dice) -> Ladder {
    let density = dice.roll(5..=80);
    filled(empty, &mut |_| dice.chance(density))
}

/// No row has room for another rung, save in one gap that stays empty. Few repairs exist, and they are odd ones.
fn packed(ladder: &Ladder, dice: &mut Dice) -> Ladder {
    let empty_gap = dice.roll(1..=ladder.gaps());
    let mut slots: Vec<Spot> = ladder.slots().filter(|slot| slot.column != empty_gap).collect();
    dice.shuffle(&mut slots);
    ladder.with_those_that_fit(slots.into_iter())
}

/// All the rungs are near the bottom, so a plain search goes through most of its tries before it finds a repair.
fn in_last_rows(empty: Ladder, dice: &mut Dice) -> Ladder {
    let Ok(band) = Ladder::new(empty.lines(), empty.rows().min(dice.roll(3..=7))) else { return empty };
    let (above, band) = (empty.rows() - band.rows(), nearly_right(band, dice));
    filled(empty, &mut |slot| slot.row > above && band.has(Spot::new(slot.row - above, slot.column)))
}

/// Some demands come up once in 100,000 random ladders. This starts from a ladder on which only some repairs have
/// such a feature, and changes a few slots at a time, never toward more repairs that lack it.
///
/// It returns the ladders on the way that make new demands, or `None` if there is nothing to walk toward.
fn walk(mut here: Ladder, met: &mut Met, dice: &mut Dice) -> Option<Vec<Ladder>> {
    let start = demands(&here);
    let lacking = met.lacks(&start);
    let wanted = 1 << lacking.checked_ilog2()?;
    let others = |demands: &Demands| demands.repairs.iter().filter(|&features| features & wanted == 0).count();
    let (mut fewest, mut found) = (others(&start), Vec::new());
    for _ in 0..STEPS {
        let next = varied(here.clone(), dice);
        let demands = demands(&next);
        if met.grows_with(&demands) {
            found.push(next.clone());
        }
        if demands.answer == start.answer && others(&demands) < demands.repairs.len().min(fewest + 1) {
            (here, fewest) = (next, others(&demands));
        }
        if fewest == 0 {
            break;
        }
    }
    Some(found)
}

/// Adds or removes a rung in two slots or more. These are often in one gap, where two changes may cancel out.
fn varied(mut ladder: Ladder, dice: &mut Dice) -> Ladder {
    for _ in 0..dice.roll(1..=2) {
        let column = dice.roll(1..=ladder.gaps());
        for _ in 0..2 {
            let column = if dice.chance(75) { column } else { dice.roll(1..=ladder.gaps()) };
            let slot = Spot::new(dice.roll(1..=ladder.rows()), column);
            if ladder.obstacle(slot).is_none() {
                ladder.place(slot);
            } else {
                ladder.remove(slot);
            }
        }
    }
    ladder
}

/// Tangles the tokens and sorts them again by another way, which makes braids. Then takes a few rungs away.
fn nearly_right(empty: Ladder, dice: &mut Dice) -> Ladder {
    let (lines, rows) = (empty.lines(), empty.rows());
    let density = dice.roll(10..=90);
    let tangled_rows = dice.roll(rows / 2..=rows - rows.min(lines) / 2);
    let mut tokens: Vec<usize> = (0..=lines).collect();
    let right = filled(empty.clone(), &mut |Spot { row, column }| {
        let crosses = if row <= tangled_rows { dice.chance(density) } else { tokens[column] > tokens[column + 1] };
        if crosses {
            tokens.swap(column, column + 1);
        }
        crosses
    });

    // A right ladder stays right when rows move from its bottom to its top.
    let turn = dice.roll(0..=rows - 1);
    let mut ladder = filled(empty, &mut |slot| right.has(Spot::new((slot.row + turn) % rows + 1, slot.column)));
    let mut rungs: Vec<Spot> = ladder.rungs().collect();
    let mut index = 0;
    for _ in 0..dice.roll(0..=4).min(rungs.len()) {
        index = match dice.roll(0..=4) {
            0 => 0,
            1 => rungs.len() - 1,
            2 => index.min(rungs.len() - 1),
            _ => dice.roll(0..=rungs.len() - 1),
        };
        ladder.remove(rungs.remove(index));
    }
    ladder
}
