//! What comes out of solving many games: rows, CSV, summaries and verdicts.

mod columns;
pub mod csv;
mod row;
mod summary;
mod verdict;

pub use columns::{Column, Columns};
pub(crate) use row::Row;
pub(crate) use summary::Extras;
pub use summary::{GameHolder, Holder, Summary};
pub use verdict::{Case, Verdict};
