//! Games on two and three heaps whose P-positions are the places of the letters of a word:
//! [`Wythoff`]'s game with the Fibonacci word, and the [`tribonacci`] game with its own.

mod queen;
mod table;
pub mod tribonacci;

pub use queen::Wythoff;
pub use table::NimberTable;
