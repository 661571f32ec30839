//! Tests of the public interface. They run natively and, compiled to wasm, in a browser.

mod family;
mod game;
mod lab;
mod list;
mod notation;
mod published;
mod solvers;
mod support;
mod words;
mod wythoff;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);
