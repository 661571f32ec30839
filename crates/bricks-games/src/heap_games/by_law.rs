//! A huge set whose nimbers a known law gives at once.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::Count;
use num_bigint::BigUint;

use crate::laws::LawSequence;
use crate::ruleset::{
    Behaviour, Facts, HeapGame, HeapStretch, Options, Progress, Proof, Ruleset, Value,
};

pub(super) struct ByLaw {
    /// It is asked only for the moves.
    pub plain: Box<dyn HeapGame>,
    pub sequence: LawSequence,
}

impl ByLaw {
    fn place(&self, heap: &BigUint) -> u128 {
        (heap % self.sequence.period()).try_into().expect("it is below the period")
    }
}

impl Ruleset for ByLaw {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        self.plain.options(part)
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        self.plain.allows(from, to)
    }

    fn value(&self, part: &[BigUint]) -> Value {
        Value::Nimber(self.sequence.nimber(self.place(&part[0])).into())
    }

    fn facts(&self) -> Facts<'_> {
        self.plain.facts()
    }

    fn progress(&self) -> Progress<'_> {
        Progress { searched: u64::MAX, ..Progress::default() }
    }
}

impl HeapGame for ByLaw {
    fn behaviour(&mut self, _fuel: &mut Fuel) -> Poll<Behaviour> {
        Poll::Ready(self.sequence.periodicity().into())
    }

    fn proof(&self, cycle: &Cycle<Count>) -> Proof {
        self.plain.proof(cycle)
    }

    fn nimbers(
        &mut self,
        first: &BigUint,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        while nimbers.len() < count {
            let more = ready!(fuel.spend_on(count - nimbers.len(), 100));
            let heaps = (self.place(first) + nimbers.len() as u128..).take(more);
            nimbers.extend(heaps.map(|heap| u32::from(self.sequence.nimber(heap))));
        }
        Poll::Ready(true)
    }

    fn stretches(
        &mut self,
        heaps: &Range<BigUint>,
        most: usize,
        _fuel: &mut Fuel,
    ) -> Poll<Option<Vec<HeapStretch>>> {
        let [start, end] =
            [&heaps.start, &heaps.end].map(|heap| heap.try_into().unwrap_or(u128::MAX));
        Poll::Ready(Some(self.sequence.stretches(start..end).take(most).map(Into::into).collect()))
    }
}
