//! The values that a recorded program holds.

use std::rc::Rc;

use rustc_hash::FxHashMap;

/// A name or a text, by its number in one recording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Word(pub(super) u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    #[default]
    Gone,
    Unset,
    Null,
    Bool(bool),
    Int(i32),
    /// The digits of a whole number that needs more than 32 bits.
    Big(Word),
    Text(Word),
    Other(Word),
    Tuple(u32),
    Object(u32),
}

impl Value {
    pub fn int(self) -> Option<i32> {
        if let Self::Int(number) = self { Some(number) } else { None }
    }

    pub fn has_parts(self) -> bool {
        matches!(self, Self::Tuple(_) | Self::Object(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    List,
    Set,
    Map,
    Record,
    Tuple,
}

/// Keeps one copy of each thing, so that equal things have equal numbers.
pub(super) struct Pool<T: ?Sized> {
    things: Vec<Rc<T>>,
    numbers: FxHashMap<Rc<T>, u32>,
}

impl<T: ?Sized> Default for Pool<T> {
    fn default() -> Self {
        Self { things: Vec::new(), numbers: FxHashMap::default() }
    }
}

impl<T: ?Sized + Eq + std::hash::Hash> Pool<T>
where
    for<'a> Rc<T>: From<&'a T>,
{
    pub fn add(&mut self, thing: &T) -> u32 {
        self.find(thing).unwrap_or_else(|| {
            let (thing, number) = (Rc::from(thing), self.things.len() as u32);
            self.things.push(Rc::clone(&thing));
            self.numbers.insert(thing, number);
            number
        })
    }

    pub fn find(&self, thing: &T) -> Option<u32> {
        self.numbers.get(thing).copied()
    }

    pub fn get(&self, number: u32) -> &T {
        &self.things[number as usize]
    }

    pub fn len(&self) -> usize {
        self.things.len()
    }
}
