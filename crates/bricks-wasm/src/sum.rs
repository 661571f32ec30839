//! Solving and playing sums.

use bricks_core::sum::{Opponent, Solver};
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{parse, to_js};

/// See [`Solver`]. Each limit has its default where it is not given.
#[wasm_bindgen]
pub fn solve(
    position: &str,
    max_heaps: Option<f64>,
    options: Option<u32>,
    moves: Option<u32>,
) -> Result<Task, JsValue> {
    let mut solver = solver(position, max_heaps)?;
    if let Some(most) = options {
        solver = solver.most_options(most as usize);
    }
    if let Some(most) = moves {
        solver = solver.most_moves(most as usize);
    }
    Task::start(move |fuel, _| solver.solve(fuel).map(|solution| to_js(&solution)))
}

/// See [`Opponent::reply`].
#[wasm_bindgen]
pub fn reply(
    position: &str,
    max_heaps: Option<f64>,
    is_fallible: bool,
    chance: u32,
) -> Result<Task, JsValue> {
    let mut solver = solver(position, max_heaps)?.most_moves(16);
    let opponent = if is_fallible { Opponent::Fallible } else { Opponent::Perfect };
    Task::start(move |fuel, _| {
        solver.solve(fuel).map(|solution| to_js(&opponent.reply(&solution, chance)))
    })
}

/// Reads a position, and writes it plainly.
#[wasm_bindgen]
pub fn position(text: &str) -> Result<String, JsValue> {
    parse::<bricks_core::sum::Position>(text).map(|position| position.to_string())
}

fn solver(position: &str, max_heaps: Option<f64>) -> Result<Solver, JsValue> {
    let solver = Solver::new(parse(position)?);
    Ok(match max_heaps {
        Some(most) => solver.max_heaps(most as u64),
        None => solver,
    })
}
