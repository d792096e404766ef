//! Finds the variables that hold the ladder, by what they hold on the probes and never by their names.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::arrays::Arrays;
use super::layout::{self, Layout, Leaves, slot_of, spot_of};
use super::timeline::Timeline;
use crate::ladder::{Budget, Ladder};
use crate::programs::debug::{Change, Trial, Variable};

const MOST_SNAPSHOTS: usize = 150;
/// No probe has this many rungs, so a line that stores more in a row is filling or copying the array.
const LONG_FILL: usize = 12;
const MOST_CANDIDATES: usize = 10;
/// The rows and gaps of four rungs.
const FEW_NUMBERS: usize = 8;

/// The first values that each variable holds.
fn snapshots(probe: &Trial<Ladder>, variables: &[Variable]) -> Vec<Vec<Leaves>> {
    let recording = &probe.recording;
    let mut moments = vec![(Vec::new(), 0); variables.len()];
    recording.watch(variables, layout::reach(&probe.puzzle), &mut |touch| {
        let (moments, run) = &mut moments[touch.variable];
        if moments.len() < MOST_SNAPSHOTS && !matches!(touch.change, Change::Bound { is_new: false, .. }) {
            let is_same_line = |&(step, _): &(u32, _)| recording.step(step).line == recording.step(touch.step).line;
            *run = if moments.last().is_some_and(is_same_line) { *run + 1 } else { 0 };
            moments.pop_if(|last| *run > LONG_FILL || *last == (touch.step, touch.root));
            moments.push((touch.step, touch.root));
        }
        true
    });
    let leaves = |(step, root)| layout::leaves(recording, root, step, &probe.puzzle);

    moments.into_iter().map(|(moments, _)| moments.into_iter().map(leaves).unique().collect()).collect()
}

/// How many rungs a variable holds besides the given ones, each time that it holds all of those.
fn extras<'a>(layout: &'a Layout, snapshots: &'a [Leaves], ladder: &'a Ladder) -> impl Iterator<Item = usize> + 'a {
    let held = snapshots.iter().filter_map(|leaves| layout.rungs(leaves, ladder));
    held.filter(|rungs| ladder.rungs().all(|given| rungs.contains(&slot_of(given))))
        .map(|rungs| rungs.iter().filter(|&&slot| ladder.contains(spot_of(slot)) && !ladder.has(spot_of(slot))).count())
}

pub(super) fn find(probes: &[&Trial<Ladder>]) -> Vec<Arrays> {
    let probes: Vec<_> = probes.iter().copied().filter(|probe| probe.puzzle.rows() > 1).collect();
    let variables: Vec<Variable> = probes.iter().flat_map(|probe| probe.recording.arrays()).unique().collect();
    let seen: Vec<_> = probes.iter().take(3).map(|probe| (&probe.puzzle, snapshots(probe, &variables))).collect();
    let mut candidates: Vec<Arrays> = Vec::new();
    for (nth, variable) in variables.iter().enumerate() {
        let fitting = |(ladder, snapshots): &(&Ladder, Vec<Vec<Leaves>>)| {
            snapshots[nth].iter().flat_map(|leaves| Layout::fitting(leaves, ladder)).unique().collect_vec()
        };
        let fits: Vec<Layout> = seen.iter().flat_map(fitting).collect();
        // One probe may fit by chance.
        for &layout in fits.iter().unique().filter(|&layout| fits.iter().filter(|&fit| fit == layout).count() > 1) {
            let is_copy = |other: &usize| {
                let extras = || seen.iter().map(|(ladder, snapshots)| extras(&layout, &snapshots[*other], ladder));
                let starts_small = extras().filter_map(|mut each| each.next()).all(|n| n <= Budget::default().rungs());
                *other != nth && starts_small && extras().flatten().any(|count| count > 0)
            };
            if !candidates.iter().any(|known| known.layout == layout && known.variables.contains(variable)) {
                let copies = (0..variables.len()).filter(is_copy).map(|other| variables[other].clone());
                candidates.push(Arrays {
                    layout,
                    variables: [variable.clone()].into_iter().chain(copies).collect(),
                    given: None,
                });
            }
        }
    }
    candidates.truncate(MOST_CANDIDATES);
    let plainest: Vec<_> = candidates
        .iter()
        .map(|arrays| (arrays.variables[0].clone(), arrays.layout.gaps))
        .unique_by(|(variable, _)| variable.clone())
        .collect();
    candidates.sort_by_cached_key(|arrays| {
        // A rung that is marked at both ends is read at its left, even if a faulty search looks more lawful at its right.
        let (searches, read, lawful) = merit(arrays, &probes);
        Reverse((searches, read, plainest.contains(&(arrays.variables[0].clone(), arrays.layout.gaps)), lawful))
    });
    if let Some(given) = candidates.first().filter(|best| !merit(best, &probes).0) {
        let is_short = |&(nth, _): &(usize, _)| {
            seen.iter().flat_map(|(_, all)| &all[nth]).all(|leaves| leaves.len() <= FEW_NUMBERS)
        };
        let chosen = iproduct!(variables.iter().enumerate().filter(is_short), Layout::of_lists()).map(
            |((_, variable), layout)| Arrays {
                layout,
                variables: vec![variable.clone()],
                given: Some(given.variables[0].name.clone()),
            },
        );
        let found = chosen.into_iter().find(|arrays| holds_choices(arrays, &probes));
        candidates.splice(0..0, found);
    }
    candidates.into_iter().unique_by(|arrays| arrays.variables[0].clone()).collect()
}

/// Whether a list holds only slots of the ladder, and on some probe a repair.
fn holds_choices(arrays: &Arrays, probes: &[&Trial<Ladder>]) -> bool {
    let (mut repairs, mut has_several) = (false, false);
    for Trial { puzzle: ladder, recording, .. } in probes.iter().take(4) {
        let stands = Timeline::new(ladder, arrays, recording).stands;
        if stands.iter().flat_map(|stand| &stand.added).any(|&rung| !ladder.contains(rung)) {
            return false;
        }
        repairs |= stands.iter().any(|stand| !stand.added.is_empty() && stand.repairs(ladder));
        has_several |= stands.iter().any(|stand| stand.added.len() > 1);
    }
    repairs && has_several
}

/// The best reading shows a search, on many probes, that keeps to the rules.
fn merit(arrays: &Arrays, probes: &[&Trial<Ladder>]) -> (bool, usize, usize) {
    let (mut read, mut lawful, mut all) = (0, 0, 0);
    for probe in probes.iter().take(4) {
        let timeline = Timeline::new(&probe.puzzle, arrays, &probe.recording);
        read += usize::from(!timeline.stands.is_empty());
        for stand in timeline.stands.iter().filter(|stand| !stand.added.is_empty()) {
            lawful += usize::from(stand.ladder(&probe.puzzle).is_some());
            all += 1;
        }
    }
    (all > 0, read, lawful * 4 / all.max(1))
}
