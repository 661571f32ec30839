//! Sets with a move past the limit of a [`Set`](super::Set).

use std::fmt;

use crate::{Error, Result, grouped, limits};

/// Increasing moves, of which the last is past [`limits::MOVE`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HugeSet(Vec<u64>);

impl HugeSet {
    /// For increasing moves from 1 to [`limits::HUGE_MOVE`].
    pub fn new(moves: Vec<u64>) -> Result<Self> {
        if moves.len() <= limits::MOVES_IN_HUGE_SET {
            return Ok(Self(moves));
        }
        Err(Error::limit(format!(
            "A set with a move past {} may have at most {} moves, and this has {}.",
            grouped(limits::MOVE.into()),
            limits::MOVES_IN_HUGE_SET,
            grouped(moves.len() as u64)
        )))
    }

    pub fn moves(&self) -> &[u64] {
        &self.0
    }
}

impl fmt::Display for HugeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
    }
}
