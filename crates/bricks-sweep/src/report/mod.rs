//! What comes out of solving many games: rows, CSV, summaries and verdicts.

pub mod csv;
mod row;
mod summary;
mod verdict;

pub(crate) use row::Row;
pub(crate) use summary::Extras;
pub use summary::{GameHolder, Holder, Summary};
pub use verdict::{Case, Verdict};
