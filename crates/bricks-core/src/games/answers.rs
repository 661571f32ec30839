//! What an [`Explorer`](super::Explorer) finds.

use serde::Serialize;

use super::Repeat;
use crate::subtraction::{HugeCycle, HugePeriodicity, Periodicity};
use crate::{Heap, Outcome};

/// What the nimbers of a game do in the long run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Behaviour {
    /// They never repeat.
    #[non_exhaustive]
    Aperiodic {
        /// The nimber g(n) of heap n, where a formula is known.
        #[serde(skip_serializing_if = "Option::is_none")]
        formula: Option<&'static str>,
        /// Why there is no period.
        reason: &'static str,
    },
    /// They are proved to repeat and rise, as in an all-but game.
    Arithmetic(Repeat),
    /// No period was proved for a rule, or a set of moves with no end. There may be none.
    #[non_exhaustive]
    #[serde(rename = "unknown")]
    Unproved {
        /// How many heaps were computed.
        searched: u64,
        /// A repeat that fills the later half of those. It is only seen, and may break later.
        #[serde(skip_serializing_if = "Option::is_none")]
        seems: Option<Repeat>,
    },
    /// A period was looked for.
    #[serde(untagged)]
    Searched(Periodicity),
    /// A period was looked for, in a set with a move past [`limits::MOVE`](crate::limits::MOVE).
    #[serde(untagged)]
    Huge(HugePeriodicity),
}

impl Behaviour {
    /// What the search for a period established, whatever the size of the moves.
    #[doc(hidden)]
    pub fn periodicity(&self) -> Option<HugePeriodicity> {
        match *self {
            Self::Aperiodic { .. } | Self::Arithmetic(_) => None,
            Self::Unproved { searched, .. } => {
                Some(HugePeriodicity::Unknown { searched: searched.into(), outcome: None })
            }
            Self::Searched(periodicity) => Some(periodicity.into()),
            Self::Huge(periodicity) => Some(periodicity),
        }
    }

    #[doc(hidden)]
    pub fn cycle(&self) -> Option<HugeCycle> {
        if let Self::Arithmetic(Repeat { preperiod, period, .. }) = *self {
            return Some(HugeCycle { preperiod: preperiod.into(), period: period.into() });
        }
        match self.periodicity()? {
            HugePeriodicity::Periodic { nimbers, .. } => Some(nimbers),
            HugePeriodicity::Unknown { .. } => None,
        }
    }
}

/// How one heap gets its nimber.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The heap.
    pub heap: u64,
    /// Its nimber: the mex of those of its options.
    pub nimber: u32,
    /// The legal moves, with those that take least first.
    pub options: Vec<StepOption>,
    /// Whether there are more options than are listed.
    pub more: bool,
    /// The moves of a subtraction game that would take more bricks than there are, as far as they fit 32 bits.
    pub too_large: Vec<u32>,
}

/// A legal move from the heap of a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StepOption {
    /// The bricks taken.
    pub take: u64,
    /// The heap that is left, or the larger of two.
    pub leaves: u64,
    /// The nimber of all that is left.
    pub nimber: u32,
    /// The rest of a move that leaves two heaps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<Split>,
}

/// The second heap that a [`StepOption`] leaves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Split {
    /// The smaller heap.
    pub smaller: u64,
    /// The nimbers of the smaller and the larger heap, whose XOR is that of the option.
    pub nimbers: [u32; 2],
}

/// Who wins a heap, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Verdict {
    /// The heap.
    pub heap: Heap,
    /// Who wins.
    pub outcome: Outcome,
    /// The nimber. The outcome can be known without it.
    pub nimber: Option<Heap>,
    /// The winning moves.
    pub moves: Vec<WinningMove>,
    /// Whether there are more winning moves than are listed.
    pub more: bool,
}

/// A move to a P-position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WinningMove {
    /// The bricks taken.
    pub take: Heap,
    /// The heap that is left, or the two heaps.
    pub leaves: Vec<Heap>,
}
