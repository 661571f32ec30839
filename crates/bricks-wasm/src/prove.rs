//! The boundary of `bricks_prove`.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Poll, ready};

use bricks_prove::{Certifier, ClaimProver, Format, Prover, Theorem};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{Js, from_js, parse, refuse, refuse_in, to_js};

/// Which theorem is wanted.
#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProofRequest {
    family: String,
    /// Only the case of this member, as in `a=402,b=992,c=1000`.
    #[tsify(optional)]
    at: Option<String>,
    #[tsify(optional)]
    max_cases: Option<usize>,
}

thread_local! {
    /// A slider asks about one member after another of the same theorem.
    static LATEST: RefCell<Option<(ProofRequest, Rc<Theorem>)>> = const { RefCell::new(None) };
}

/// A task that proves a theorem, with its cases so far as progress, and then answers from it.
fn with_theorem(request: JsValue, answer: impl Fn(&Theorem) -> Js + 'static) -> Js<Task> {
    let request: ProofRequest = from_js(request)?;
    let kept = LATEST.with_borrow(|latest| latest.clone().filter(|(asked, _)| *asked == request));
    if let Some((_, theorem)) = kept {
        return Task::start(move |_, _| Poll::Ready(answer(&theorem)));
    }
    let mut prover = Prover::new(&request.family, request.at.as_deref(), request.max_cases)
        .map_err(|error| refuse_in(&request.family, &error))?;
    Task::start(move |fuel, progress| {
        *progress = prover.progress() as f64;
        let theorem = Rc::new(ready!(prover.theorem(fuel)));
        LATEST.set(Some((request.clone(), Rc::clone(&theorem))));
        Poll::Ready(answer(&theorem))
    })
}

/// The JSON of `bricks prove`.
#[wasm_bindgen]
pub fn prove(
    #[wasm_bindgen(unchecked_param_type = "ProofRequest")] request: JsValue,
) -> Result<Task, JsValue> {
    with_theorem(request, to_js)
}

/// See [`Theorem::member`].
#[wasm_bindgen(js_name = proveMember)]
pub fn prove_member(
    #[wasm_bindgen(unchecked_param_type = "ProofRequest")] request: JsValue,
    member: String,
) -> Result<Task, JsValue> {
    with_theorem(request, move |theorem| to_js(&theorem.member(&member).map_err(refuse)?))
}

/// See [`Theorem::member_loops`].
#[wasm_bindgen(js_name = proveMemberLoops)]
pub fn prove_member_loops(
    #[wasm_bindgen(unchecked_param_type = "ProofRequest")] request: JsValue,
    member: String,
) -> Result<Task, JsValue> {
    with_theorem(request, move |theorem| to_js(&theorem.member_loops(&member).map_err(refuse)?))
}

/// See [`Theorem::member_law`].
#[wasm_bindgen(js_name = proveMemberLaw)]
pub fn prove_member_law(
    #[wasm_bindgen(unchecked_param_type = "ProofRequest")] request: JsValue,
    member: String,
) -> Result<Task, JsValue> {
    with_theorem(request, move |theorem| to_js(&theorem.member_law(&member).map_err(refuse)?))
}

/// See [`bricks_prove::family_reaching`].
#[wasm_bindgen(js_name = familyReaching)]
pub fn family_reaching(family: &str, at: &str) -> Result<JsValue, JsValue> {
    Ok(bricks_prove::family_reaching(family, at).map_or(JsValue::NULL, JsValue::from))
}

/// See [`Theorem::written`].
#[wasm_bindgen(js_name = writeProof)]
pub fn write_proof(
    #[wasm_bindgen(unchecked_param_type = "ProofRequest")] request: JsValue,
    #[wasm_bindgen(
        unchecked_param_type = "\"text\" | \"latex\" | \"markdown\" | \"latex-statement\" | \"markdown-statement\" | \"smt\""
    )]
    format: JsValue,
) -> Result<Task, JsValue> {
    let format: Format = from_js(format)?;
    with_theorem(request, move |theorem| Ok(theorem.written(format).map_err(refuse)?.into()))
}

/// See [`Certifier`].
#[wasm_bindgen]
pub fn certificate(family: &str) -> Result<Task, JsValue> {
    let mut certifier = Certifier::new(family).map_err(|error| refuse_in(family, &error))?;
    Task::start(move |fuel, progress| {
        *progress = certifier.progress() as f64;
        certifier
            .certificate(false, fuel)
            .map(|certified| Ok(certified.map_err(refuse)?.json.into()))
    })
}

/// See [`bricks_prove::family_around`].
#[wasm_bindgen(js_name = familyAround)]
pub fn family_around(set: &str) -> Result<JsValue, JsValue> {
    to_js(&bricks_prove::family_around(set).map_err(|error| refuse_in(set, &error))?)
}

/// See [`ClaimProver`].
#[wasm_bindgen(js_name = proveClaim)]
pub fn prove_claim(family: &str, claim: &str) -> Result<Task, JsValue> {
    let mut prover =
        ClaimProver::new(family, parse(claim)?).map_err(|error| refuse_in(family, &error))?;
    Task::start(move |fuel, _| prover.standing(fuel).map(|standing| to_js(&standing)))
}
