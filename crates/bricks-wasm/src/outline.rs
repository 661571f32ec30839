//! How a family is written, for the parts of a page that depend on that.

use bricks_sweep::family::outline;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::to_js;

/// The wording of a family.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Outline {
    /// Whether the full name says no more than the text.
    is_as_written: bool,
    numbers: Vec<u32>,
    /// For each of the other families, whether it has the same moves.
    is_like: Vec<bool>,
}

/// Compares a family's text with its full name, and that with some other families.
#[wasm_bindgen(js_name = outlineFamily, unchecked_return_type = "Outline")]
pub fn outline_family(text: &str, name: &str, others: Vec<String>) -> Result<JsValue, JsValue> {
    to_js(&Outline {
        is_as_written: outline::reads_alike(text, name),
        numbers: outline::numbers_in(name),
        is_like: others.iter().map(|other| outline::same_shape(name, other)).collect(),
    })
}

/// See [`outline::is_list`].
#[wasm_bindgen(js_name = isList)]
pub fn is_list(text: &str) -> bool {
    outline::is_list(text)
}
