//! `bricks._native`, beneath the Python package: text in, and JSON or arrays out.

mod convert;
mod formula;
mod game;
mod job;
mod prove;
mod watch;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use bricks_sweep::report::Column;
    use bricks_syntax::limits;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::formula::formula;
    #[pymodule_export]
    use crate::game::{count, grid, outcomes, period, solve, values, word};
    #[pymodule_export]
    use crate::job::{check, columns_of_moves, fit, rows, summary};
    #[pymodule_export]
    use crate::prove::{areas, certificate, theorem, written};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MOST_HEAPS: u64 = limits::SEARCHED_HEAPS;
    #[pymodule_export]
    const MOST_STRETCHES: u32 = limits::LISTED_STRETCHES;
    #[pymodule_export]
    const MOST_OPTIONS: usize = limits::LISTED_MOVES;
    #[pymodule_export]
    const MOST_BYTES: usize = limits::NOTATION_BYTES;
    #[pymodule_export]
    const MISSING: i64 = Column::MISSING;
    #[pymodule_export]
    const LARGE: i64 = Column::LARGE;

    /// Runs the `bricks` command, and returns its exit status.
    #[pyfunction]
    fn command(py: Python, words: Vec<OsString>) -> u8 {
        py.detach(|| bricks_cli::run(words))
    }
}
