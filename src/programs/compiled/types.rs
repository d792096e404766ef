//! DWARF's types as the recorder's. The containers of libc++ are known by name.

use gimli::{AttributeValue, Operation, UnitOffset, constants as dw};
use rustc_hash::FxHashMap;

use super::entries::{Entries, Entry, MOST_DEPTH};
use super::layout::{Field, Form, Type};

const WORD: u32 = 4;

pub(super) struct Types<'a> {
    entries: Entries<'a>,
    file: &'a str,
    known: FxHashMap<UnitOffset, u32>,
    depth: u32,
    pub all: Vec<Type>,
}

fn opaque(name: &str, size: u32) -> Type {
    Type { size, align: WORD, form: Form::Opaque { name: name.into() } }
}

impl<'a> Types<'a> {
    pub fn new(entries: Entries<'a>, file: &'a str) -> Self {
        Self { entries, file, known: FxHashMap::default(), depth: 0, all: vec![opaque("?", 0)] }
    }

    /// An entry's type, without aliases and qualifiers.
    pub fn bare(&self, owner: &Entry<'a>) -> Option<Entry<'a>> {
        let next = |entry: &Entry<'a>| self.entries.follow(entry, dw::DW_AT_type);
        let wrappers = [dw::DW_TAG_typedef, dw::DW_TAG_const_type, dw::DW_TAG_volatile_type, dw::DW_TAG_restrict_type];
        let mut chain = std::iter::successors(next(owner), next).take(MOST_DEPTH as usize);
        chain.find(|entry| !wrappers.contains(&entry.tag()))
    }

    /// The index of an entry's type.
    pub fn of(&mut self, owner: &Entry<'a>) -> u32 {
        let Some(entry) = self.bare(owner).filter(|_| self.depth < MOST_DEPTH) else { return 0 };
        if let Some(&index) = self.known.get(&entry.offset()) {
            return index;
        }
        // A type may point to itself, so it has its index before it is read.
        let size = self.entries.number(&entry, dw::DW_AT_byte_size).unwrap_or(WORD);
        let index = self.add(opaque("?", size));
        self.known.insert(entry.offset(), index);
        self.depth += 1;
        self.all[index as usize] = self.read(&entry, size);
        self.depth -= 1;
        index
    }

    fn add(&mut self, new: Type) -> u32 {
        self.all.push(new);
        self.all.len() as u32 - 1
    }

    fn read(&mut self, entry: &Entry<'a>, size: u32) -> Type {
        let scalar = |form| Type { size, align: size.max(1), form };
        match entry.tag() {
            dw::DW_TAG_base_type => scalar(match entry.attr_value(dw::DW_AT_encoding) {
                Some(AttributeValue::Encoding(dw::DW_ATE_boolean)) => Form::Bool,
                Some(AttributeValue::Encoding(dw::DW_ATE_float)) => Form::Float,
                Some(AttributeValue::Encoding(dw::DW_ATE_unsigned | dw::DW_ATE_unsigned_char)) => {
                    Form::Integer { signed: false }
                }
                _ => Form::Integer { signed: true },
            }),
            dw::DW_TAG_enumeration_type => scalar(Form::Integer { signed: true }),
            dw::DW_TAG_pointer_type | dw::DW_TAG_reference_type | dw::DW_TAG_rvalue_reference_type => {
                scalar(Form::Pointer { to: self.of(entry) })
            }
            dw::DW_TAG_array_type => self.array(entry),
            dw::DW_TAG_structure_type | dw::DW_TAG_class_type if self.entries.is_in(entry, self.file) => {
                let fields = self.fields(entry, 0, false);
                self.aggregate(size, fields, |fields| Form::Record { fields })
            }
            _ => self.of_library(entry, size),
        }
    }

    fn array(&mut self, entry: &Entry<'a>) -> Type {
        let mut of = self.of(entry);
        for range in self.entries.children(entry).iter().rev() {
            let Type { size, align, .. } = self.all[of as usize];
            let counter = self.entries.follow(range, dw::DW_AT_count);
            let counter = counter.and_then(|counter| self.entries.location(&counter, dw::DW_AT_location));
            of = self.add(
                if let Some((_, [Operation::FrameOffset { offset }])) =
                    counter.as_ref().map(|(from, all)| (from, &all[..]))
                {
                    Type { size: 0, align, form: Form::VariableArray { of, at: *offset as i32 } }
                } else {
                    let length = self.entries.number(range, dw::DW_AT_count).unwrap_or(0);
                    Type { size: size.saturating_mul(length), align, form: Form::Array { of, length } }
                },
            );
        }
        self.all[of as usize].clone()
    }

    fn aggregate(&self, size: u32, fields: Vec<Field>, form: fn(Vec<Field>) -> Form) -> Type {
        let align = fields.iter().map(|field| self.all[field.of as usize].align).max().unwrap_or(1);
        Type { size, align, form: form(fields) }
    }

    /// With those of its bases. A tuple keeps its items in the bases of a member, `__base_`.
    fn fields(&mut self, entry: &Entry<'a>, start: u32, is_tuple: bool) -> Vec<Field> {
        let mut fields = Vec::new();
        for child in self.entries.children(entry) {
            let Some(offset) = self.entries.number(&child, dw::DW_AT_data_member_location) else { continue };
            let (name, offset) = (self.entries.name(&child).unwrap_or_default(), start.saturating_add(offset));
            if child.tag() == dw::DW_TAG_inheritance || (is_tuple && name == "__base_") {
                let Some(base) = self.bare(&child).filter(|_| self.depth < MOST_DEPTH) else { continue };
                self.depth += 1;
                fields.extend(self.fields(&base, offset, is_tuple));
                self.depth -= 1;
            } else if !name.starts_with("_vptr") && !child.has_attr(dw::DW_AT_bit_size) {
                fields.push(Field { name: name.into(), offset, of: self.of(&child) });
            }
        }
        fields
    }

    fn of_library(&mut self, entry: &Entry<'a>, size: u32) -> Type {
        let full_name = self.entries.name(entry).unwrap_or("?");
        let name = full_name.split('<').next().unwrap_or_default();
        let mut parameters = self.entries.children(entry);
        parameters.retain(|child| child.tag() == dw::DW_TAG_template_type_parameter);
        let mut parameter = |nth: usize| parameters.get(nth).map_or(0, |parameter| self.of(parameter));
        let hashed = name.starts_with("unordered_");
        let form = match name.trim_start_matches("unordered_") {
            "basic_string" if full_name.starts_with("basic_string<char,") => Form::Text,
            "vector" if full_name.starts_with("vector<bool,") => Form::Bits,
            "vector" => Form::Vector { of: parameter(0) },
            "deque" => Form::Deque { of: parameter(0) },
            "set" => Form::Keyed { hashed, key: parameter(0), value: None },
            "map" => Form::Keyed { hashed, key: parameter(0), value: Some(parameter(1)) },
            "pair" | "tuple" => {
                let fields = self.fields(entry, 0, name == "tuple");
                return self.aggregate(size, fields, |fields| Form::Tuple { fields });
            }
            // Each of these begins with the container that it wraps.
            "array" | "queue" | "stack" | "priority_queue" => {
                let inner = self.fields(entry, 0, false).first().map_or(0, |field| field.of);
                return Type { size, ..self.all[inner as usize].clone() };
            }
            _ => return opaque(name, size),
        };
        Type { size, align: WORD, form }
    }
}
