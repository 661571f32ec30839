//! The boundary of `bricks_games::positions`. Questions about one rule share its work.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Poll, ready};

use bricks_games::play::Match;
use bricks_games::positions::{self, GridExplorer, GridGame, Layer, Spelling};
use bricks_games::wythoff::Wythoff;
use bricks_kernel::Fuel;
use bricks_syntax::Heap;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, parse, put, refuse, to_js};

/// A word is read from a square of the second side, if one of the first side has a word at all.
const SPELLED_SIDES: [usize; 2] = [32, 160];

thread_local! {
    static LAST: RefCell<Option<Rc<RefCell<GridExplorer>>>> = const { RefCell::new(None) };
}

/// The game of a rule or else, with none, Wythoff's game with this k.
fn read(rule: Option<String>, k: u32, is_misere: bool) -> Js<GridGame> {
    let game = match rule {
        Some(rule) => parse(&rule)?,
        None => GridGame::of_wythoff(Wythoff::new(k).map_err(refuse)?),
    };
    if is_misere { game.misere().map_err(refuse) } else { Ok(game) }
}

fn ask(
    game: GridGame,
    mut question: impl FnMut(&mut GridExplorer, &mut Fuel) -> Poll<Js> + 'static,
) -> Js<Task> {
    let known = LAST.take().filter(|explorer| *explorer.borrow().game() == game);
    let explorer = known.unwrap_or_else(|| Rc::new(RefCell::new(GridExplorer::new(game))));
    explorer.borrow_mut().renew_budget();
    LAST.set(Some(explorer.clone()));
    Task::start(move |fuel, progress| {
        *progress = explorer.borrow().searched() as f64;
        question(&mut explorer.borrow_mut(), fuel)
    })
}

fn numbers(numbers: &[f64]) -> Vec<i64> {
    numbers.iter().map(|&number| number as i64).collect()
}

/// A rule on several numbers as the page shows it.
#[derive(Serialize, Tsify)]
struct RuleDescription {
    /// In the notation, written out, and without the word “misere”.
    rule: String,
    rules: String,
    letters: Vec<char>,
    splits: bool,
    is_misere: bool,
}

/// Reads a rule.
#[wasm_bindgen(js_name = describeRule, unchecked_return_type = "RuleDescription")]
pub fn describe_rule(rule: Option<String>, k: u32) -> Js {
    let game = read(rule, k, false)?;
    let (rule, rules, letters) = (game.rule().to_owned(), game.rules(), game.letters());
    to_js(&RuleDescription {
        rule,
        rules,
        letters,
        splits: game.splits(),
        is_misere: game.is_misere(),
    })
}

/// See [`positions::named_rules`].
#[wasm_bindgen(js_name = namedRules)]
pub fn named_rules() -> Js {
    to_js(&positions::named_rules())
}

/// Whether the values of a game make a grid, and not a row.
#[wasm_bindgen(js_name = hasGrid)]
pub fn has_grid(game: &str) -> bool {
    GridGame::read(game).is_some()
}

/// What `values` gives for such a game.
#[wasm_bindgen]
pub fn grid(game: &str, side: u32, wants_outcomes: bool) -> Js<Task> {
    let mut explorer = GridExplorer::new(parse(game)?);
    let mut grid = explorer.start_grid(side.into()).map_err(refuse)?;
    Task::start(move |fuel, _| {
        ready!(explorer.fill(&mut grid, fuel)).map_err(refuse)?;
        Poll::Ready(if wants_outcomes {
            to_js(&grid.outcomes(explorer.game()))
        } else {
            to_js(&grid)
        })
    })
}

/// The `nimbers` of a square, the `side` up to which it is within reach, and the `order` of its cells.
#[wasm_bindgen(js_name = gridLayer)]
pub fn grid_layer(
    rule: Option<String>,
    k: u32,
    is_misere: bool,
    side: usize,
    #[wasm_bindgen(unchecked_param_type = "number[]")] further: Vec<f64>,
) -> Js<Task> {
    let further = numbers(&further);
    let mut layer = Layer::new(side, &further);
    ask(read(rule, k, is_misere)?, move |explorer, fuel| {
        let nimbers = ready!(explorer.layer(&mut layer, fuel)).map_err(refuse)?;
        let answer = js_sys::Object::new();
        put(&answer, "nimbers", js_sys::Uint32Array::from(&nimbers[..]))?;
        put(&answer, "side", layer.reached)?;
        put(&answer, "order", to_js(&explorer.order(&further))?)?;
        Poll::Ready(Ok(answer.into()))
    })
}

/// See [`GridExplorer::step`].
#[wasm_bindgen(js_name = gridStep)]
pub fn grid_step(
    rule: Option<String>,
    k: u32,
    is_misere: bool,
    #[wasm_bindgen(unchecked_param_type = "number[]")] position: Vec<f64>,
) -> Js<Task> {
    let position = numbers(&position);
    ask(read(rule, k, is_misere)?, move |explorer, fuel| {
        explorer.step(&position, fuel).map(|step| to_js(&step.map_err(refuse)?))
    })
}

/// The [`Spelling`] of a rule on two numbers, if it has one.
#[wasm_bindgen(js_name = gridSpelling)]
pub fn grid_spelling(rule: Option<String>, k: u32, is_misere: bool) -> Js<Task> {
    let (mut layers, mut spelling) =
        (Vec::from_iter(SPELLED_SIDES.into_iter().rev().map(|side| Layer::new(side, &[]))), None);
    ask(read(rule, k, is_misere)?, move |explorer, fuel| {
        while let Some(layer) = layers.last_mut() {
            let nimbers = ready!(explorer.layer(layer, fuel)).unwrap_or_default();
            spelling = Spelling::of(&nimbers);
            layers.truncate(if Spelling::may_be_in(&nimbers) { layers.len() - 1 } else { 0 });
        }
        Poll::Ready(to_js(&spelling))
    })
}

/// A match from one position of a rule that does not split. It adds the `path` so far, all the `options`
/// of its end, and in misère play the `normal_wins` from there.
#[wasm_bindgen(js_name = ruleMatch)]
pub fn rule_match(
    rule: &str,
    #[wasm_bindgen(unchecked_param_type = "number[]")] start: Vec<f64>,
    moves: &str,
    chance: u32,
    is_misere: bool,
) -> Js<Task> {
    let (game, start): (GridGame, _) = (parse(rule)?, numbers(&start));
    let position =
        format!("{game}({})", Vec::from_iter(start.iter().map(i64::to_string)).join(","));
    let begin = |prefix: &str| {
        parse(&format!("{prefix}{position}")).map(|start| Match::on_sum(start, moves, None, None))
    };
    let (mut normal, mut misere) = (begin("")?, is_misere.then(|| begin("misere ")).transpose()?);
    Task::start(move |fuel, _| {
        let standing = ready!(misere.as_mut().unwrap_or(&mut normal).standing(chance, fuel));
        let normal_wins = ready!(normal.standing(chance, fuel)).wins;
        normal.check_rules().map_err(refuse)?;
        let small = |heaps: &Vec<Heap>| {
            heaps.iter().flat_map(Heap::small).map(|heap| heap as i64).collect()
        };
        let path: Vec<Vec<i64>> =
            [start.clone()].into_iter().chain(standing.record.left.iter().map(small)).collect();
        let exact = |positions: &[Vec<i64>]| {
            let count = |number: &i64| bricks_syntax::Count::of(*number as u64);
            to_js(&Vec::from_iter(
                positions.iter().map(|position| Vec::from_iter(position.iter().map(count))),
            ))
        };
        let answer = to_js(&standing)?;
        put(answer.unchecked_ref(), "options", exact(&game.options(&path[path.len() - 1]))?)?;
        put(answer.unchecked_ref(), "path", exact(&path)?)?;
        if is_misere {
            put(answer.unchecked_ref(), "normal_wins", to_js(&normal_wins)?)?;
        }
        Poll::Ready(Ok(answer))
    })
}
