//! Sums of games. A move is made in one part, and the nimber of the sum is the XOR of the parts'.
//! With `misere` before the sum, whoever makes its last move loses.

mod misere_account;
mod misere_revision;
pub(crate) mod naming;
pub(crate) mod notation;
mod opponent;
pub(crate) mod position;
mod replies;
mod solution;
mod solver;

pub use misere_account::Misere;
pub use opponent::Opponent;
pub use position::Position;
pub use replies::Reply;
pub use solution::{GameRules, Move, PartOption, Solution, SolvedPart};
pub use solver::Solver;
