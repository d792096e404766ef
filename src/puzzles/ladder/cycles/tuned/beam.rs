//! A search for a good repair, where the smallest is out of reach.
//!
//! It goes down the slots once, and keeps only the most promising ways to have got so far. A way is judged by the rungs
//! that it has used and that its cycles still need, and by how likely its tokens would be to get home if the later slots
//! were filled at random. That chance leads a token toward home while there is room, and through the last slots that can
//! take it there when there is little.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::ladder::Ladder;
use crate::ladder::cycles::wires::{Goals, Swap};

const MOST: usize = Ladder::MAX_LINES;
/// The surprise of a token that cannot get home.
const LOST: u16 = u16::MAX;
/// Surprise is the logarithm of one over a chance, times this.
const SCALE: f64 = 64.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    /// The most ways that are kept.
    width: usize,
    /// The chance that a later slot is filled.
    filling: f64,
    /// What a rung weighs against surprise.
    used: f64,
    /// The same for a rung that the cycles still need.
    needed: f64,
}

/// What to try in a round. Each is twice as wide as the last, up to a limit.
pub(super) fn round(number: u32) -> [Settings; 3] {
    let width = 8 << number.min(10);
    let filling = [0.01, 0.03, 0.005][number as usize % 3] * (1.0 + f64::from(number % 30 / 3) / 10.0);
    [
        // Surprise alone sorts the tokens, as a band of rungs between empty rows needs.
        Settings { width: width / 4, filling, used: 0.0, needed: 0.0 },
        // Among scattered rungs, the cycles tell more.
        Settings { width, filling, used: 2.0, needed: 2.0 },
        Settings { width, filling, used: 2.0, needed: 6.0 },
    ]
}

/// The swaps that a way has taken, the last first. Ways share their beginnings.
struct Taken {
    index: usize,
    before: Option<Rc<Taken>>,
}

#[derive(Clone)]
struct Way {
    goals: Goals,
    score: i32,
    rungs: usize,
    splits_needed: usize,
    /// The first swap that does not touch its last.
    resume: usize,
    taken: Option<Rc<Taken>>,
}

pub(super) fn repair(lines: usize, goals: Goals, swaps: &[Swap], settings: Settings) -> Option<Vec<Swap>> {
    let (mut now, later) = surprises(swaps, settings.filling);
    let [used, needed] = [settings.used, settings.needed].map(|weight| (weight * SCALE) as i32);
    let splits_needed = lines - goals.cycles(lines).count;
    let mut ways = vec![Way { goals, score: 0, rungs: 0, splits_needed, resume: 0, taken: None }];
    let mut best: Option<Way> = None;
    let mut next: Vec<Way> = Vec::new();
    let mut places = FxHashMap::default();
    for (index, (swap, [on_a, on_b])) in swaps.iter().zip(&later).enumerate() {
        let [a, b] = swap.wires.map(usize::from);
        for way in ways.drain(..) {
            let (first, second) = (way.goals.of_wire(a), way.goals.of_wire(b));
            let rest = way.score - i32::from(now[a][first]) - i32::from(now[b][second]);
            if way.resume <= index && on_a[second] != LOST && on_b[first] != LOST {
                let change = if splits(&way.goals, a, b) { -1 } else { 1 };
                let mut taking = Way {
                    score: rest + i32::from(on_a[second]) + i32::from(on_b[first]) + used + change * needed,
                    rungs: way.rungs + 1,
                    splits_needed: way.splits_needed.wrapping_add_signed(change as isize),
                    resume: swap.resume,
                    taken: Some(Rc::new(Taken { index, before: way.taken.clone() })),
                    ..way
                };
                taking.goals.swap(swap.wires);
                if best.as_ref().is_none_or(|best| taking.rungs + taking.splits_needed < best.rungs) {
                    if taking.splits_needed == 0 { best = Some(taking) } else { next.push(taking) }
                }
            }
            if on_a[first] != LOST && on_b[second] != LOST {
                next.push(Way { score: rest + i32::from(on_a[first]) + i32::from(on_b[second]), ..way });
            }
        }
        (now[a], now[b]) = (*on_a, *on_b);

        // Of the ways that have come to the same, one is enough.
        places.clear();
        for way in next.drain(..) {
            if best.as_ref().is_some_and(|best| way.rungs + way.splits_needed >= best.rungs) {
                continue;
            }
            let place = *places.entry((way.goals, u16::from(way.resume > index + 1))).or_insert(ways.len() as u16);
            match ways.get_mut(usize::from(place)) {
                Some(kept) if way.rungs < kept.rungs => *kept = way,
                Some(_) => {}
                None => ways.push(way),
            }
        }
        keep_best(&mut ways, settings.width);
    }
    let best = best?;
    let mut repair: Vec<Swap> = std::iter::successors(best.taken.as_ref(), |taken| taken.before.as_ref())
        .map(|taken| swaps[taken.index])
        .collect();
    repair.reverse();
    Some(repair)
}

fn keep_best(ways: &mut Vec<Way>, width: usize) {
    if ways.len() <= width {
        return;
    }
    let mut ranks: Vec<(i32, usize)> = ways.iter().map(|way| way.score).zip(0..).collect();
    let first_dropped = *ranks.select_nth_unstable(width).1;
    let mut place = 0;
    ways.retain(|way| {
        place += 1;
        (way.score, place - 1) < first_dropped
    });
}

/// Whether wires `a` and `b` are in one cycle.
fn splits(goals: &Goals, a: usize, b: usize) -> bool {
    let mut wire = goals.of_wire(a);
    while wire != a && wire != b {
        wire = goals.of_wire(wire);
    }
    wire == b
}

/// By goal: how surprising it would be if a token on some wire got there.
type Surprises = [u16; MOST];

/// The surprises of every wire at the top, and those of each swap's two wires just after it.
fn surprises(swaps: &[Swap], filling: f64) -> (Vec<Surprises>, Vec<[Surprises; 2]>) {
    let mut chances = [[0.0f64; MOST]; MOST];
    for (wire, chances) in chances.iter_mut().enumerate() {
        chances[wire] = 1.0;
    }
    let surprise = |chances: &[f64; MOST]| chances.map(|chance| (-chance.ln() * SCALE) as u16);
    let mut later = vec![[[0; MOST]; 2]; swaps.len()];
    for (swap, later) in swaps.iter().zip(&mut later).rev() {
        let [a, b] = swap.wires.map(usize::from);
        *later = [surprise(&chances[a]), surprise(&chances[b])];
        let (before, from_b) = chances.split_at_mut(b);
        for (on_a, on_b) in before[a].iter_mut().zip(&mut from_b[0]) {
            let flow = (*on_b - *on_a) * filling;
            (*on_a, *on_b) = (*on_a + flow, *on_b - flow);
        }
    }
    (chances.iter().map(surprise).collect(), later)
}

/// Takes out each two rungs that make the same two tokens cross. Without them, those two only drive each other's way
/// in between.
pub(super) fn trim(start: Goals, repair: &mut Vec<Swap>) {
    while let Some([first, second]) = double_crossing(start, repair) {
        repair.remove(second);
        repair.remove(first);
    }
}

fn double_crossing(mut goals: Goals, repair: &[Swap]) -> Option<[usize; 2]> {
    let mut crossed_by = [[None; MOST]; MOST];
    for (index, swap) in repair.iter().enumerate() {
        let [first, second] = swap.wires.map(|wire| goals.of_wire(wire.into()));
        if let Some(earlier) = crossed_by[first.min(second)][first.max(second)].replace(index) {
            return Some([earlier, index]);
        }
        goals.swap(swap.wires);
    }
    None
}
