//! The step of the MEX table at a heap that may pass 2^64.

use num_bigint::BigUint;
use serde::Serialize;

use super::rules::{Rules, Sizes};
use super::{Split, Step, StepOption};
use crate::{Wide, limits};

/// A [`Step`] whose heaps and moves may be huge.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WideStep {
    heap: Wide,
    nimber: u32,
    options: Vec<WideOption>,
    more: bool,
    too_large: Vec<Wide>,
    /// The values of two heaps then do not add by XOR.
    is_misere: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct WideOption {
    take: Wide,
    leaves: Wide,
    nimber: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    split: Option<Split>,
}

/// The nimber of a heap that is prepared, or of one of its options, if it fits a table.
pub(super) fn nimber_of(rules: &dyn Rules, heap: u128) -> Option<u32> {
    u32::try_from(rules.value(&[heap.into()]).nimber()?).ok()
}

impl WideStep {
    /// For the heap that `rules` have prepared.
    pub(super) fn new(rules: &dyn Rules, heap: u128, is_misere: bool) -> Option<Self> {
        let takes = rules.moves().iter().map(|&take| Wide(take.into()));
        let too_large = takes.filter(|take| take.0 > heap).collect();
        let nimber = nimber_of(rules, heap)?;
        let option = |mut heaps: Sizes| {
            let leaves = u128::try_from(heaps.pop()?).ok()?;
            let (mut take, mut nimber, mut split) =
                (heap - leaves, nimber_of(rules, leaves)?, None);
            if let Some(smaller) = heaps.pop() {
                let smaller = u64::try_from(smaller).ok()?;
                let nimbers = [nimber_of(rules, smaller.into())?, nimber];
                take -= u128::from(smaller);
                let both = rules.value(&[smaller.into(), leaves.into()]);
                (nimber, split) =
                    (both.nimber()?.try_into().ok()?, Some(Split { smaller, nimbers }));
            }
            Some(WideOption { take: Wide(take), leaves: Wide(leaves), nimber, split })
        };
        let part = [BigUint::from(heap)];
        let mut moves = rules.options(&part);
        let options =
            moves.by_ref().take(limits::LISTED_MOVES).map(option).collect::<Option<_>>()?;
        let more = moves.next().is_some() || rules.may_miss_options(&part, None);
        Some(Self { heap: Wide(heap), nimber, options, more, too_large, is_misere })
    }

    /// For a heap that fits 64 bits.
    pub(super) fn narrowed(self) -> Step {
        let option = |WideOption { take, leaves, nimber, split }| StepOption {
            take: take.0 as u64,
            leaves: leaves.0 as u64,
            nimber,
            split,
        };
        Step {
            heap: self.heap.0 as u64,
            nimber: self.nimber,
            options: self.options.into_iter().map(option).collect(),
            more: self.more,
            too_large: self.too_large.iter().filter_map(|take| take.0.try_into().ok()).collect(),
        }
    }
}
