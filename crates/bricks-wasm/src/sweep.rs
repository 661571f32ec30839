//! Sweeps of a family, a shard at a time.

use std::task::{Poll, ready};

use bricks_core::family::{Family, Members, Shard};
use bricks_core::subtraction::{BatchSolver, Budget};
use bricks_core::sweep::{Extras, Row, Summary};
use js_sys::{Array, Object};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{from_js, parse, put, refuse, to_js};

/// A family as the page shows it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct FamilyDescription {
    /// The notation, with every range written out.
    name: String,
    uses_default: bool,
    is_census: bool,
    candidates: Option<u64>,
}

/// Reads a family.
#[wasm_bindgen(js_name = describeFamily, unchecked_return_type = "FamilyDescription")]
pub fn describe_family(family: &str) -> Result<JsValue, JsValue> {
    let family: Family = parse(family)?;
    to_js(&FamilyDescription {
        name: family.to_string(),
        uses_default: family.uses_default(),
        is_census: family.is_census(),
        candidates: family.candidates(),
    })
}

/// One shard of a sweep, and what to keep of it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SweepRequest {
    family: String,
    shard: (u32, u32),
    #[tsify(optional)]
    max_heaps: Option<u64>,
    rows: bool,
    outcomes: bool,
    histogram: bool,
}

/// Sweeps a shard. The result has its `summary`, its number of `candidates`, and in `chunks` each position with its rows.
#[wasm_bindgen]
pub fn sweep(
    #[wasm_bindgen(unchecked_param_type = "SweepRequest")] request: JsValue,
) -> Result<Task, JsValue> {
    let request: SweepRequest = from_js(request)?;
    let family: Family = parse(&request.family)?;
    let mut chunks = family.chunks(Shard::new(request.shard.0, request.shard.1).map_err(refuse)?);
    let budget = request.max_heaps.map_or_else(Budget::default, Budget::Heaps);
    let mut solver = BatchSolver::new(budget, request.rows || request.outcomes);
    let mut extras = Extras::default();
    (extras.records, extras.histogram) =
        (family.is_census() || request.outcomes, request.histogram);
    let (mut members, mut answers, mut summary) =
        (Members::default(), Vec::new(), Summary::default());
    let (rows, mut position) = (Array::new(), None);
    Task::start(move |fuel, progress| {
        if position.is_none() {
            let Some(chunk) = chunks.next().transpose().map_err(refuse)? else {
                let result = Object::new();
                put(&result, "summary", to_js(&summary)?)?;
                put(&result, "candidates", *progress)?;
                put(&result, "chunks", &rows)?;
                return Poll::Ready(Ok(result.into()));
            };
            family.members(&chunk, &mut members).map_err(refuse)?;
            answers.clear();
            position = Some(chunk.position() as f64);
        }
        ready!(solver.solve(&members.batch, &mut answers, fuel));
        summary.add(&members, &answers, extras);
        let position = position.take();
        if request.rows {
            let chunk: Vec<Row> = Row::all(&members, &answers, &family.variables()).collect();
            rows.push(&Array::of2(&position.into(), &to_js(&chunk)?));
        }
        *progress += members.candidates as f64;
        Poll::Pending
    })
}

/// Adds up the summaries of shards.
#[wasm_bindgen(unchecked_return_type = "Summary")]
pub fn merge(
    #[wasm_bindgen(unchecked_param_type = "Summary[]")] summaries: Vec<JsValue>,
) -> Result<JsValue, JsValue> {
    let mut whole = Summary::default();
    for summary in summaries {
        whole.merge(from_js(summary)?);
    }
    to_js(&whole)
}
