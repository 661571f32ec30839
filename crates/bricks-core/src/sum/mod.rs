//! Sums of games. A move is made in one part, and the nimber of the sum is the XOR of the parts'.
//! With `misere` before the sum, whoever makes its last move loses.
//!
//! ```
//! use bricks_core::sum::Solver;
//! use bricks_core::{Fuel, Outcome};
//!
//! let mut solver = Solver::new("chop(4x5) + bricks(7) + nim(4)".parse()?);
//! let solution = Fuel::finish(|fuel| solver.solve(fuel));
//! assert_eq!(solution.outcome, Outcome::N);
//! assert_eq!(solution.moves[0].to, "chop(2x5) + bricks(7) + nim(4)");
//! # Ok::<(), bricks_core::Error>(())
//! ```

mod opponent;
pub(crate) mod position;
mod replies;
mod solution;
mod solver;

pub use crate::misere::account::Misere;
pub use opponent::Opponent;
pub use position::Position;
pub use replies::Reply;
pub use solution::{GameRules, Move, PartOption, Solution, SolvedPart};
pub use solver::Solver;
