//! Lasker's Nim: take any number, or split the heap in two.

use std::task::Poll;

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use super::rims::spread;
use crate::ruleset::naming::Picture;
use crate::ruleset::{
    Behaviour, Facts, HeapGame, Options, Ruleset, Value, downwards, splits_of, taken, unbounded,
};

pub(crate) struct Lasker;

/// The nimber of a heap, and also the heap that has a nimber.
fn swapped(number: &BigUint) -> BigUint {
    match (number.bit(1), number.bit(0)) {
        (true, true) => number + 1u64,
        (false, false) if *number != BigUint::ZERO => number - 1u64,
        _ => number.clone(),
    }
}

/// The splits of `heap` whose nimbers XOR to `nimber` and add up to `total`, where the one that
/// lacks the top digit of `nimber` has the digits `low` of its lowest two. The other digits that
/// they share out do not change the size of the two heaps together.
fn splits_adding_to<'a>(
    total: BigUint,
    low: u64,
    heap: &'a BigUint,
    nimber: &'a BigUint,
) -> Options<'a> {
    let top = nimber.bits().saturating_sub(1);
    let common = (total >= *nimber).then(|| total - nimber).filter(|twice| !twice.bit(0));
    let common = common.map(|twice| twice / 2u64).filter(|common| common & nimber == BigUint::ZERO);
    let is_shared = move |place| place < top && nimber.bit(place);
    let common = common.filter(|_| (0..2).all(|place| low >> place & 1 == 0 || is_shared(place)));
    let pairs = (0..).map_while(move |index| {
        let lesser = common.as_ref()? + spread(index, top, |at| at > 1 && is_shared(at))? + low;
        let mut heaps = vec![swapped(&lesser), swapped(&(lesser ^ nimber))];
        heaps.sort();
        Some(heaps)
    });
    let splits = pairs.filter(|heaps| heaps[0] != BigUint::ZERO);
    Box::new(splits.take_while(move |heaps| &heaps[0] + &heaps[1] == *heap))
}

impl Ruleset for Lasker {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        Box::new(splits_of(part[0].clone(), 1).chain(downwards(part[0].clone(), 1, BigUint::ZERO)))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        taken(from, to).is_some_and(|take| (take == BigUint::ZERO) == (to.len() == 2))
    }

    fn value(&self, heaps: &[BigUint]) -> Value {
        Value::Nimber(heaps.iter().fold(BigUint::ZERO, |sum, heap| sum ^ swapped(heap)))
    }

    /// Each nimber is within 1 of its heap, so those of a split add up to within 2 of `heap`. There
    /// may be too many splits to list, so the one move that takes bricks comes first.
    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let heap = &part[0];
        let taking = Some(vec![swapped(nimber)]).filter(|to| to[0] < *heap);
        let splits = (0..20).filter(|_| heap.bits() > 1).flat_map(move |case: u64| {
            splits_adding_to(heap + case / 4 - 2u64, case % 4, heap, nimber)
        });
        Box::new(taking.into_iter().chain(splits))
    }

    fn facts(&self) -> Facts<'_> {
        Facts { splits: true, picture: Picture::Pins, ..Facts::PLAIN }
    }
}

impl HeapGame for Lasker {
    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        unbounded("g(n) = n, except that 4i+3 and 4i+4 swap")
    }
}
