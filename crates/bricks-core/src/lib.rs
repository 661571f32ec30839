//! Exact nimber sequences and proved periods of impartial games.
//!
//! ```
//! use bricks_core::Fuel;
//! use bricks_core::subtraction::{Game, Periodicity};
//!
//! let mut game = Game::new("2, 4, 7".parse()?);
//! let Periodicity::Periodic { nimbers, .. } = Fuel::finish(|fuel| game.periodicity(fuel)) else {
//!     panic!("not found within the budget");
//! };
//! assert_eq!((nimbers.preperiod(), nimbers.period()), (8, 3));
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! Items hidden from these docs serve the page and the command, and may change.
//!
//! The crate has no I/O, threads or clock. Long work is resumable: see [`Fuel`].

mod error;
pub mod family;
mod fuel;
pub mod games;
mod heap;
pub mod lab;
pub mod limits;
pub mod list;
mod mex;
pub mod notation;
pub mod octal;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod stretch;
pub mod subtraction;
pub mod sum;
pub mod sweep;
mod text;
pub mod words;
pub mod wythoff;

pub use error::{Error, ErrorKind, Result};
pub use fuel::Fuel;
pub use heap::{Heap, Outcome};
pub use mex::mex;
#[doc(hidden)]
pub use text::grouped;
