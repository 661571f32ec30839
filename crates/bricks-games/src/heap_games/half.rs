//! Take at least half. The nimber of a heap is the number of its binary digits.

use std::task::Poll;

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use crate::ruleset::{Behaviour, Facts, HeapGame, Options, Ruleset, Value, downwards, unbounded};

pub(crate) struct Half;

/// The least heap that a move cannot leave.
fn end_of_moves(heap: &BigUint) -> BigUint {
    (heap / 2u64 + 1u64).min(heap.clone())
}

impl Ruleset for Half {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        downwards(end_of_moves(&part[0]), 1, BigUint::ZERO)
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        matches!(to, [left] if *left < end_of_moves(&from[0]))
    }

    fn value(&self, part: &[BigUint]) -> Value {
        Value::Nimber(part[0].bits().into())
    }

    /// A heap reaches each smaller nimber and no other, so in misère play too it is a heap of Nim.
    fn facts(&self) -> Facts<'_> {
        Facts::TAME
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let heap = &part[0];
        let digits = u64::try_from(nimber).unwrap_or(u64::MAX).min(heap.bits() + 1);
        let end = BigUint::from(1u64) << digits;
        let least = &end / 2u64;
        downwards(end.min(end_of_moves(heap)), 1, least)
    }
}

impl HeapGame for Half {
    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(n) = ⌈log₂(n+1)⌉")
    }
}
