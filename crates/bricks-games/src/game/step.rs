//! One step of the MEX table.

use bricks_syntax::{Count, limits};
use num_bigint::BigUint;
use serde::Serialize;

use crate::ruleset::{Ruleset, Sizes};

/// How one heap gets its nimber.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// The heap.
    pub heap: Count,
    /// Its nimber: the mex of those of its options.
    pub nimber: u32,
    /// The legal moves, with those that take least first.
    pub options: Vec<StepOption>,
    /// Whether there are more options than are listed.
    pub more: bool,
    /// The moves of a subtraction game that would take more bricks than there are.
    pub too_large: Vec<Count>,
    /// Whether the last move loses. The values of two heaps then do not add by XOR.
    pub is_misere: bool,
}

/// A legal move from the heap of a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StepOption {
    /// The bricks taken. A rule on positions may also add bricks, and then takes 0.
    pub take: Count,
    /// The heap that is left, or the larger of two.
    pub leaves: Count,
    /// The nimber of all that is left.
    pub nimber: u32,
    /// The rest of a move that leaves two heaps.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub split: Option<Split>,
}

/// The second heap that a [`StepOption`] leaves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Split {
    /// The smaller heap.
    pub smaller: u64,
    /// The heaps between the smallest and the largest, where a rule leaves more than two.
    pub between: Vec<u64>,
    /// The nimber of each heap, from the smallest. Their XOR is that of the option.
    pub nimbers: Vec<u32>,
}

impl Step {
    /// For the heap that `rules` have prepared, if its nimbers fit a table.
    pub(super) fn new(rules: &dyn Ruleset, heap: &BigUint, is_misere: bool) -> Option<Self> {
        let nimber_of = |heaps: &[BigUint]| u32::try_from(rules.value(heaps).nimber()?).ok();
        let takes = rules.facts().moves.iter().map(|&take| Count::of(take));
        let too_large = takes.filter(|take| take.0 > *heap).collect();
        let part = std::slice::from_ref(heap);
        let nimber = nimber_of(part)?;
        let option = |mut heaps: Sizes| {
            let (take, nimber) = (taken_to_leave(heap, &heaps), nimber_of(&heaps)?);
            let split = match &heaps[..] {
                [smaller, between @ .., _] => Some(Split {
                    smaller: smaller.try_into().ok()?,
                    between: between
                        .iter()
                        .map(|heap| heap.try_into().ok())
                        .collect::<Option<_>>()?,
                    nimbers: heaps.chunks(1).map(nimber_of).collect::<Option<_>>()?,
                }),
                _ => None,
            };
            Some(StepOption { take: Count(take), leaves: Count(heaps.pop()?), nimber, split })
        };
        let mut moves = rules.options(part);
        let options =
            moves.by_ref().take(limits::LISTED_MOVES).map(option).collect::<Option<_>>()?;
        let more = moves.next().is_some() || rules.may_miss_options(part, None);
        Some(Self { heap: Count(heap.clone()), nimber, options, more, too_large, is_misere })
    }
}

/// What a move takes from a heap, which is 0 if it leaves more than there was.
pub(super) fn taken_to_leave(heap: &BigUint, left: &[BigUint]) -> BigUint {
    heap - left.iter().sum::<BigUint>().min(heap.clone())
}
