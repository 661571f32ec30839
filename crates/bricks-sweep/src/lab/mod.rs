//! Formulas guessed from a family.

mod finder;
mod formula;
mod polynomial;

pub use finder::{Finder, Fit};
pub use formula::{Formula, Piece};
