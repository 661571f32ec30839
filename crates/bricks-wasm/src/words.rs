//! The boundary of `bricks_games::words`.

use std::task::{Poll, ready};

use bricks_games::play::Board;
use bricks_games::words::{self, FactorSearch, GameSearch, Portrait, Prefix, Word};
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{parse, put, refuse, to_js};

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

/// See [`GameSearch`].
#[wasm_bindgen(js_name = wordGame)]
pub fn word_game(word: &str, board: u32, horizon: Option<u32>) -> Result<Task, JsValue> {
    let mut search = GameSearch::new(&parse(word)?, board, horizon).map_err(refuse)?;
    Task::start(move |fuel, _| search.run(fuel).map(|game| to_js(&game)))
}

/// The same, with the `p_positions`, the `takes` and a good `start` of its [`Board`].
#[wasm_bindgen(js_name = wordBoard)]
pub fn word_board(word: &str, board: u32, horizon: u32) -> Result<Task, JsValue> {
    let mut search = GameSearch::new(&parse(word)?, board, Some(horizon)).map_err(refuse)?;
    Task::start(move |fuel, _| {
        let mut game = ready!(search.run(fuel));
        // The page draws the moves from the bytes below.
        game.moves.iter_mut().for_each(|moves| moves.takes.clear());
        let game = to_js(&game)?;
        let (answer, board) = (game.unchecked_ref(), Board::word(search.clone()));
        put(answer, "p_positions", to_js(&Vec::from_iter(board.p_positions()))?)?;
        put(answer, "takes", js_sys::Uint8Array::from(&board.takes()[..]))?;
        put(answer, "start", to_js(&board.good_start())?)?;
        Poll::Ready(Ok(game))
    })
}
