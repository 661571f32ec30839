//! The one question that the MEX table asks of the lab, apart so that it needs none of the rest.

use bricks_core::lab::Theorem;
use wasm_bindgen::prelude::*;

use crate::convert::{parse, to_js};

/// See [`Theorem::applying_to`].
#[wasm_bindgen(unchecked_return_type = "Theorem[]")]
pub fn theorems(set: &str) -> Result<JsValue, JsValue> {
    to_js(&Theorem::applying_to(&parse(set)?))
}
