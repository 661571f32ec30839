//! Claims, checked a block of chunks at a time, and the formula finder.

use std::cell::RefCell;
use std::task::{Poll, ready};

use bricks_core::Fuel;
use bricks_core::family::{Chunks, Family, Members, Shard};
use bricks_core::lab::{Case, Checker, Claim, Finder, Verdict};
use bricks_core::subtraction::Budget;
use js_sys::Object;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, parse, put, refuse, refuse_in, to_js};
use crate::input::{Input, budget};

/// How many checks keep their place between blocks.
const REMEMBERED: usize = 4;
/// How many chunks of other workers are passed over between two looks at the clock.
const SKIPPED_AT_A_GO: u32 = 16;

thread_local! {
    /// The least recently used comes first.
    static RUNS: RefCell<Vec<Run>> = const { RefCell::new(Vec::new()) };
}

/// A check at some place in its family. A worker's blocks come in order, so it never goes back.
struct Run {
    claim: String,
    family_text: String,
    budget: Budget,
    family: Family,
    checker: Checker,
    chunks: Chunks,
    /// The position of the next of `chunks`.
    position: u64,
    members: Members,
    is_in_chunk: bool,
}

impl Run {
    /// A run that has not passed the chunk at `first`.
    fn before(first: u64, claim: String, family_text: String, budget: Budget) -> Js<Self> {
        let suits = |run: &Self| {
            run.position <= first
                && run.budget == budget
                && run.claim == claim
                && run.family_text == family_text
        };
        if let Some(run) = RUNS
            .with_borrow_mut(|runs| runs.iter().rposition(suits).map(|place| runs.remove(place)))
        {
            return Ok(run);
        }
        let family: Family = parse(&family_text)?;
        let checker = Checker::new(&parse(&claim)?, &family, budget)
            .map_err(|error| refuse_in(&claim, &error))?;
        let (chunks, members) = (family.chunks(Shard::WHOLE), Members::default());
        Ok(Self {
            claim,
            family_text,
            budget,
            family,
            checker,
            chunks,
            position: 0,
            members,
            is_in_chunk: false,
        })
    }

    /// Checks the chunks from `first` up to `end`, and says whether the family may have more.
    fn advance(
        &mut self,
        (first, end): (u64, u64),
        verdict: &mut Verdict,
        candidates: &mut f64,
        fuel: &mut Fuel,
    ) -> Poll<Js<bool>> {
        for _ in 0..SKIPPED_AT_A_GO {
            if self.is_in_chunk {
                ready!(self.checker.check(&self.members, verdict, fuel))
                    .map_err(|error| refuse_in(&self.claim, &error))?;
                *candidates += self.members.candidates as f64;
                self.is_in_chunk = false;
            }
            if self.position == end {
                return Poll::Ready(Ok(true));
            }
            let Some(chunk) = self.chunks.next() else { return Poll::Ready(Ok(false)) };
            let chunk = chunk.map_err(refuse)?;
            self.position += 1;
            if self.position > first {
                self.family.members(&chunk, &mut self.members).map_err(refuse)?;
                self.is_in_chunk = true;
                break;
            }
        }
        Poll::Pending
    }
}

/// Reads a claim. The result has its `name`, which is its tidied text, and `hasPremise`.
#[wasm_bindgen(js_name = describeClaim)]
pub fn describe_claim(claim: &str) -> Result<Object, JsValue> {
    let (claim, result): (Claim, _) = (parse(claim)?, Object::new());
    put(&result, "name", claim.to_string())?;
    put(&result, "hasPremise", claim.has_premise())?;
    Ok(result)
}

/// Checks a claim on `count` chunks of a family, from the one at `first`.
/// The result has their `verdict`, their number of `candidates`, and whether there may be `more`.
#[wasm_bindgen]
pub fn check(
    claim: String,
    family: String,
    max_heaps: Option<f64>,
    first: f64,
    count: u32,
) -> Result<Task, JsValue> {
    let block = (first as u64, first as u64 + u64::from(count));
    let mut run = Some(Run::before(block.0, claim, family, budget(max_heaps))?);
    let mut verdict = Verdict::default();
    Task::start(move |fuel, candidates| {
        let working = run.as_mut().expect("a finished task is not run again");
        let more = ready!(working.advance(block, &mut verdict, candidates, fuel))?;
        RUNS.with_borrow_mut(|runs| {
            if runs.len() == REMEMBERED {
                runs.remove(0);
            }
            if let Some(run) = run.take().filter(|_| more) {
                runs.push(run);
            }
        });
        let result = Object::new();
        put(&result, "verdict", to_js(&verdict)?)?;
        put(&result, "candidates", *candidates)?;
        put(&result, "more", more)?;
        Poll::Ready(Ok(result.into()))
    })
}

/// Adds up the verdicts on blocks.
#[wasm_bindgen(js_name = mergeVerdicts, unchecked_return_type = "ClaimVerdict")]
pub fn merge_verdicts(
    #[wasm_bindgen(unchecked_param_type = "ClaimVerdict[]")] verdicts: JsValue,
) -> Result<JsValue, JsValue> {
    let mut whole = Verdict::default();
    for input in Input(verdicts).items() {
        let mut part = Verdict::default();
        part.checked = input.count("checked");
        part.premise_held = input.count("premise_held");
        part.failed = input.count("failed");
        part.unknown = input.count("unknown");
        part.skipped = input.count("skipped");
        for (name, cases) in [
            ("counterexamples", &mut part.counterexamples),
            ("unknown_sets", &mut part.unknown_sets),
        ] {
            for item in input.get(name).items() {
                let mut case = Case::new(item.get("set").set()?);
                case.figures = item.fields();
                case.figures.retain(|(name, _)| name != "set" && name != "variables");
                case.variables = item.get("variables").fields();
                cases.push(case);
            }
        }
        whole.merge(part);
    }
    to_js(&whole)
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A set that a verdict lists. An unknown one has no figures. */
export interface Case {
    set: number[];
    period?: number;
    preperiod?: number;
    outcome_period?: number;
    outcome_preperiod?: number;
    max_nimber?: number;
    variables?: Record<string, number>;
}";

/// See [`Finder::find`].
#[wasm_bindgen]
pub fn fit(family: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    let mut finder = Finder::new(parse(family)?, budget(max_heaps)).map_err(refuse)?;
    Task::start(move |fuel, _| finder.find(fuel).map(|fit| to_js(&fit.map_err(refuse)?)))
}
