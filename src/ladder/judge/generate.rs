//! The test ladders.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::case::LadderCase;
use super::demands::demands;
use crate::judge::{Case, Dice};
use crate::ladder::Ladder;
use crate::spot::Spot;

const LINES: usize = Ladder::CONTEST_LINES;
const ROWS: usize = Ladder::CONTEST_ROWS;

/// Lines, rows, and the number of ladders to choose from. Each class of size meets each demand afresh.
const CLASSES: [(RangeInclusive<usize>, RangeInclusive<usize>, usize); 6] = [
    (2..=4, 2..=4, 1500),
    (3..=5, 4..=7, 4000),
    (6..=LINES, 2..=6, 3000),
    (5..=LINES, 7..=14, 1500),
    (2..=LINES, 15..=ROWS, 300),
    (LINES..=LINES, ROWS..=ROWS, 600),
];

pub(super) fn cases(dice: &mut Dice) -> Vec<Rc<dyn Case>> {
    let mut ladders = extremes();
    for (lines, rows, samples) in CLASSES {
        // By answer.
        let mut met = [0; 5];
        for _ in 0..samples {
            let Ok(empty) = Ladder::new(dice.roll(lines.clone()), dice.roll(rows.clone())) else { continue };
            let ladder = if dice.chance(25) { scattered(empty, dice) } else { nearly_right(empty, dice) };
            let (answer, demands) = demands(&ladder);
            let met = &mut met[answer.map_or(0, |rungs| rungs + 1)];
            if demands & !*met != 0 {
                *met |= demands;
                ladders.push(ladder);
            }
        }
    }
    let in_any_order = |ladder| {
        let mut case = LadderCase::sorted(ladder);
        if dice.chance(50) {
            dice.shuffle(&mut case.rungs);
        }
        Rc::new(case) as Rc<dyn Case>
    };
    ladders.into_iter().map(in_any_order).collect()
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
        let patterns: [&dyn Fn(Spot) -> bool; 7] = [
            &|_| false,
            &|_| true,
            &|slot| slot == Spot::new(1, 1),
            &|slot| slot == Spot::new(rows, lines - 1),
            &|slot| (slot.row + slot.column) % 2 == 0,
            // A plain search is slowest where nearly every slot is free, and the repair comes last or never.
            &|slot| slot.row == rows && slot.column + 5 >= lines,
            &|slot| slot.row == rows && slot.column + 7 >= lines,
        ];
        ladders.extend(patterns.map(|wanted| filled(empty.clone(), &mut |slot| wanted(slot))));
    }
    ladders
}

fn scattered(empty: Ladder, dice: &mut Dice) -> Ladder {
    let density = dice.roll(5..=80);
    filled(empty, &mut |_| dice.chance(density))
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
