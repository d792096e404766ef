//! The ladders that stand on a program's board, one after another.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::arrays::Arrays;
use super::layout::{self, Slot, slot_of, spot_of};
use crate::engine::spot::Spot;
use crate::ladder::Ladder;
use crate::programs::debug::recording::{Recording, Value};
use crate::programs::debug::{Change, Touch};

const MOST_BINDINGS: usize = 256;
/// The entries that are read for one timeline. Past that, the board stays as it is.
const MOST_LEAVES: usize = 40_000_000;
/// No try has this many rungs, so a tight loop that stores as often is copying or filling the array.
const STORES_OF_A_COPY: usize = 4;
const STEPS_OF_A_TIGHT_LOOP: u32 = 4;

/// A ladder that stands on the board, from a step until the next one does.
#[derive(Clone, Debug)]
pub(super) struct Stand {
    pub step: u32,
    /// In row-major order. They may touch, or be off the ladder.
    pub added: Vec<Spot>,
    pub removed: Vec<Spot>,
    /// The array that holds it.
    pub root: Value,
    /// A store to that array has just made it so.
    is_stored: bool,
}

impl Stand {
    /// The whole ladder, if it breaks no rule.
    pub fn ladder(&self, given: &Ladder) -> Option<Ladder> {
        given.try_with(&self.added).filter(|_| self.removed.is_empty())
    }

    pub fn repairs(&self, given: &Ladder) -> bool {
        self.ladder(given).is_some_and(|ladder| ladder.first_miss().is_none())
    }

    /// The rungs that are new since another stand.
    pub fn gains<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = Spot> + 'a {
        self.added.iter().copied().filter(|rung| !earlier.added.contains(rung))
    }
}

#[derive(Default)]
pub(crate) struct Timeline {
    /// Empty if the program never holds the given ladder.
    pub(super) stands: Vec<Stand>,
    /// Each store to a slot, in order.
    pub(super) stores: Vec<(u32, Spot)>,
    /// The steps that change an array, or store to it.
    touches: Vec<u32>,
    /// The search makes copies of its board.
    pub(super) is_copied: bool,
    /// The step after the last that was followed.
    pub(super) end: u32,
}

impl Timeline {
    pub(super) fn new(ladder: &Ladder, arrays: &Arrays, recording: &Recording) -> Self {
        let mut follower = Follower {
            ladder,
            arrays,
            recording,
            timeline: Self { end: recording.last() + 1, ..Self::default() },
            boards: FxHashMap::default(),
            bindings: Vec::new(),
            changed: Vec::new(),
            margin: arrays.given.as_ref().map(|_| Vec::new()),
            now: 0,
            leaves: 0,
        };
        recording.watch(&arrays.variables, layout::reach(ladder), &mut |touch| follower.notice(touch));
        follower.advance(follower.timeline.end);
        follower.timeline
    }

    /// Each stand, with its steps.
    pub(super) fn spans(&self) -> impl DoubleEndedIterator<Item = (&Stand, Range<u32>)> + Clone {
        let end = |nth: usize| self.stands.get(nth + 1).map_or(self.end, |next| next.step);
        self.stands.iter().enumerate().map(move |(nth, stand)| (stand, stand.step..end(nth)))
    }

    pub(super) fn at(&self, step: u32) -> Option<&Stand> {
        self.stands.get(self.stands.partition_point(|stand| stand.step <= step).checked_sub(1)?)
    }

    pub(super) fn since(&self, step: u32) -> &[Stand] {
        &self.stands[self.stands.partition_point(|stand| stand.step < step)..]
    }

    /// Whether a rung stands from the step that placed it until another is added, after the step `end`.
    pub(super) fn builds_on(&self, rung: Spot, placed: u32, end: u32) -> bool {
        let holding = self.since(placed).iter().take_while(|stand| stand.added.contains(&rung));
        holding.tuple_windows().any(|(before, after)| after.step > end && after.gains(before).next().is_some())
    }

    /// The lines of the loops that copy or fill the board.
    pub(super) fn copying_lines<'a>(&'a self, recording: &'a Recording) -> impl Iterator<Item = u32> + 'a {
        let line = |at: u32| recording.step(at).line;
        let loops = self.touches.chunk_by(move |&one, &next| {
            next - one <= STEPS_OF_A_TIGHT_LOOP
                && line(one) == line(next)
                && (one..=next).all(|at| recording.step(at).call == recording.step(one).call)
        });
        let copies = loops.filter(|steps| steps.len() >= STORES_OF_A_COPY);
        copies.flat_map(|steps| steps[0]..=steps[steps.len() - 1]).map(line).unique()
    }

    /// Each store that adds one rung: the stand before it, the stand after it, and the rung.
    pub(super) fn placements(&self) -> impl Iterator<Item = (&Stand, &Stand, Spot)> + Clone {
        self.stands.windows(2).filter_map(|pair| {
            let [before, after] = pair else { return None };
            let is_stored = before.root == after.root || (after.is_stored && before.gains(after).next().is_none());
            let is_one_more = is_stored && after.added.len() == before.added.len() + 1;
            Some((before, after, after.gains(before).next().filter(|_| is_one_more)?))
        })
    }
}

/// One array. It counts as a board once it holds the given rungs, so not while it is being read or copied.
#[derive(Default)]
struct Board {
    rungs: Vec<Slot>,
    /// The step of its last change as a board.
    changed_at: Option<u32>,
    /// That change added one rung to it.
    has_gained_one: bool,
}

struct Binding {
    call: u32,
    variable: usize,
    root: Value,
}

/// Of the boards that variables hold at a step, it shows the one that changed last.
struct Follower<'a> {
    ladder: &'a Ladder,
    arrays: &'a Arrays,
    recording: &'a Recording,
    timeline: Timeline,
    boards: FxHashMap<Value, Board>,
    bindings: Vec<Binding>,
    /// The arrays that the step `now` has changed.
    changed: Vec<Value>,
    /// Marks that lie off the ladder from the start, such as walls.
    margin: Option<Vec<Slot>>,
    now: u32,
    leaves: usize,
}

impl Follower<'_> {
    fn notice(&mut self, Touch { step, variable, root, change }: Touch) -> bool {
        if step > self.now {
            self.advance(step);
        }
        if let Change::Bound { call, .. } = change {
            self.bindings.retain(|binding| (binding.call, binding.variable) != (call, variable));
            if self.bindings.len() == MOST_BINDINGS {
                self.bindings.remove(MOST_BINDINGS / 2);
            }
            self.bindings.push(Binding { call, variable, root });
        } else if let Change::Stored { path, .. } = change {
            self.note_store(self.arrays.layout.slot_at(&path, self.ladder));
        }
        let is_changed = !matches!(change, Change::Bound { .. }) || !self.boards.contains_key(&root);
        if is_changed && root.has_parts() && !self.changed.contains(&root) {
            self.changed.push(root);
        }
        if matches!(change, Change::Stored { .. }) && self.timeline.touches.last() != Some(&step) {
            self.timeline.touches.push(step);
        }
        if self.leaves > MOST_LEAVES {
            self.timeline.end = step;
        }
        self.leaves <= MOST_LEAVES
    }

    fn note_store(&mut self, slot: Option<Slot>) {
        let store = slot.map(|slot| (self.now, spot_of(slot)));
        if store.as_ref() != self.timeline.stores.last() {
            self.timeline.stores.extend(store);
        }
    }

    /// Settles the step `now`, and the ends of calls up to another.
    fn advance(&mut self, to: u32) {
        for root in std::mem::take(&mut self.changed) {
            self.read(root);
        }
        self.show(self.now);
        let end = |binding: &Binding| self.recording.call(binding.call).last + 1;
        while let Some(ended) = self.bindings.iter().map(end).min().filter(|&ended| ended <= to) {
            self.bindings.retain(|binding| end(binding) > ended);
            if ended < to {
                self.show(ended);
            }
        }
        self.now = to;
    }

    fn read(&mut self, root: Value) {
        let leaves = layout::leaves(self.recording, root, self.now, self.ladder);
        self.leaves += leaves.len() + 1;
        let Some(mut rungs) = self.arrays.layout.rungs(&leaves, self.ladder) else { return };
        if self.arrays.given.is_some() {
            rungs = self.ladder.rungs().map(slot_of).merge(rungs).dedup().collect();
        }
        let known = self.boards.remove(&root);
        let before = known.as_ref().map_or(&rungs, |board| &board.rungs);
        let lacks = |others: &[Slot], slot: &Slot| others.binary_search(slot).is_err();
        let (lost, gained) = (before.iter().filter(|s| lacks(&rungs, s)), rungs.iter().filter(|s| lacks(before, s)));
        let changes = lost.chain(gained).copied().collect_vec();
        let has_gained_one = changes.len() == 1 && rungs.len() > before.len();
        // An array that only comes nearer to the board that stands is being copied from it, and has nothing to show.
        let standing = self.timeline.stands.last().filter(|stand| stand.root != root);
        let is_catching_up = standing.and_then(|stand| self.boards.get(&stand.root)).is_some_and(|standing| {
            let agrees = |slot: &Slot| lacks(&rungs, slot) == lacks(&standing.rungs, slot);
            known.is_some() && standing.rungs != rungs && changes.iter().all(agrees)
        });
        for &slot in &changes {
            self.note_store(Some(slot));
        }
        let is_on_ladder = |slot: &Slot| self.ladder.contains(spot_of(*slot));
        let holds_given = self.ladder.rungs().all(|given| !lacks(&rungs, &slot_of(given)));
        let holds_no_more = || rungs.iter().filter(|slot| is_on_ladder(slot)).count() == self.ladder.rungs().count();
        if self.margin.is_none() && holds_given && holds_no_more() {
            self.margin = Some(rungs.iter().copied().filter(|slot| !is_on_ladder(slot)).collect());
        }
        let changed_at = match known {
            Some(Board { changed_at, .. }) if is_catching_up => changed_at,
            Some(Board { changed_at: Some(step), .. }) if changes.is_empty() => Some(step),
            Some(Board { changed_at: Some(_), .. }) => Some(self.now),
            _ => (holds_given && self.margin.is_some()).then_some(self.now),
        };
        self.boards.insert(root, Board { rungs, changed_at, has_gained_one });
    }

    fn show(&mut self, step: u32) {
        let boards = self.bindings.iter().filter_map(|binding| Some((binding.root, self.boards.get(&binding.root)?)));
        let newest = boards.filter(|(_, board)| board.changed_at.is_some()).max_by_key(|(_, board)| board.changed_at);
        let (Some((root, board)), Some(margin)) = (newest, &self.margin) else { return };
        let own = board.rungs.iter().filter(|slot| margin.binary_search(slot).is_err());
        let added = own.map(|&slot| spot_of(slot)).filter(|&spot| !self.ladder.has_rung(spot)).collect();
        let removed = self.ladder.rungs().filter(|&rung| board.rungs.binary_search(&slot_of(rung)).is_err()).collect();
        let is_stored = board.has_gained_one && board.changed_at == Some(step);
        let stand = Stand { step, added, removed, root, is_stored };
        let is_same = |last: &Stand| (last.root, &last.added, &last.removed) == (root, &stand.added, &stand.removed);
        if step < self.timeline.end && !self.timeline.stands.last().is_some_and(is_same) {
            self.timeline.is_copied |= self.timeline.stands.last().is_some_and(|last| last.root != root);
            self.timeline.stands.push(stand);
        }
    }
}
