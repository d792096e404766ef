//! Follows the arrays that variables hold, whatever they are built from: lists, tuples, sets, maps or records.

use std::ops::Deref;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::recording::{Kind, Owner, Recording, Value, Word, Write};

const MOST_VARIABLES: usize = 48;
/// No array of a puzzle has more entries, and a cycle of objects would have no end of them.
const MOST_PARTS: usize = 1_600_000;
/// A row that is shared by every row of a city has this many places.
const MOST_PLACES: usize = 512;
/// A map's keys are searched one by one, to spell an entry's.
const MOST_KEYS: usize = 4096;
/// Stands for a function's name in a variable that is a record's field.
const FIELD: &str = ".";

/// A variable, under names that hold for every recording of one program. A global's function is the empty text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Variable {
    pub function: String,
    pub name: String,
}

/// The keys that lead to an entry. A tuple counts as its items, and a text as a number made from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Path {
    keys: [i32; 4],
    length: u8,
}

impl Deref for Path {
    type Target = [i32];

    fn deref(&self) -> &[i32] {
        &self.keys[..self.length.into()]
    }
}

impl Path {
    pub fn then(mut self, key: Value, recording: &Recording) -> Option<Self> {
        if let Value::Tuple(_) = key {
            let items = recording.parts(key, 0, self.keys.len() + 1);
            return items.into_iter().try_fold(self, |path, (_, item)| path.then(item, recording));
        }
        *self.keys.get_mut(usize::from(self.length))? = recording.code(key)?;
        self.length += 1;
        Some(self)
    }
}

/// A change to what a variable holds.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    pub step: u32,
    /// Its place among the variables that are watched.
    pub variable: usize,
    /// The variable's whole value.
    pub root: Value,
    pub change: Change,
}

#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// The variable is set, in this call. `is_new` if it has never held this value before.
    Bound {
        call: u32,
        is_new: bool,
    },
    Stored {
        path: Path,
        value: Value,
    },
    Resized,
}

/// Where an object lies in a watched variable's value.
#[derive(Clone, Copy)]
struct Place {
    variable: usize,
    root: Value,
    path: Path,
    /// What holds it, and under which key.
    holder: Option<(Value, Value)>,
}

impl Recording {
    /// A plain value as a number that is the same in every recording.
    pub fn code(&self, value: Value) -> Option<i32> {
        match value {
            Value::Int(number) => Some(number),
            Value::Bool(flag) => Some(flag.into()),
            Value::Text(text) => Some((crc32fast::hash(self.text(text).as_bytes()) >> 2 | 1 << 30) as i32),
            _ => None,
        }
    }

    /// A value in no language's notation, with nothing of what an object holds.
    pub fn plain(&self, value: Value) -> String {
        match value {
            Value::Bool(flag) => flag.to_string(),
            Value::Text(text) => format!("{:?}", self.text(text).chars().take(20).collect::<String>()),
            Value::Other(text) => self.text(text).chars().take(20).collect(),
            Value::Tuple(_) => {
                let item = |(_, item): (Value, Value)| if item.has_parts() { "…".into() } else { self.plain(item) };
                format!("({})", self.parts(value, 0, 4).into_iter().map(item).join(", "))
            }
            _ => self.digits(value).unwrap_or_else(|| "…".into()),
        }
    }

    /// A path from a value as source would spell it: `[2][3]`, `[(2, 3)]` or `[2][3].down`.
    pub fn subscripts(&self, mut value: Value, mut path: &[i32], at: u32) -> Option<String> {
        let mut spelt = Vec::new();
        while let Some(&index) = path.first() {
            let kind = self.kind(value)?;
            let (key, used) = if matches!(kind, Kind::List | Kind::Tuple) {
                (Value::Int(index), 1)
            } else {
                self.parts(value, at, MOST_KEYS).into_iter().find_map(|(key, _)| {
                    let own = Path::default().then(key, self)?;
                    (!own.is_empty() && path.starts_with(&own)).then_some((key, own.len()))
                })?
            };
            spelt.push(match (kind, key) {
                (Kind::Record, Value::Text(field)) => format!(".{}", self.text(field)),
                _ => format!("[{}]", self.plain(key)),
            });
            (value, path) = (self.part(value, key, at), &path[used..]);
        }
        Some(spelt.concat())
    }

    /// Visits a value and all that it holds, each with its path and its holder. Lists are followed for `reach` entries.
    pub fn walk(
        &self,
        value: Value,
        path: Path,
        at: u32,
        reach: usize,
        visit: &mut dyn FnMut(Path, Value, Option<(Value, Value)>),
    ) {
        let mut waiting = vec![(path, value, None)];
        let mut allowance = MOST_PARTS.min(reach * reach * 8);
        while let Some((path, value, holder)) = waiting.pop() {
            visit(path, value, holder);
            if value.has_parts() {
                // A flat list or a map may hold the whole board, but a row need only be followed to the board's edge.
                let is_list = self.kind(value) == Some(Kind::List);
                let is_row = is_list && (!path.is_empty() || self.length(self.part(value, Value::Int(0), at), at) > 4);
                let parts = self.parts(value, at, if is_row { reach.min(allowance) } else { allowance });
                allowance -= parts.len();
                let placed = |(key, part)| Some((path.then(key, self)?, part, Some((value, key))));
                waiting.extend(parts.into_iter().rev().filter_map(placed));
            }
        }
    }

    /// The function and the name of the variable that a write sets, if it sets one.
    fn names(&self, write: &Write) -> Option<(Option<Word>, Word)> {
        let Value::Text(name) = write.key else { return None };
        match (write.owner.call(), write.owner.object()) {
            (Some(call), _) => Some((Some(self.call(call).function), name)),
            (_, object) => (self.kind(Value::Object(object?)) == Some(Kind::Record)).then_some((None, name)),
        }
    }

    /// The variables that hold an object or a tuple at some time, in the order in which they first do.
    pub fn arrays(&self) -> Vec<Variable> {
        let is_array = |write: &&Write| self.kind(write.value).is_some_and(|kind| kind != Kind::Record);
        let names = self.writes.iter().filter(is_array).filter_map(|write| self.names(write)).unique();
        let variable = |(function, name): (Option<Word>, Word)| Variable {
            function: function.map_or(FIELD, |function| self.text(function)).into(),
            name: self.text(name).into(),
        };
        names.take(MOST_VARIABLES).map(variable).collect()
    }

    /// Reports each change to these variables, until `notice` returns false.
    pub fn watch(&self, variables: &[Variable], reach: usize, notice: &mut dyn FnMut(Touch) -> bool) {
        let names = |(nth, variable): (usize, &Variable)| {
            let function = if variable.function == FIELD { None } else { Some(self.word(&variable.function)?) };
            Some(((function, self.word(&variable.name)?), nth))
        };
        let numbers: FxHashMap<_, _> = variables.iter().enumerate().filter_map(names).collect();
        let mut watcher = Watcher { recording: self, reach, places: FxHashMap::default(), allowance: 8 * MOST_PARTS };
        let mut roots = FxHashSet::default();
        for write in &self.writes {
            let &Write { step, value, .. } = write;
            let mut touches = watcher.stores(write);
            if let Some(&variable) = self.names(write).and_then(|names| numbers.get(&names)) {
                let is_new = roots.insert((variable, value));
                if is_new {
                    watcher.add(value, Place { variable, root: value, path: Path::default(), holder: None }, step);
                }
                let change = Change::Bound { call: write.owner.call().unwrap_or(0), is_new };
                touches.push(Touch { step, variable, root: value, change });
            }
            if !touches.into_iter().all(&mut *notice) || watcher.allowance == 0 {
                return;
            }
        }
    }
}

struct Watcher<'a> {
    recording: &'a Recording,
    reach: usize,
    places: FxHashMap<u32, Vec<Place>>,
    /// The entries that may still be visited.
    allowance: usize,
}

impl Watcher<'_> {
    fn add(&mut self, value: Value, place: Place, at: u32) {
        self.recording.walk(value, place.path, at, self.reach, &mut |path, part, holder| {
            self.allowance = self.allowance.saturating_sub(1);
            if let Value::Object(object) = part {
                let places = self.places.entry(object).or_insert_with(|| Vec::with_capacity(1));
                let is_same =
                    |other: &Place| (other.variable, other.root, other.path) == (place.variable, place.root, path);
                places.retain(|other| !is_same(other));
                if places.len() == MOST_PLACES {
                    places.remove(0);
                }
                places.push(Place { path, holder: holder.or(place.holder), ..place });
            }
        });
    }

    fn stores(&mut self, write: &Write) -> Vec<Touch> {
        let (recording, &Write { owner, step, key, value }) = (self.recording, write);
        let Some((object, places)) = Owner::object(owner).and_then(|id| Some((id, self.places.get(&id)?.clone())))
        else {
            return Vec::new();
        };
        let is_current = |place: &Place| {
            place.holder.is_none_or(|(holder, key)| recording.part(holder, key, step) == Value::Object(object))
        };
        let mut touches = Vec::new();
        for place in places.into_iter().filter(is_current) {
            let path = place.path.then(key, recording);
            if let Some(path) = path.filter(|_| value.has_parts()) {
                self.add(value, Place { path, holder: Some((Value::Object(object), key)), ..place }, step);
            }
            let change = path.map_or(Change::Resized, |path| Change::Stored { path, value });
            touches.push(Touch { step, variable: place.variable, root: place.root, change });
        }
        touches
    }
}
