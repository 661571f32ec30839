//! Games on two and three heaps whose P-positions are the places of the letters of a word:
//! [`Wythoff`]'s game with the Fibonacci word, and the [`tribonacci`] game with its own.

mod queen;
mod table;
pub mod tribonacci;
#[doc(hidden)]
pub mod ways;

pub use queen::Wythoff;
pub use table::NimberTable;

/// Small heaps. In a game on two, the third is 0.
pub type Position = crate::words::Position;
