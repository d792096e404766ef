//! The two variables in which a search keeps the slot that it is looking at. They tell where it passed a slot by.

use std::ops::Range;

use itertools::Itertools;

use super::Watched;
use super::layout::Layout;
use crate::engine::spot::Spot;
use crate::ladder::Ladder;
use crate::programs::debug::Branches;
use crate::programs::debug::recording::{Action, Recording, Value, Word, Write};

const SAMPLES: usize = 60;
/// The search may leave the store to a helper, this many calls down.
const HELPERS: usize = 2;

/// A variable that is `scale` × a row's or a gap's number + `offset`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Index {
    function: String,
    name: String,
    scale: i32,
    offset: i32,
}

pub(super) struct Cursor {
    /// The one that changes seldom, then the one that changes often.
    indices: Option<[Index; 2]>,
    /// One number for the slot, from which those two are worked out.
    flat: Option<Index>,
    /// The line that sets the fast one.
    fast_line: Option<u32>,
    /// The search goes down one gap before it starts on the next.
    by_gaps: bool,
    /// The lines that copy the board, perhaps with variables of the same names.
    copying: Vec<u32>,
}

/// A step that sets the cursor. Each pair is the slow index, then the fast one.
struct Visit {
    step: u32,
    numbers: [Option<i32>; 2],
    is_set: [bool; 2],
}

fn number(slot: Spot, ladder: &Ladder) -> i32 {
    (slot.row.saturating_sub(1).saturating_mul(ladder.gaps()).saturating_add(slot.column) % 1_000_000) as i32
}

impl Cursor {
    pub fn learn(runs: &[Watched], layout: &Layout) -> Self {
        let placements = |run| Watched::placements(run).step_by(3).take(SAMPLES);
        let samples: Vec<_> = runs.iter().flat_map(|run| placements(run).map(move |each| (run, each))).collect();
        let pairs = runs.iter().flat_map(|run| {
            let firsts = run.timeline.placements().filter(|(before, ..)| before.added.is_empty());
            firsts.map(|(.., rung)| rung).tuple_windows()
        });
        let (rows_back, gaps_back) = pairs.fold((0, 0), |(rows, gaps), (one, next): (Spot, Spot)| {
            let goes_back = |on: bool, back: bool| usize::from(on && back);
            (
                rows + goes_back(next.column > one.column, next.row < one.row),
                gaps + goes_back(next.row > one.row, next.column < one.column),
            )
        });
        let index = |scale: i32, number: fn(Spot, &Ladder) -> usize| {
            let votes = samples.iter().flat_map(|&(run, (step, rung))| {
                let recording = run.recording();
                let calls = recording.stack(recording.step(step).call).take(HELPERS + 1);
                let distinct = calls.unique_by(|&call| recording.call(call).function).enumerate();
                distinct.flat_map(move |(depth, call)| {
                    let function = recording.text(recording.call(call).function);
                    recording.variables(call, step).into_iter().filter_map(move |(name, value)| {
                        let offset = value.int()?.checked_sub(scale * number(rung, run.ladder()) as i32)?;
                        Some((
                            Index { function: function.into(), name: recording.text(name).into(), scale, offset },
                            depth,
                        ))
                    })
                })
            });
            let votes = votes.collect_vec();
            let is_steady =
                |vote: &&(Index, usize)| votes.iter().filter(|other| other.0 == vote.0).count() == samples.len();
            let first = votes.iter().take(64).filter(is_steady).min_by_key(|(_, depth)| std::cmp::Reverse(*depth));
            first.map(|(index, _)| index.clone())
        };
        let (row, gap) =
            (index(layout.rows.scale, |rung, _| rung.row), index(layout.gaps.scale, |rung, _| rung.column));
        let by_gaps = rows_back > gaps_back;
        let indices = row.zip(gap).filter(|(row, gap)| row.function == gap.function && row.name != gap.name);
        let flat = index(1, |rung, ladder| number(rung, ladder) as usize).filter(|_| indices.is_some());
        let indices = indices.map(|(row, gap)| if by_gaps { [gap, row] } else { [row, gap] });
        let fast_line = indices.as_ref().zip(samples.first()).and_then(|([_, fast], &(run, (step, _)))| {
            let (recording, name) = (run.recording(), Value::Text(run.recording().word(&fast.name)?));
            let sets = |write: &&Write| write.key == name && recording.function_at(write.step) == fast.function;
            Some(recording.step(recording.writes_in(0..step).iter().rfind(sets)?.step).line)
        });
        let copying = runs.iter().flat_map(|run| run.timeline.copying_lines(run.recording())).collect();
        Self { indices, flat, fast_line, by_gaps, copying }
    }

    /// Sorts slots as the search meets them.
    pub fn order(&self, slot: Spot) -> [i32; 2] {
        let (row, gap) = (slot.row as i32, slot.column as i32);
        if self.by_gaps { [gap, row] } else { [row, gap] }
    }

    fn visits(&self, recording: &Recording, steps: Range<u32>) -> Vec<Visit> {
        let Some(indices) = &self.indices else { return Vec::new() };
        let [slow, fast] = indices.each_ref().map(|index| recording.word(&index.name));
        let visit = |writes: &[Write]| {
            let step = writes[0].step;
            let call = recording.step(step).call;
            let sets = |name: Option<Word>| {
                writes.iter().any(|write| write.owner.call() == Some(call) && Some(write.key) == name.map(Value::Text))
            };
            let number = |name: Option<Word>, index: &Index| {
                Some(recording.variable(call, name?, step).int()?.checked_sub(index.offset)? / index.scale)
            };
            let is_set = [sets(slow), sets(fast)];
            let is_visit = is_set.contains(&true)
                && recording.function_at(step) == indices[0].function
                && !self.copying.contains(&recording.step(step).line);
            is_visit.then(|| Visit { step, numbers: [number(slow, &indices[0]), number(fast, &indices[1])], is_set })
        };
        recording.writes_in(steps).chunk_by(|one, next| one.step == next.step).filter_map(visit).collect()
    }

    /// The steps that set the slot's one number, each with that number.
    fn counts<'a>(&'a self, recording: &'a Recording, steps: Range<u32>) -> impl Iterator<Item = (u32, i32)> + 'a {
        recording.writes_in(steps).iter().filter_map(|write| {
            let flat =
                self.flat.as_ref().filter(|flat| recording.word(&flat.name).map(Value::Text) == Some(write.key))?;
            let number = write.value.int()?.checked_sub(flat.offset)?;
            (recording.function_at(write.step) == flat.function).then_some((write.step, number))
        })
    }

    /// The line at which the search starts to look for a slot during these steps.
    pub fn start(&self, recording: &Recording, steps: Range<u32>) -> Option<u32> {
        let counted = self.counts(recording, steps.clone()).next().map(|(step, _)| step);
        counted.or_else(|| Some(self.visits(recording, steps).first()?.step)).map(|step| recording.cause(step))
    }

    /// Where a search that was adding to one ladder, during `spans`, passed a slot by. It did so only if it
    /// placed some other rung on that ladder (`is_extended`), or went on to look at slots.
    pub fn passing(
        &self,
        run: &Watched,
        spans: &[Range<u32>],
        slot: Spot,
        is_extended: bool,
        branches: &Branches,
    ) -> Option<u32> {
        let recording = run.recording();
        let visits: Vec<Visit> = spans.iter().flat_map(|span| self.visits(recording, span.clone())).collect();
        let looks_on = |pair: &[Visit]| {
            pair[1].is_set[1] && spans.iter().any(|span| span.contains(&pair[0].step) && span.contains(&pair[1].step))
        };
        let loops = |visit: &Visit| recording.step(visit.step).action != Action::Call;
        if !is_extended && !visits.iter().any(loops) && !visits.windows(2).any(looks_on) {
            return None;
        }
        let goal = self.order(slot);
        let distance =
            |visit: &Visit, nth: usize| visit.numbers[nth].map_or(u32::MAX, |number| number.abs_diff(goal[nth]));
        let is_there = |visit: &Visit| visit.is_set[1] && distance(visit, 0) == 0 && distance(visit, 1) == 0;
        if let Some(nth) = visits.iter().rposition(is_there) {
            let (step, call) = (visits[nth].step, recording.step(visits[nth].step).call);
            let end = visits.get(nth + 1).map_or(u32::MAX, |next| next.step).min(recording.call(call).last + 1);
            let is_next_turn =
                |&at: &u32| recording.step(at).call == call && recording.step(at).line <= recording.step(step).line;
            let end = (step + 1..end).find(is_next_turn).unwrap_or(end);
            return branches.last(recording, step + 1..end, Some(call)).or(Some(step));
        }
        let counts = spans.iter().flat_map(|span| self.counts(recording, span.clone()));
        if let Some((step, _)) = counts.min_by_key(|(_, count)| count.abs_diff(number(slot, run.ladder()))) {
            return Some(recording.cause(step));
        }
        // The fast index is to blame if the slow one got there.
        let arrival = visits.iter().rfind(|visit| visit.is_set[0] && distance(visit, 0) == 0);
        let nth = usize::from(arrival.is_some());
        let setting = visits.iter().filter(|visit| visit.is_set[nth]);
        let nearest = setting.min_by_key(|visit| (distance(visit, 0), distance(visit, 1) * nth as u32));
        let empty_loop = || {
            let (step, call) = arrival.map(|visit| (visit.step, recording.step(visit.step).call))?;
            (step..recording.call(call).last).find(|&at| Some(recording.step(at).line) == self.fast_line)
        };
        nearest.map(|visit| recording.cause(visit.step)).or_else(empty_loop)
    }

    /// The calls of the search that start during these steps.
    fn searches<'a>(
        &'a self,
        recording: &'a Recording,
        steps: Range<u32>,
    ) -> impl DoubleEndedIterator<Item = u32> + 'a {
        let calls = steps.filter(|&at| recording.step(at).action == Action::Call).map(|at| recording.step(at).call);
        calls.filter(|&call| {
            let function = recording.text(recording.call(call).function);
            self.indices.as_ref().map_or_else(|| recording.is_recursive(call), |[index, _]| index.function == function)
        })
    }

    /// The first test of the search during these steps.
    pub fn first_test(&self, recording: &Recording, steps: Range<u32>, branches: &Branches) -> Option<u32> {
        let call = self.searches(recording, steps.clone()).next()?;
        steps.into_iter().find_map(|at| branches.last(recording, at..at + 1, Some(call)))
    }

    /// Where a search that deepens round by round has its last round.
    pub fn last_round(&self, recording: &Recording, branches: &Branches) -> Option<u32> {
        let parent = recording.call(self.searches(recording, 0..recording.last()).next()?).parent;
        let rounds =
            self.searches(recording, 0..recording.last()).filter(|&call| recording.call(call).parent == parent);
        let end = recording.call(rounds.skip(1).last()?).last;
        branches.last(recording, end..recording.call(parent).last, Some(parent))
    }

    /// The test at which a search gave up on the ladder that stood during these steps.
    pub fn giving_up(&self, recording: &Recording, steps: Range<u32>, branches: &Branches) -> u32 {
        let search = self.searches(recording, steps.clone()).next_back();
        let last = |call| branches.last(recording, steps.clone(), call);
        search.and_then(|call| last(Some(call))).or_else(|| last(None)).unwrap_or(steps.end - 1)
    }
}
