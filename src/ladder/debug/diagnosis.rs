//! What went wrong in a search that gave a wrong answer.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Watched;
use super::arrays::Arrays;
use super::cursor::Cursor;
use super::timeline::Stand;
use super::verdicts::Verdicts;
use crate::debug::recording::{Action, Value};
use crate::debug::{Breach, Finding, Seen};
use crate::ladder::{Algorithm, Budget, Ladder};
use crate::spot::Spot;

/// With more free slots than this, one smallest repair stands for all.
const MOST_SLOTS_TO_LIST: usize = 45;

pub(super) struct Diagnosis<'a> {
    run: &'a Watched<'a>,
    probes: &'a [Watched<'a>],
    arrays: &'a Arrays,
    verdicts: Verdicts,
    /// The steps at which the program accepts the ladder that stands.
    acceptances: Vec<u32>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(run: &'a Watched, probes: &'a [Watched], arrays: &'a Arrays) -> Self {
        let verdicts = Verdicts::learn(probes, run.recording());
        Self { acceptances: verdicts.acceptances(run.recording()), run, probes, arrays, verdicts }
    }

    pub fn finding(&self) -> Option<Finding> {
        // A program that never adds to the array searches elsewhere, out of sight.
        let mut stands = self.probes.iter().chain([self.run]).flat_map(|run| &run.timeline.stands);
        let is_whole = self.run.timeline.end > self.run.recording().last();
        if self.run.timeline.stands.is_empty() || !is_whole || stands.all(|stand| stand.added.is_empty()) {
            return None;
        }
        let damage = [self.given_removed(), self.left_behind().or_else(|| self.never_lifted())]
            .into_iter()
            .flatten()
            .min_by_key(|seen| seen.step);
        let fewest = usize::try_from(self.run.trial.expected).ok();
        damage.or_else(|| match (self.run.claim(), fewest) {
            (Some(claim), _) if fewest.is_none_or(|fewest| claim < fewest) => self.too_few(claim),
            (_, Some(fewest)) => self.too_many(fewest),
            _ => self.run.trial.wrong_result(),
        })
    }

    fn at(&self, seen: Seen, step: u32, spot: Option<Spot>) -> Finding {
        seen.at(self.run.recording(), step, spot)
    }

    fn accepted(&self) -> impl DoubleEndedIterator<Item = (&Stand, u32)> {
        self.acceptances.iter().filter_map(|&step| Some((self.run.timeline.at(step)?, step)))
    }

    /// A program may clear its array and fill it again, so a rung is lost only if the search goes on without it.
    fn given_removed(&self) -> Option<Finding> {
        let stands = &self.run.timeline.stands;
        let goes_on =
            |(before, after): (&Stand, &Stand)| !before.removed.is_empty() && after.gains(before).next().is_some();
        let is_accepted = |stand: &Stand| self.accepted().any(|(accepted, _)| accepted.step == stand.step);
        let nth = stands.iter().tuple_windows().position(goes_on);
        let nth = nth.or_else(|| stands.iter().position(|stand| !stand.removed.is_empty() && is_accepted(stand)));
        let nth = nth.or_else(|| stands.last().filter(|last| last.removed.len() == 1).map(|_| stands.len() - 1))?;
        let rung = stands[nth].removed[0];
        let nth = stands.iter().position(|stand| stand.removed.contains(&rung))?;
        let first = &stands[nth];
        // A rung that is put against a given one may overwrite its mark. That store is the fault.
        let touching = self.breach(stands[..nth].last().unwrap_or(first)).filter(|seen| seen.step < Some(first.step));
        touching.or(Some(self.at(Seen::IllegalRung { breach: Breach::RemovesGiven }, first.step, Some(rung))))
    }

    /// The store that made a stand illegal.
    fn breach(&self, stand: &Stand) -> Option<Finding> {
        let stands = &self.run.timeline.stands;
        let earlier = stands[..stands.partition_point(|other| other.step <= stand.step)].iter().rev();
        let placed_at = |&rung: &Spot| {
            earlier.clone().take_while(|other| other.added.contains(&rung)).last().map(|first| first.step)
        };
        let mut ladder = self.run.ladder().clone();
        let rung =
            *stand.added.iter().sorted_by_key(|rung| placed_at(rung)).find(|&&rung| ladder.add(rung).is_err())?;
        let breach = if ladder.contains(rung) { Breach::Touches } else { Breach::OffLadder };
        Some(self.at(Seen::IllegalRung { breach }, placed_at(&rung)?, Some(rung)))
    }

    fn left_behind(&self) -> Option<Finding> {
        let (recording, timeline) = (self.run.recording(), &self.run.timeline);
        // A copy that is thrown away may keep its rung.
        let is_copied = timeline.is_copied && self.ever_lifts();
        let mut found = timeline.placements().filter_map(|(_, placed, rung)| {
            // A helper that only stores the rung is meant to leave it.
            let is_search = |&call: &u32| recording.is_recursive(call) || self.tests_in(call, placed.step);
            let call =
                recording.stack(recording.step(placed.step).call).take(3).find(is_search).filter(|&call| call > 0)?;
            let end = recording.call(call).last;
            let later = &timeline.stands[timeline.stands.partition_point(|stand| stand.step < placed.step)..];
            let holding = || later.iter().take_while(|stand| stand.added.contains(&rung));
            let goes_on = holding()
                .tuple_windows()
                .any(|(before, after)| after.step > end && after.gains(before).next().is_some());
            let stays = || holding().count() == later.len() && !is_copied;
            let has_failed = || {
                !holding().any(|stand| stand.repairs(self.run.ladder()))
                    && self.acceptances.iter().all(|&at| at < placed.step)
            };
            let is_later_tested = || {
                self.acceptances.iter().any(|&at| at > end)
                    && self.acceptances.iter().all(|&at| at < placed.step || at > end)
            };
            let says_none = self.run.claim().is_none();
            let is_left = goes_on || (stays() && ((says_none && has_failed()) || is_later_tested()));
            (is_left && recording.step(end).action == Action::Return).then_some((end, rung))
        });
        let (end, rung) = found.by_ref().take(1000).min_by_key(|&(end, _)| end)?;
        Some(self.at(Seen::RungLeftBehind { function: recording.function_at(end).into() }, end, Some(rung)))
    }

    fn ever_lifts(&self) -> bool {
        let mut pairs = self.probes.iter().chain([self.run]).flat_map(|run| run.timeline.stands.windows(2));
        pairs.any(|pair| pair[0].gains(&pair[1]).next().is_some())
    }

    /// A search in plain loops has no call to end. It shows by never taking any rung away, on any puzzle.
    fn never_lifted(&self) -> Option<Finding> {
        if self.arrays.given.is_some() || self.ever_lifts() {
            return None;
        }
        let is_tested = |from: u32, to: u32| {
            let calls = || (from..to).filter(|&at| self.run.recording().step(at).action == Action::Call).count();
            let is_long = (to - from) as usize > 2 * self.run.ladder().rows() + 4;
            is_long || calls() > 1
        };
        let mut pairs = self.run.placements().tuple_windows();
        let ((_, rung), (step, _)) = pairs.find(|&((from, _), (to, _))| is_tested(from, to))?;
        Some(self.at(Seen::RungLeftBehind { function: String::new() }, step, Some(rung)))
    }

    /// Whether a call goes on to test the ladder, after a step in it.
    fn tests_in(&self, call: u32, step: u32) -> bool {
        let recording = self.run.recording();
        let is_tester = |child: u32| self.verdicts.is_tester(recording.text(recording.call(child).function));
        recording.children(call).any(|child| recording.call(child).first > step && is_tester(child))
    }

    /// The program claims a repair that does not exist.
    fn too_few(&self, claim: usize) -> Option<Finding> {
        let ladder = self.run.ladder();
        let is_false = |(stand, _): &(&Stand, u32)| !stand.repairs(ladder);
        let as_claimed = self.accepted().filter(is_false).find(|(stand, _)| stand.added.len() == claim);
        if as_claimed.is_none() && self.accepted().next().is_some() && !self.accepted().any(|each| is_false(&each)) {
            return self.run.trial.wrong_result();
        }
        let Some((stand, step)) = as_claimed.or_else(|| self.answered_by(claim)) else {
            // It has no such ladder to show. If there is a repair to find, it has missed that.
            return match self.run.trial.expected.try_into() {
                Ok(fewest) => self.too_many(fewest),
                Err(_) => self.run.trial.wrong_result().filter(|_| self.has_ruled_out(claim)),
            };
        };
        let Some(whole) = stand.ladder(ladder) else { return self.breach(stand) };
        let Some((token, ends)) = whole.first_miss() else { return self.run.trial.wrong_result() };
        Some(self.at(Seen::FalseRepair { rungs: stand.added.clone(), token, ends }, step, stand.added.last().copied()))
    }

    /// Whether the run itself speaks against a claim for which it has no ladder to show.
    fn has_ruled_out(&self, claim: usize) -> bool {
        let (recording, stands) = (self.run.recording(), &self.run.timeline.stands);
        let has_tested = recording.calls.iter().any(|call| self.verdicts.is_tester(recording.text(call.function)));
        let was_tried = |slot| stands.iter().any(|stand| stand.added.contains(&slot));
        let has_searched = has_tested && self.run.ladder().free_slots().all(was_tried);
        let is_unfounded = self.acceptances.is_empty() && stands.iter().all(|stand| stand.added.len() != claim);
        claim > Budget::default().rungs() || (has_searched && is_unfounded)
    }

    /// Where no turn is known to accept: the ladder that stood when the answer was kept, or else the last one tried.
    fn answered_by(&self, claim: usize) -> Option<(&Stand, u32)> {
        let (recording, timeline) = (self.run.recording(), &self.run.timeline);
        let answer = Value::Int(claim as i32);
        let kept = recording.writes.iter().filter(|write| {
            let is_shared = write.owner.call().is_some_and(|call| call != recording.step(write.step).call);
            let before = || recording.last_write(write.owner, write.key, write.step.checked_sub(1)?)?.value.int();
            is_shared
                && write.value == answer
                && before().is_some_and(|before| !(0..=Budget::default().rungs() as i32).contains(&before))
        });
        let last_tried = timeline.placements().last().map_or(timeline.stands.last(), |(_, after, _)| Some(after));
        let has_claim = |stand: &&Stand| stand.added.len() == claim;
        let stand = kept.filter_map(|write| timeline.at(write.step)).find(has_claim).or(last_tried.filter(has_claim))?;
        let (_, span) = timeline.spans().find(|(other, _)| other.step == stand.step)?;
        let test =
            self.verdicts.test_in(recording, &span).or_else(|| self.verdicts.branches.last(recording, span, None));
        Some((stand, test?))
    }

    /// The program misses every smallest repair, or finds one and says something else.
    fn too_many(&self, fewest: usize) -> Option<Finding> {
        let (recording, ladder) = (self.run.recording(), self.run.ladder());
        let is_smallest = |stand: &Stand| stand.added.len() == fewest && stand.repairs(ladder);
        if self.accepted().any(|(stand, _)| is_smallest(stand)) {
            return self.run.trial.wrong_result();
        }
        let stood: Vec<_> = self.run.timeline.spans().filter(|(stand, _)| is_smallest(stand)).collect();
        let cursor = Cursor::learn(self.probes, &self.arrays.layout);
        let Some((first, span)) = stood.first() else { return self.never_tried(fewest, &cursor) };
        let tested = stood.iter().find_map(|(stand, span)| Some((*stand, self.verdicts.test_in(recording, span)?)));
        let untested = || {
            let branches = &self.verdicts.branches;
            let is_extended = self.run.placements().any(|(step, _)| step == span.end);
            let passed = cursor.first_test(recording, span.clone(), branches).filter(|_| is_extended);
            (*first, passed.unwrap_or_else(|| cursor.giving_up(recording, span.clone(), branches)))
        };
        let (stand, step) = tested.unwrap_or_else(untested);
        Some(self.at(Seen::RepairRejected { repair: stand.added.clone() }, step, stand.added.last().copied()))
    }

    fn never_tried(&self, fewest: usize, cursor: &Cursor) -> Option<Finding> {
        let (recording, timeline) = (self.run.recording(), &self.run.timeline);
        let tried: FxHashSet<&[Spot]> = timeline.stands.iter().map(|stand| &*stand.added).collect();
        // The part of a repair that the search had placed, in its own order, when it passed the next rung by.
        let begun = |repair: &[Spot]| {
            let ordered = repair.iter().copied().sorted_by_key(|&rung| cursor.order(rung)).collect_vec();
            let start = |count: usize| ordered[..count].iter().copied().sorted().collect_vec();
            let count = (1..repair.len()).take_while(|&count| tried.contains(&*start(count))).count();
            (start(count), ordered.get(count).copied())
        };
        let repair = smallest_repairs(self.run.ladder(), fewest)
            .into_iter()
            .min_by_key(|repair| Reverse(begun(repair).0.len()))?;
        let (start, Some(missed)) = begun(&repair) else { return None };
        let spans: Vec<_> = timeline.spans().filter(|(stand, _)| stand.added == start).map(|(_, span)| span).collect();
        let is_extended = timeline.placements().any(|(before, ..)| before.added == start);
        let (branches, last) = (&self.verdicts.branches, spans.last()?);
        let passing = cursor.passing(self.run, &spans, missed, is_extended, branches);
        let mut stands = self.probes.iter().chain([self.run]).flat_map(|run| &run.timeline.stands);
        let is_shallow = stands.all(|stand| stand.added.len() < fewest);
        let last_round = || cursor.last_round(recording, branches).or_else(|| self.end_of_rounds());
        let too_few_rounds = || last_round().filter(|_| is_shallow && !start.is_empty());
        let step =
            passing.or_else(too_few_rounds).unwrap_or_else(|| cursor.giving_up(recording, last.clone(), branches));
        let parts = tried.iter().filter(|rungs| rungs.iter().all(|rung| repair.contains(rung)));
        let nearest = parts.max_by_key(|&&rungs| (rungs.len(), rungs == start, rungs))?.to_vec();
        Some(self.at(Seen::RepairNeverTried { repair, nearest }, step, Some(missed)))
    }

    /// Where rounds that are plain loops run out. Their loop turns before the first of the largest tries, and not
    /// again until after the last.
    fn end_of_rounds(&self) -> Option<u32> {
        let (recording, stands) = (self.run.recording(), &self.run.timeline.stands);
        let most = stands.iter().map(|stand| stand.added.len()).max()?;
        let largest = stands.iter().filter(|stand| stand.added.len() == most).map(|stand| stand.step);
        let (first, last) = largest.minmax().into_option()?;
        let place = |at: u32| (recording.step(at).call, recording.step(at).line);
        let during: FxHashSet<_> = (first..=last).map(place).collect();
        let tried_before = stands.iter().find(|stand| stand.added.len() + 1 == most)?.step;
        let between: FxHashSet<_> = (tried_before..first).map(place).filter(|each| !during.contains(each)).collect();
        (last..=recording.last()).filter(|&at| between.contains(&place(at))).min_by_key(|&at| recording.step(at).line)
    }
}

fn smallest_repairs(ladder: &Ladder, fewest: usize) -> Vec<Vec<Spot>> {
    let slots: Vec<Spot> = ladder.free_slots().collect();
    if slots.len() > MOST_SLOTS_TO_LIST {
        return ladder.solve(Algorithm::Cycles, Budget::default()).into_iter().map(|solution| solution.added).collect();
    }
    let repairs = |added: &Vec<Spot>| {
        let mut whole = ladder.clone();
        added.iter().all(|&rung| whole.add(rung).is_ok()) && whole.first_miss().is_none()
    };
    slots.into_iter().combinations(fewest).filter(repairs).collect()
}
