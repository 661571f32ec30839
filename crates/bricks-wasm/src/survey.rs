//! Maps and lists: numbered cells that hold sets, and a column for each figure of those sets.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Poll, ready};

use bricks_core::Fuel;
use bricks_core::family::{Grid, Members};
use bricks_core::lab::{Judge, Ruling};
use bricks_core::subtraction::{Answer, BatchSolver, Budget, Game};
use bricks_core::sweep::{Pair, PairSum, csv};
use js_sys::{Object, Reflect, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, parse, put, refuse, refuse_in, to_js};
use crate::input::Input;

/// What is known of a cell.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Status {
    /// It has not been looked at.
    Pending,
    /// Its set's period is proved.
    Solved,
    /// It holds no member of the family.
    Absent,
    /// Its set outlasted the budget.
    Unknown,
}

/// The columns after [`csv::FIGURES`]. `share` is for display, in ten-thousandths.
const OTHER_COLUMNS: [&str; 5] = ["status", "searched", "share", "sum", "ruling"];

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A family, its axes, the values of its sliders, and any claim to put to its sets. */
export interface MapSource {
    family: string;
    x?: string;
    y?: string;
    held: [string, number][];
    claim?: string;
}
/** Where the sets of a survey come from: a map, or the set of each cell that is asked about. */
export type Source = { map: MapSource } | { sets: string[] };";

/// The family and the axes, and the values of the sliders.
type GridKey = ([Option<String>; 3], Vec<(String, i64)>);

thread_local! {
    /// The tiles of a map come one after another, and laying it out again for each would be waste.
    static LAST_GRID: RefCell<Option<(GridKey, Rc<Grid>)>> = const { RefCell::new(None) };
    /// Tiles take turns with one solver, whose buffers are large. The flag says that it tests a claim.
    static SPARE_SOLVER: RefCell<Option<((Budget, bool), BatchSolver)>> = const { RefCell::new(None) };
}

fn grid(map: &Input) -> Js<Rc<Grid>> {
    let key = (["family", "x", "y"].map(|name| map.get(name).text()), map.get("held").pairs());
    let ([family, x, y], held) = &key;
    let grid = match LAST_GRID.take() {
        Some((last, grid)) if last == key => grid,
        _ => {
            let family = parse(family.as_deref().unwrap_or_default())?;
            Rc::new(Grid::new(family, x.as_deref(), y.as_deref(), held).map_err(refuse)?)
        }
    };
    LAST_GRID.set(Some((key, grid.clone())));
    Ok(grid)
}

/// The sets in some cells.
struct Tile {
    members: Members,
    /// For each set, its place among the cells.
    places: Vec<usize>,
    variables: Vec<char>,
    judge: Option<Judge>,
}

impl Tile {
    fn new(source: JsValue, cells: &[u32]) -> Js<Self> {
        let (source, mut members) = (Input(source), Members::default());
        if !source.flag("map") {
            let sets = source.get("sets").items();
            for set in &sets {
                members.batch.push(&parse(&set.text().unwrap_or_default())?);
            }
            return Ok(Self {
                members,
                places: (0..sets.len()).collect(),
                variables: Vec::new(),
                judge: None,
            });
        }
        let map = source.get("map");
        let grid = grid(&map)?;
        let judge = map.get("claim").text().map(|claim| {
            Judge::new(&parse(&claim)?, grid.family()).map_err(|error| refuse_in(&claim, &error))
        });
        let places = grid.members(cells, &mut members).map_err(refuse)?;
        Ok(Self {
            members,
            places,
            variables: grid.family().variables(),
            judge: judge.transpose()?,
        })
    }
}

/// The axes and sliders of a map.
#[wasm_bindgen(unchecked_return_type = "Layout")]
pub fn layout(
    #[wasm_bindgen(unchecked_param_type = "MapSource")] source: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(grid(&Input(source))?.layout())
}

/// Solves the sets in `cells`, each within `max_heaps` or else a game's budget `halved` that often.
/// The result has a column for each figure. Its numbers have 32 bits, so the budget stays below that.
#[wasm_bindgen]
pub fn survey(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    cells: &[u32],
    halved: u32,
    max_heaps: Option<u32>,
) -> Result<Task, JsValue> {
    let (mut tile, len) = (Tile::new(source, cells)?, cells.len());
    let budget =
        max_heaps.map_or(Budget::Halved(halved), |heaps| Budget::Heaps(heaps.min(1 << 31).into()));
    let kind = (budget, tile.judge.is_some());
    let mut solver = SPARE_SOLVER.take().filter(|(spare, _)| *spare == kind);
    let (mut answers, mut rulings) = (Vec::new(), Vec::new());
    Task::start(move |fuel, _| {
        let (_, working) = solver.get_or_insert_with(|| {
            let solver = BatchSolver::new(budget, true);
            (kind, if tile.judge.is_some() { solver.without_shortcuts() } else { solver })
        });
        ready!(working.solve(&tile.members.batch, &mut answers, fuel));
        if let Some(judge) = &mut tile.judge {
            ready!(judge.rule(&tile.members, &answers, &mut rulings, fuel)).map_err(refuse)?;
        }
        SPARE_SOLVER.set(solver.take());
        Poll::Ready(columns(&tile, &answers, &rulings, len))
    })
}

fn columns(tile: &Tile, answers: &[Answer], rulings: &[Ruling], len: usize) -> Js {
    let mut figures = csv::FIGURES.map(|_| vec![0; len]);
    let mut others = OTHER_COLUMNS.map(|_| vec![0; len]);
    let [status, searched, share, sum, ruling] = &mut others;
    status.fill(Status::Absent as u32);
    for (index, (answer, &place)) in answers.iter().zip(&tile.places).enumerate() {
        match csv::cells(answer) {
            Ok(cells @ [_, period, .., p_positions]) => {
                figures
                    .iter_mut()
                    .zip(cells)
                    .for_each(|(column, value)| column[place] = value as u32);
                status[place] = Status::Solved as u32;
                share[place] = ((10_000 * p_positions + period / 2) / period) as u32;
                sum[place] = sum_code(PairSum::of(&tile.members.batch, index, period));
            }
            Err(heaps) => (status[place], searched[place]) = (Status::Unknown as u32, heaps as u32),
        }
    }
    for (index, (&ruled, &place)) in rulings.iter().zip(&tile.places).enumerate() {
        ruling[place] = ruling_code(ruled, tile.members.batch.meets_gap_theorem(index));
    }
    let result = Object::new();
    for (name, column) in csv::FIGURES.iter().zip(&figures).chain(OTHER_COLUMNS.iter().zip(&others))
    {
        put(&result, name, Uint32Array::from(&column[..]))?;
    }
    Ok(result.into())
}

/// The place of a ruling in the lab's legend. An unknown set is told by its status.
fn ruling_code(ruling: Ruling, meets_gap_theorem: bool) -> u32 {
    let place = match ruling {
        Ruling::Holds => 0,
        Ruling::Fails => 1,
        Ruling::Silent | Ruling::Unknown => 2,
    };
    place + 3 * u32::from(meets_gap_theorem)
}

/// The place of a class in the page's legend.
fn sum_code(sum: PairSum) -> u32 {
    let place = |pair| match pair {
        Pair::Lower => 0,
        Pair::Outer => 1,
        Pair::Upper => 2,
        Pair::Inner => 3,
    };
    match sum {
        PairSum::Equals(pair) => place(pair),
        PairSum::Divides(pair) => 4 + place(pair),
        PairSum::DividesSeveral => 8,
        PairSum::Neither => 9,
    }
}

/// The CSV lines of `cells`, from the columns that [`survey`] gave for them.
#[wasm_bindgen(js_name = csvLines)]
pub fn csv_lines(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    cells: &[u32],
    columns: &Object,
    with_header: bool,
) -> Result<String, JsValue> {
    let tile = Tile::new(source, cells)?;
    let column = |name: &str| {
        Reflect::get(columns, &name.into())
            .map(|column| column.unchecked_into::<Uint32Array>().to_vec())
    };
    let figures = csv::FIGURES.iter().map(|name| column(name)).collect::<Js<Vec<_>>>()?;
    let (status, searched) = (column("status")?, column("searched")?);
    let cells = tile.places.iter().map(|&place| {
        let is_solved = status[place] == Status::Solved as u32;
        if is_solved {
            Ok(std::array::from_fn(|figure| figures[figure][place].into()))
        } else {
            Err(searched[place].into())
        }
    });
    let mut text = if with_header { csv::header(&tile.variables) } else { String::new() };
    csv::write_rows(&mut text, &tile.members, cells);
    Ok(text)
}

/// The set in a cell, and the start of its sequence.
#[derive(Clone, Serialize, Tsify)]
struct Glimpse {
    name: String,
    nimbers: Vec<u32>,
}

/// For each of `cells`, its set and first `count` nimbers, or `null` if it holds no set.
#[wasm_bindgen]
pub fn glimpses(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    cells: &[u32],
    count: usize,
) -> Result<Task, JsValue> {
    let tile = Tile::new(source, cells)?;
    let (mut glimpses, mut done) = (vec![None; cells.len()], 0);
    Task::start(move |_, _| {
        let Some(&place) = tile.places.get(done) else { return Poll::Ready(to_js(&glimpses)) };
        let (mut game, mut nimbers) = (Game::new(tile.members.batch.set(done)), Vec::new());
        Fuel::finish(|fuel| game.nimbers(0, count, &mut nimbers, fuel)).map_err(refuse)?;
        glimpses[place] = Some(Glimpse { name: game.set().to_string(), nimbers });
        done += 1;
        Poll::Pending
    })
}
