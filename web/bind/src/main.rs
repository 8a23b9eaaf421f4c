//! `arithmaze-web-bind WASM FOLDER` writes `engine.js` and `engine_bg.wasm` to the folder.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else {
        return Err("usage: arithmaze-web-bind WASM FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?)
}
