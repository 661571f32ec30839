//! The games on single heaps, one in each file.

pub(crate) mod all_but;
mod by_law;
pub(crate) mod half;
pub(crate) mod huge;
pub(crate) mod lasker;
pub(crate) mod looping;
pub(crate) mod nim;
pub(crate) mod rims;
pub(crate) mod rule;
mod scaled;
mod sink;
pub(crate) mod splitting;
pub(crate) mod squares;
pub(crate) mod subtracting;
pub(crate) mod table;
pub(crate) mod threes;

pub use subtracting::SUBTRACTION;

use crate::ruleset::SetKind;

/// The other kinds of game that a finite set gives, each with its words before the set.
pub static SET_KINDS: &[&SetKind] = &[&all_but::ALL_BUT, &sink::SINK];
