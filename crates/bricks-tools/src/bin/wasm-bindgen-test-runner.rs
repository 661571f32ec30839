//! Runs the tests of a wasm module in a browser. Cargo calls it: see `.cargo/config.toml`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    Ok(wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())?)
}
