//! Take at least half. The nimber of a heap is the number of its binary digits.

use std::task::Poll;

use num_bigint::BigUint;

use super::Behaviour;
use super::rules::{Moves, Rules, Worth, downwards, unbounded};
use crate::Fuel;

pub(super) struct Half;

/// The least heap that a move cannot leave.
fn end_of_moves(heap: &BigUint) -> BigUint {
    (heap / 2u64 + 1u64).min(heap.clone())
}

impl Rules for Half {
    fn moves<'a>(&'a self, heap: &'a BigUint) -> Moves<'a> {
        downwards(end_of_moves(heap), 1, BigUint::ZERO)
    }

    fn worth(&self, heap: &BigUint) -> Worth {
        Worth::Nimber(heap.bits().into())
    }

    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(n) = ⌈log₂(n+1)⌉")
    }

    fn moves_to<'a>(&'a self, heap: &'a BigUint, nimber: &'a BigUint) -> Moves<'a> {
        let digits = u64::try_from(nimber).unwrap_or(u64::MAX).min(heap.bits() + 1);
        let end = BigUint::from(1u64) << digits;
        let least = &end / 2u64;
        downwards(end.min(end_of_moves(heap)), 1, least)
    }
}
