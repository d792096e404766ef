//! Lower bounds from the crossings that tokens still need.
//!
//! Split the tokens into groups. A backward pass finds, for each slot and each way in which a group can sit on the
//! wires, the fewest crossings that take the whole group home, as if the other tokens did not matter. A rung is two
//! crossings, so half the sum over the groups is a lower bound on rungs. A group that cannot get home at all proves
//! that no repair exists from there. Larger groups give better bounds and larger tables.

use super::search::Table;
use crate::ladder::Ladder;
use crate::ladder::cycles::wires::{Goals, Swap};

pub(super) const STUCK: u8 = u8::MAX;

pub(crate) struct Crossings {
    lines: usize,
    groups: Vec<Group>,
    /// For each goal wire: its token's group, and the weight of that token's digit in the group's seating.
    seats: Vec<(usize, usize)>,
    /// One row for each first usable swap. In a row, the groups' seatings follow each other.
    fewest: Vec<u8>,
    width: usize,
}

/// A seating is a number in base `lines`, with one digit for each token: the wire that it is on.
struct Group {
    tokens: usize,
    /// Where its seatings start in a row.
    offset: usize,
    home: usize,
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
        let (mut groups, mut width) = (Vec::new(), 0);
        for members in goals.chunks(group_size) {
            let mut home = 0;
            for (digit, &goal) in members.iter().enumerate() {
                seats[goal] = (groups.len(), lines.pow(digit as u32));
                home += goal * seats[goal].1;
            }
            groups.push(Group { tokens: members.len(), offset: width, home });
            width += lines.pow(members.len() as u32);
        }

        // Past the last swap, a group is either home or stuck.
        let mut fewest = vec![STUCK; width * (swaps.len() + 1)];
        for group in &groups {
            fewest[width * swaps.len() + group.offset + group.home] = 0;
        }
        let mut changes = Changes::new(lines, group_size.div_ceil(2));
        for (index, swap) in swaps.iter().enumerate().rev() {
            // Each seating may pass this swap by, or take it.
            let (here, later) = fewest[index * width..].split_at_mut(width);
            here.copy_from_slice(&later[..width]);
            let resumed = &later[(swap.resume - index - 1) * width..];
            if group_size == 1 {
                relax_alone(lines, swap.wires, here, resumed);
                continue;
            }
            changes.set_swap(swap.wires);
            for group in &groups {
                changes.relax(group.tokens, &mut here[group.offset..], &resumed[group.offset..]);
            }
        }
        Self { lines, groups, seats, fewest, width }
    }

    /// With groups of one: the first token, from 0, that cannot get home whatever is added.
    pub fn stuck_token(&self) -> Option<usize> {
        (0..self.groups.len()).find(|&token| self.fewest[self.groups[token].offset + token] == STUCK)
    }
}

impl Table for Crossings {
    fn group_size(&self) -> usize {
        self.groups[0].tokens
    }

    fn rungs_needed(&self, goals: &Goals, from: usize) -> Option<usize> {
        let mut seatings = [0; Ladder::MAX_LINES];
        for wire in 0..self.lines {
            let (group, weight) = self.seats[goals.of_wire(wire)];
            seatings[group] += wire * weight;
        }
        let row = &self.fewest[from * self.width..];
        let (mut sum, mut most) = (0, 0);
        for (group, seating) in self.groups.iter().zip(&seatings) {
            let crossings = row[group.offset + seating];
            sum += usize::from(crossings);
            most = most.max(crossings);
        }
        // One rung gives a lone token only one crossing.
        let alone = if self.groups.len() == self.lines { usize::from(most) } else { 0 };
        (most != STUCK).then(|| sum.div_ceil(2).max(alone))
    }
}

/// An entry, or if that is less, the `crossings` of a swap and then those needed `after` it.
#[expect(clippy::inline_always, reason = "a build for size would call it for every entry")]
#[inline(always)]
fn lowered(entry: u8, after: u8, crossings: u8) -> u8 {
    // A count that is too large for a byte is cut short, which keeps it a lower bound.
    entry.min(after.saturating_add(crossings).min(STUCK - 1).max(after))
}

/// [`Changes::relax`] for every group of one token. A swap changes only two entries of each, so it needs no lists.
fn relax_alone(lines: usize, wires: [u8; 2], here: &mut [u8], resumed: &[u8]) {
    for token in 0..lines {
        let (a, b) = (token * lines + usize::from(wires[0]), token * lines + usize::from(wires[1]));
        here[a] = lowered(here[a], resumed[b], 1);
        here[b] = lowered(here[b], resumed[a], 1);
    }
}

/// What one swap does to a seating of a few tokens.
#[derive(Clone, Copy, Default)]
struct Change {
    before: usize,
    after: usize,
    crossings: u8,
    /// The wires that the tokens are on before it, as bits.
    taken: u32,
}

/// What one swap does to every seating. Changing the high and the low digits apart keeps the lists short.
struct Changes {
    lines: usize,
    /// By the number of digits: the seatings that the swap changes, then those that it leaves alone.
    lists: Vec<[Vec<Change>; 2]>,
}

impl Changes {
    fn new(lines: usize, most_digits: usize) -> Self {
        let mut lists = vec![[Vec::new(), Vec::new()]; most_digits + 1];
        lists[0][1].push(Change::default());
        Self { lines, lists }
    }

    fn set_swap(&mut self, wires: [u8; 2]) {
        let [a, b] = wires.map(usize::from);
        for digits in 1..self.lists.len() {
            let (shorter, longer) = self.lists.split_at_mut(digits);
            let [changed, unchanged] = &mut longer[0];
            changed.clear();
            unchanged.clear();
            for start in shorter[digits - 1].iter().flatten() {
                for wire in (0..self.lines).filter(|wire| start.taken >> wire & 1 == 0) {
                    let crosses = wire == a || wire == b;
                    let change = Change {
                        before: start.before * self.lines + wire,
                        after: start.after * self.lines + if crosses { a + b - wire } else { wire },
                        crossings: start.crossings + u8::from(crosses),
                        taken: start.taken | 1 << wire,
                    };
                    if change.crossings > 0 { changed.push(change) } else { unchanged.push(change) }
                }
            }
        }
    }

    /// Lowers a group's entries in `here` wherever taking the swap, and going on from `resumed`, is better.
    fn relax(&self, tokens: usize, here: &mut [u8], resumed: &[u8]) {
        let low_digits = tokens.div_ceil(2);
        let block = self.lines.pow(low_digits as u32);
        let [changed_highs, unchanged_highs] = &self.lists[tokens - low_digits];
        let [changed_lows, unchanged_lows] = &self.lists[low_digits];
        // A swap that moves none of the tokens gains nothing.
        let pairs = [(unchanged_highs, changed_lows), (changed_highs, changed_lows), (changed_highs, unchanged_lows)];
        for (highs, lows) in pairs {
            for high in highs {
                let (here, resumed) = (&mut here[high.before * block..], &resumed[high.after * block..]);
                for low in lows {
                    here[low.before] = lowered(here[low.before], resumed[low.after], high.crossings + low.crossings);
                }
            }
        }
    }
}
