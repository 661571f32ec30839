//! Nim: take any number.

use std::task::Poll;

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use crate::ruleset::{Behaviour, Facts, HeapGame, Options, Ruleset, Value, downwards, unbounded};

pub(crate) struct Nim;

impl Ruleset for Nim {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        downwards(part[0].clone(), 1, BigUint::ZERO)
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        matches!(to, [left] if *left < from[0])
    }

    fn value(&self, part: &[BigUint]) -> Value {
        Value::Nimber(part[0].clone())
    }

    fn facts(&self) -> Facts<'_> {
        Facts::TAME
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        Box::new((*nimber < part[0]).then(|| vec![nimber.clone()]).into_iter())
    }
}

impl HeapGame for Nim {
    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(n) = n")
    }
}
