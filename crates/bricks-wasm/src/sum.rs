//! Solving sums, and playing matches.

use std::sync::Arc;
use std::task::{Poll, ready};

use bricks_games::play::{self, Board, Match, Standing};
use bricks_games::sum::{Position, Solver};
use bricks_games::words::GameSearch;
use bricks_games::wythoff::Wythoff;
use bricks_kernel::Fuel;
use bricks_syntax::Heap;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, from_js, parse, put, refuse, to_js};

/// See [`Solver`]. Each limit has its default where it is not given.
#[wasm_bindgen]
pub fn solve(
    position: &str,
    max_heaps: Option<f64>,
    options: Option<u32>,
    replies: bool,
) -> Result<Task, JsValue> {
    start_solving(parse(position)?, max_heaps, options, replies)
}

/// The solution of one heap, with the replies to its `most` smallest moves.
#[wasm_bindgen]
pub fn replies(game: &str, max_heaps: Option<f64>, heap: &str, most: u32) -> Js<Task> {
    start_solving(Position::of_heap(&parse(game)?, parse(heap)?), max_heaps, Some(most), true)
}

fn start_solving(
    position: Position,
    max_heaps: Option<f64>,
    options: Option<u32>,
    replies: bool,
) -> Js<Task> {
    let mut solver = Solver::new(position);
    if replies {
        solver = solver.with_replies();
    }
    if let Some(most) = max_heaps {
        solver = solver.max_heaps(most as u64);
    }
    if let Some(most) = options {
        solver = solver.most_options(most as usize);
    }
    Task::start(move |fuel, _| {
        let solution = ready!(solver.solve(fuel));
        Poll::Ready(solver.check_rules().map_err(refuse).and_then(|()| to_js(&solution)))
    })
}

/// A position, written plainly.
#[derive(Serialize, Tsify)]
struct WrittenPosition {
    text: String,
    is_misere: bool,
    /// The `text` of the same position under the other convention.
    switched: String,
}

/// Reads a position.
#[wasm_bindgen(unchecked_return_type = "WrittenPosition")]
pub fn position(text: &str) -> Result<JsValue, JsValue> {
    let position: Position = parse(text)?;
    let (is_misere, switched) = (position.is_misere(), position.switched());
    to_js(&WrittenPosition { text: position.to_string(), is_misere, switched })
}

/// See [`play::resized`].
#[wasm_bindgen]
pub fn resized(position: &str, part: usize, size: usize, grows: bool) -> Result<String, JsValue> {
    Ok(play::resized(parse(position)?, part, size, grows).to_string())
}

/// See [`play::without_part`].
#[wasm_bindgen(js_name = withoutPart)]
pub fn without_part(position: &str, part: usize) -> Result<String, JsValue> {
    Ok(play::without_part(parse(position)?, part))
}

/// See [`Match::on_sum`].
#[wasm_bindgen(js_name = sumMatch)]
pub fn sum_match(
    start: &str,
    moves: &str,
    now: Option<String>,
    max_heaps: Option<f64>,
    chance: u32,
) -> Result<Task, JsValue> {
    let now = now.as_deref().map(parse).transpose()?;
    let mut played = Match::on_sum(parse(start)?, moves, now, max_heaps.map(|most| most as u64));
    Task::start(move |fuel, _| {
        let standing = ready!(played.standing(chance, fuel));
        Poll::Ready(played.check_rules().map_err(refuse).and_then(|()| to_js(&standing)))
    })
}

/// A game on a [`Board`] with heaps of up to `most`.
#[derive(Deserialize, Tsify)]
#[serde(tag = "game", rename_all = "lowercase")]
enum BoardGame {
    Wythoff { k: u32, most: u32 },
    Tribonacci { most: u32 },
    Word { word: String, most: u32, horizon: u32 },
}

/// See [`Match::on_board`]. It adds the board's `p_positions`, the `path` so far and its end's `reach`,
/// and in misère play the `normal_wins` from there.
#[wasm_bindgen(js_name = boardMatch)]
pub fn board_match(
    #[wasm_bindgen(unchecked_param_type = "BoardGame")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] start: Vec<u32>,
    moves: String,
    chance: u32,
    is_misere: bool,
) -> Result<Task, JsValue> {
    let (mut normal, mut search, mut misere) = (None, None, None);
    match from_js(game)? {
        BoardGame::Wythoff { k, most } => {
            normal = Some(Board::wythoff(Wythoff::new(k).map_err(refuse)?, most));
        }
        BoardGame::Tribonacci { most } => normal = Some(Board::tribonacci(most)),
        BoardGame::Word { word, most, horizon } => {
            search = Some(GameSearch::new(&parse(&word)?, most, Some(horizon)).map_err(refuse)?);
        }
    }
    Task::start(move |fuel, _| {
        if let Some(running) = &mut search {
            ready!(running.run(fuel));
            normal = search.take().map(Board::word);
        }
        let normal = normal.as_ref().expect("the board is made");
        if is_misere {
            ready!(misere.get_or_insert_with(|| normal.clone()).make_misere(&start, fuel));
        }
        let stand = |board: &Board| -> Js<Standing> {
            let board = Arc::new(board.clone());
            let mut played = Match::on_board(board, &start, &moves).map_err(refuse)?;
            Ok(Fuel::finish(|fuel| played.standing(chance, fuel)))
        };
        let board = misere.as_ref().unwrap_or(normal);
        let standing = stand(board)?;
        let small = |heaps: &Vec<Heap>| {
            heaps.iter().flat_map(Heap::small).map(|heap| heap as u32).collect()
        };
        let path: Vec<Vec<u32>> =
            [start.clone()].into_iter().chain(standing.record.left.iter().map(small)).collect();
        let reach = board.reach(&path[path.len() - 1]);
        let answer = to_js(&standing)?;
        put(answer.unchecked_ref(), "p_positions", to_js(&Vec::from_iter(board.p_positions()))?)?;
        put(answer.unchecked_ref(), "path", to_js(&path)?)?;
        put(answer.unchecked_ref(), "reach", Uint8Array::from(&reach[..]))?;
        if is_misere {
            put(answer.unchecked_ref(), "normal_wins", to_js(&stand(normal)?.wins)?)?;
        }
        Poll::Ready(Ok(answer))
    })
}
