//! Plain questions about the entries of one DWARF unit.

use gimli::{AttributeValue, DwAt, EndianSlice, LittleEndian, Operation, UnitRef, constants as dw};

pub(super) type Bytes<'a> = EndianSlice<'a, LittleEndian>;
pub(super) type Entry<'a> = gimli::DebuggingInformationEntry<Bytes<'a>>;

/// No honest program nests types or scopes this deep.
pub(super) const MOST_DEPTH: u32 = 100;

#[derive(Clone, Copy)]
pub(super) struct Entries<'a>(pub UnitRef<'a, Bytes<'a>>);

impl<'a> Entries<'a> {
    pub fn children(self, entry: &Entry<'a>) -> Vec<Entry<'a>> {
        let mut children = Vec::new();
        if let Ok(mut tree) = self.0.unit.entries_tree(Some(entry.offset()))
            && let Ok(root) = tree.root()
        {
            let mut all = root.children();
            while let Ok(Some(child)) = all.next() {
                children.push(child.entry().clone());
            }
        }
        children
    }

    fn referred(self, value: Option<AttributeValue<Bytes<'a>>>) -> Option<Entry<'a>> {
        let AttributeValue::UnitRef(offset) = value? else { return None };
        self.0.unit.entry(offset).ok()
    }

    /// A definition leaves to its declaration what that has said already.
    pub fn attribute(self, entry: &Entry<'a>, name: DwAt) -> Option<AttributeValue<Bytes<'a>>> {
        entry.attr_value(name).or_else(|| self.referred(entry.attr_value(dw::DW_AT_specification))?.attr_value(name))
    }

    pub fn follow(self, entry: &Entry<'a>, name: DwAt) -> Option<Entry<'a>> {
        self.referred(self.attribute(entry, name))
    }

    pub fn number(self, entry: &Entry<'a>, name: DwAt) -> Option<u32> {
        self.attribute(entry, name)?.udata_value()?.try_into().ok()
    }

    pub fn text(self, value: AttributeValue<Bytes<'a>>) -> Option<&'a str> {
        self.0.attr_string(value).ok()?.to_string().ok()
    }

    pub fn name(self, entry: &Entry<'a>) -> Option<&'a str> {
        self.text(self.attribute(entry, dw::DW_AT_name)?)
    }

    pub fn is_file(self, index: u64, name: &str) -> bool {
        let file = self.0.line_program.as_ref().and_then(|program| program.header().file(index));
        file.and_then(|file| self.text(file.path_name())) == Some(name)
    }

    pub fn is_in(self, entry: &Entry<'a>, file: &str) -> bool {
        matches!(self.attribute(entry, dw::DW_AT_decl_file), Some(AttributeValue::FileIndex(index)) if self.is_file(index, file))
    }

    /// A location's operations, and the address from which they hold. Unoptimised code does not move a variable.
    pub fn location(self, entry: &Entry<'a>, name: DwAt) -> Option<(u64, Vec<Operation<Bytes<'a>>>)> {
        let value = entry.attr_value(name)?;
        let (from, expression) = if let Some(expression) = value.exprloc_value() {
            (0, expression)
        } else {
            let first = self.0.attr_locations(value).ok()??.next().ok()??;
            (first.range.begin, first.data)
        };
        let mut all = expression.operations(self.0.encoding());
        Some((from, std::iter::from_fn(|| all.next().ok().flatten()).collect()))
    }
}
