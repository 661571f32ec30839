//! The boundary between `bricks-core` and JavaScript. It is private to `www/engine`.
//!
//! Quick questions return their answer. Anything that may take long returns a [`Task`].

mod convert;
pub mod count;
pub mod game;
pub mod grid;
pub mod job;
pub mod lab;
pub mod list;
pub mod map;
pub mod outline;
pub mod paint;
pub mod prove;
pub mod sum;
mod task;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
pub mod theorem_map;
pub mod words;
pub mod worksheet;
pub mod wythoff;

use bricks_games::game::{Explorer, Game};
pub use task::Task;
use wasm_bindgen::prelude::wasm_bindgen;

// `bricks-wasm-table` has its own versions of these two.
fn read_game(text: &str) -> convert::Js<Game> {
    convert::parse(text)
}

fn explore(game: Game) -> Explorer {
    Explorer::new(game)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
