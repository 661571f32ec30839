//! Nim: take any number.

use std::task::Poll;

use num_bigint::BigUint;

use super::answers::Behaviour;
use super::rules::{Options, Rules, downwards, unbounded};
use super::value::Value;
use crate::Fuel;
use crate::misere::law::Law;

pub(super) struct Nim;

impl Rules for Nim {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        downwards(part[0].clone(), 1, BigUint::ZERO)
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        matches!(to, [left] if *left < from[0])
    }

    fn value(&self, part: &[BigUint]) -> Value {
        Value::Nimber(part[0].clone())
    }

    fn misere_law(&self) -> Law {
        Law::Exchange
    }

    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(n) = n")
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        Box::new((*nimber < part[0]).then(|| vec![nimber.clone()]).into_iter())
    }
}
