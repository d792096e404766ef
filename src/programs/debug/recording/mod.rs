//! The recording of a program's run. `docs/recording.md` gives the format.
//!
//! Nothing is replayed. Every write is indexed by its place, so what a place holds at a step is one binary search.

mod read;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod value;

use std::ops::Range;

use value::Pool;
pub(crate) use value::{Kind, Value, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Line,
    Call,
    Return,
    /// The rest of a line, after a call on it has returned.
    Resume,
    Exception,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub line: u32,
    pub call: u32,
    pub action: Action,
}

/// One call of a function. Call 0 is the program itself, and its variables are the globals.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Call {
    pub function: Word,
    pub parent: u32,
    /// The line that the parent is on.
    pub from_line: u32,
    /// Its first and last steps.
    pub first: u32,
    pub last: u32,
    /// The next call that is not made inside it.
    pub after: u32,
    pub returned: Value,
    is_recursive: bool,
}

/// What holds a place: an object, or a call with its variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Owner(u32);

impl Owner {
    const CALLS: u32 = 1 << 31;

    pub fn of_call(call: u32) -> Self {
        Self(Self::CALLS | call)
    }

    pub fn of_object(object: u32) -> Self {
        Self(object)
    }

    pub fn call(self) -> Option<u32> {
        self.0.checked_sub(Self::CALLS)
    }

    pub fn object(self) -> Option<u32> {
        (self.0 < Self::CALLS).then_some(self.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Write {
    pub owner: Owner,
    pub step: u32,
    /// A variable's name is a text.
    pub key: Value,
    pub value: Value,
}

/// The key under which a list keeps its length.
const LENGTH: Value = Value::Gone;

/// Objects that were made together: one, or nested lists.
struct Block {
    first: u32,
    kind: Kind,
    sizes: Range<u32>,
    fill: Value,
    step: u32,
}

/// Something that the runtime itself saw go wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Alarm {
    Bounds { index: Option<String>, length: Option<String>, array: Option<String> },
    Overflow { expression: Option<String> },
    Exception { name: String, message: String },
}

#[derive(Default)]
pub(crate) struct Recording {
    /// Never empty.
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    /// In the order in which they were made.
    pub writes: Vec<Write>,
    pub alarms: Vec<(u32, Alarm)>,
    /// The first step of each call of `solution` that the host made.
    pub entries: Vec<u32>,
    /// The line that declares each global.
    pub declarations: Vec<(Word, u32)>,
    pub is_cut: bool,
    /// The writes, by owner, key and time.
    index: Vec<u32>,
    blocks: Vec<Block>,
    sizes: Vec<u32>,
    words: Pool<str>,
    tuples: Pool<[Value]>,
    output: String,
    /// The steps that printed, each with the output's length after it.
    prints: Vec<(u32, u32)>,
}

impl Recording {
    pub fn last(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    pub fn step(&self, step: u32) -> Step {
        self.steps[step as usize]
    }

    pub fn call(&self, call: u32) -> &Call {
        &self.calls[call as usize]
    }

    /// The function that is running at a step.
    pub fn function_at(&self, step: u32) -> &str {
        self.text(self.call(self.step(step).call).function)
    }

    /// This call and those that are waiting for it, down to call 0.
    pub fn stack(&self, call: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(call), |&call| (call > 0).then(|| self.call(call).parent))
    }

    pub fn children(&self, call: u32) -> impl Iterator<Item = u32> {
        let within = move |child: u32| (child < self.call(call).after).then_some(child);
        std::iter::successors(within(call + 1), move |&child| within(self.call(child).after))
    }

    /// Whether a call is made inside another of the same function, or makes one.
    pub fn is_recursive(&self, call: u32) -> bool {
        self.call(call).is_recursive
    }

    pub fn text(&self, word: Word) -> &str {
        self.words.get(word.0)
    }

    pub fn word(&self, text: &str) -> Option<Word> {
        self.words.find(text).map(Word)
    }

    pub fn digits(&self, value: Value) -> Option<String> {
        match value {
            Value::Int(number) => Some(number.to_string()),
            Value::Big(digits) => Some(self.text(digits).into()),
            _ => None,
        }
    }

    /// All that has been printed by the end of a step.
    pub fn output(&self, at: u32) -> &str {
        let prints = &self.prints[..self.prints.partition_point(|&(step, _)| step <= at)];
        &self.output[..prints.last().map_or(0, |&(_, end)| end as usize)]
    }

    /// The steps that print, each with its text.
    pub fn prints(&self) -> impl DoubleEndedIterator<Item = (u32, &str)> {
        let end_of = |nth: Option<usize>| nth.map_or(0, |nth| self.prints[nth].1 as usize);
        (0..self.prints.len())
            .map(move |nth| (self.prints[nth].0, &self.output[end_of(nth.checked_sub(1))..end_of(Some(nth))]))
    }

    pub fn writes_in(&self, steps: Range<u32>) -> &[Write] {
        let before = |step: u32| self.writes.partition_point(|write| write.step < step);
        &self.writes[before(steps.start)..before(steps.end.max(steps.start))]
    }

    fn indexed(&self, nth: u32) -> &Write {
        &self.writes[nth as usize]
    }

    /// The last write to a place, up to the end of a step.
    pub fn last_write(&self, owner: Owner, key: Value, at: u32) -> Option<&Write> {
        let place = |write: &Write| (write.owner, write.key, write.step);
        let end = self.index.partition_point(|&nth| place(self.indexed(nth)) <= (owner, key, at));
        Some(self.indexed(self.index[end.checked_sub(1)?])).filter(|write| (write.owner, write.key) == (owner, key))
    }

    /// How often a call has given a variable a value, up to the end of a step.
    pub fn times_set(&self, call: u32, name: Word, at: u32) -> usize {
        let (own, place) = ((Owner::of_call(call), Value::Text(name)), |write: &Write| (write.owner, write.key));
        let rest = &self.index[self.index.partition_point(|&nth| place(self.indexed(nth)) < own)..];
        let history = rest.iter().map(|&nth| self.indexed(nth));
        let so_far = history.take_while(|write| place(write) == own && write.step <= at);
        so_far.filter(|write| write.value != Value::Gone).count()
    }

    /// For each place of an owner in the order of their keys: the number of its first write, and its last up to a step.
    fn places(&self, owner: Owner, at: u32) -> impl Iterator<Item = (u32, &Write)> {
        let rest = &self.index[self.index.partition_point(|&nth| self.indexed(nth).owner < owner)..];
        let mut rest = &rest[..rest.partition_point(|&nth| self.indexed(nth).owner == owner)];
        let histories = std::iter::from_fn(move || {
            let key = self.indexed(*rest.first()?).key;
            rest.split_off(..rest.partition_point(|&nth| self.indexed(nth).key == key))
        });
        histories.filter_map(move |history| {
            let made = history.partition_point(|&nth| self.indexed(nth).step <= at);
            Some((history[0], self.indexed(history[made.checked_sub(1)?])))
        })
    }

    /// A call's variables, in the order in which they were first set.
    pub fn variables(&self, call: u32, at: u32) -> Vec<(Word, Value)> {
        let mut places: Vec<_> = self.places(Owner::of_call(call), at).collect();
        places.sort_unstable_by_key(|&(first, _)| first);
        let named = |(_, write): (u32, &Write)| match write.key {
            Value::Text(name) if write.value != Value::Gone => Some((name, write.value)),
            _ => None,
        };
        places.into_iter().filter_map(named).collect()
    }

    pub fn variable(&self, call: u32, name: Word, at: u32) -> Value {
        self.last_write(Owner::of_call(call), Value::Text(name), at).map_or(Value::Gone, |write| write.value)
    }

    /// A call's parameters, as it was given them.
    pub fn arguments(&self, call: u32) -> impl Iterator<Item = Value> {
        let first = self.call(call).first;
        let writes = self.writes_in(first..first + 1).iter();
        writes.filter(move |write| write.owner == Owner::of_call(call)).map(|write| write.value)
    }

    fn block(&self, object: u32) -> Option<&Block> {
        self.blocks.get(self.blocks.partition_point(|block| block.first <= object).checked_sub(1)?)
    }

    pub fn kind(&self, value: Value) -> Option<Kind> {
        match value {
            Value::Tuple(_) => Some(Kind::Tuple),
            Value::Object(object) => self.block(object).map(|block| block.kind),
            _ => None,
        }
    }

    /// The step that made an object.
    pub fn made_at(&self, object: u32) -> u32 {
        self.block(object).map_or(0, |block| block.step)
    }

    /// A list as it was made: its length, and its entry at an index.
    fn as_made(&self, list: u32) -> (u32, impl Fn(u32) -> Value + use<>) {
        let (mut length, mut fill, mut first_child) = (0, Value::Unset, None);
        if let Some(block) = self.block(list) {
            let (mut first, mut count) = (block.first, 1);
            for level in block.sizes.clone() {
                let size = self.sizes[level as usize];
                if list - first < count {
                    (length, fill) = (size, block.fill);
                    first_child = (level + 1 < block.sizes.end).then(|| first + count + (list - first) * size);
                    break;
                }
                (first, count) = (first + count, count.saturating_mul(size));
            }
        }
        let entry = move |index: u32| match first_child {
            _ if index >= length => Value::Unset,
            Some(first) => Value::Object(first + index),
            None => fill,
        };
        (length, entry)
    }

    /// The length of a list or a tuple.
    pub fn length(&self, value: Value, at: u32) -> u32 {
        match value {
            Value::Tuple(tuple) => self.tuples.get(tuple).len() as u32,
            Value::Object(list) => match self.last_write(Owner(list), LENGTH, at).and_then(|write| write.value.int()) {
                Some(length) => length.max(0) as u32,
                None => self.as_made(list).0,
            },
            _ => 0,
        }
    }

    /// One part of an object or a tuple.
    pub fn part(&self, value: Value, key: Value, at: u32) -> Value {
        let index = key.int().and_then(|index| u32::try_from(index).ok());
        let index = || index.filter(|&index| index < self.length(value, at));
        let written = |object: u32| self.last_write(Owner(object), key, at).map(|write| write.value);
        let part = match value {
            Value::Tuple(tuple) => index().map(|index| self.tuples.get(tuple)[index as usize]),
            Value::Object(list) if self.kind(value) == Some(Kind::List) => {
                index().map(|index| written(list).unwrap_or_else(|| self.as_made(list).1(index)))
            }
            Value::Object(object) => written(object),
            _ => None,
        };
        part.unwrap_or(Value::Gone)
    }

    /// Up to `most` parts of an object or a tuple, with their keys.
    pub fn parts(&self, value: Value, at: u32, most: usize) -> Vec<(Value, Value)> {
        let numbered = |(index, part): (i32, Value)| (Value::Int(index), part);
        match value {
            Value::Tuple(tuple) => (0..).zip(self.tuples.get(tuple).iter().copied()).take(most).map(numbered).collect(),
            Value::Object(list) if self.kind(value) == Some(Kind::List) => {
                let indices = (0..self.length(value, at)).take(most);
                let mut parts: Vec<_> = (0..).zip(indices.map(self.as_made(list).1)).map(numbered).collect();
                let stores =
                    self.places(Owner(list), at).filter_map(|(_, write)| Some((write.key.int()?, write.value)));
                for (index, stored) in stores.skip_while(|&(index, _)| index < 0) {
                    let Some(part) = parts.get_mut(index as usize) else { break };
                    part.1 = stored;
                }
                parts
            }
            Value::Object(object) => {
                let present = self.places(Owner(object), at).filter(|(_, write)| write.value != Value::Gone);
                present.take(most).map(|(_, write)| (write.key, write.value)).collect()
            }
            _ => Vec::new(),
        }
    }
}
