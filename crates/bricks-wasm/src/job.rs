//! Jobs, a block at a time. `www/engine/job.js` hands out the blocks.

use std::cell::RefCell;
use std::ops::Range;
use std::task::{Poll, ready};

use bricks_kernel::subtraction::Budget;
use bricks_sweep::job::{self, Block, Goal, Job, Tally, Worker};
use js_sys::{Object, Uint32Array};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, from_js, parse, put, refuse, refuse_in, to_js};
use crate::map::{MapSource, columns_of};

/// How many jobs keep their worker between blocks, with its buffers and its place in the family.
const REMEMBERED: usize = 3;

thread_local! {
    /// The least recently used comes first.
    static WORKERS: RefCell<Vec<(JobRequest, Worker)>> = const { RefCell::new(Vec::new()) };
}

/// What to solve, and what to keep of it.
#[derive(Deserialize, PartialEq, Tsify)]
#[serde(rename_all = "camelCase")]
struct JobRequest {
    source: Source,
    goal: Goal,
    #[tsify(optional)]
    claim: Option<String>,
    /// The budget for each game.
    #[tsify(optional)]
    max_heaps: Option<u64>,
    /// Failing that, how often the budget of a lone game is halved.
    #[tsify(optional)]
    halved: Option<u32>,
}

#[derive(Deserialize, PartialEq, Tsify)]
#[serde(rename_all = "lowercase")]
enum Source {
    Family(String),
    Map(MapSource),
    List,
}

/// The cells of a map come apart from this, as a typed array.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum BlockRequest {
    Chunks(#[tsify(type = "{ start: number; end: number }")] Range<u64>),
    Games(Vec<String>),
}

impl JobRequest {
    fn worker(&self) -> Js<Worker> {
        let spare = WORKERS.with_borrow_mut(|workers| {
            workers.iter().rposition(|(job, _)| job == self).map(|place| workers.remove(place))
        });
        if let Some((_, worker)) = spare {
            return Ok(worker);
        }
        let claim = self.claim.as_deref().map(parse).transpose()?;
        let source = match &self.source {
            Source::Family(family) => job::Source::Family(parse(family)?),
            Source::Map(map) => job::Source::Map(map.grid()?),
            Source::List => job::Source::List { carried: Vec::new() },
        };
        let budget = self.max_heaps.map(Budget::Heaps).or(self.halved.map(Budget::Halved));
        let job = Job::new(source, self.goal.clone(), claim, budget.unwrap_or_default());
        job.map(Worker::new).map_err(|error| self.refuse(&error))
    }

    /// Once the texts are read, only the claim has places at fault.
    fn refuse(&self, error: &bricks_syntax::Error) -> JsValue {
        refuse_in(self.claim.as_deref().unwrap_or_default(), error)
    }
}

fn block_from(block: JsValue) -> Js<Block> {
    if let Some(cells) = block.dyn_ref::<Uint32Array>() {
        return Ok(Block::Cells(cells.to_vec()));
    }
    Ok(match from_js(block)? {
        BlockRequest::Chunks(chunks) => Block::Chunks(chunks),
        BlockRequest::Games(games) => {
            let game = |text: &String| text.parse().map_err(refuse);
            games.iter().map(game).collect::<Js<Vec<_>>>()?.into()
        }
    })
}

/// Works on one block. The result has its `tally`, the `columns` and `listed` of its table, and `isPastEnd`.
#[wasm_bindgen]
pub fn work(
    #[wasm_bindgen(unchecked_param_type = "JobRequest")] job: JsValue,
    #[wasm_bindgen(unchecked_param_type = "BlockRequest | Uint32Array")] block: JsValue,
) -> Result<Task, JsValue> {
    let request: JobRequest = from_js(job)?;
    let mut worker = request.worker()?;
    worker.start(block_from(block)?).map_err(refuse)?;
    let (mut working, mut tally) = (Some((request, worker)), Tally::default());
    Task::start(move |fuel, _| {
        let (request, worker) = working.as_mut().expect("a finished task is not run again");
        ready!(worker.advance(&mut tally, fuel)).map_err(|error| request.refuse(&error))?;
        let result = Object::new();
        put(&result, "tally", to_js(&tally)?)?;
        put(&result, "columns", columns_of(&tally.table)?)?;
        put(&result, "listed", to_js(&tally.table.listed)?)?;
        put(&result, "isPastEnd", worker.is_past_end())?;
        WORKERS.with_borrow_mut(|workers| {
            workers.extend(working.take());
            workers.drain(..workers.len().saturating_sub(REMEMBERED));
        });
        Poll::Ready(Ok(result.into()))
    })
}

/// Adds up the tallies of some blocks.
#[wasm_bindgen(unchecked_return_type = "Tally")]
pub fn merge(
    #[wasm_bindgen(unchecked_param_type = "Goal")] goal: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Tally[]")] tallies: JsValue,
) -> Result<JsValue, JsValue> {
    let (goal, mut whole): (Goal, _) = (from_js(goal)?, Tally::default());
    from_js::<Vec<Tally>>(tallies)?.into_iter().for_each(|tally| goal.merge(&mut whole, tally));
    to_js(&whole)
}
