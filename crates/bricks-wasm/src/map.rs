//! Maps and lists as the page keeps them: numbered cells, and a column for each measure.

use std::cell::RefCell;
use std::sync::Arc;
use std::task::Poll;

use bricks_games::game::{Explorer, Game};
use bricks_kernel::Fuel;
use bricks_sweep::family::{Grid, Members};
use bricks_sweep::job::ResultColumns;
use bricks_sweep::measure::Measure;
use bricks_sweep::report::csv;
use js_sys::{Object, Reflect, Uint32Array};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, from_js, parse, put, refuse, to_js};

/// A family, its axes, and the values of its sliders.
#[derive(Clone, Deserialize, PartialEq, Tsify)]
pub(crate) struct MapSource {
    family: String,
    #[tsify(optional)]
    x: Option<String>,
    #[tsify(optional)]
    y: Option<String>,
    held: Vec<(String, i64)>,
}

thread_local! {
    /// A pointer asks about one cell after another, and laying the map out for each would be waste.
    static LAST_GRID: RefCell<Option<(MapSource, Arc<Grid>)>> = const { RefCell::new(None) };
}

impl MapSource {
    pub fn grid(&self) -> Js<Arc<Grid>> {
        let grid = match LAST_GRID.take() {
            Some((last, grid)) if last == *self => grid,
            _ => {
                let (x, y) = (self.x.as_deref(), self.y.as_deref());
                Arc::new(Grid::new(parse(&self.family)?, x, y, &self.held).map_err(refuse)?)
            }
        };
        LAST_GRID.set(Some((self.clone(), grid.clone())));
        Ok(grid)
    }
}

/// The members in some cells, the place of each among those, and the grid of their map.
fn members(map: JsValue, cells: &[u32]) -> Js<(Members, Vec<usize>, Arc<Grid>)> {
    let (mut members, mut places) = (Members::default(), Vec::new());
    let grid = from_js::<MapSource>(map)?.grid()?;
    grid.members(cells, &mut members, &mut places).map_err(refuse)?;
    Ok((members, places, grid))
}

fn table_of(columns: &Object) -> Js<ResultColumns> {
    let column =
        |name: &str| Ok(Reflect::get(columns, &name.into())?.dyn_into::<Uint32Array>()?.to_vec());
    Ok(ResultColumns::from_columns(ResultColumns::names().map(column).collect::<Js<_>>()?))
}

/// The columns of a table, by name.
pub(crate) fn columns_of(table: &ResultColumns) -> Js<Object> {
    let columns = Object::new();
    for (name, column) in ResultColumns::names().zip(table.columns()) {
        put(&columns, name, Uint32Array::from(&column[..]))?;
    }
    Ok(columns)
}

/// The measures that a map has a column for. The build puts them in the page.
#[wasm_bindgen(unchecked_return_type = "Declaration[]")]
pub fn measures() -> Result<JsValue, JsValue> {
    to_js(&Measure::of_solution().map(Measure::declaration).collect::<Vec<_>>())
}

/// The axes and sliders of a map.
#[wasm_bindgen(unchecked_return_type = "Layout")]
pub fn layout(
    #[wasm_bindgen(unchecked_param_type = "MapSource")] map: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(from_js::<MapSource>(map)?.grid()?.layout())
}

/// The CSV lines of `cells`, from the columns that a job gave for them.
#[wasm_bindgen(js_name = csvLines)]
pub fn csv_lines(
    #[wasm_bindgen(unchecked_param_type = "MapSource")] source: JsValue,
    cells: &[u32],
    #[wasm_bindgen(unchecked_param_type = "Record<string, Uint32Array>")] columns: &Object,
    with_header: bool,
) -> Result<String, JsValue> {
    let (members, places, grid) = members(source, cells)?;
    let (variables, kind) = (grid.family().variables(), grid.family().kind());
    let header =
        if with_header { csv::header(&variables, kind.has_saltus, &[]) } else { String::new() };
    Ok(header + &table_of(columns)?.csv(&members, &places, kind))
}

/// The CSV lines of some games of a list, from what a job gave for each: `listed`, or else `columns`.
/// Each ends with its `carried` cells. A header comes first if the names of those are given.
#[wasm_bindgen(js_name = listCsvLines)]
pub fn list_csv_lines(
    games: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "(string[] | undefined)[]")] listed: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Record<string, Uint32Array>")] columns: &Object,
    #[wasm_bindgen(unchecked_param_type = "string[][]")] carried: JsValue,
    carried_names: Option<Vec<String>>,
) -> Result<String, JsValue> {
    let carried: Vec<Vec<String>> = from_js(carried)?;
    let (table, listed) = (table_of(columns)?, from_js::<Vec<Option<csv::ListedCells>>>(listed)?);
    let mut text = carried_names.map_or(String::new(), |names| csv::header(&[], true, &names));
    for (place, (game, cells)) in games.iter().zip(listed).enumerate() {
        let cells = cells.unwrap_or_else(|| csv::listed_set(table.cells(place)));
        csv::write_listed(&mut text, game, &cells, carried.get(place).map_or(&[], Vec::as_slice));
    }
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
    #[wasm_bindgen(unchecked_param_type = "MapSource")] source: JsValue,
    cells: &[u32],
    count: usize,
) -> Result<Task, JsValue> {
    let (members, places, grid) = members(source, cells)?;
    let kind = grid.family().kind();
    let (mut glimpses, mut done) = (vec![None; cells.len()], 0);
    Task::start(move |_, _| {
        let Some(&place) = places.get(done) else { return Poll::Ready(to_js(&glimpses)) };
        let (mut game, mut nimbers) =
            (Explorer::new(Game::of_set(kind, members.batch.set(done))), Vec::new());
        Fuel::finish(|fuel| game.nimbers(0, count, &mut nimbers, fuel)).map_err(refuse)?;
        glimpses[place] = Some(Glimpse { name: game.game().to_string(), nimbers });
        done += 1;
        Poll::Pending
    })
}
