//! The boundary of `bricks_games::worksheet`.

use bricks_games::worksheet::Maker;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, from_js, refuse, refuse_in, to_js};

fn maker(plan: JsValue) -> Js<Maker> {
    Maker::new(&from_js(plan)?).map_err(refuse)
}

/// See [`Maker::advance`].
#[wasm_bindgen]
pub fn worksheet(#[wasm_bindgen(unchecked_param_type = "SheetPlan")] plan: JsValue) -> Js<Task> {
    let mut maker = maker(plan)?;
    Task::start(move |fuel, _| maker.advance(fuel).map(|sheet| to_js(&sheet.map_err(refuse)?)))
}

/// See [`Maker::redrawn`].
#[wasm_bindgen(js_name = sheetRedrawn)]
pub fn sheet_redrawn(
    #[wasm_bindgen(unchecked_param_type = "SheetPlan")] plan: JsValue,
    version: u32,
    kind: &str,
) -> Js<String> {
    maker(plan)?.redrawn(version, kind).map_err(refuse)
}

/// See [`Maker::restored`].
#[wasm_bindgen(js_name = sheetRestored)]
pub fn sheet_restored(
    #[wasm_bindgen(unchecked_param_type = "SheetPlan")] plan: JsValue,
    version: u32,
    kind: &str,
) -> Js<String> {
    maker(plan)?.restored(version, kind).map_err(refuse)
}

/// See [`Maker::replaced`].
#[wasm_bindgen(js_name = sheetReplaced)]
pub fn sheet_replaced(
    #[wasm_bindgen(unchecked_param_type = "SheetPlan")] plan: JsValue,
    version: Option<u32>,
    kind: &str,
    text: &str,
) -> Js<String> {
    maker(plan)?.replaced(version, kind, text).map_err(|error| refuse_in(text, &error))
}
