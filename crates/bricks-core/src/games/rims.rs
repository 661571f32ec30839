//! Rims: take at least one, and split the rest in two if you like.

use std::task::Poll;

use num_bigint::BigUint;

use super::Behaviour;
use super::rules::{Moves, Remains, Rules, Worth, splits_of, unbounded, upwards};
use crate::Fuel;

pub(super) struct Rims;

/// The number that has the binary digits of `index` in the places that `is_free` allows, if the
/// first `places` have room for them.
fn spread(mut index: u64, places: u64, is_free: impl Fn(u64) -> bool) -> Option<BigUint> {
    let mut number = BigUint::ZERO;
    for place in (0..places).filter(|&place| is_free(place)) {
        if index == 0 {
            break;
        }
        number.set_bit(place, index & 1 == 1);
        index >>= 1;
    }
    (index == 0).then_some(number)
}

impl Rules for Rims {
    fn moves<'a>(&'a self, heap: &'a BigUint) -> Moves<'a> {
        Box::new(
            upwards(1u64.into(), 1, heap + 1u64).flat_map(move |take| splits_of(heap - take, 0)),
        )
    }

    fn worth(&self, heap: &BigUint) -> Worth {
        Worth::Nimber(heap.clone())
    }

    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(n) = n")
    }

    /// Two heaps XOR to `nimber` when they share out its digits and agree in the other places.
    /// They then add up to `nimber` and twice what they have in common.
    fn moves_to<'a>(&'a self, heap: &'a BigUint, nimber: &'a BigUint) -> Moves<'a> {
        let common = (0..)
            .map_while(|index| spread(index, heap.bits(), |place| !nimber.bit(place)))
            .take_while(move |common| common * 2u64 + nimber < *heap);
        let below_top = nimber.bits().saturating_sub(1);
        Box::new(common.flat_map(move |common| {
            (0..).map_while(move |index| {
                let smaller = spread(index, below_top, |place| nimber.bit(place))? + &common;
                Some(Remains { larger: &smaller ^ nimber, smaller })
            })
        }))
    }

    fn splits(&self) -> bool {
        true
    }
}
