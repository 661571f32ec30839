//! Which laws a set falls under.

use num_integer::Integer;
use serde::Serialize;

/// A theorem about the period, whose premise can be read off the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum KnownLaw {
    /// Two moves, of which neither is an odd multiple of the other: the period is their sum.
    Pair,
    /// Two moves, of which one is an odd multiple of the other: it is twice the smaller.
    OddMultiple,
    /// Several moves in a row: it is the least plus the largest.
    Range,
    /// Only odd moves, and 1 among them: it is 2.
    OddWithOne,
    /// Several moves, none more than twice the least: it is the least plus the largest.
    Narrow,
    /// No two neighbours differ by more than the least move: the same, with no preperiod.
    Gap,
    /// The moves have a common factor: it is that many times the period without it.
    Scaling,
}

impl KnownLaw {
    /// Those whose premise some increasing moves meet.
    pub fn applying_to(moves: &[u64]) -> Vec<Self> {
        let (least, largest, size) = (moves[0], moves[moves.len() - 1], moves.len());
        let gap = moves.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
        let is_odd_multiple = largest % (2 * least) == least;
        let premises = [
            (Self::Pair, size == 2 && !is_odd_multiple),
            (Self::OddMultiple, size == 2 && is_odd_multiple),
            (Self::Range, gap == 1),
            (Self::OddWithOne, least == 1 && moves.iter().all(Integer::is_odd)),
            (Self::Narrow, size > 1 && largest <= 2 * least),
            (Self::Gap, gap <= least),
            (Self::Scaling, moves.iter().fold(0, |factor, take| take.gcd(&factor)) > 1),
        ];
        premises.into_iter().filter_map(|(theorem, is_met)| is_met.then_some(theorem)).collect()
    }
}
