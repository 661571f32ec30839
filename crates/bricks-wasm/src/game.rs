//! Questions about one game. They share its work, so a search resumes and a step is instant.
//!
//! This file is also a part of `bricks-wasm-table`, and all that it links is in the first download.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Poll, ready};

use bricks_games::Outcome;
use bricks_games::game::blocks::{Blocks, Ranges};
use bricks_games::game::{Explorer, Game};
use bricks_kernel::Fuel;
use bricks_syntax::code::Code;
use bricks_syntax::set::notation;
use bricks_syntax::{Count, Heap, values};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{Js, parse, put, refuse, refuse_in, to_js};
use crate::{Task, explore, read_game};

/// How many games keep their work after their last question.
const REMEMBERED: usize = 8;

struct Remembered {
    explorer: Rc<RefCell<Explorer>>,
    max_heaps: Option<u64>,
}

thread_local! {
    /// The least recently used comes first.
    static GAMES: RefCell<Vec<Remembered>> = const { RefCell::new(Vec::new()) };
}

/// The work on this game with this budget. Work done under another budget is taken over only if it
/// lies within this one, so that an answer does not depend on what was asked before.
fn shared(game: Game, max_heaps: Option<u64>) -> Rc<RefCell<Explorer>> {
    GAMES.with_borrow_mut(|games| {
        let fits = |known: &Remembered| {
            let (explorer, is_idle) =
                (known.explorer.borrow(), Rc::strong_count(&known.explorer) == 1);
            let is_within = max_heaps.is_some_and(|most| explorer.searched() <= most);
            *explorer.game() == game && (known.max_heaps == max_heaps || (is_idle && is_within))
        };
        let explorer = match games.iter().rposition(fits) {
            Some(index) => games.remove(index).explorer,
            None => Rc::new(RefCell::new(explore(game))),
        };
        max_heaps.inspect(|&most| explorer.borrow_mut().set_max_heaps(most));
        if games.len() == REMEMBERED {
            games.remove(0);
        }
        games.push(Remembered { explorer: explorer.clone(), max_heaps });
        explorer
    })
}

fn ask(
    game: &str,
    max_heaps: Option<f64>,
    mut question: impl FnMut(&mut Explorer, &mut Fuel) -> Poll<Js> + 'static,
) -> Js<Task> {
    let explorer = shared(read_game(game)?, max_heaps.map(|most| most as u64));
    Task::start(move |fuel, progress| {
        let answer = question(&mut explorer.borrow_mut(), fuel);
        *progress = explorer.borrow().searched() as f64;
        answer
    })
}

/// A game as the page shows it.
#[derive(Serialize, Tsify)]
struct Description {
    /// The game in the notation, a set in braces.
    name: String,
    /// The same as a box or a link holds it, a set without braces.
    text: String,
    rules: String,
    /// The digits of an octal code, from the one before the point. Any other game has none.
    digits: Vec<u8>,
    /// The moves of a subtraction game. Any other game has none.
    moves: Vec<Count>,
    /// Whether a move is past the limit of families, so that only stretches can solve it.
    is_huge: bool,
    /// Whether its moves are written as a rule.
    is_rule: bool,
    /// Whether its nimbers rise by a saltus, as those of an all-but game do.
    has_saltus: bool,
    /// Whether it is of any kind that a finite set gives, and so is sure to have a period.
    is_of_set: bool,
    splits: bool,
    is_misere: bool,
    /// The `text` of the game under the other convention, if it has a table there.
    switched: Option<String>,
}

/// Reads a game.
#[wasm_bindgen(unchecked_return_type = "Description")]
pub fn describe(game: &str) -> Result<JsValue, JsValue> {
    let game = read_game(game)?;
    let (name, text, rules) = (game.to_string(), game.bare(), game.rules());
    let digits = game.code().map_or(Vec::new(), |code| code.digits().to_vec());
    let (is_rule, has_saltus) =
        (game.is_rule(), game.set_kind().is_some_and(|kind| kind.has_saltus));
    let is_huge = game.is_huge();
    let is_of_set = is_huge || game.set_kind().is_some();
    let (is_misere, switched) = (game.is_misere(), game.switched().map(|game| game.bare()));
    let explorer = explore(game);
    let splits = explorer.splits();
    let moves: Vec<_> = explorer.moves().iter().map(|&take| Count::of(take)).collect();
    to_js(&Description {
        name,
        text,
        rules,
        digits,
        moves,
        is_huge,
        is_rule,
        has_saltus,
        is_of_set,
        splits,
        is_misere,
        switched,
    })
}

/// The name of each code with `first` before its point and three digits after, in order.
#[wasm_bindgen(js_name = octalCodes)]
pub fn octal_codes(first: u8) -> Result<Vec<String>, JsValue> {
    let code = |index: u16| {
        Code::new(vec![first, (index / 64) as u8, (index / 8 % 8) as u8, (index % 8) as u8])
    };
    (0..512).map(|index| code(index).map(|code| code.to_string()).map_err(refuse)).collect()
}

/// Reads a heap, and gives its digits.
#[wasm_bindgen]
pub fn heap(text: &str) -> Result<String, JsValue> {
    parse::<Heap>(text).map(|heap| heap.to_string())
}

/// See [`values::whole_number`]. It gives the digits.
#[wasm_bindgen(js_name = wholeNumber)]
pub fn whole_number(text: &str) -> Result<String, JsValue> {
    Ok(values::whole_number(text).map_err(refuse)?.to_string())
}

/// See [`values::variable_values`]. It gives the digits of each value.
#[wasm_bindgen(js_name = variableValues)]
pub fn variable_values(text: &str, only: Option<char>) -> Result<JsValue, JsValue> {
    let values = values::variable_values(text, only).map_err(refuse)?;
    to_js(&Vec::from_iter(values.into_iter().map(|(name, value)| (name, value.to_string()))))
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
    to_js(&Mex { mex: bricks_kernel::mex(&numbers), numbers })
}

/// See [`Explorer::behaviour`]. The answer also names the `game` as it was read.
#[wasm_bindgen]
pub fn period(game: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    ask(game, max_heaps, |game, fuel| {
        let behaviour = ready!(game.behaviour(fuel));
        let found = to_js(&behaviour)?;
        game.check_rule().map_err(refuse)?;
        let reason = behaviour.cycle().and_then(|cycle| game.proof(&cycle).reason);
        reason.map_or(Ok(()), |proof| put(found.unchecked_ref(), "proof", proof))?;
        put(found.unchecked_ref(), "game", game.game().to_string())?;
        Poll::Ready(Ok(found))
    })
}

/// The start and end of the window of [`Explorer::proof`], if there is a period.
#[wasm_bindgen(js_name = proofWindow)]
pub fn proof_window(game: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    ask(game, max_heaps, |game, fuel| {
        let window = ready!(game.behaviour(fuel)).cycle().map(|cycle| game.proof(&cycle).window);
        Poll::Ready(to_js(&window))
    })
}

/// A budget that takes the search for a period further, unless none would.
#[wasm_bindgen(js_name = furtherBudget)]
pub fn further_budget(game: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    ask(game, max_heaps, |game, fuel| {
        ready!(game.behaviour(fuel));
        Poll::Ready(to_js(&game.further_budget()))
    })
}

/// The first `most` stretches of the preperiod and of the repeating block, or else of the proof's two windows.
#[wasm_bindgen]
pub fn blocks(game: &str, max_heaps: Option<f64>, most: u32, windows: bool) -> Js<Task> {
    let written = if windows { Ranges::Windows } else { Ranges::FirstPeriod };
    let mut blocks = Blocks::new(written, most as usize);
    ask(game, max_heaps, move |game, fuel| blocks.advance(game, fuel).map(|found| to_js(&found)))
}

/// The heaps that the player to move loses in a subtraction game.
#[wasm_bindgen(js_name = pPositions)]
pub fn p_positions(game: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    ask(game, max_heaps, |game, fuel| game.p_positions(fuel).map(|pattern| to_js(&pattern)))
}

/// The moves that could be added to a subtraction game.
#[wasm_bindgen]
pub fn expansion(game: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    ask(game, max_heaps, |game, fuel| game.expansion(fuel).map(|pattern| to_js(&pattern)))
}

/// A heap from a number or a bigint.
fn heap_from(value: JsValue) -> Js<Heap> {
    match value.as_f64() {
        Some(number) => Ok((number as u64).into()),
        None => parse(&String::from(js_sys::BigInt::new(&value)?.to_string(10)?)),
    }
}

/// See [`Explorer::step`].
#[wasm_bindgen]
pub fn step(game: &str, max_heaps: Option<f64>, heap: js_sys::BigInt) -> Result<Task, JsValue> {
    let heap = heap_from(heap.into())?;
    ask(game, max_heaps, move |game, fuel| {
        game.step(heap.clone(), fuel).map(|step| to_js(&step.map_err(refuse)?))
    })
}

/// See [`Explorer::verdict`].
#[wasm_bindgen]
pub fn verdict(game: &str, max_heaps: Option<f64>, heap: &str) -> Result<Task, JsValue> {
    let heap: Heap = parse(heap)?;
    let (mut found, moves) = (None, js_sys::Array::new());
    ask(game, max_heaps, move |game, fuel| {
        let verdict = match &mut found {
            Some(verdict) => verdict,
            None => found.insert(ready!(game.verdict(&heap, fuel))),
        };
        if verdict.outcome == Outcome::Unknown {
            game.check_rule().map_err(refuse)?;
        }
        // Writing out 10,000 moves of 1,000 digits at once would hold up the worker for a second.
        if let Some(next) = verdict.moves.get(moves.length() as usize) {
            moves.push(&to_js(next)?);
            return Poll::Pending;
        }
        verdict.moves.clear();
        let answer = to_js(verdict)?;
        put(answer.unchecked_ref(), "moves", &moves)?;
        Poll::Ready(Ok(answer))
    })
}

/// Who wins each of the first `count` heaps. See [`Explorer::outcomes`].
#[wasm_bindgen]
pub fn outcomes(game: &str, count: u32) -> Result<Task, JsValue> {
    let mut found = Vec::new();
    ask(game, Some(count.into()), move |game, fuel| {
        ready!(game.outcomes(0, count as usize, &mut found, fuel)).map_err(refuse)?;
        let losses = Vec::from_iter(found.iter().map(|&found| u8::from(found == Outcome::P)));
        let answer = js_sys::Object::new();
        put(&answer, "game", game.game().to_string())?;
        put(&answer, "losses", js_sys::Uint8Array::from(&losses[..]))?;
        Poll::Ready(Ok(answer.into()))
    })
}

/// The nimbers of several runs of heaps, end to end. `runs` holds a first heap and a count for each.
#[wasm_bindgen]
pub fn nimbers(
    game: &str,
    max_heaps: Option<f64>,
    #[wasm_bindgen(unchecked_param_type = "(number | bigint)[]")] runs: Vec<JsValue>,
) -> Result<Task, JsValue> {
    let runs = runs.into_iter().map(heap_from).collect::<Js<Vec<Heap>>>()?;
    let (mut all, mut run, mut done) = (Vec::new(), Vec::new(), 0);
    ask(game, max_heaps, move |game, fuel| {
        for [first, count] in &runs.as_chunks().0[done..] {
            ready!(game.nimbers(
                first.clone(),
                count.small().unwrap_or(0) as usize,
                &mut run,
                fuel
            ))
            .map_err(refuse)?;
            all.append(&mut run);
            done += 1;
        }
        Poll::Ready(Ok(js_sys::Uint32Array::from(&all[..]).into()))
    })
}
