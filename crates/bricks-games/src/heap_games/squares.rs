//! Subtract a square. There is neither formula nor period, so a heap needs all the heaps below it.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::limits;
use num_bigint::BigUint;

use crate::ruleset::{Behaviour, Facts, HeapGame, Options, Progress, Ruleset, Value, taken};

/// The default budget: a few seconds.
const AFFORDABLE_HEAPS: u64 = 1 << 21;

struct Squares {
    /// A nimber is at most the number of moves, which the limit on heaps keeps within 16 bits.
    nimbers: Vec<u16>,
    /// For each value, the last heap from which a move reached it.
    reached_from: Vec<u32>,
    max_heaps: u64,
}

pub(crate) fn start() -> Box<dyn HeapGame> {
    Box::new(Squares { nimbers: vec![0], reached_from: vec![0], max_heaps: AFFORDABLE_HEAPS })
}

impl Ruleset for Squares {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        let heap = &part[0];
        let squares = (1u64..).map(|root| BigUint::from(root) * root);
        Box::new(squares.take_while(move |take| take <= heap).map(move |take| vec![heap - take]))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        let is_square = |take: BigUint| take != BigUint::ZERO && take.sqrt().pow(2) == take;
        to.len() == 1 && taken(from, to).is_some_and(is_square)
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let Some(last) = u64::try_from(&part[0]).ok().filter(|&last| last < self.max_heaps) else {
            return Poll::Ready(());
        };
        for heap in self.nimbers.len()..=last as usize {
            let roots = heap.isqrt();
            ready!(fuel.spend(20 + 3 * roots as u64));
            self.reached_from.resize(roots + 1, 0);
            for root in 1..roots + 1 {
                self.reached_from[usize::from(self.nimbers[heap - root * root])] = heap as u32;
            }
            let mex = self.reached_from.iter().take_while(|&&from| from == heap as u32).count();
            self.nimbers.push(mex as u16);
        }
        Poll::Ready(())
    }

    fn value(&self, part: &[BigUint]) -> Value {
        let nimber = usize::try_from(&part[0]).ok().and_then(|heap| self.nimbers.get(heap));
        Value::of(nimber.map(|&nimber| nimber.into()))
    }

    fn facts(&self) -> Facts<'_> {
        Facts::TAME
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.max_heaps = max_heaps.min(limits::TABLE_HEAPS);
    }

    fn progress(&self) -> Progress<'_> {
        Progress {
            searched: self.max_heaps,
            can_go_further: self.max_heaps < limits::TABLE_HEAPS,
            fault: None,
        }
    }
}

impl HeapGame for Squares {
    fn behaviour(&mut self, _: &mut Fuel) -> Poll<Behaviour> {
        let reason = "If the period were p, heaps n and n + p² would have the same nimber. But taking p² leads from one to the other, and a move always changes the nimber.";
        Poll::Ready(Behaviour::Aperiodic { formula: None, reason })
    }
}
