//! Take a multiple of 3 but not the whole heap, or the whole heap if it is 2 mod 3.

use std::task::Poll;

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use crate::ruleset::{
    Behaviour, Facts, HeapGame, Options, Ruleset, Sizes, Value, downwards, unbounded,
};

pub(crate) struct Threes;

fn taking_all(heap: &BigUint) -> Option<Sizes> {
    (heap % 3u64 == BigUint::from(2u64)).then(|| vec![BigUint::ZERO])
}

impl Ruleset for Threes {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        let heap = &part[0];
        Box::new(downwards(heap.clone(), 3, 1u64.into()).chain(taking_all(heap)))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        match to {
            [left] if *left == BigUint::ZERO => taking_all(&from[0]).is_some(),
            [left] => *left < from[0] && left % 3u64 == &from[0] % 3u64,
            _ => false,
        }
    }

    fn value(&self, part: &[BigUint]) -> Value {
        let heap = &part[0];
        if *heap == BigUint::ZERO {
            Value::ZERO
        } else {
            Value::Nimber(heap / 3u64 + heap % 3u64 - 1u64)
        }
    }

    /// A heap reaches each smaller nimber and no other, so in misère play too it is a heap of Nim.
    fn facts(&self) -> Facts<'_> {
        Facts::TAME
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let heap = &part[0];
        let (residue, raised) = (heap % 3u64, nimber + 1u64);
        let left = (raised >= residue).then(|| (raised - &residue) * 3u64 + residue);
        let by_threes = left.filter(|left| left < heap).map(|left| vec![left]);
        Box::new(by_threes.into_iter().chain(taking_all(heap).filter(|_| *nimber == BigUint::ZERO)))
    }
}

impl HeapGame for Threes {
    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(0) = 0, and then g(n) = ⌊n/3⌋ − 1 + (n mod 3)")
    }
}
