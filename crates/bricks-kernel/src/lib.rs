//! The solvers, which are compiled for speed: sets of moves by heaps and by stretches, and octal codes.

mod cycle;
mod fuel;
pub mod loops;
mod mex;
pub mod octal;
pub mod stretch;
pub mod subtraction;

pub use cycle::{Cycle, Periodicity};
pub use fuel::Fuel;
pub use mex::mex;
