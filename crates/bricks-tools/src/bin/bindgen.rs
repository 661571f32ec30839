//! Writes the JavaScript bindings of a wasm module, and the module packed for a script: `bindgen MODULE FOLDER`.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    // xz packs the module a quarter smaller than gzip does.
    let (folder, mut options) = (Path::new(folder), XzOptions::with_preset(6));
    options.set_check_sum_type(CheckType::Crc32);
    let mut packer = XzWriter::new(Vec::new(), options)?;
    packer.write_all(&fs::read(folder.join("bindings_bg.wasm"))?)?;
    Ok(fs::write(folder.join("bricks.wasm.xz"), packer.finish()?)?)
}
