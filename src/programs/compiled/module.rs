//! The parts of a wasm module that instrumenting needs.

use rustc_hash::{FxHashMap, FxHashSet};
use wasmparser::{FuncType, FunctionBody, KnownCustom, Name, Parser, Payload, TypeRef};

#[derive(Default)]
pub(super) struct Module<'a> {
    /// Each section's id and contents, without the custom ones.
    pub sections: Vec<(u8, &'a [u8])>,
    pub custom: FxHashMap<&'a str, &'a [u8]>,
    /// The names of the imported functions, which come first among all functions.
    pub imports: Vec<&'a str>,
    pub bodies: Vec<(FunctionBody<'a>, FuncType)>,
    /// Debugging information counts addresses from here.
    pub code_start: u64,
    pub destructors: FxHashSet<u32>,
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Option<Self> {
        let mut module = Self::default();
        let mut types: Vec<FuncType> = Vec::new();
        let mut type_indices: Vec<u32> = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload.ok()?;
            if let Some((id @ 1.., range)) = payload.as_section() {
                module.sections.push((id, wasm.get(range.start as usize..range.end as usize)?));
            }
            match payload {
                Payload::TypeSection(all) => types = all.into_iter_err_on_gc_types().collect::<Result<_, _>>().ok()?,
                Payload::FunctionSection(all) => type_indices = all.into_iter().collect::<Result<_, _>>().ok()?,
                Payload::ImportSection(all) => {
                    let functions = all.into_imports().flatten().filter(|import| matches!(import.ty, TypeRef::Func(_)));
                    module.imports = functions.map(|import| import.name).collect();
                }
                Payload::CodeSectionStart { unchecked_range, .. } => module.code_start = unchecked_range.start,
                Payload::CodeSectionEntry(body) => {
                    let index = *type_indices.get(module.bodies.len())?;
                    module.bodies.push((body, types.get(index as usize)?.clone()));
                }
                Payload::CustomSection(section) => {
                    module.custom.insert(section.name(), section.data());
                    if let KnownCustom::Name(names) = section.as_known() {
                        names.into_iter().flatten().for_each(|name| module.note_destructors(name));
                    }
                }
                _ => {}
            }
        }
        Some(module)
    }

    fn note_destructors(&mut self, names: Name) {
        let Name::Function(functions) = names else { return };
        for function in functions.into_iter().flatten() {
            let body = (function.index as usize).checked_sub(self.imports.len()).and_then(|at| self.bodies.get(at));
            if function.name.contains("::~") && body.is_some_and(|(_, signature)| signature.params().len() == 1) {
                self.destructors.insert(function.index);
            }
        }
    }
}
