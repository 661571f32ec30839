//! The boundary of `bricks_core::wythoff`. Where a function takes `k`, 0 is the Tribonacci game.

use std::task::{Poll, ready};

use bricks_core::wythoff::{NimberTable, Position, Turn, Wythoff};
use bricks_core::wythoff::{in_every_order, tribonacci, ways};
use js_sys::{Object, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, put, refuse, to_js};

/// Positions end to end.
pub(crate) fn flat(positions: &[Position], heaps: usize) -> Uint32Array {
    let mut numbers = Vec::new();
    positions.iter().for_each(|position| numbers.extend_from_slice(&position[..heaps]));
    numbers[..].into()
}

/// See [`Turn::after`]. `path` holds its positions end to end, and no heap counts past `most`.
pub(crate) fn turn_after(
    path: &[u32],
    heaps: usize,
    most: u32,
    p_positions: &[Position],
    rule: &dyn Fn(Position, Position) -> u8,
) -> Js {
    let mut positions = Vec::new();
    for sizes in path.chunks(heaps) {
        positions.push([0, 1, 2].map(|heap| sizes.get(heap).map_or(0, |&size| size.min(most))));
    }
    let turn = Turn::after(&positions, heaps, p_positions, rule);
    let object = to_js(&turn)?;
    put(object.unchecked_ref(), "options", js_sys::Uint8Array::from(&turn.options[..]))?;
    Ok(object)
}

/// How a match stands after `path`, with heaps of up to `most`.
#[wasm_bindgen(js_name = wythoffTurn)]
pub fn wythoff_turn(k: u32, most: u32, path: Vec<u32>) -> Result<JsValue, JsValue> {
    let game = Wythoff::new(k).ok();
    let (heaps, tuples) = match game {
        Some(game) => (2, ways::pairs_by_mex(game, most)),
        None => (3, ways::triples_by_mex(most)),
    };
    let p_positions = in_every_order(&tuples, heaps);
    let turn = turn_after(&path, heaps, most, &p_positions, &|from, to| match game {
        Some(game) => game.is_move([from[0], from[1]], [to[0], to[1]]).into(),
        None => tribonacci::rule_for(from, to).unwrap_or(0),
    })?;
    put(turn.unchecked_ref(), "p_positions", flat(&p_positions, heaps))?;
    Ok(turn)
}

/// The P-positions with heaps of up to `most`, found in three ways.
#[wasm_bindgen(js_name = threeWays)]
pub fn three_ways(k: u32, most: u32) -> Result<Object, JsValue> {
    let (heaps, mex, word, third) = match Wythoff::new(k) {
        Ok(game) => (
            2,
            ways::pairs_by_mex(game, most),
            ways::pairs_by_word(game, most),
            ways::pairs_by_floor(game, most),
        ),
        Err(_) => (
            3,
            ways::triples_by_mex(most),
            ways::triples_by_word(most),
            ways::triples_by_rules(most),
        ),
    };
    let found = Object::new();
    for (way, tuples) in [("mex", &mex), ("word", &word), ("third", &third)] {
        put(&found, way, flat(tuples, heaps))?;
    }
    Ok(found)
}

/// The nimbers of k-Wythoff, row by row.
#[wasm_bindgen(js_name = wythoffNimbers)]
pub fn wythoff_nimbers(k: u32, side: u32) -> Result<Task, JsValue> {
    let mut table =
        Wythoff::new(k).and_then(|game| NimberTable::new(game, side)).map_err(refuse)?;
    Task::start(move |fuel, _| {
        ready!(table.fill(fuel));
        Poll::Ready(Ok(js_sys::Uint16Array::from(table.nimbers()).into()))
    })
}
