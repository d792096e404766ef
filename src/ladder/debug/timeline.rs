//! The ladders that stand on a program's board, one after another.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::arrays::Arrays;
use super::layout::{self, Slot, slot_of, spot_of};
use crate::debug::recording::{Recording, Value};
use crate::debug::{Change, Touch};
use crate::ladder::Ladder;
use crate::spot::Spot;

const MOST_BINDINGS: usize = 256;
/// The entries that are read for one timeline. Past that, the board stays as it is.
const MOST_LEAVES: usize = 40_000_000;

/// A ladder that stands on the board, from a step until the next one does.
#[derive(Clone, Debug)]
pub(super) struct Stand {
    pub step: u32,
    /// In row-major order. They may touch, or be off the ladder.
    pub added: Vec<Spot>,
    pub removed: Vec<Spot>,
    /// The array that holds it.
    pub root: Value,
}

impl Stand {
    /// The whole ladder, if it breaks no rule.
    pub fn ladder(&self, given: &Ladder) -> Option<Ladder> {
        let mut ladder = given.clone();
        (self.removed.is_empty() && self.added.iter().all(|&rung| ladder.add(rung).is_ok())).then_some(ladder)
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

    /// Each store that adds one rung: the stand before it, the stand after it, and the rung.
    pub(super) fn placements(&self) -> impl Iterator<Item = (&Stand, &Stand, Spot)> + Clone {
        self.stands.windows(2).filter_map(|pair| {
            let [before, after] = pair else { return None };
            let is_one_more = before.root == after.root && after.added.len() == before.added.len() + 1;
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
        for &slot in lost.chain(gained) {
            self.note_store(Some(slot));
        }
        let is_on_ladder = |slot: &Slot| self.ladder.contains(spot_of(*slot));
        let holds_given = self.ladder.rungs().all(|given| !lacks(&rungs, &slot_of(given)));
        let holds_no_more = || rungs.iter().filter(|slot| is_on_ladder(slot)).count() == self.ladder.rungs().count();
        if self.margin.is_none() && holds_given && holds_no_more() {
            self.margin = Some(rungs.iter().copied().filter(|slot| !is_on_ladder(slot)).collect());
        }
        let changed_at = match known {
            Some(Board { rungs: same, changed_at: Some(step) }) if same == rungs => Some(step),
            Some(Board { changed_at: Some(_), .. }) => Some(self.now),
            _ => (holds_given && self.margin.is_some()).then_some(self.now),
        };
        self.boards.insert(root, Board { rungs, changed_at });
    }

    fn show(&mut self, step: u32) {
        let boards = self.bindings.iter().filter_map(|binding| Some((binding.root, self.boards.get(&binding.root)?)));
        let newest = boards.filter(|(_, board)| board.changed_at.is_some()).max_by_key(|(_, board)| board.changed_at);
        let (Some((root, board)), Some(margin)) = (newest, &self.margin) else { return };
        let is_given = |&spot: &Spot| self.ladder.contains(spot) && self.ladder.has(spot);
        let own = board.rungs.iter().filter(|slot| margin.binary_search(slot).is_err());
        let added = own.map(|&slot| spot_of(slot)).filter(|spot| !is_given(spot)).collect();
        let removed = self.ladder.rungs().filter(|&rung| board.rungs.binary_search(&slot_of(rung)).is_err()).collect();
        let stand = Stand { step, added, removed, root };
        let is_same = |last: &Stand| (last.root, &last.added, &last.removed) == (root, &stand.added, &stand.removed);
        if step < self.timeline.end && !self.timeline.stands.last().is_some_and(is_same) {
            self.timeline.is_copied |= self.timeline.stands.last().is_some_and(|last| last.root != root);
            self.timeline.stands.push(stand);
        }
    }
}
