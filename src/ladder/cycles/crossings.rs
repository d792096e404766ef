//! Lower bounds from the crossings that tokens still need.
//!
//! Split the tokens into groups. A backward pass finds, for each slot and each way in which a group can sit on the
//! wires, the fewest crossings that take the whole group home, as if the other tokens did not matter. A rung is two
//! crossings, so half the sum over the groups is a lower bound on rungs. A group that cannot get home at all proves
//! that no repair exists from there. Larger groups give better bounds and larger tables.

use super::wires::{Goals, Swap};
use crate::ladder::Ladder;

const STUCK: u8 = u8::MAX;

pub(crate) struct Crossings {
    lines: usize,
    groups: Vec<Group>,
    /// For each goal wire: its token's group, and the weight of that token's digit in the group's seating.
    seats: Vec<(usize, usize)>,
}

struct Group {
    /// A seating is a number in base `lines`, with one digit for each token: the wire that it is on.
    seatings: usize,
    /// By first usable swap, then by seating.
    fewest: Vec<u8>,
}

impl Crossings {
    /// The most tokens in a group for which the tables hold no more than `bytes`.
    pub fn largest_group(lines: usize, swaps: usize, bytes: usize) -> usize {
        let fits =
            |size: usize| (lines as u64).pow(size as u32) * ((swaps + 1) * lines.div_ceil(size)) as u64 <= bytes as u64;
        (2..=lines.div_ceil(2).min(5)).take_while(|&size| fits(size)).last().unwrap_or(1)
    }

    pub fn new(lines: usize, start: &Goals, swaps: &[Swap], group_size: usize) -> Self {
        // Neighbours get in each other's way most, so they share a group.
        let goals: Vec<usize> = (0..lines).map(|token| start.of_wire(token)).collect();
        let mut seats = vec![(0, 0); lines];
        let mut groups = Vec::new();
        for members in goals.chunks(group_size) {
            let mut home = 0;
            for (digit, &goal) in members.iter().enumerate() {
                seats[goal] = (groups.len(), lines.pow(digit as u32));
                home += goal * seats[goal].1;
            }
            groups.push(Group::new(lines, members.len(), home, swaps));
        }
        Self { lines, groups, seats }
    }

    /// The fewest rungs that could still meet `goals` with the swaps from `from` on. `None` if none can.
    pub fn rungs_needed(&self, goals: &Goals, from: usize) -> Option<usize> {
        let mut seatings = [0; Ladder::MAX_LINES];
        for wire in 0..self.lines {
            let (group, weight) = self.seats[goals.of_wire(wire)];
            seatings[group] += wire * weight;
        }
        let (mut sum, mut most) = (0, 0);
        for (group, seating) in self.groups.iter().zip(seatings) {
            let crossings = group.fewest[from * group.seatings + seating];
            sum += usize::from(crossings);
            most = most.max(crossings);
        }
        // One rung gives a lone token only one crossing.
        let alone = if self.groups.len() == self.lines { usize::from(most) } else { 0 };
        (most != STUCK).then(|| sum.div_ceil(2).max(alone))
    }

    /// With groups of one: the first token, from 0, that cannot get home whatever is added.
    pub fn stuck_token(&self) -> Option<usize> {
        (0..self.groups.len()).find(|&token| self.groups[token].fewest[token] == STUCK)
    }
}

impl Group {
    fn new(lines: usize, tokens: usize, home: usize, swaps: &[Swap]) -> Self {
        let seatings = lines.pow(tokens as u32);
        let mut fewest = vec![STUCK; seatings * (swaps.len() + 1)];
        fewest[seatings * swaps.len() + home] = 0;
        // Swapping the high and the low digits apart spares a division for each digit of each seating.
        let low_digits = tokens / 2;
        let block = lines.pow(low_digits as u32);
        for (index, swap) in swaps.iter().enumerate().rev() {
            let (here, later) = fewest[index * seatings..].split_at_mut(seatings);
            here.copy_from_slice(&later[..seatings]);
            let resumed = &later[(swap.resume - index - 1) * seatings..][..seatings];
            let lows = swapped(lines, low_digits, swap.wires);
            for (row, (high, high_crossings)) in
                here.chunks_mut(block).zip(swapped(lines, tokens - low_digits, swap.wires))
            {
                let resumed = &resumed[high * block..][..block];
                for (best, &(low, low_crossings)) in row.iter_mut().zip(&lows) {
                    let after = resumed[low];
                    if after != STUCK {
                        *best = (*best).min(after.saturating_add(high_crossings + low_crossings).min(STUCK - 1));
                    }
                }
            }
        }
        Self { seatings, fewest }
    }
}

/// For each seating of `digits` tokens: the seating after the swap, and the number of tokens that cross.
fn swapped(lines: usize, digits: usize, wires: [u8; 2]) -> Vec<(usize, u8)> {
    let [a, b] = wires.map(usize::from);
    let mut table = vec![(0, 0)];
    for _ in 0..digits {
        let extend = |(seating, crossings): (usize, u8)| {
            (0..lines).map(move |wire| {
                let crosses = wire == a || wire == b;
                (seating * lines + if crosses { a + b - wire } else { wire }, crossings + u8::from(crosses))
            })
        };
        table = table.into_iter().flat_map(extend).collect();
    }
    table
}
