//! `bind PROGRAM.wasm FOLDER` writes the JavaScript that joins the program to a page.
//!
//! wasm-bindgen's own command does the same, but compiles a TLS library for its test runner.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [program, folder] = &arguments[..] else { return Err("Usage: bind PROGRAM.wasm FOLDER".into()) };
    Bindgen::new()
        .input_path(program)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
