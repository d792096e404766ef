//! Writes the JavaScript and TypeScript that go with a compiled wasm module.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else { bail!("Usage: stepladder-glue MODULE.wasm FOLDER NAME") };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // After a trap, the library and the page start a new instance.
        .reset_state_function(true)
        .generate(folder)
}
