//! The notation, parsed once for the page, links, the JavaScript API and the command line.
//!
//! Sets, games, positions, families, claims, words and heaps
//! are read with [`str::parse`]. An error's span is the place at fault.

mod claim;
mod cursor;
mod ellipsis;
mod expression;
pub(crate) mod family;
mod game;
mod heap;
mod implied;
mod misere;
mod moves;
mod number;
#[doc(hidden)]
pub mod outline;
mod position;
mod ranges;
mod rule;
pub(crate) mod set;
mod surd;
mod token;
mod values;
mod word;

pub(crate) use claim::measure_for_letter;
pub(crate) use number::refuse_mixed_spacing;
#[doc(hidden)]
pub use set::numbers;
#[doc(hidden)]
pub use values::{variable_values, whole_number};
