//! The games, each with its notation, and all that is written once over them: tables, sums, misère
//! play, matches and worksheets.

mod board_games;
pub mod count;
pub mod game;
mod heap_games;
pub mod laws;
mod misere;
mod outcome;
pub mod play;
pub mod positions;
pub mod ruleset;
pub mod sum;
pub mod words;
pub mod worksheet;
pub mod wythoff;

pub use heap_games::table::affordable_heaps;
pub use heap_games::{SET_KINDS, SUBTRACTION};
pub use outcome::Outcome;
