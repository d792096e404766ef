//! Makes a compiled C or C++ program recordable: reads where its variables lie, and writes calls of the recorder into it.
//! The module comes out of the sandbox, so anything amiss in it gives `None`.

mod entries;
mod hooks;
mod layout;
mod module;
mod symbols;
mod types;

pub(crate) use layout::Layout;

pub(crate) struct Instrumented {
    pub layout: Layout,
    /// Reports lines and calls.
    pub counting: Vec<u8>,
    /// Reports every store too.
    pub recording: Vec<u8>,
}

/// `file` is the name under which the learner's source was compiled.
pub(crate) fn instrument(wasm: &[u8], file: &str) -> Option<Instrumented> {
    let module = module::Module::read(wasm)?;
    let (layout, plans) = symbols::read(&module, file)?;
    let [counting, recording] = [false, true].map(|stores| hooks::write(&module, &plans, stores));
    Some(Instrumented { layout, counting: counting?, recording: recording? })
}
