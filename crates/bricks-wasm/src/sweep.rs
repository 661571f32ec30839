//! Sweeps of a family, a shard at a time.

use std::task::{Poll, ready};

use bricks_core::family::{Family, Members, Shard};
use bricks_core::subtraction::BatchSolver;
use bricks_core::sweep::{Extras, Holder, Row, Summary};
use js_sys::{Array, Object};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, parse, put, refuse, to_js};
use crate::input::{Input, budget};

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

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** One shard of a sweep, and what to keep of it. */
export interface SweepRequest {
    family: string;
    shard: [number, number];
    maxHeaps?: number;
    rows: boolean;
    outcomes: boolean;
    histogram: boolean;
}";

/// Sweeps a shard. The result has its `summary`, its number of `candidates`, and in `chunks` each position with its rows.
#[wasm_bindgen]
pub fn sweep(
    #[wasm_bindgen(unchecked_param_type = "SweepRequest")] request: JsValue,
) -> Result<Task, JsValue> {
    let request = Input(request);
    let family: Family = parse(&request.get("family").text().unwrap_or_default())?;
    let [index, count] = ["0", "1"].map(|place| request.get("shard").count(place) as u32);
    let mut chunks = family.chunks(Shard::new(index, count).map_err(refuse)?);
    let (wants_rows, outcomes) = (request.flag("rows"), request.flag("outcomes"));
    let mut solver =
        BatchSolver::new(budget(request.get("maxHeaps").0.as_f64()), wants_rows || outcomes);
    let mut extras = Extras::default();
    (extras.records, extras.histogram) =
        (family.is_census() || outcomes, request.flag("histogram"));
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
        if wants_rows {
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
        whole.merge(read_summary(&Input(summary))?);
    }
    to_js(&whole)
}

fn read_summary(input: &Input) -> Js<Summary> {
    let holder =
        |input: &Input| input.get("set").set().map(|set| Holder::new(set, input.count("period")));
    let mut summary = Summary::default();
    summary.sets = input.count("sets");
    summary.unknown = input.count("unknown");
    summary.skipped = input.count("skipped");
    summary.sum_preperiod = input.count("sum_preperiod");
    summary.sum_period = input.count("sum_period");
    if input.flag("longest") {
        summary.longest = Some(holder(&input.get("longest"))?);
    }
    for (name, holders) in [
        ("records", &mut summary.records),
        ("outcome_records", &mut summary.outcome_records),
        ("leaders", &mut summary.leaders),
    ] {
        for item in input.get(name).items() {
            holders.push(holder(&item)?);
        }
    }
    for bar in input.get("histogram").items() {
        summary.histogram.push((bar.count("0"), bar.count("1")));
    }
    Ok(summary)
}
