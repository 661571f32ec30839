//! The boundary of `bricks_games::count`.

use bricks_games::count::{Counter, PositionRange};
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, parse, refuse, refuse_in, to_js};

/// See [`Counter`].
#[wasm_bindgen]
pub fn count(positions: &str, max_heaps: Option<f64>) -> Js<Task> {
    start(parse(positions)?, max_heaps)
}

/// The same for [`PositionRange::of_game`].
#[wasm_bindgen(js_name = countWithin)]
pub fn count_within(
    game: &str,
    max_heaps: Option<f64>,
    numbers: Option<String>,
    ranges: &str,
) -> Js<Task> {
    let range = PositionRange::of_game(game, numbers.as_deref(), ranges);
    start(range.map_err(|error| refuse_in(ranges, &error))?, max_heaps)
}

fn start(range: PositionRange, max_heaps: Option<f64>) -> Js<Task> {
    let mut counter = Counter::new(range, max_heaps.map(|most| most as u64)).map_err(refuse)?;
    Task::start(move |fuel, _| counter.count(fuel).map(|count| to_js(&count.map_err(refuse)?)))
}
