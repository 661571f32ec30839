//! Linear arithmetic over the whole numbers: all that the search and the checker have in common.

mod cone;
mod form;
mod outline;
mod region;
mod size;

pub(super) use form::{Form, MOST_VARIABLES, Point};
pub(super) use outline::Outline;
pub(super) use region::{Class, Region};
pub(super) use size::Size;
