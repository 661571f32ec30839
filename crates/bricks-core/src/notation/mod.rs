//! The notation, parsed once for the page, links, the JavaScript API and the command line.
//!
//! [`Set`](crate::subtraction::Set), [`Family`](crate::family::Family) and [`Heap`](crate::Heap)
//! are read with [`str::parse`]. An error's span is the place at fault.

mod claim;
mod cursor;
mod expression;
mod family;
mod heap;
mod list;
mod set;
mod token;
mod word;

pub use list::ListReader;
pub use set::numbers;
