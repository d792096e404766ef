//! What a recorded program holds at a step, in the notation of its language.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::drawn::Drawn;
use super::recording::{Kind, Owner, Recording, Value, Word};
use super::{Diagnosed, Variable};
use crate::engine::code::{self, ArrayEntry, ArrayView, Code, Notation, StackFrame, window};
use crate::engine::spot::Spot;
use crate::engine::text::Language;

/// Of a list, and of a list inside it.
const MOST_ITEMS: [usize; 3] = [12, 6, 4];
const MOST_CHARACTERS: usize = 200;
const MOST_OUTPUT: usize = 8000;
/// A deeper stack has variables only in this many calls at each end, and arrays only in fewer still.
const CALLS_WITH_VARIABLES: usize = 250;
const CALLS_WITH_ARRAYS: usize = 4;
const MOST_ARRAYS: usize = 8;
const WINDOW: usize = 12;
/// An array of three dimensions is shown as this many tables at most.
const MOST_PLANES: u32 = 4;

/// A position has a row and a column, and perhaps a direction and a count.
const POSITION_PARTS: RangeInclusive<usize> = 2..=4;

/// The contents of a small list or record of plain values, such as `[row, column]`.
pub(crate) fn position(recording: &Recording, value: Value, at: u32) -> Option<Vec<Value>> {
    recording.kind(value).filter(|kind| matches!(kind, Kind::List | Kind::Record))?;
    let parts = recording.parts(value, at, POSITION_PARTS.end() + 1).into_iter().map(|(_, part)| part).collect_vec();
    let is_plain = |part: &Value| matches!(part, Value::Int(_) | Value::Bool(_) | Value::Text(_));
    (POSITION_PARTS.contains(&parts.len()) && parts.iter().all(is_plain)).then_some(parts)
}

pub(super) struct Inspector<'a, P: Diagnosed> {
    run: &'a Drawn<P>,
    recording: &'a Recording,
    at: u32,
}

/// One table of an array: the array itself, or its entries whose first or last index is fixed.
#[derive(Clone, Copy)]
enum Plane {
    Whole,
    First(i32),
    Last(i32),
}

impl<'a, P: Diagnosed> Inspector<'a, P> {
    pub fn new(run: &'a Drawn<P>, at: u32) -> Self {
        Self { run, recording: &run.trial.recording, at }
    }

    /// A call as it was made, with its plain arguments.
    pub fn label(run: &'a Drawn<P>, call: u32) -> String {
        let (recording, inspector) = (&run.trial.recording, Self::new(run, run.trial.recording.call(call).first));
        let is_long = |value| matches!(value, Value::Object(_)) && position(recording, value, inspector.at).is_none();
        let written = |value| if is_long(value) { "…".into() } else { inspector.written(value) };
        let arguments = recording.arguments(call).take(MOST_ITEMS[1]).map(written).join(", ");
        format!("{}({arguments})", recording.text(recording.call(call).function))
    }

    pub fn variable(&self, name: Word, value: Value) -> code::Variable {
        code::Variable { name: self.recording.text(name).into(), value: self.written(value) }
    }

    pub fn written(&self, value: Value) -> String {
        self.nested(value, 0)
    }

    fn nested(&self, value: Value, depth: usize) -> String {
        let (recording, language) = (self.recording, self.run.language);
        let text = |word| recording.text(word).chars().take(MOST_CHARACTERS).collect::<String>();
        match value {
            Value::Gone | Value::Unset => "?".into(),
            Value::Null => ["None", "nullptr", "null"][language as usize].into(),
            Value::Bool(flag) => Notation(language).flag(flag).into(),
            Value::Int(number) => number.to_string(),
            Value::Big(word) | Value::Other(word) => text(word),
            Value::Text(word) => format!("{:?}", text(word)),
            Value::Tuple(_) | Value::Object(_) => {
                let (Some(kind), Some(&most)) = (recording.kind(value), MOST_ITEMS.get(depth)) else {
                    return "…".into();
                };
                let item = |(nth, (key, part)): (usize, (Value, Value))| match (kind, key) {
                    _ if nth == most => "…".into(),
                    (Kind::List | Kind::Tuple, _) => self.nested(part, depth + 1),
                    (Kind::Set, _) => self.nested(key, depth + 1),
                    (Kind::Record, Value::Text(field)) => format!("{}={}", text(field), self.nested(part, depth + 1)),
                    _ => format!("{}: {}", self.nested(key, depth + 1), self.nested(part, depth + 1)),
                };
                let inside = recording.parts(value, self.at, most + 1).into_iter().enumerate().map(item).join(", ");
                match kind {
                    Kind::Tuple if language != Language::Cpp => format!("({inside})"),
                    Kind::List if language != Language::Cpp => format!("[{inside}]"),
                    _ => format!("{{{inside}}}"),
                }
            }
        }
    }

    pub fn code(&self, around: Option<Spot>) -> Code {
        let (recording, step) = (self.recording, self.recording.step(self.at));
        let calls: Vec<u32> = recording.stack(step.call).collect();
        let is_near_an_end = |nth: usize, most: usize| nth < most || calls.len() - nth <= most;
        let mut arrays = Vec::new();
        let mut shown: Vec<(Value, Word)> = Vec::new();
        let mut line = step.line;
        let mut frames = Vec::new();
        for (nth, &call) in calls.iter().enumerate() {
            let function = recording.text(recording.call(call).function);
            let mut variables = Vec::new();
            let own = is_near_an_end(nth, CALLS_WITH_VARIABLES).then(|| recording.variables(call, self.at));
            for (name, value) in own.unwrap_or_default() {
                if shown.contains(&(value, name)) {
                    continue;
                }
                let has_room = is_near_an_end(nth, CALLS_WITH_ARRAYS) && shown.len() < MOST_ARRAYS;
                let variable = Variable { function: function.into(), name: recording.text(name).into() };
                let is_new = || shown.iter().all(|&(other, _)| other != value);
                let tables = if has_room && is_new() { self.tables(&variable, value, around) } else { Vec::new() };
                if tables.is_empty() {
                    variables.push(self.variable(name, value));
                } else {
                    shown.push((value, name));
                    arrays.extend(tables);
                }
            }
            frames.push(StackFrame { name: function.into(), line: line as usize, variables });
            line = recording.call(call).from_line;
        }
        // What is on the board comes first.
        arrays.sort_by_key(|array: &ArrayView| array.holds.is_none());
        let globals = frames.pop().map(|program| program.variables).unwrap_or_default();
        frames.reverse();
        let output = recording.output(self.at);
        let start = (output.len().saturating_sub(MOST_OUTPUT)..=output.len())
            .find(|&start| output.is_char_boundary(start))
            .unwrap_or(0);
        let output = Some(format!("{}{}", if start > 0 { "…" } else { "" }, &output[start..]));
        Code { line: step.line as usize, stack: frames, gap: None, globals, arrays, output }
    }

    fn item(&self, list: Value, index: i32) -> Value {
        self.recording.part(list, Value::Int(index), self.at)
    }

    /// A list of lists as tables. Anything else gives none.
    fn tables(&self, variable: &Variable, value: Value, around: Option<Spot>) -> Vec<ArrayView> {
        let is_list = |&value: &Value| self.recording.kind(value) == Some(Kind::List);
        let levels = std::iter::successors(Some(value), |&list| Some(self.item(list, 0))).take(4).take_while(is_list);
        let sizes: Vec<u32> = levels.map(|list| self.recording.length(list, self.at)).collect();
        let planes: Vec<(Plane, [u32; 2])> = match sizes[..] {
            [rows, columns] if columns > 0 => vec![(Plane::Whole, [rows, columns])],
            [rows, columns, count @ 1..=MOST_PLANES] if count <= rows || count == 2 => {
                (0..count as i32).map(|index| (Plane::Last(index), [rows, columns])).collect()
            }
            [count @ 1..=MOST_PLANES, rows, columns] => {
                (0..count as i32).map(|index| (Plane::First(index), [rows, columns])).collect()
            }
            _ => Vec::new(),
        };
        planes.into_iter().map(|(plane, sizes)| self.table(variable, value, plane, sizes, around)).collect()
    }

    fn table(
        &self,
        variable: &Variable,
        root: Value,
        plane: Plane,
        sizes: [u32; 2],
        around: Option<Spot>,
    ) -> ArrayView {
        let (drawing, around) = (&self.run.drawing, around.unwrap_or_default());
        let [rows, columns] =
            [(sizes[0], around.row), (sizes[1], around.column)].map(|(size, at)| window(size as usize, at, WINDOW));
        let mut holds = None;
        let mut entry = |row: usize, column: usize| {
            let path = match plane {
                Plane::Whole => vec![row as i32, column as i32],
                Plane::First(index) => vec![index, row as i32, column as i32],
                Plane::Last(index) => vec![row as i32, column as i32, index],
            };
            let (&index, outer) = path.split_last()?;
            let list = outer.iter().fold(root, |list, &index| self.item(list, index));
            let (Value::Object(object), value) = (list, self.item(list, index)) else { return None };
            let drawn = drawing.entry(variable, &path);
            holds = holds.or(drawn.map(|(_, holds)| holds));
            let since = self.recording.made_at(object).max(drawn.map_or(0, |_| drawing.start().saturating_sub(1)));
            let write = self.recording.last_write(Owner::of_object(object), Value::Int(index), self.at);
            let (spot, written) = (drawn.map(|(spot, _)| spot), write.is_some_and(|write| write.step > since));
            (value != Value::Gone).then(|| ArrayEntry { value: self.nested(value, 1), spot, written })
        };
        let entries =
            rows.clone().map(|row| columns.clone().map_while(|column| entry(row, column)).collect()).collect();
        ArrayView {
            name: match plane {
                Plane::Whole => variable.name.clone(),
                Plane::First(index) => format!("{}[{index}]", variable.name),
                Plane::Last(index) => format!("{}[…][…][{index}]", variable.name),
            },
            holds,
            first_row: Some(rows.start),
            first_column: columns.start,
            partial: rows.len() < sizes[0] as usize || columns.len() < sizes[1] as usize,
            rows: entries,
        }
    }
}
