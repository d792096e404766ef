//! The table of [`crossings`](super::crossings) for two groups of five on ten lines, which the contest's hardest ladders
//! need, laid out to be made in a few milliseconds.
//!
//! A seating is a set of five lines, and one of the 120 orders of the tokens on them. The orders of a set lie together in
//! a block. A rung that moves one token of the group changes the set and keeps the order, so it works on whole blocks,
//! sixteen orders at a time. A rung that moves two keeps the set, and shuffles its block in one of four ways. A block
//! that a slot does not change is shared with the next slot.

use std::hint::select_unpredictable as select;

use itertools::Itertools;

use super::crossings::STUCK;
use super::lanes::{self, Lanes};
use super::search::Table;
use crate::engine::spot::Spot;
use crate::ladder::Ladder;
use crate::ladder::cycles::wires::{Goals, Swap};

pub(super) const LINES: usize = 10;
pub(super) const TOKENS: usize = 5;
/// Two ways to choose a half of the tokens, as bits.
pub(super) const LEFT: usize = 0b00_0001_1111;
pub(super) const TWO_BY_TWO: usize = 0b11_0011_0001;
const SETS: usize = 252;
/// The sets that hold one of two given lines, or both.
const SETS_MOVED: usize = 196;
const SETS_SHUFFLED: usize = 56;
/// The lanes that hold 120 orders.
const BLOCK: usize = 8;

/// For each group and set, where its block starts.
type Starts = [[u32; SETS]; 2];
/// The block at the start of the store, in which every order is stuck.
const ALL_STUCK: u32 = 0;

/// The table for one first usable swap.
struct Layer {
    starts: Starts,
    wire_on: [u8; LINES],
}

pub(super) struct Halves {
    /// The last swap's comes first, after that for no swap at all.
    layers: Vec<Layer>,
    store: Store,
    /// For each goal wire, a number for its token: 0 to 4 in the first group, and 5 to 9 in the second.
    tokens: [u8; LINES],
}

impl Halves {
    /// Nine lines are ten, of which the last has no slots. With fewer, the general table is small.
    pub fn fits(ladder: &Ladder, bytes: usize) -> bool {
        (LINES - 1..=LINES).contains(&ladder.lines())
            && most_lanes(ladder.slot_count(), 0) * size_of::<Lanes>() <= bytes
    }

    /// `group` holds the tokens of one half, as bits.
    pub fn new(ladder: &Ladder, swaps: &[Swap], group: usize) -> Self {
        let goals = Goals::of(ladder);
        let mut wire_on: [u8; LINES] = std::array::from_fn(|line| goals.of_wire(line) as u8);
        let (mut tokens, mut next) = ([0; LINES], [TOKENS as u8, 0]);
        for (token, wire) in wire_on.into_iter().enumerate() {
            tokens[usize::from(wire)] = next[group >> token & 1];
            next[group >> token & 1] += 1;
        }
        let mut store = Store::new(most_lanes(swaps.len(), ladder.rungs().count()));
        let mut starts = store.at_home(group);
        let mut layers = Vec::with_capacity(swaps.len() + 1);
        layers.push(Layer { starts, wire_on });

        let mut swaps = swaps.iter().enumerate().rev().peekable();
        for row in (1..=ladder.rows()).rev() {
            for gap in (1..ladder.lines()).filter(|&gap| ladder.has(Spot::new(row, gap))) {
                wire_on.swap(gap - 1, gap);
                store.cross(&mut starts, gap);
            }
            let mut past_neighbour = starts;
            while let Some((index, swap)) = swaps.next_if(|(_, swap)| swap.slot.row == row) {
                let resumed = if swap.resume > index + 1 { past_neighbour } else { starts };
                past_neighbour = starts;
                store.relax(&mut starts, &resumed, swap.slot.column);
                layers.push(Layer { starts, wire_on });
            }
        }
        Self { layers, store, tokens }
    }
}

fn most_lanes(swaps: usize, rungs: usize) -> usize {
    (3 + 2 * (swaps * SETS_MOVED + rungs * SETS_SHUFFLED)) * BLOCK
}

impl Table for Halves {
    fn group_size(&self) -> usize {
        TOKENS
    }

    fn rungs_needed(&self, goals: &Goals, from: usize) -> Option<usize> {
        let layer = &self.layers[self.layers.len() - 1 - from];
        // The first group's set, and each group's tokens from left to right as the digits of a number.
        let (mut set, mut first, mut second) = (0, 0, 0);
        for line in 0..LINES {
            let token = usize::from(self.tokens[goals.of_wire(usize::from(layer.wire_on[line]))]);
            set |= usize::from(token < TOKENS) << line;
            first = select(token < TOKENS, first * TOKENS + token, first);
            second = select(token < TOKENS, second, (second * TOKENS + token).wrapping_sub(TOKENS));
        }
        // The other five lines come as far from the end of the list of sets.
        let number = usize::from(self.store.numbers[set]);
        let first = self.store.crossings(layer.starts[0][number], first);
        let second = self.store.crossings(layer.starts[1][SETS - 1 - number], second);
        (first != STUCK && second != STUCK).then(|| (usize::from(first) + usize::from(second)).div_ceil(2))
    }
}

/// Part of a shuffle: the lanes `from` give these orders to the lanes `to`.
struct Pick {
    from: usize,
    to: usize,
    orders: Lanes,
}

/// The blocks, and what a rung does to them.
struct Store {
    lanes: Vec<Lanes>,
    /// Each set of lines, as bits.
    sets: Vec<usize>,
    /// The inverse of `sets`.
    numbers: [u8; 1 << LINES],
    /// For five tokens as the digits of a number: their order's place in a block.
    orders: Vec<u8>,
    /// By the place in the order of the first of the two tokens that change places.
    shuffles: [Vec<Pick>; TOKENS - 1],
}

impl Store {
    fn new(most_lanes: usize) -> Self {
        let sets: Vec<usize> = (0..1usize << LINES).filter(|set| set.count_ones() as usize == TOKENS).collect();
        let mut numbers = [0; 1 << LINES];
        for (number, &set) in sets.iter().enumerate() {
            numbers[set] = number as u8;
        }
        let mut lanes = Vec::with_capacity(most_lanes);
        lanes.resize(BLOCK, lanes::splat(STUCK));
        let all: Vec<Vec<usize>> = (0..TOKENS).permutations(TOKENS).collect();
        let mut orders = vec![0; TOKENS.pow(TOKENS as u32)];
        for (order, tokens) in all.iter().enumerate() {
            orders[as_digits(tokens)] = order as u8;
        }
        let shuffles = std::array::from_fn(|place| shuffle(place, &all, &orders));
        Self { lanes, sets, numbers, orders, shuffles }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn crossings(&self, start: u32, digits: usize) -> u8 {
        let order = self.orders[digits];
        lanes::get(self.lanes[start as usize + usize::from(order / 16)], order % 16)
    }

    /// Past the last row, a group is either home or stuck.
    fn at_home(&mut self, group: usize) -> Starts {
        let mut starts = [[ALL_STUCK; SETS]; 2];
        let number = usize::from(self.numbers[group]);
        (starts[0][number], starts[1][SETS - 1 - number]) = (BLOCK as u32, BLOCK as u32);
        self.lanes.push(lanes::of(std::array::from_fn(|order| if order == 0 { 0 } else { STUCK })));
        self.lanes.resize(2 * BLOCK, lanes::splat(STUCK));
        starts
    }

    /// Takes a table from below a given rung to above it.
    fn cross(&mut self, starts: &mut Starts, gap: usize) {
        for starts in starts {
            for number in 0..SETS {
                let set = self.sets[number];
                match set >> (gap - 1) & 3 {
                    1 => starts.swap(number, self.numbers[set ^ 3 << (gap - 1)].into()),
                    3 if starts[number] != ALL_STUCK => {
                        let mut block = [lanes::splat(0); BLOCK];
                        self.shuffle(starts[number], set, gap, &mut block);
                        starts[number] = self.lanes.len() as u32;
                        self.lanes.extend_from_slice(&block);
                    }
                    _ => {}
                }
            }
        }
    }

    /// Lowers a table wherever a new rung in this gap, and going on from `resumed`, is better.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn relax(&mut self, starts: &mut Starts, resumed: &Starts, gap: usize) {
        let (mut shuffled, mut better) = ([lanes::splat(0); BLOCK], [lanes::splat(0); BLOCK]);
        for (starts, resumed) in starts.iter_mut().zip(resumed) {
            for number in 0..SETS {
                let set = self.sets[number];
                let moved = (set >> (gap - 1) & 3).count_ones() as u8;
                let after = resumed[if moved == 1 { self.numbers[set ^ 3 << (gap - 1)].into() } else { number }];
                if moved == 0 || after == ALL_STUCK {
                    continue;
                }
                let taken = if moved == 2 {
                    self.shuffle(after, set, gap, &mut shuffled);
                    &shuffled
                } else {
                    &self.lanes[after as usize..after as usize + BLOCK]
                };
                let passed = &self.lanes[starts[number] as usize..starts[number] as usize + BLOCK];
                let mut changes = lanes::splat(0);
                for at in 0..BLOCK {
                    // A count that is too large for a byte is cut short, which keeps it a lower bound.
                    let more = lanes::min(lanes::add(taken[at], lanes::splat(moved)), lanes::splat(STUCK - 1));
                    better[at] = lanes::min(passed[at], lanes::max(more, taken[at]));
                    changes = lanes::or(changes, lanes::xor(better[at], passed[at]));
                }
                if lanes::any(changes) {
                    starts[number] = self.lanes.len() as u32;
                    self.lanes.extend_from_slice(&better);
                }
            }
        }
    }

    /// The block at `start`, once the tokens on both sides of `gap` have changed places.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn shuffle(&self, start: u32, set: usize, gap: usize, out: &mut [Lanes; BLOCK]) {
        let block = &self.lanes[start as usize..start as usize + BLOCK];
        let mut last = BLOCK;
        for pick in &self.shuffles[(set & ((1 << (gap - 1)) - 1)).count_ones() as usize] {
            let picked = lanes::pick(block[pick.from], pick.orders);
            out[pick.to] = if pick.to == last { lanes::or(out[pick.to], picked) } else { picked };
            last = pick.to;
        }
    }
}

fn as_digits(tokens: &[usize]) -> usize {
    tokens.iter().fold(0, |number, token| number * TOKENS + token)
}

/// What it does to a block that the tokens at `place` and the next change places.
fn shuffle(place: usize, all: &[Vec<usize>], orders: &[u8]) -> Vec<Pick> {
    // The spare lanes past the 120 orders stay where they are.
    let mut sources: [u8; 16 * BLOCK] = std::array::from_fn(|order| order as u8);
    for (source, tokens) in sources.iter_mut().zip(all) {
        let mut tokens = tokens.clone();
        tokens.swap(place, place + 1);
        *source = orders[as_digits(&tokens)];
    }
    let mut picks = Vec::new();
    for (to, sources) in sources.as_chunks::<16>().0.iter().enumerate() {
        for from in (0..BLOCK).filter(|&from| sources.iter().any(|&source| usize::from(source) / 16 == from)) {
            picks.push(Pick {
                from,
                to,
                orders: lanes::of(sources.map(|source| source.wrapping_sub(16 * from as u8))),
            });
        }
    }
    picks
}
