//! Questions about one game. They share its work, so a search resumes and a step is instant.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Poll, ready};

use bricks_core::subtraction::{Game, Set};
use bricks_core::{Fuel, Heap, notation};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, parse, refuse, refuse_in, to_js};

/// How many games keep their work after their last question.
const REMEMBERED: usize = 8;

thread_local! {
    /// The least recently used comes first.
    static GAMES: RefCell<Vec<Rc<RefCell<Game>>>> = const { RefCell::new(Vec::new()) };
}

/// The game with this set and budget. One with a smaller budget is taken over, never one with a
/// larger, so that an answer does not depend on what was asked before.
fn shared_game(set: Set, max_heaps: Option<f64>) -> Rc<RefCell<Game>> {
    let mut fresh = Game::new(set);
    if let Some(max_heaps) = max_heaps {
        fresh.set_max_heaps(max_heaps as u64);
    }
    let budget = fresh.max_heaps();
    GAMES.with_borrow_mut(|games| {
        let fits = |shared: &Rc<RefCell<Game>>| {
            let (game, is_idle) = (shared.borrow(), Rc::strong_count(shared) == 1);
            game.set() == fresh.set()
                && (game.max_heaps() == budget || (game.max_heaps() < budget && is_idle))
        };
        let game = games
            .iter()
            .rposition(fits)
            .map_or_else(|| Rc::new(RefCell::new(fresh)), |index| games.remove(index));
        game.borrow_mut().set_max_heaps(budget);
        if games.len() == REMEMBERED {
            games.remove(0);
        }
        games.push(game.clone());
        game
    })
}

fn ask(
    game: &str,
    max_heaps: Option<f64>,
    mut question: impl FnMut(&mut Game, &mut Fuel) -> Poll<Js> + 'static,
) -> Js<Task> {
    let game = shared_game(parse(game)?, max_heaps);
    Task::start(move |fuel, progress| {
        let answer = question(&mut game.borrow_mut(), fuel);
        *progress = game.borrow().searched() as f64;
        answer
    })
}

/// A game as the page shows it.
#[derive(Serialize, Tsify)]
struct Description {
    /// The set in braces.
    name: String,
    moves: Vec<u32>,
}

/// Reads a game.
#[wasm_bindgen(unchecked_return_type = "Description")]
pub fn describe(game: &str) -> Result<JsValue, JsValue> {
    let set: Set = parse(game)?;
    to_js(&Description { name: set.to_string(), moves: set.moves().to_vec() })
}

/// Reads a heap, and gives its digits.
#[wasm_bindgen]
pub fn heap(text: &str) -> Result<String, JsValue> {
    parse::<Heap>(text).map(|heap| heap.to_string())
}

/// A list of numbers and its mex.
#[derive(Serialize, Tsify)]
struct Mex {
    numbers: Vec<u32>,
    mex: u32,
}

/// Reads any numbers and finds their mex.
#[wasm_bindgen(unchecked_return_type = "Mex")]
pub fn mex(text: &str) -> Result<JsValue, JsValue> {
    let numbers = notation::numbers(text).map_err(|error| refuse_in(text, &error))?;
    to_js(&Mex { mex: bricks_core::mex(&numbers), numbers })
}

/// See [`Game::periodicity`].
#[wasm_bindgen]
pub fn period(game: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    ask(game, max_heaps, |game, fuel| game.periodicity(fuel).map(|found| to_js(&found)))
}

/// See [`Game::p_positions`].
#[wasm_bindgen(js_name = pPositions)]
pub fn p_positions(game: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    ask(game, max_heaps, |game, fuel| game.p_positions(fuel).map(|pattern| to_js(&pattern)))
}

/// See [`Game::expansion`].
#[wasm_bindgen]
pub fn expansion(game: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    ask(game, max_heaps, |game, fuel| game.expansion(fuel).map(|pattern| to_js(&pattern)))
}

/// See [`Game::step`].
#[wasm_bindgen]
pub fn step(game: &str, max_heaps: Option<f64>, heap: f64) -> Result<Task, JsValue> {
    ask(game, max_heaps, move |game, fuel| {
        game.step(heap as u64, fuel).map(|step| to_js(&step.map_err(refuse)?))
    })
}

/// See [`Game::verdict`].
#[wasm_bindgen]
pub fn verdict(game: &str, max_heaps: Option<f64>, heap: &str) -> Result<Task, JsValue> {
    let heap: Heap = parse(heap)?;
    ask(game, max_heaps, move |game, fuel| game.verdict(&heap, fuel).map(|verdict| to_js(&verdict)))
}

/// The nimbers of several stretches of heaps, end to end. `stretches` holds a first heap and a
/// count for each.
#[wasm_bindgen]
pub fn nimbers(game: &str, max_heaps: Option<f64>, stretches: Vec<f64>) -> Result<Task, JsValue> {
    let (mut all, mut stretch, mut done) = (Vec::new(), Vec::new(), 0);
    ask(game, max_heaps, move |game, fuel| {
        for &[first, count] in &stretches.as_chunks().0[done..] {
            ready!(game.nimbers(first as u64, count as usize, &mut stretch, fuel))
                .map_err(refuse)?;
            all.append(&mut stretch);
            done += 1;
        }
        Poll::Ready(Ok(js_sys::Uint32Array::from(&all[..]).into()))
    })
}
