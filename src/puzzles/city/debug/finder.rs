//! Finds a program's table by matching what it stores on the probes to every table that it could mean.

use itertools::{Itertools, iproduct};

use super::arrays::Arrays;
use super::meaning::{Meaning, Truth};
use super::stores::{Holder, Plane, Source, Store, residue, stores};
use super::timeline::Timeline;
use crate::city::{Cell, City};
use crate::engine::spot::Spot;
use crate::programs::debug::Trial;
use crate::programs::debug::recording::{Kind, Value};

/// A fault spreads to every cell that is filled after it, so a poor match may still be the table.
const POOR: f64 = 0.12;
const SURE: f64 = 0.45;
const GOOD: f64 = 0.85;
/// Two planes explain more than one does. Plainer readings win where others match as well.
const FOR_TWO_PLANES: f64 = 0.15;
const AGAINST_LOCALS: f64 = 0.03;
const AGAINST_ONE_MARGIN: f64 = 0.25;
const AGAINST_RESULTS: f64 = 0.3;
const AS_WELL: f64 = 0.05;
const MOST_RIVALS: usize = 5;
const MOST_LOCALS: usize = 14;
const MOST_CHOICES: usize = 4;
const MOST_STORES: usize = 6000;

struct Sample<'a> {
    trial: &'a Trial<City>,
    /// Forward, then backward.
    truths: [Truth<'a>; 2],
    /// By holder.
    stores: Vec<Vec<Store>>,
}

struct Match {
    plane: Plane,
    holder: usize,
    /// Forward and backward, by meaning: the share of the counts that are right.
    shares: [[f64; 5]; 2],
}

impl Match {
    fn is_rolling(&self) -> bool {
        self.plane.sources.iter().any(|source| matches!(source, Source::Local(_) | Source::Turn(_)))
    }

    fn handicap(&self) -> f64 {
        f64::from(self.is_rolling()) * AGAINST_LOCALS
            + f64::from(!self.is_rolling() && self.plane.origin[0] != self.plane.origin[1]) * AGAINST_ONE_MARGIN
            + f64::from(matches!(self.plane.holder, Holder::Results(_))) * AGAINST_RESULTS
    }

    fn best(&self) -> f64 {
        self.shares.as_flattened().iter().copied().fold(0.0, f64::max)
    }
}

pub(super) fn find(probes: &[&Trial<City>]) -> Vec<Arrays> {
    let probes: Vec<_> = probes.iter().copied().filter(|probe| probe.puzzle.rows() != probe.puzzle.columns()).collect();
    let variables = probes.iter().flat_map(|probe| probe.recording.arrays()).map(Holder::Variable);
    let functions = probes.iter().flat_map(|Trial { recording, .. }| {
        let calls = (0..recording.calls.len() as u32).filter(|&call| recording.is_recursive(call));
        calls
            .map(|call| recording.call(call).function)
            .unique()
            .map(|name| Holder::Results(recording.text(name).into()))
    });
    let holders: Vec<Holder> = variables.chain(functions).unique().collect();
    let samples: Vec<Sample> = probes
        .iter()
        .map(|&trial| Sample {
            trial,
            truths: [false, true].map(|is_backward| Truth::new(&trial.puzzle, is_backward)),
            stores: stores(&trial.recording, &holders, &trial.puzzle),
        })
        .collect();
    let matches = |with_locals| {
        holders.iter().enumerate().flat_map(|(nth, holder)| matches(holder, nth, &samples, with_locals)).collect_vec()
    };
    let mut all = matches(false);
    if all.iter().filter(|each| each.best() - each.handicap() >= GOOD).count() < 2 {
        all.extend(matches(true));
    }
    let mut ranked = rank(all, &samples);
    for arrays in &mut ranked {
        let mut rivals = std::mem::take(&mut arrays.rivals);
        let crossed = rivals.iter_mut().chain([&mut *arrays]).filter_map(|each| orient(each, &probes)).collect_vec();
        arrays.rivals = [rivals, crossed].concat();
    }
    ranked
}

/// Two planes of leaving routes differ only at no-turn cells, which is just where a fault may have crossed them. So the
/// plane that goes down is the one that the cell below adds in. If the fault has made them equal, only their names tell.
/// Where nothing does, the reading with the planes crossed is returned.
fn orient(arrays: &mut Arrays, probes: &[&Trial<City>]) -> Option<Arrays> {
    let [(_, Meaning::Leaving(_)), _] = arrays.planes[..] else { return None };
    let mut votes = [0, 0];
    for Trial { puzzle: city, recording, .. } in probes {
        let (timeline, truth) = (Timeline::new(city, arrays, recording), Truth::new(city, !arrays.is_backward));
        let count = |spot: Option<Spot>, plane| residue(recording, timeline.entry(city, spot?, plane, u32::MAX)?.value);
        for (index, down) in iproduct!(0..city.cells().len(), 0..2) {
            let spot = city.spot(index);
            let fed = count(truth.next(spot, 0), down).zip(count(truth.next(spot, 1), 1 - down));
            votes[down] += usize::from(fed.is_some_and(|(one, other)| Some(one + other) == count(Some(spot), 0)));
        }
    }
    let [one, other] = [0, 1].map(|plane| arrays.planes[plane].0.holder.name().to_lowercase());
    let (first, second) = (sounds_rightward(&one, &other), sounds_rightward(&other, &one));
    let mut crossed = arrays.clone();
    crossed.planes.reverse();
    (crossed.planes[0].1, crossed.planes[1].1) = (Meaning::Leaving(0), Meaning::Leaving(1));
    if (votes[1], first) > (votes[0], second) {
        std::mem::swap(arrays, &mut crossed);
    }
    (votes[0] == votes[1] && first == second).then_some(crossed)
}

fn sounds_rightward(name: &str, other: &str) -> bool {
    [("r", "d"), ("h", "v")].contains(&(name, other)) || ["right", "left", "hor"].iter().any(|part| name.contains(part))
}

/// Every way to read one holder as a plane that matches something.
fn matches(holder: &Holder, nth: usize, samples: &[Sample], with_locals: bool) -> Vec<Match> {
    let counts =
        || samples.iter().flat_map(|sample| &sample.stores[nth]).filter(|store| matches!(store.value, Value::Int(_)));
    let lengths = counts().filter(|store| !store.is_first).map(|store| store.path.len()).sorted().dedup_with_count();
    let Some((_, keys)) = lengths.max().filter(|_| counts().count() <= MOST_STORES * samples.len()) else {
        return Vec::new();
    };
    let choices_at = |place: usize| {
        let own = counts().filter(|store| store.path.len() == keys && !store.is_first);
        let values = own.map(|store| store.path[place]).unique().take(MOST_CHOICES + 1).collect_vec();
        if values.len() > MOST_CHOICES { Vec::new() } else { values.into_iter().map(|key| (place, key)).collect() }
    };
    let choices: Vec<(usize, i32)> = (0..keys).flat_map(choices_at).collect();
    let mut found = Vec::new();
    for sources in sources(keys, if with_locals { Some(locals(nth, samples)) } else { None }) {
        let indices = |sample: &Sample| {
            let Trial { recording, puzzle, .. } = sample.trial;
            sample.stores[nth]
                .iter()
                .map(|store| sources.each_ref().map(|source| source.index(store, recording, puzzle)))
                .collect_vec()
        };
        let indices: Vec<_> = samples.iter().map(indices).collect();
        let is_flat = matches!(sources[0], Source::Quotient(_));
        let is_spare = |&(place, _): &(usize, i32)| !(sources.contains(&Source::Key(place)) || is_flat && place == 0);
        let choices = choices.iter().copied().filter(is_spare).map(Some).chain([None]);
        for (choice, origin) in iproduct!(choices, [[0, 0], [1, 1], [0, 1], [1, 0]]) {
            let plane = Plane { holder: holder.clone(), keys, sources: sources.clone(), origin, choice };
            found.push(Match { shares: shares(&plane, nth, samples, &indices), plane, holder: nth });
        }
    }
    found.retain(|each| {
        each.best() >= POOR / 2.0
            && 2 * samples.iter().filter(|sample| has_room(&each.plane, &sample.stores[nth], sample.trial)).count()
                >= samples.len()
    });
    found
}

/// Whether the outermost list is long enough for the whole map.
fn has_room(plane: &Plane, stores: &[Store], Trial { puzzle, recording, .. }: &Trial<City>) -> bool {
    stores.last().is_some_and(|store| {
        let axis = plane.sources.iter().position(|source| *source == Source::Key(0));
        let needed = axis.map_or(0, |axis| [puzzle.rows(), puzzle.columns()][axis] + plane.origin[axis] as usize);
        recording.kind(store.root) != Some(Kind::List)
            || recording.length(store.root, recording.last()) as usize >= needed
    })
}

/// The sources of a row and of a column: those that are keys, or else those of which one is a local variable.
fn sources(keys: usize, locals: Option<Vec<Source>>) -> Vec<[Source; 2]> {
    let Some(locals) = locals else {
        let flat = (0..=2).filter(|_| keys <= 2).map(|extra| [Source::Quotient(extra), Source::Remainder(extra)]);
        return (0..keys)
            .permutations(2)
            .map(|pair| [Source::Key(pair[0]), Source::Key(pair[1])])
            .chain(flat)
            .collect();
    };
    let both_ways = |(key, local): (usize, Source)| [[local.clone(), Source::Key(key)], [Source::Key(key), local]];
    iproduct!(0..keys, locals).flat_map(both_ways).collect()
}

/// The variables that could tell the row, in the call that makes a holder's last store.
fn locals(nth: usize, samples: &[Sample]) -> Vec<Source> {
    let sources = samples.iter().flat_map(|sample| {
        let Trial { recording, puzzle, .. } = sample.trial;
        let last = sample.stores[nth].iter().rfind(|store| !store.is_first).map_or(0, |store| store.step);
        let call = recording.step(last).call;
        recording.variables(call, last).into_iter().filter_map(move |(name, value)| {
            let text = recording.text(name).to_owned();
            if value.int().is_some() {
                return Some(Source::Local(text));
            }
            let is_row = value.has_parts() && recording.times_set(call, name, last) == puzzle.rows();
            is_row.then_some(Source::Turn(text))
        })
    });
    sources.unique().take(MOST_LOCALS).collect()
}

/// A count above 1 is the stronger sign, since many arrays hold ones. A doubled count is a weak one.
fn shares(plane: &Plane, nth: usize, samples: &[Sample], indices: &[Vec<[Option<i32>; 2]>]) -> [[f64; 5]; 2] {
    let mut tallies = [[(0.0, 0.0); 5]; 2];
    for (sample, indices) in samples.iter().zip(indices) {
        let Trial { puzzle: city, recording, .. } = sample.trial;
        let mut table = vec![None; city.cells().len()];
        for (store, &indices) in sample.stores[nth].iter().zip(indices).filter(|(store, _)| plane.holds(&store.path)) {
            let (count, is_margin) =
                (residue(recording, store.value), (0..2).any(|axis| indices[axis] == Some(plane.origin[axis] - 1)));
            if let Some(spot) = plane.cell(indices, city) {
                table[city.index_of(spot)] = count;
            } else if is_margin && count > Some(1) {
                // A margin may hold the first route, but no more. These are the counts of a table that is read askew.
                tallies.as_flattened_mut().iter_mut().for_each(|(right, _)| *right -= 6.0);
            }
        }
        let open = table.iter().enumerate().filter(|&(index, _)| city.cells()[index] != Cell::Blocked);
        for ((index, &held), (direction, truth), (kind, meaning)) in
            iproduct!(open, sample.truths.iter().enumerate(), Meaning::ALL.into_iter().enumerate())
        {
            let (spot, (right, all)) = (city.spot(index), &mut tallies[direction][kind]);
            let count = truth.count(meaning, spot);
            let weight = f64::from(count.min(2) * 3 / 2);
            *all += weight;
            *right += match held {
                Some(held) if held == count => weight,
                Some(held) if truth.allows(meaning, spot, held) => weight * 0.8,
                None if truth.allows(meaning, spot, 0) => weight * 0.8,
                Some(held) if held == 2 * count => weight * 0.5,
                Some(1..) if count == 0 => -1.0,
                _ => 0.0,
            };
        }
    }
    tallies.map(|each| each.map(|(right, all): (f64, f64)| right / all.max(1.0)))
}

fn rank(mut matches: Vec<Match>, samples: &[Sample]) -> Vec<Arrays> {
    matches.sort_by(|one, other| other.best().total_cmp(&one.best()));
    matches.truncate(200);
    let roots = |holder: usize| {
        samples
            .last()
            .into_iter()
            .flat_map(move |sample| &sample.stores[holder])
            .map(|store| store.root)
            .dedup()
            .take(8)
    };
    let is_sibling = |down: &Match, right: &Match| {
        let (one, other) = (&down.plane, &right.plane);
        if down.holder == right.holder {
            let places = one.choice.zip(other.choice).filter(|(one, other)| one.0 == other.0 && one.1 != other.1);
            return places.is_some() && (&one.sources, one.origin) == (&other.sources, other.origin);
        }
        let is_apart = || !roots(down.holder).any(|root| roots(right.holder).contains(&root));
        let are_alike = match (&one.holder, &other.holder) {
            (Holder::Variable(one), Holder::Variable(other)) => one.function == other.function && is_apart(),
            (Holder::Results(_), Holder::Results(_)) => true,
            _ => false,
        };
        let is_rolling = down.is_rolling() && right.is_rolling();
        (is_rolling || (&one.sources, one.origin) == (&other.sources, other.origin))
            && one.keys == other.keys
            && are_alike
    };
    let mut ranked: Vec<(f64, Arrays)> = Vec::new();
    let mut add = |parts: &[(&Match, usize)], direction: usize| {
        let shares = || parts.iter().map(|(each, kind)| each.shares[direction][*kind]);
        let (mean, least) = (shares().sum::<f64>() / parts.len() as f64, shares().fold(1.0, f64::min));
        let bonus = if parts.len() == 2 { FOR_TWO_PLANES.min(least) } else { 0.0 };
        if mean >= if parts[0].0.is_rolling() { SURE } else { POOR } {
            let planes = parts.iter().map(|(each, kind)| (each.plane.clone(), Meaning::ALL[*kind])).collect();
            let (is_backward, is_sure, is_sound) = (direction == 1, mean >= SURE, mean >= GOOD);
            let arrays = Arrays { planes, is_backward, is_sure, is_sound, rivals: Vec::new() };
            ranked.push((mean + bonus - parts[0].0.handicap(), arrays));
        }
    };
    for (direction, down) in iproduct!(0..2, &matches) {
        for right in matches.iter().filter(|right| is_sibling(down, right)) {
            add(&[(down, 1), (right, 2)], direction);
            add(&[(down, 3), (right, 4)], direction);
        }
        // A plane of leaving routes passes for one of totals, which may be anything at a no-turn cell.
        // One of arriving routes is such a plane moved by a cell, so it is taken alone only where the other may be a scalar.
        (0..if down.is_rolling() { 3 } else { 1 }).for_each(|kind| add(&[(down, kind)], direction));
    }
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let names = |arrays: &Arrays| {
        arrays.planes.iter().map(|(plane, _)| plane.holder.name().to_owned()).sorted().dedup().collect_vec()
    };
    let with_rivals = |(nth, (score, arrays)): (usize, &(f64, Arrays))| {
        let near = ranked[nth + 1..].iter().take_while(|(other, _)| score - other <= AS_WELL).map(|(_, other)| other);
        let rivals = near.filter(|other| names(other) == names(arrays)).take(MOST_RIVALS).cloned().collect();
        Arrays { rivals, ..arrays.clone() }
    };
    ranked.iter().enumerate().unique_by(|(_, (_, arrays))| names(arrays)).take(MOST_CHOICES).map(with_rivals).collect()
}
