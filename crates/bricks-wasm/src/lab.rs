//! Families and claims as the page shows them, the known theorems, and the formula finder.

use bricks_games::laws::{KnownLaw, LAWS};
use bricks_kernel::subtraction::Budget;
use bricks_sweep::claim::Claim;
use bricks_sweep::family::Family;
use bricks_sweep::lab::Finder;
use bricks_syntax::limits::HUGE_MOVE;
use bricks_syntax::set::notation::moves_up_to;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{parse, refuse, to_js};

/// A family as the page shows it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct FamilyDescription {
    /// The notation, with every range written out.
    name: String,
    uses_default: bool,
    is_census: bool,
    /// What stands before each set in the notation, such as `all but `.
    prefix: &'static str,
    has_saltus: bool,
    /// Whether it has a `where`, and whether that needs the sets solved.
    is_filtered: bool,
    filters_results: bool,
    candidates: Option<u64>,
    /// About how many chunks those make.
    chunks: Option<u64>,
}

/// Reads a family.
#[wasm_bindgen(js_name = describeFamily, unchecked_return_type = "FamilyDescription")]
pub fn describe_family(family: &str) -> Result<JsValue, JsValue> {
    let family: Family = parse(family)?;
    to_js(&FamilyDescription {
        name: family.to_string(),
        uses_default: family.uses_default(),
        is_census: family.is_census(),
        prefix: family.kind().prefix,
        has_saltus: family.kind().has_saltus,
        is_filtered: family.is_filtered(),
        filters_results: family.filters_results(),
        candidates: family.candidates(),
        chunks: family.candidates().map(|count| count.div_ceil(family.chunk_len())),
    })
}

/// A claim as the page shows it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ClaimDescription {
    /// Its text, tidied.
    name: String,
    has_premise: bool,
    /// Those that it names.
    measures: Vec<&'static str>,
}

/// Reads a claim.
#[wasm_bindgen(js_name = describeClaim, unchecked_return_type = "ClaimDescription")]
pub fn describe_claim(claim: &str) -> Result<JsValue, JsValue> {
    let claim: Claim = parse(claim)?;
    let measures = claim.measures().map(|measure| measure.name()).collect();
    to_js(&ClaimDescription { name: claim.to_string(), has_premise: claim.has_premise(), measures })
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A set that a verdict lists, with its measures by name. An unknown one has none. */
export interface Case {
    set: number[];
    variables?: Record<string, number>;
    period?: number;
    preperiod?: number;
    saltus?: number;
    outcome_period?: number;
    outcome_preperiod?: number;
    max_nimber?: number;
    p_positions?: number;
}";

/// See [`KnownLaw::applying_to`].
#[wasm_bindgen(unchecked_return_type = "KnownLaw[]")]
pub fn theorems(set: &str) -> Result<JsValue, JsValue> {
    to_js(&KnownLaw::applying_to(&moves_up_to(set, HUGE_MOVE).map_err(refuse)?))
}

/// The table of laws. The build puts it in the page.
#[wasm_bindgen(unchecked_return_type = "LabLaw[]")]
pub fn laws() -> Result<JsValue, JsValue> {
    to_js(&LAWS)
}

/// See [`Finder::find`].
#[wasm_bindgen]
pub fn fit(family: &str, max_heaps: Option<f64>) -> Result<Task, JsValue> {
    let budget = max_heaps.map_or_else(Budget::default, |heaps| Budget::Heaps(heaps as u64));
    let mut finder = Finder::new(parse(family)?, budget).map_err(refuse)?;
    Task::start(move |fuel, _| finder.find(fuel).map(|fit| to_js(&fit.map_err(refuse)?)))
}
