//! What went wrong in a search that gave a wrong answer.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Watched;
use super::arrays::Arrays;
use super::cursor::Cursor;
use super::timeline::Stand;
use super::verdicts::Verdicts;
use crate::engine::spot::Spot;
use crate::ladder::{Algorithm, Budget, Ladder};
use crate::programs::debug::recording::{Action, Recording, Value};
use crate::programs::debug::{Breach, Finding, Seen};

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
        if self.is_swapped() {
            let read = self.run.timeline.stands.first().filter(|_| self.run.ladder().rungs().next().is_some())?;
            let array = self.arrays.variables[0].name.clone();
            return Some(self.at(Seen::SwappedIndices { array }, read.step, None));
        }
        let finding = self.in_search()?;
        // A loop that copies the board decides nothing.
        let mut copying = self.probes.iter().flat_map(|run| run.timeline.copying_lines(run.recording()));
        let is_about_a_test = matches!(
            finding.seen,
            Seen::RepairNeverTried { .. } | Seen::RepairRejected { .. } | Seen::FalseRepair { .. }
        );
        Some(Finding { line: finding.line.filter(|line| !(is_about_a_test && copying.contains(line))), ..finding })
    }

    /// Whether the search puts rungs off the ladder, and would put none there with their rows and gaps exchanged.
    fn is_swapped(&self) -> bool {
        let rungs = || self.probes.iter().flat_map(|run| run.placements().map(move |(_, rung)| (run.ladder(), rung)));
        self.arrays.given.is_none()
            && rungs().any(|(ladder, rung)| !ladder.contains(rung))
            && rungs().all(|(ladder, rung)| ladder.contains(Spot::new(rung.column, rung.row)))
    }

    fn in_search(&self) -> Option<Finding> {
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

    /// Each rung that a call of the search places, with the step that does so and the call's last.
    fn placed_by_calls<'b>(&'b self, run: &'b Watched) -> impl Iterator<Item = (Spot, u32, u32)> + 'b {
        let recording = run.recording();
        run.placements().filter_map(move |(placed, rung)| {
            // A helper that only stores the rung is meant to leave it.
            let is_search = |&call: &u32| recording.is_recursive(call) || self.tests_in(recording, call, placed);
            let call = recording.stack(recording.step(placed).call).take(3).find(is_search).filter(|&call| call > 0)?;
            Some((rung, placed, recording.call(call).last))
        })
    }

    fn left_behind(&self) -> Option<Finding> {
        let (recording, timeline) = (self.run.recording(), &self.run.timeline);
        // A copy that is thrown away may keep its rung.
        let is_copied = timeline.is_copied && self.ever_lifts();
        // A search may clear its board before each try, and then a rung that stays does no harm.
        let builds_on_one = |run: &Watched| {
            self.placed_by_calls(run).any(|(rung, placed, end)| run.timeline.builds_on(rung, placed, end))
        };
        if !self.probes.iter().chain([self.run]).any(builds_on_one) && self.ever_lifts() {
            return None;
        }
        let mut found = self.placed_by_calls(self.run).filter_map(|(rung, placed, end)| {
            let later = timeline.since(placed);
            let holding = || later.iter().take_while(|stand| stand.added.contains(&rung));
            let goes_on = timeline.builds_on(rung, placed, end);
            let stays = || holding().count() == later.len() && !is_copied;
            let has_failed = || {
                !holding().any(|stand| stand.repairs(self.run.ladder()))
                    && self.acceptances.iter().all(|&at| at < placed)
            };
            let is_later_tested = || {
                self.acceptances.iter().any(|&at| at > end)
                    && self.acceptances.iter().all(|&at| at < placed || at > end)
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
    fn tests_in(&self, recording: &Recording, call: u32, step: u32) -> bool {
        let is_tester = |child: u32| self.verdicts.is_tester(recording.text(recording.call(child).function));
        recording.children(call).any(|child| recording.call(child).first > step && is_tester(child))
    }

    /// The program claims a repair that does not exist.
    fn too_few(&self, claim: usize) -> Option<Finding> {
        let ladder = self.run.ladder();
        let is_false = |(stand, _): &(&Stand, u32)| !stand.repairs(ladder);
        let as_claimed = self.accepted().filter(is_false).find(|(stand, _)| stand.added.len() == claim);
        if as_claimed.is_none() && self.accepted().next().is_some() && !self.accepted().any(|each| is_false(&each)) {
            let fewest = self.run.trial.expected.try_into();
            return fewest.map_or_else(|_| self.run.trial.wrong_result(), |fewest| self.too_many(fewest));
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
        let seen = Seen::FalseRepair { rungs: stand.added.clone(), token, ends };
        Some(self.at(seen, self.later_test(step).unwrap_or(step), stand.added.last().copied()))
    }

    /// A test has accepted nothing if the call that only looks at this ladder goes on to another, further down.
    fn later_test(&self, test: u32) -> Option<u32> {
        let (recording, step) = (self.run.recording(), self.run.recording().step(test));
        let (call, stand) = (recording.call(step.call), |at| self.run.timeline.at(at).map(|stand| &stand.added));
        let only_looks = step.call > 0 && !recording.is_recursive(step.call) && stand(call.first) == stand(call.last);
        let mut later = (test + 1..call.last).rev().filter(|&at| only_looks && recording.step(at).line > step.line);
        later.find_map(|at| self.verdicts.branches.last(recording, at..at + 1, Some(step.call)))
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
        // The test may have been made on a copy.
        let earlier = timeline.spans().rev().skip_while(|(other, _)| other.step > stand.step);
        let test = earlier.take_while(|(other, _)| other.added == stand.added).find_map(|(_, span)| {
            self.verdicts.test_in(recording, &span).or_else(|| self.verdicts.branches.last(recording, span, None))
        });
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
        let is_extended = timeline.placements().any(|(before, ..)| before.added == start);
        // A rung may stay on the board after the search has given up on it, until the next try clears it.
        let until_given_up = |span: Range<u32>| {
            let calls = span.clone().filter(|&at| recording.step(at).action == Action::Call);
            let search = calls.map(|at| recording.step(at).call).find(|&call| recording.is_recursive(call));
            let end = search.filter(|_| !is_extended && !start.is_empty()).map(|call| recording.call(call).last + 1);
            span.start..end.map_or(span.end, |end| end.min(span.end))
        };
        let spans = timeline.spans().filter(|(stand, _)| stand.added == start);
        let spans = spans.map(|(_, span)| until_given_up(span)).collect_vec();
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
    let repairs = |added: &Vec<Spot>| ladder.try_with(added).is_some_and(|whole| whole.first_miss().is_none());
    slots.into_iter().combinations(fewest).filter(repairs).collect()
}
