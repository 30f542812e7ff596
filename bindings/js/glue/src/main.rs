//! Writes the JavaScript that loads the compiled module: `glue MODULE FOLDER`.
//! It does what the `wasm-bindgen` command does, at the version that Cargo.lock holds, so that nothing need be installed.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("glue MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).remove_name_section(true);
    // The package holds no file for a bundler to look for.
    Ok(bindgen.omit_default_module_path(true).generate(folder)?)
}
