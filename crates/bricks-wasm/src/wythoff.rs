//! The boundary of `bricks_games::wythoff`.

use std::task::{Poll, ready};

use bricks_games::wythoff::{NimberTable, Wythoff, ways};
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{refuse, to_js};

/// The P-positions with heaps of up to `most`: by the mex, by the word, and in a third way. Without
/// a `k`, they are those of the Tribonacci game.
#[wasm_bindgen(js_name = threeWays)]
pub fn three_ways(k: Option<u32>, most: u32) -> Result<JsValue, JsValue> {
    let Some(game) = k.map(Wythoff::new).transpose().map_err(refuse)? else {
        let ways = [ways::triples_by_mex, ways::triples_by_word, ways::triples_by_rules];
        return to_js(&ways.map(|way| way(most)));
    };
    let ways = [ways::pairs_by_mex, ways::pairs_by_word, ways::pairs_by_floor];
    to_js(&ways.map(|way| Vec::from_iter(way(game, most).iter().map(|&[a, b, _]| [a, b]))))
}

/// The nimbers of k-Wythoff, or its misère values, row by row.
#[wasm_bindgen(js_name = wythoffNimbers)]
pub fn wythoff_nimbers(k: u32, side: u32, is_misere: bool) -> Result<Task, JsValue> {
    let mut table =
        Wythoff::new(k).and_then(|game| NimberTable::new(game, side)).map_err(refuse)?;
    Task::start(move |fuel, _| {
        ready!(table.fill(fuel));
        let values = if is_misere { &table.misere_values() } else { table.nimbers() };
        Poll::Ready(Ok(js_sys::Uint16Array::from(values).into()))
    })
}
