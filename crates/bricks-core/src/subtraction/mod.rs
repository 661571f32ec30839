//! Subtraction games: a move takes `s` bricks from the heap, for some `s` in a [`Set`].

mod batch;
mod cycle;
mod expansion;
mod game;
pub(crate) mod huge;
mod pattern;
pub mod reference;
mod sequence;
pub(crate) mod set;
pub(crate) mod solver;
mod stretched;

pub use batch::{Answer, Batch, BatchSolver, Budget, Detail, Solution};
pub use cycle::{Cycle, Periodicity};
pub use game::Game;
pub(crate) use game::Neighbourhood;
pub use huge::{HugeCycle, HugePeriodicity};
pub use pattern::Pattern;
pub use set::Set;
