//! Take a multiple of 3 but not the whole heap, or the whole heap if it is 2 mod 3.

use std::task::Poll;

use num_bigint::BigUint;

use super::Behaviour;
use super::rules::{Moves, Remains, Rules, Worth, downwards, unbounded};
use crate::Fuel;

pub(super) struct Threes;

fn taking_all(heap: &BigUint) -> Option<Remains> {
    (heap % 3u64 == BigUint::from(2u64)).then(|| Remains::one(BigUint::ZERO))
}

impl Rules for Threes {
    fn moves<'a>(&'a self, heap: &'a BigUint) -> Moves<'a> {
        Box::new(downwards(heap.clone(), 3, 1u64.into()).chain(taking_all(heap)))
    }

    fn worth(&self, heap: &BigUint) -> Worth {
        if *heap == BigUint::ZERO {
            Worth::ZERO
        } else {
            Worth::Nimber(heap / 3u64 + heap % 3u64 - 1u64)
        }
    }

    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(0) = 0, and then g(n) = ⌊n/3⌋ − 1 + (n mod 3)")
    }

    fn moves_to<'a>(&'a self, heap: &'a BigUint, nimber: &'a BigUint) -> Moves<'a> {
        let (residue, raised) = (heap % 3u64, nimber + 1u64);
        let left = (raised >= residue).then(|| (raised - &residue) * 3u64 + residue);
        let by_threes = left.filter(|left| left < heap).map(Remains::one);
        Box::new(by_threes.into_iter().chain(taking_all(heap).filter(|_| *nimber == BigUint::ZERO)))
    }
}
