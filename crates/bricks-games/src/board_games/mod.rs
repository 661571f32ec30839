//! The games whose parts are no single heaps.

pub(crate) mod board;
pub(crate) mod chop;
pub(crate) mod queens;
pub(crate) mod treblecross;
