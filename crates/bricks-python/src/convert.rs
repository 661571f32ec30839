//! Errors and results as Python takes them.

use std::str::FromStr;

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use serde::Serialize;

pyo3::import_exception!(bricks._error, Error);

/// An error that has no place in any text.
pub fn refuse(error: bricks_syntax::Error) -> PyErr {
    Error::new_err((error.to_string(), kind(&error)))
}

/// An error in `text`. Python counts its span in characters.
pub fn refuse_in(text: &str) -> impl Fn(bricks_syntax::Error) -> PyErr {
    move |error| {
        let place = |byte| text.get(..byte).map(|before: &str| before.chars().count());
        let span = error.span().and_then(|span| place(span.start).zip(place(span.end)));
        Error::new_err((error.to_string(), kind(&error), span))
    }
}

fn kind(error: &bricks_syntax::Error) -> String {
    format!("{:?}", error.kind()).to_lowercase()
}

pub fn parse<T: FromStr<Err = bricks_syntax::Error>>(text: &str) -> PyResult<T> {
    text.parse().map_err(refuse_in(text))
}

pub fn json(result: &impl Serialize) -> String {
    serde_json::to_string(result).expect("a result is plain data")
}

/// Memory for NumPy to take over as an array of `int64`.
pub fn array<N: Copy + Into<i64>>(py: Python, numbers: Vec<N>) -> PyResult<Py<PyByteArray>> {
    let filled = PyByteArray::new_with(py, numbers.len() * size_of::<i64>(), |bytes| {
        for (cell, &number) in bytes.as_chunks_mut().0.iter_mut().zip(&numbers) {
            *cell = number.into().to_ne_bytes();
        }
        Ok(())
    });
    filled.map(Bound::unbind)
}
