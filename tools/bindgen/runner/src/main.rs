//! Runs the crate's wasm tests in a browser. `.cargo/config.toml` names it.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
