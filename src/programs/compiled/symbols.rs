//! Finds the learner's functions, variables and lines in the DWARF of an unoptimised build.

use std::ops::Range;

use gimli::{AttributeValue, Dwarf, LittleEndian, Operation, constants as dw};

use super::entries::{Bytes, Entries, Entry, MOST_DEPTH};
use super::hooks::{Plan, Plans};
use super::layout::{Function, Layout, Place, Stop, Variable};
use super::module::Module;
use super::types::Types;

struct Row {
    address: u64,
    /// 0 where the code belongs to no line of the source.
    line: u32,
    ends_prologue: bool,
}

struct Reader<'a> {
    entries: Entries<'a>,
    types: Types<'a>,
    rows: Vec<Row>,
    layout: Layout,
    plans: Plans,
}

/// What has been found in one function so far.
#[derive(Default)]
struct Body {
    variables: Vec<Variable>,
    bindings: Vec<(u64, u32, u32)>,
    /// Scopes are numbered as they open, so that those within one follow it.
    scopes: u32,
    extents: Vec<(Range<u64>, u32)>,
}

pub(super) fn read(module: &Module, file: &str) -> Option<(Layout, Plans)> {
    let section = |name: &str| Bytes::new(module.custom.get(name).copied().unwrap_or_default(), LittleEndian);
    let dwarf = Dwarf::load(|id| Ok::<_, ()>(section(id.name()))).ok()?;
    let mut headers = dwarf.units();
    let mut units = std::iter::from_fn(|| dwarf.unit(headers.next().ok()??).ok());
    let unit = units.find(|unit| unit.name.is_some_and(|name| name.slice() == file.as_bytes()))?;
    let entries = Entries(unit.unit_ref(&dwarf));

    let (types, rows) = (Types::new(entries, file), rows(entries, file)?);
    let mut reader = Reader { entries, types, rows, layout: Layout::default(), plans: Plans::default() };
    let mut all = unit.entries();
    while let Some(entry) = all.next_dfs().ok()? {
        if !entries.is_in(entry, file) {
            continue;
        }
        if entry.tag() == dw::DW_TAG_subprogram {
            reader.function(entry);
        } else if entry.tag() == dw::DW_TAG_variable
            && let Some((variable, _)) = reader.variable(entry)
            && matches!(variable.place, Place::Address(_) | Place::Constant(_))
        {
            reader.layout.globals.push(variable);
        }
    }
    reader.layout.globals.sort_by_key(|variable| variable.line);
    Some((Layout { types: reader.types.all, ..reader.layout }, reader.plans))
}

fn rows(entries: Entries, file: &str) -> Option<Vec<Row>> {
    let mut rows = Vec::new();
    let mut table = entries.0.line_program.clone()?.rows();
    while let Some((_, row)) = table.next_row().ok()? {
        let line = row.line().filter(|_| entries.is_file(row.file_index(), file)).map_or(0, |line| line.get() as u32);
        if !row.end_sequence() {
            rows.push(Row { address: row.address(), line, ends_prologue: row.prologue_end() });
        }
    }
    rows.sort_by_key(|row| row.address);
    Some(rows)
}

impl<'a> Reader<'a> {
    /// With it comes the local that holds its address, if one does, and the address from which it does.
    fn variable(&mut self, entry: &Entry<'a>) -> Option<(Variable, Option<(u64, u32)>)> {
        let name = self.entries.name(entry).filter(|name| !name.starts_with("__"))?;
        let (from, operations) = self.entries.location(entry, dw::DW_AT_location).unwrap_or_default();
        let (place, binding) = match (operations.first(), entry.attr_value(dw::DW_AT_const_value)) {
            (Some(Operation::Address { address }), _) => (Place::Address(*address as u32), None),
            (Some(Operation::FrameOffset { offset }), _) => (Place::Frame(*offset as i32), None),
            (Some(Operation::WasmLocal { index }), _) => (Place::Bound, Some((from, *index))),
            (_, Some(AttributeValue::Sdata(value))) => (Place::Constant(value.to_string()), None),
            _ => return None,
        };
        let (place, mut indirect) = match (place, operations.get(1..).unwrap_or_default()) {
            (place, []) => (place, None),
            (place, [Operation::Deref { .. }]) => (place, Some(0)),
            (place, [Operation::Deref { .. }, Operation::PlusConstant { value }]) => (place, Some(*value as u32)),
            (Place::Frame(at), [Operation::PlusConstant { value }]) => {
                (Place::Frame(at.wrapping_add(*value as i32)), None)
            }
            _ => return None,
        };
        let references = [dw::DW_TAG_reference_type, dw::DW_TAG_rvalue_reference_type];
        let reference = self.types.bare(entry).filter(|bare| indirect.is_none() && references.contains(&bare.tag()));
        if reference.is_some() {
            indirect = Some(0);
        }
        let variable = Variable {
            name: name.into(),
            line: self.entries.number(entry, dw::DW_AT_decl_line).unwrap_or(0),
            of: self.types.of(reference.as_ref().unwrap_or(entry)),
            place,
            indirect,
            is_parameter: entry.tag() == dw::DW_TAG_formal_parameter,
            scopes: (0, 0),
        };
        Some((variable, binding))
    }

    fn scope(&mut self, entry: &Entry<'a>, body: &mut Body, depth: u32) {
        let number = body.scopes;
        body.scopes += 1;
        if let Ok(mut ranges) = self.entries.0.die_ranges(entry) {
            body.extents
                .extend(std::iter::from_fn(|| ranges.next().ok()?).map(|range| (range.begin..range.end, number)));
        }
        let children = self.entries.children(entry);
        let first = body.variables.len();
        for child in
            children.iter().filter(|child| [dw::DW_TAG_variable, dw::DW_TAG_formal_parameter].contains(&child.tag()))
        {
            let Some((variable, binding)) = self.variable(child) else { continue };
            if matches!(variable.place, Place::Frame(_) | Place::Bound) {
                body.bindings.extend(binding.map(|(from, local)| (from, body.variables.len() as u32, local)));
                body.variables.push(variable);
            }
        }
        let own = first..body.variables.len();
        for child in children.iter().filter(|child| child.tag() == dw::DW_TAG_lexical_block && depth < MOST_DEPTH) {
            self.scope(child, body, depth + 1);
        }
        for variable in &mut body.variables[own] {
            variable.scopes = (number, body.scopes);
        }
    }

    fn function(&mut self, entry: &Entry<'a>) -> Option<()> {
        let is_made_up = self.entries.attribute(entry, dw::DW_AT_artificial).is_some();
        let name = self.entries.name(entry).filter(|name| !is_made_up && !name.starts_with("__"))?;
        let range = self.entries.0.die_ranges(entry).ok()?.next().ok()??;
        let index = |address| self.rows.partition_point(|row| row.address < address);
        let rows = index(range.begin)..index(range.end);
        let prologue_end = self.rows.get(rows.clone())?.iter().find(|row| row.ends_prologue)?.address;

        let mut body = Body::default();
        self.scope(entry, &mut body, 0);
        body.bindings.sort_unstable();
        let frame = match self.entries.location(entry, dw::DW_AT_frame_base)?.1.first()? {
            Operation::WasmLocal { index } => Some(*index),
            _ => None,
        };
        let function = self.layout.functions.len() as u32;
        let mut plan = Plan { function, frame, prologue_end, bindings: body.bindings, ..Plan::default() };
        let first_stop = self.layout.stops.len();
        for &Row { address, line, .. } in self.rows[rows].iter().filter(|row| row.address >= prologue_end) {
            let scope =
                body.extents.iter().rfind(|(extent, _)| extent.contains(&address)).map_or(0, |(_, scope)| *scope);
            let stop = Stop { line, scope };
            if line > 0 && self.layout.stops[first_stop..].last() != Some(&stop) {
                self.layout.stops.push(stop);
            }
            plan.rows.insert(address, (line > 0).then(|| self.layout.stops.len() as u32 - 1));
        }
        self.plans.insert(range.begin, plan);
        self.layout.functions.push(Function {
            name: if name.starts_with("operator()") { "lambda" } else { name }.into(),
            line: self.entries.number(entry, dw::DW_AT_decl_line).unwrap_or(1),
            result: self.types.bare(entry).map(|_| self.types.of(entry)),
            variables: body.variables,
        });
        Some(())
    }
}
