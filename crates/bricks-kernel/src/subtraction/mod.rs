//! Subtraction games: a move takes `s` bricks from the heap, for some `s` in a set.

mod batch;
mod expansion;
mod game;
pub mod huge;
mod pattern;
pub mod reference;
mod sequence;
pub mod solver;
mod stretched;

pub use batch::{Answer, Batch, BatchSolver, Budget, Detail, Solution};
pub use game::{Game, Neighbourhood};
pub use pattern::Pattern;
