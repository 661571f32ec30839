//! What people type, and the plain values that it stands for: numbers, sets of moves, octal codes and
//! expressions. An error's span is the place at fault.

pub mod code;
pub mod count;
pub mod cursor;
mod error;
pub mod expression;
mod heap;
pub mod keywords;
pub mod limits;
pub mod number;
pub mod primes;
pub mod ranges;
pub mod set;
pub mod sorting;
pub mod text;
pub mod token;
pub mod values;

pub use count::Count;
pub use error::{Error, ErrorKind, Result};
pub use heap::Heap;
pub use set::Set;
pub use text::grouped;
