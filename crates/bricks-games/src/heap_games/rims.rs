//! Rims: take at least one, and split the rest in two if you like.

use std::task::Poll;

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use crate::ruleset::naming::Picture;
use crate::ruleset::{
    Behaviour, Facts, HeapGame, Options, Ruleset, Value, law, split, splits_of, taken, unbounded,
    upwards,
};

pub(crate) struct Rims;

/// The number that has the binary digits of `index` in the places that `is_free` allows, if the
/// first `places` have room for them.
pub(crate) fn spread(
    mut index: u64,
    places: u64,
    is_free: impl Fn(u64) -> bool,
) -> Option<BigUint> {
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

impl Ruleset for Rims {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        let heap = &part[0];
        Box::new(
            upwards(1u64.into(), 1, heap + 1u64).flat_map(move |take| splits_of(heap - take, 0)),
        )
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        taken(from, to).is_some_and(|take| take != BigUint::ZERO)
    }

    fn value(&self, heaps: &[BigUint]) -> Value {
        Value::Nimber(heaps.iter().fold(BigUint::ZERO, |sum, heap| sum ^ heap))
    }

    fn facts(&self) -> Facts<'_> {
        Facts { splits: true, picture: Picture::Dots, misere_law: law::RIMS, ..Facts::PLAIN }
    }

    /// Two heaps XOR to `nimber` when they share out its digits and agree in the other places.
    /// They then add up to `nimber` and twice what they have in common.
    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let heap = &part[0];
        let common = (0..)
            .map_while(|index| spread(index, heap.bits(), |place| !nimber.bit(place)))
            .take_while(move |common| common * 2u64 + nimber < *heap);
        let below_top = nimber.bits().saturating_sub(1);
        Box::new(common.flat_map(move |common| {
            (0..).map_while(move |index| {
                let smaller = spread(index, below_top, |place| nimber.bit(place))? + &common;
                let larger = &smaller ^ nimber;
                Some(split(smaller, larger))
            })
        }))
    }
}

impl HeapGame for Rims {
    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(n) = n")
    }
}
