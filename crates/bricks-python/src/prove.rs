//! Theorems about infinite families.

use bricks_prove::{Certified, Certifier, Prover, Theorem, map};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{json, refuse, refuse_in};
use crate::watch::{Watch, watched};

/// A family, one member whose case alone is wanted, and the most cases.
#[derive(FromPyObject)]
pub struct Request(String, Option<String>, Option<usize>);

fn prove(Request(family, at, max_cases): &Request, watch: &Watch) -> PyResult<Theorem> {
    let mut prover = Prover::new(family, at.as_deref(), *max_cases).map_err(refuse_in(family))?;
    watch.finish(|fuel| {
        watch.reach(prover.progress() as u64, None);
        prover.theorem(fuel)
    })
}

/// The theorem as JSON, and as a table in Markdown.
#[pyfunction]
pub fn theorem(request: Request, progress: &Bound<PyAny>) -> PyResult<(String, String)> {
    watched(progress, |watch| {
        prove(&request, watch).map(|theorem| (json(&theorem), theorem.overview()))
    })
}

/// The theorem in a [format](bricks_prove::Format), and what it leaves out.
#[pyfunction]
pub fn written(
    request: Request,
    format: &str,
    progress: &Bound<PyAny>,
) -> PyResult<(String, Option<String>)> {
    let format = serde_json::from_value(format.into())
        .map_err(|error| PyValueError::new_err(error.to_string()))?;
    watched(progress, |watch| {
        let theorem = prove(&request, watch)?;
        Ok((theorem.written(format).map_err(refuse)?, theorem.reason))
    })
}

/// The certificate, and what it leaves out.
#[pyfunction]
pub fn certificate(family: &str, progress: &Bound<PyAny>) -> PyResult<(String, Option<String>)> {
    watched(progress, |watch| {
        let mut certifier = Certifier::new(family).map_err(refuse_in(family))?;
        let certified = watch.finish(|fuel| {
            watch.reach(certifier.progress() as u64, None);
            certifier.certificate(false, fuel)
        });
        let Certified { json, reason } = certified?.map_err(refuse)?;
        Ok((json, reason))
    })
}

#[pyfunction]
pub fn areas(family: &str, polygons: Option<usize>, progress: &Bound<PyAny>) -> PyResult<String> {
    watched(progress, |watch| {
        let goes_on = |proved: usize| {
            watch.reach(proved as u64, None);
            !watch.is_stopped()
        };
        Ok(json(&map::areas(family, polygons, |_| (), goes_on).map_err(refuse_in(family))?))
    })
}
