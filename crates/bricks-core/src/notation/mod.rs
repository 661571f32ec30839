//! The notation, parsed once for the page, links, the JavaScript API and the command line.
//!
//! Sets, games, positions, families, claims, words and heaps
//! are read with [`str::parse`]. An error's span is the place at fault.

mod claim;
mod cursor;
mod expression;
mod family;
mod game;
mod heap;
mod list;
mod position;
mod set;
mod surd;
mod token;
mod word;

#[allow(deprecated)]
pub use list::ListReader;
#[doc(hidden)]
pub use set::numbers;
