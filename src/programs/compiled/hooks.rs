//! Writes calls of the recorder's hooks into the code. The hooks are imports already, so no index moves.

use rustc_hash::FxHashMap;
use wasmparser::{FuncType, FunctionBody, Operator, ValType};

use super::module::{CODE_SECTION, Module};

const CALL: u8 = 0x10;
const LOCAL_GET: u8 = 0x20;
const LOCAL_SET: u8 = 0x21;
const LOCAL_TEE: u8 = 0x22;
const I32_CONST: u8 = 0x41;
const I64_CONST: u8 = 0x42;
const I32_ADD: u8 = 0x6a;
const I64_EXTEND_I32: u8 = 0xac;
/// Three i32, an i64, an f32 and an f64 are added to the locals of every function.
const SCRATCH: [u8; 8] = [3, 0x7f, 1, 0x7e, 1, 0x7d, 1, 0x7c];

/// One of the learner's functions.
#[derive(Default)]
pub(super) struct Plan {
    pub function: u32,
    /// The local that holds the frame's base.
    pub frame: Option<u32>,
    pub prologue_end: u64,
    /// The stop that each row of the line table begins, by address. A row with no line has none.
    pub rows: FxHashMap<u64, Option<u32>>,
    /// From which address on, which variable's address is in which local.
    pub bindings: Vec<(u64, u32, u32)>,
}

/// By the address of the function's body.
pub(super) type Plans = FxHashMap<u64, Plan>;

fn push_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn push_sized(bytes: &mut Vec<u8>, contents: &[u8]) {
    push_number(bytes, contents.len() as u32);
    bytes.extend(contents);
}

struct Writer<'a> {
    module: &'a Module<'a>,
    bytes: Vec<u8>,
    /// The first of the added locals.
    scratch: u32,
}

impl Writer<'_> {
    fn op(&mut self, code: u8, index: u32) -> &mut Self {
        self.bytes.push(code);
        push_number(&mut self.bytes, index);
        self
    }

    /// Five bytes hold any signed number, which spares a second way to write them.
    fn constant(&mut self, number: u32) -> &mut Self {
        let part = |shift: u32| (number as i32 >> shift) as u8 & 0x7f;
        self.bytes.extend([I32_CONST, part(0) | 0x80, part(7) | 0x80, part(14) | 0x80, part(21) | 0x80, part(28)]);
        self
    }

    fn call(&mut self, hook: &str) -> Option<()> {
        let index = self.module.imports.iter().position(|name| *name == hook)?;
        self.op(CALL, index as u32);
        Some(())
    }

    fn duplicate(&mut self, scratch: u32) -> &mut Self {
        let local = self.scratch + scratch;
        self.op(LOCAL_TEE, local).op(LOCAL_GET, local)
    }

    fn leave(&mut self, signature: &FuncType) -> Option<()> {
        match signature.results() {
            [ValType::I32] => self.duplicate(0).bytes.push(I64_EXTEND_I32),
            [ValType::I64] => _ = self.duplicate(3),
            _ => _ = self.op(I64_CONST, 0),
        }
        self.call("leave")
    }

    fn before_store(&mut self, operator: &Operator) -> Option<()> {
        let (memory, size, holder) = match operator {
            Operator::I32Store8 { memarg } => (memarg, 1, 1),
            Operator::I32Store16 { memarg } => (memarg, 2, 1),
            Operator::I32Store { memarg } => (memarg, 4, 1),
            Operator::I64Store8 { memarg } => (memarg, 1, 3),
            Operator::I64Store16 { memarg } => (memarg, 2, 3),
            Operator::I64Store32 { memarg } => (memarg, 4, 3),
            Operator::I64Store { memarg } => (memarg, 8, 3),
            Operator::F32Store { memarg } => (memarg, 4, 4),
            Operator::F64Store { memarg } => (memarg, 8, 5),
            Operator::MemoryCopy { .. } | Operator::MemoryFill { .. } => {
                let (source, length) = (self.scratch + 1, self.scratch + 2);
                self.op(LOCAL_SET, length).op(LOCAL_SET, source).duplicate(0).op(LOCAL_GET, length).call("store")?;
                self.op(LOCAL_GET, source).op(LOCAL_GET, length);
                return Some(());
            }
            _ => return Some(()),
        };
        let value = self.scratch + holder;
        self.op(LOCAL_SET, value).duplicate(0).constant(memory.offset as u32).bytes.push(I32_ADD);
        self.constant(size).call("store")?;
        self.op(LOCAL_GET, value);
        Some(())
    }
}

/// The way through one of the learner's functions.
#[derive(Default)]
struct Walk {
    entered: bool,
    bound: usize,
    /// The stop of the row that is being read.
    stop: Option<u32>,
    /// The stop that has been reported on every way to this point.
    reported: Option<u32>,
}

impl Walk {
    fn before(&mut self, operator: &Operator, address: u64, plan: &Plan, out: &mut Writer) -> Option<()> {
        // An `end` carries the line of the branch before it, which has not run on every way there.
        if let Some(&stop) = plan.rows.get(&address) {
            self.stop = stop.filter(|_| !matches!(operator, Operator::End));
        }
        let branches = matches!(operator, Operator::Loop { .. } | Operator::BrIf { .. } | Operator::Return);
        if !self.entered && (address >= plan.prologue_end || branches) {
            self.entered = true;
            out.constant(plan.function);
            if let Some(local) = plan.frame { out.op(LOCAL_GET, local) } else { out.constant(0) }.call("enter")?;
        }
        if !self.entered {
            return Some(());
        }
        while let Some(&(_, variable, local)) = plan.bindings.get(self.bound).filter(|(from, ..)| *from <= address) {
            out.constant(variable).op(LOCAL_GET, local).call("bind")?;
            self.bound += 1;
        }
        match (operator, self.stop) {
            (Operator::Loop { .. } | Operator::End, _) => self.reported = None,
            (Operator::Block { .. }, _) => {}
            (_, Some(stop)) if self.reported != self.stop => {
                out.constant(stop).call("line")?;
                self.reported = self.stop;
            }
            _ => {}
        }
        match operator {
            Operator::Call { function_index } if out.module.destructors.contains(function_index) => {
                out.duplicate(0).call("destroy")
            }
            _ => Some(()),
        }
    }
}

fn rewrite(
    module: &Module,
    body: &FunctionBody,
    signature: &FuncType,
    plan: Option<&Plan>,
    stores: bool,
) -> Option<Vec<u8>> {
    let slice =
        |from: u64, to: u64| &body.as_bytes()[(from - body.range().start) as usize..(to - body.range().start) as usize];
    let mut out = Writer { module, bytes: Vec::new(), scratch: signature.params().len() as u32 };

    let mut locals = body.get_locals_reader().ok()?;
    let (groups, start) = (locals.get_count(), locals.original_position());
    for _ in 0..groups {
        out.scratch = out.scratch.checked_add(locals.read().ok()?.0)?;
    }
    push_number(&mut out.bytes, groups + SCRATCH.len() as u32 / 2);
    out.bytes.extend(slice(start, locals.original_position()));
    out.bytes.extend(SCRATCH);

    let mut operators = body.get_operators_reader().ok()?;
    let mut walk = Walk::default();
    while !operators.eof() {
        let (operator, at) = operators.read_with_offset().ok()?;
        if let Some(plan) = plan {
            walk.before(&operator, at - module.code_start, plan, &mut out)?;
            if walk.entered && (operators.eof() || matches!(operator, Operator::Return)) {
                out.leave(signature)?;
            }
        }
        if stores {
            out.before_store(&operator)?;
        }
        out.bytes.extend(slice(at, operators.original_position()));
        if walk.entered && matches!(operator, Operator::Loop { .. }) {
            out.call("turn")?;
        }
    }
    Some(out.bytes)
}

pub(super) fn write(module: &Module, plans: &Plans, stores: bool) -> Option<Vec<u8>> {
    let mut code = Vec::new();
    push_number(&mut code, module.bodies.len() as u32);
    for (body, signature) in &module.bodies {
        let plan = plans.get(&(body.range().start - module.code_start));
        if plan.is_some() || stores {
            push_sized(&mut code, &rewrite(module, body, signature, plan, stores)?);
        } else {
            push_sized(&mut code, body.as_bytes());
        }
    }
    let mut wasm = b"\0asm\x01\0\0\0".to_vec();
    for &(id, contents) in &module.sections {
        wasm.push(id);
        push_sized(&mut wasm, if id == CODE_SECTION { &code } else { contents });
    }
    Some(wasm)
}
