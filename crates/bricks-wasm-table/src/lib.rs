//! The questions of `bricks-wasm` about one game, for finite sets of small moves. No other game is linked, so
//! the site can draw a table long before the whole module has arrived.

#[expect(dead_code, reason = "the whole module uses the rest")]
#[path = "../../bricks-wasm/src/convert.rs"]
mod convert;
#[path = "../../bricks-wasm/src/game.rs"]
mod game;
#[path = "../../bricks-wasm/src/task.rs"]
mod task;

use bricks_games::game::{Explorer, Game};
use convert::Js;
use task::Task;
use wasm_bindgen::prelude::*;

/// Any other text is declined with `null`. The whole module then reads it, or says what is wrong.
fn read_game(text: &str) -> Js<Game> {
    Game::read_finite_set(text).ok_or(JsValue::NULL)
}

fn explore(game: Game) -> Explorer {
    Explorer::of_finite_set(game).expect("no other game is read")
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
