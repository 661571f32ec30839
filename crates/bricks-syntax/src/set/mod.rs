//! Finite sets of moves, and the many ways in which people write them.

pub mod ellipsis;
mod huge;
pub mod notation;
pub mod spacing;

use std::fmt;

pub use huge::HugeSet;
use serde::{Deserialize, Serialize};

use crate::{Error, Result, grouped, limits};

/// The moves of a subtraction game: at least one, distinct, positive and within the limits.
///
/// Sets are ordered smallest first: by largest move, then size, then moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>")]
pub struct Set(Vec<u32>);

impl Set {
    /// Sorts the moves, merges equal ones and checks the rest.
    pub fn new(mut moves: Vec<u32>) -> Result<Self> {
        moves.sort();
        moves.dedup();
        match (moves.first(), moves.last()) {
            (None, _) => Err(no_moves()),
            (Some(0), _) => Err(zero_move()),
            (_, Some(&largest)) if largest > limits::MOVE => Err(move_too_large()),
            _ if moves.len() > limits::MOVES_IN_SET => Err(too_many_moves()),
            _ => Ok(Self(moves)),
        }
    }

    /// The moves in increasing order.
    pub fn moves(&self) -> &[u32] {
        &self.0
    }

    /// The largest move, which is also the length of the window that proves a period.
    pub fn largest(&self) -> u32 {
        self.0[self.0.len() - 1]
    }
}

impl TryFrom<Vec<u32>> for Set {
    type Error = Error;

    fn try_from(moves: Vec<u32>) -> Result<Self> {
        Self::new(moves)
    }
}

impl Ord for Set {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.largest(), self.0.len(), &self.0).cmp(&(other.largest(), other.0.len(), &other.0))
    }
}

impl PartialOrd for Set {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// Writes the set in the notation, with a long run of moves as a range: `{1..300,500}`.
impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHORTEST_RANGE: usize = 12;
        let mut before = "{";
        for run in runs(&self.0) {
            if run.len() >= SHORTEST_RANGE {
                write!(f, "{before}{}..{}", run[0], run[run.len() - 1])?;
                before = ",";
                continue;
            }
            for take in run {
                write!(f, "{before}{take}")?;
                before = ",";
            }
        }
        f.write_str("}")
    }
}

/// Cuts increasing moves into runs of consecutive numbers.
pub fn runs(moves: &[u32]) -> impl Iterator<Item = &[u32]> {
    moves.chunk_by(|a, b| a + 1 == *b)
}

/// The largest difference between neighbouring moves, or 0 for a lone move.
pub fn largest_gap(moves: &[u32]) -> u32 {
    moves.windows(2).fold(0, |gap, pair| gap.max(pair[1] - pair[0]))
}

pub fn no_moves() -> Error {
    Error::invalid("The set has no moves. Give at least one, as in 2, 4, 7.")
}

pub fn zero_move() -> Error {
    Error::invalid("0 is not a move: a move takes at least one brick.")
}

pub fn move_too_large() -> Error {
    let limit = grouped(limits::MOVE.into());
    Error::limit(format!(
        "This move is too large: the limit here is {limit}. One set by itself, in “period” or the MEX table, may have moves up to 10^18."
    ))
}

pub fn too_many_moves() -> Error {
    let limit = grouped(limits::MOVES_IN_SET as u64);
    Error::limit(format!("The set has too many moves: the limit is {limit}."))
}
