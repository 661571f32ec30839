//! The published theorems that cover a set.

use bricks_core::lab::Theorem;
use wasm_bindgen::prelude::*;

use crate::convert::{parse, to_js};

/// See [`Theorem::applying_to`].
#[wasm_bindgen(unchecked_return_type = "Theorem[]")]
pub fn theorems(set: &str) -> Result<JsValue, JsValue> {
    to_js(&Theorem::applying_to(&parse(set)?))
}
