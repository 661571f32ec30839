//! Linear arithmetic over the whole numbers: all that the search and the checker have in common.

mod cone;
mod form;
mod outline;
pub(crate) mod progressions;
mod region;
mod size;

pub(crate) use form::{AffineForm, MOST_VARIABLES, Point};
pub(crate) use outline::Outline;
pub(crate) use region::{Class, Region};
pub(crate) use size::Size;
