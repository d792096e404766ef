//! Writes calls of the recorder's hooks into the code. The hooks are imports already, so no index moves.

use rustc_hash::FxHashMap;
use wasm_encoder::ValType::{F32, F64, I32, I64};
use wasm_encoder::{CodeSection, Encode, InstructionSink, RawSection, SectionId};
use wasmparser::{FuncType, FunctionBody, Operator, ValType};

use super::module::Module;

/// These are added to the locals of every function.
const SCRATCH: [wasm_encoder::ValType; 6] = [I32, I32, I32, I64, F32, F64];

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

struct Writer<'a> {
    module: &'a Module<'a>,
    bytes: Vec<u8>,
    /// The first of the added locals.
    scratch: u32,
}

impl Writer<'_> {
    fn code(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.bytes)
    }

    fn call(&mut self, hook: &str) -> Option<()> {
        let index = self.module.imports.iter().position(|name| *name == hook)?;
        self.code().call(index as u32);
        Some(())
    }

    fn duplicate(&mut self, scratch: u32) -> InstructionSink<'_> {
        let local = self.scratch + scratch;
        self.code().local_tee(local).local_get(local);
        self.code()
    }

    fn leave(&mut self, signature: &FuncType) -> Option<()> {
        match signature.results() {
            [ValType::I32] => _ = self.duplicate(0).i64_extend_i32_s(),
            [ValType::I64] => _ = self.duplicate(3),
            _ => _ = self.code().i64_const(0),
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
                self.code().local_set(length).local_set(source);
                self.duplicate(0).local_get(length);
                self.call("store")?;
                self.code().local_get(source).local_get(length);
                return Some(());
            }
            _ => return Some(()),
        };
        let value = self.scratch + holder;
        self.code().local_set(value);
        self.duplicate(0).i32_const(memory.offset as i32).i32_add().i32_const(size);
        self.call("store")?;
        self.code().local_get(value);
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
            out.code().i32_const(plan.function as i32);
            match plan.frame {
                Some(local) => out.code().local_get(local),
                None => out.code().i32_const(0),
            };
            out.call("enter")?;
        }
        if !self.entered {
            return Some(());
        }
        while let Some(&(_, variable, local)) = plan.bindings.get(self.bound).filter(|(from, ..)| *from <= address) {
            out.code().i32_const(variable as i32).local_get(local);
            out.call("bind")?;
            self.bound += 1;
        }
        match (operator, self.stop) {
            (Operator::Loop { .. } | Operator::End, _) => self.reported = None,
            (Operator::Block { .. }, _) => {}
            (_, Some(stop)) if self.reported != self.stop => {
                out.code().i32_const(stop as i32);
                out.call("line")?;
                self.reported = self.stop;
            }
            _ => {}
        }
        match operator {
            Operator::Call { function_index } if out.module.destructors.contains(function_index) => {
                out.duplicate(0);
                out.call("destroy")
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
    (groups + SCRATCH.len() as u32).encode(&mut out.bytes);
    out.bytes.extend(slice(start, locals.original_position()));
    for local in SCRATCH {
        1u32.encode(&mut out.bytes);
        local.encode(&mut out.bytes);
    }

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
    let mut code = CodeSection::new();
    for (body, signature) in &module.bodies {
        let plan = plans.get(&(body.range().start - module.code_start));
        if plan.is_some() || stores {
            code.raw(&rewrite(module, body, signature, plan, stores)?);
        } else {
            code.raw(body.as_bytes());
        }
    }
    let mut wasm = wasm_encoder::Module::new();
    for &(id, data) in &module.sections {
        if id == SectionId::Code as u8 {
            wasm.section(&code)
        } else {
            wasm.section(&RawSection { id, data })
        };
    }
    Some(wasm.finish())
}
