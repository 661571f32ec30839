//! Ways to list the options of a heap.

use std::iter;

use num_bigint::BigUint;

use super::{Options, Sizes};

/// `first`, and on in steps of `step` while below `end`.
pub(crate) fn upwards(first: BigUint, step: u64, end: BigUint) -> impl Iterator<Item = BigUint> {
    iter::successors(Some(first), move |last| Some(last + step)).take_while(move |next| *next < end)
}

/// The options of one heap: `end` less `step`, less `step` again, and so on down to `least`.
pub(crate) fn downwards<'a>(end: BigUint, step: u64, least: BigUint) -> Options<'a> {
    let room = if end < least { BigUint::ZERO } else { &end - least + 1u64 };
    Box::new(upwards(step.into(), step, room).map(move |less| vec![&end - less]))
}

/// Two heaps, or only the larger if the smaller is empty.
pub(crate) fn split(smaller: BigUint, larger: BigUint) -> Sizes {
    if smaller == BigUint::ZERO { vec![larger] } else { vec![smaller, larger] }
}

/// The ways to leave `total` bricks in two heaps, of which the smaller has `least` or more.
pub(crate) fn splits_of(total: BigUint, least: u64) -> impl Iterator<Item = Sizes> {
    upwards(least.into(), 1, &total / 2u64 + 1u64)
        .map(move |smaller| split(smaller.clone(), &total - smaller))
}

/// The bricks taken from a heap to leave `to`, if that is one heap or a [`split`], and no larger.
pub(crate) fn taken(from: &[BigUint], to: &[BigUint]) -> Option<BigUint> {
    let left = match to {
        [heap] => heap.clone(),
        [smaller, larger] if BigUint::ZERO < *smaller && smaller <= larger => smaller + larger,
        _ => return None,
    };
    (left <= from[0]).then(|| &from[0] - left)
}
