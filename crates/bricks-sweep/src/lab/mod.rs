//! Formulas guessed from a family, and the known laws that a set falls under.

mod finder;
mod formula;
mod law;
mod polynomial;

pub use finder::{Finder, Fit};
pub use formula::{Formula, Piece};
pub use law::KnownLaw;
