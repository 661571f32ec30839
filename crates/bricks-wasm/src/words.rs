//! The boundary of `bricks_core::words`.

use std::task::{Poll, ready};

use bricks_core::words::{self, FactorSearch, GameSearch, Portrait, Prefix, Word};
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{parse, put, refuse, to_js};
use crate::wythoff::{flat, turn_after};

/// Reads a word.
#[wasm_bindgen]
pub fn portrait(word: &str) -> Result<JsValue, JsValue> {
    to_js(&Portrait::of(&parse(word)?))
}

/// The first letters of a word, and its period if it is that of a rational slope.
#[wasm_bindgen]
pub fn letters(word: &str, length: usize) -> Result<Task, JsValue> {
    let word: Word = parse(word)?;
    let mut prefix = Prefix::new(&word, length).map_err(refuse)?;
    Task::start(move |fuel, _| {
        ready!(prefix.grow(fuel));
        let answer = js_sys::Object::new();
        put(&answer, "word", prefix.as_str())?;
        if let Some(period) = word.period() {
            put(&answer, "period", period)?;
        }
        Poll::Ready(Ok(answer.into()))
    })
}

/// See [`FactorSearch`].
#[wasm_bindgen]
pub fn factors(word: &str, length: usize, prefix: Option<usize>) -> Result<Task, JsValue> {
    let mut search = FactorSearch::new(&parse(word)?, length, prefix).map_err(refuse)?;
    Task::start(move |fuel, _| search.run(fuel).map(to_js))
}

/// See [`words::slope_near`].
#[wasm_bindgen(js_name = slopeNear)]
pub fn slope_near(percent: u32) -> String {
    words::slope_near(percent)
}

/// See [`GameSearch`]. Given a `path`, it tells how a match of that game stands instead.
#[wasm_bindgen(js_name = wordGame)]
pub fn word_game(
    word: &str,
    board: u32,
    horizon: Option<u32>,
    path: Vec<u32>,
) -> Result<Task, JsValue> {
    let word: Word = parse(word)?;
    let mut search = GameSearch::new(&word, board, horizon).map_err(refuse)?;
    Task::start(move |fuel, _| {
        let game = ready!(search.run(fuel));
        if path.is_empty() {
            return Poll::Ready(to_js(&game));
        }
        let heaps = word.alphabet().len();
        let rule = |from, to| search.is_move(from, to).into();
        let turn = turn_after(&path, heaps, board, search.p_positions(), &rule)?;
        put(turn.unchecked_ref(), "p_positions", flat(search.p_positions(), heaps))?;
        Poll::Ready(Ok(turn))
    })
}
