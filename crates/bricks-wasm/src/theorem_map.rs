//! The boundary of `bricks_prove::map`. A map grows over many calls, so it is kept here under
//! a number that its view chose. One that was lost with a worker is begun again.

use std::cell::RefCell;
use std::rc::Rc;

use bricks_prove::map::{self, Map};
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, from_js, refuse, to_js};

type Shared = Rc<RefCell<Map>>;

thread_local! {
    static MAPS: RefCell<Vec<(u32, Shared)>> = const { RefCell::new(Vec::new()) };
}

fn kept(id: u32, family: &str) -> Js<Shared> {
    MAPS.with_borrow_mut(|maps| {
        if let Some((_, map)) = maps.iter().find(|(other, _)| *other == id) {
            return Ok(Rc::clone(map));
        }
        let map = Map::new(family).map_err(refuse)?;
        let map = map.ok_or_else(|| JsError::new("a family of one variable has no map"))?;
        let map = Rc::new(RefCell::new(map));
        maps.push((id, Rc::clone(&map)));
        Ok(map)
    })
}

/// See [`Map::plan`]. It is `null` for one variable.
#[wasm_bindgen(js_name = theoremPlan)]
pub fn theorem_plan(family: &str) -> Result<JsValue, JsValue> {
    to_js(&Map::new(family).map_err(refuse)?.map(|map| map.plan()))
}

/// See [`Map::more`].
#[wasm_bindgen(js_name = theoremTiles)]
pub fn theorem_tiles(
    id: u32,
    family: &str,
    #[wasm_bindgen(unchecked_param_type = "number[]")] window: JsValue,
    known: usize,
) -> Result<Task, JsValue> {
    let (map, window) = (kept(id, family)?, from_js(window)?);
    Task::start(move |fuel, _| map.borrow_mut().more(window, known, fuel).map(|more| to_js(&more)))
}

/// See [`Map::spot`].
#[wasm_bindgen(js_name = theoremSpot)]
pub fn theorem_spot(
    id: u32,
    family: &str,
    #[wasm_bindgen(unchecked_param_type = "TheoremAim")] aim: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&kept(id, family)?.borrow_mut().spot(&from_js(aim)?).map_err(refuse)?)
}

/// Frees a map.
#[wasm_bindgen(js_name = forgetTheoremMap)]
pub fn forget_theorem_map(id: u32) -> JsValue {
    MAPS.with_borrow_mut(|maps| maps.retain(|(other, _)| *other != id));
    JsValue::NULL
}

/// See [`map::case_on_plane`].
#[wasm_bindgen(js_name = caseOnPlane)]
pub fn case_on_plane(
    family: &str,
    at: &str,
    x: char,
    y: char,
    #[wasm_bindgen(unchecked_param_type = "number[]")] frame: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&map::case_on_plane(family, at, [x, y], from_js(frame)?).map_err(refuse)?)
}
