//! Nim: take any number.

use std::task::Poll;

use num_bigint::BigUint;

use super::Behaviour;
use super::rules::{Moves, Remains, Rules, Worth, downwards, unbounded};
use crate::Fuel;

pub(super) struct Nim;

impl Rules for Nim {
    fn moves<'a>(&'a self, heap: &'a BigUint) -> Moves<'a> {
        downwards(heap.clone(), 1, BigUint::ZERO)
    }

    fn worth(&self, heap: &BigUint) -> Worth {
        Worth::Nimber(heap.clone())
    }

    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(n) = n")
    }

    fn moves_to<'a>(&'a self, heap: &'a BigUint, nimber: &'a BigUint) -> Moves<'a> {
        Box::new((nimber < heap).then(|| Remains::one(nimber.clone())).into_iter())
    }
}
