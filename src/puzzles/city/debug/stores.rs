//! The numbers that a program stores, and the ways to place them on the map.

use crate::city::puzzle::remainder;
use crate::city::{City, MODULUS};
use crate::engine::spot::Spot;
use crate::programs::debug::recording::{Recording, Value};
use crate::programs::debug::{Change, Path, Variable};

const MOST_STORES: usize = 2_000_000;
const MOST_ARGUMENTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Holder {
    Variable(Variable),
    /// A function's results, by its arguments. They are the only table of a program whose cache is a library's.
    Results(String),
}

impl Holder {
    pub fn name(&self) -> &str {
        match self {
            Self::Variable(variable) => &variable.name,
            Self::Results(function) => function,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Store {
    pub step: u32,
    pub path: Path,
    pub value: Value,
    pub root: Value,
    /// The array was made with it.
    pub is_first: bool,
}

/// A count, modulo the modulus. Programs write -1 for "not known yet".
pub(super) fn residue(recording: &Recording, value: Value) -> Option<u32> {
    match value {
        Value::Int(number) if number != -1 => Some(number.rem_euclid(MODULUS as i32) as u32),
        Value::Big(digits) => Some(remainder(recording.text(digits))),
        _ => None,
    }
}

/// What each holder stores from a step on, in order.
pub(super) fn stores(recording: &Recording, holders: &[Holder], city: &City) -> Vec<Vec<Store>> {
    let reach = city.rows().max(city.columns()) + 3;
    let mut stores = vec![Vec::new(); holders.len()];
    let mut add = |nth: usize, whole: Store| {
        recording.walk(whole.value, whole.path, whole.step, reach, &mut |path, value, _| {
            // Of the zeros that a table is made with, those at its corner are enough to tell when that was.
            let is_filler = whole.is_first && value == Value::Int(0) && path.iter().any(|&key| key > 1);
            let is_news = !(is_filler || value.has_parts() || path.is_empty());
            if is_news && stores[nth].len() < MOST_STORES {
                stores[nth].push(Store { path, value, ..whole });
            }
        });
    };
    let as_variable = |(nth, holder): (usize, &Holder)| match holder {
        Holder::Variable(variable) => Some((nth, variable.clone())),
        Holder::Results(_) => None,
    };
    let (places, variables): (Vec<_>, Vec<_>) = holders.iter().enumerate().filter_map(as_variable).unzip();
    recording.watch(&variables, reach, &mut |touch| {
        let (step, root) = (touch.step, touch.root);
        let store = match touch.change {
            Change::Bound { is_new: true, .. } => {
                Store { step, path: Path::default(), value: root, root, is_first: true }
            }
            Change::Stored { path, value } => Store { step, path, value, root, is_first: false },
            _ => return true,
        };
        add(places[touch.variable], store);
        true
    });
    for (nth, holder) in holders.iter().enumerate() {
        let function = recording.word(holder.name()).filter(|_| matches!(holder, Holder::Results(_)));
        let mut calls: Vec<u32> =
            (1..recording.calls.len() as u32).filter(|&call| Some(recording.call(call).function) == function).collect();
        calls.sort_by_key(|&call| recording.call(call).last);
        for call in calls {
            let (step, value) = (recording.call(call).last, recording.call(call).returned);
            add(nth, Store { step, path: arguments(recording, call), value, root: Value::Null, is_first: false });
        }
    }
    stores
}

/// A call's plain arguments, less those that it merely hands on, such as the map's size.
fn arguments(recording: &Recording, call: u32) -> Path {
    let plain = recording.arguments(call).filter(|value| !matches!(value, Value::Object(_)));
    plain.take(MOST_ARGUMENTS).fold(Path::default(), |path, value| path.then(value, recording).unwrap_or(path))
}

/// Where a store's row or column comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Key(usize),
    /// A rolling array has no index for it, but the loop has a variable.
    Local(String),
    /// Or the loop has no number, and this variable holds each row of the map in turn.
    Turn(String),
    /// Of the first key by the map's width plus this much.
    Quotient(i32),
    Remainder(i32),
}

impl Source {
    pub fn index(&self, store: &Store, recording: &Recording, city: &City) -> Option<i32> {
        match self {
            Self::Key(nth) => store.path.get(*nth).copied(),
            Self::Local(name) => {
                let (name, mut calls) =
                    (recording.word(name)?, recording.stack(recording.step(store.step).call).take(2));
                calls.find_map(|call| recording.variable(call, name, store.step).int()).filter(|_| !store.is_first)
            }
            Self::Turn(name) => {
                let turn = recording.times_set(recording.step(store.step).call, recording.word(name)?, store.step);
                Some(turn.checked_sub(1)? as i32).filter(|_| !store.is_first)
            }
            Self::Quotient(extra) => Some(store.path.first()? / (city.columns() as i32 + extra)),
            Self::Remainder(extra) => Some(store.path.first()? % (city.columns() as i32 + extra)),
        }
    }
}

/// One count for each cell, somewhere in a holder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plane {
    pub holder: Holder,
    /// The number of keys that lead to an entry.
    pub keys: usize,
    pub sources: [Source; 2],
    /// The indices of the cell (0, 0).
    pub origin: [i32; 2],
    /// The key that tells this plane from the other, and its place in a path.
    pub choice: Option<(usize, i32)>,
}

impl Plane {
    pub fn holds(&self, path: &[i32]) -> bool {
        path.len() == self.keys && self.choice.is_none_or(|(nth, key)| path[nth] == key)
    }

    pub fn cell(&self, indices: [Option<i32>; 2], city: &City) -> Option<Spot> {
        let number = |nth: usize| usize::try_from(indices[nth]?.checked_sub(self.origin[nth])?).ok();
        Some(Spot::new(number(0)?, number(1)?)).filter(|&spot| city.contains(spot))
    }

    /// The keys of a cell's entry, if they are just its row, its column and the plane's own.
    pub fn path_to(&self, spot: Spot) -> Option<Vec<i32>> {
        let key = |nth: usize| match self.sources.iter().position(|source| *source == Source::Key(nth)) {
            Some(axis) => Some([spot.row, spot.column][axis] as i32 + self.origin[axis]),
            None => self.choice.filter(|choice| choice.0 == nth).map(|choice| choice.1),
        };
        (0..self.keys).map(key).collect()
    }

    pub fn cell_of(&self, store: &Store, recording: &Recording, city: &City) -> Option<Spot> {
        let indices = || self.sources.each_ref().map(|source| source.index(store, recording, city));
        self.holds(&store.path).then(|| self.cell(indices(), city))?
    }
}
