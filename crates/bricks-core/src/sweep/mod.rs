//! What comes out of solving many sets: rows, CSV and summaries.
//!
//! [`sweep`](fn@crate::sweep) does it in one call. This does it a chunk at a time, as threads would:
//!
//! ```
//! use bricks_core::Fuel;
//! use bricks_core::family::{Family, Members, Shard};
//! use bricks_core::subtraction::{BatchSolver, Budget};
//! use bricks_core::sweep::{Extras, Summary};
//!
//! let family: Family = "sets with max 10".parse()?;
//! let mut solver = BatchSolver::new(Budget::default(), false);
//! let (mut members, mut summary) = (Members::default(), Summary::default());
//! for chunk in family.chunks(Shard::WHOLE) {
//!     family.members(&chunk?, &mut members)?;
//!     let mut answers = Vec::new();
//!     Fuel::finish(|fuel| solver.solve(&members.batch, &mut answers, fuel));
//!     summary.add(&members, &answers, Extras::default());
//! }
//! assert_eq!(summary.longest.unwrap().period, 58);
//! # Ok::<(), bricks_core::Error>(())
//! ```

pub mod csv;
pub(crate) mod pair_sum;
mod row;
mod summary;

pub use row::Row;
pub use summary::{Extras, GameHolder, Holder, Summary};
