//! The boundary of `bricks_games::wythoff`.

use bricks_games::wythoff::{Wythoff, ways};
use wasm_bindgen::prelude::*;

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
