//! A huge set with a common factor: each nimber of the smaller game, that many times.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_kernel::{Cycle, Fuel, Periodicity};
use bricks_syntax::set::HugeSet;
use bricks_syntax::{Count, limits};
use num_bigint::BigUint;

use super::looping::with_loops;
use super::subtracting;
use crate::ruleset::{
    Behaviour, Facts, HeapGame, HeapStretch, Options, Progress, Proof, Ruleset, Value,
};

/// How many nimbers of the smaller game are read at once.
const MOST_READ: u64 = 1 << 18;
/// A longer block is told as its runs.
const LONGEST_BLOCK: u64 = 4_096;

pub(super) struct Scaled {
    /// It is asked only for the moves.
    plain: Box<dyn HeapGame>,
    factor: u64,
    smaller: Box<dyn HeapGame>,
    /// The smaller set, while its solver is one that counts heaps.
    by_heaps: Option<HugeSet>,
}

impl Scaled {
    pub fn new(plain: Box<dyn HeapGame>, factor: u64) -> Self {
        let moves = Vec::from_iter(plain.facts().moves.iter().map(|take| take / factor));
        let is_small = moves[moves.len() - 1] <= limits::MOVE.into();
        let set = HugeSet::new(moves).expect("it has as many moves");
        let smaller = with_loops(match is_small {
            true => subtracting::start(&Vec::from_iter(set.moves().iter().map(|&s| s as u32))),
            false => subtracting::start_huge(set.clone()),
        });
        Self { plain, factor, smaller, by_heaps: is_small.then_some(set) }
    }

    fn reduced(&self, part: &[BigUint]) -> [BigUint; 1] {
        [&part[0] / self.factor]
    }

    /// Adds a stretch of the smaller game, until there are more than `most`.
    fn extend(&self, all: &mut Vec<HeapStretch>, stretch: HeapStretch, most: usize) {
        let HeapStretch { start, length, block } = stretch;
        let (start, size) = (start.0 * self.factor, block.len() as u64);
        let is_short = size.saturating_mul(self.factor) <= LONGEST_BLOCK;
        if size == 1 || is_short && length.saturated() >= 2 * size {
            let times = if size == 1 { 1 } else { self.factor as usize };
            let block = block.iter().flat_map(|&nimber| vec![nimber; times]).collect();
            let length = Count(length.0 * self.factor);
            return all.push(HeapStretch { start: Count(start), length, block });
        }
        for (&nimber, place) in block.iter().cycle().zip(0..length.saturated()) {
            if let Some(run) = all.last_mut().filter(|run| run.block == [nimber]) {
                run.length.0 += self.factor;
            } else if all.len() > most {
                return;
            } else {
                let start = Count(&start + u128::from(place) * u128::from(self.factor));
                all.push(HeapStretch {
                    start,
                    length: Count::of(self.factor),
                    block: vec![nimber],
                });
            }
        }
    }
}

impl Ruleset for Scaled {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        self.plain.options(part)
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        self.plain.allows(from, to)
    }

    fn value(&self, part: &[BigUint]) -> Value {
        self.smaller.value(&self.reduced(part))
    }

    fn facts(&self) -> Facts<'_> {
        self.plain.facts()
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        self.smaller.prepare(&self.reduced(part), fuel)
    }

    /// The budget that a huge set is given counts steps.
    fn set_max_heaps(&mut self, max_heaps: u64) {
        if let Some(set) = self.by_heaps.take() {
            self.smaller = subtracting::start_huge(set);
        }
        self.smaller.set_max_heaps(max_heaps);
    }

    fn progress(&self) -> Progress<'_> {
        let progress = self.smaller.progress();
        Progress {
            searched: progress.searched.saturating_mul(self.factor),
            can_go_further: progress.can_go_further && self.by_heaps.is_none(),
            ..progress
        }
    }

    fn knows_options(&self, part: &[BigUint]) -> bool {
        self.smaller.knows_options(&self.reduced(part))
    }
}

impl HeapGame for Scaled {
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        let scaled = |found: Periodicity<Count>| found.map(|heaps| Count(heaps.0 * self.factor));
        Poll::Ready(match ready!(self.smaller.behaviour(fuel)) {
            Behaviour::Searched(found) => Behaviour::Searched(scaled(found)),
            other => other,
        })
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
            ready!(fuel.check());
            let (heap, mut read) = (first + nimbers.len(), Vec::new());
            let wanted = ((count - nimbers.len()) as u64).min(MOST_READ);
            let passed = Count(&heap % self.factor).saturated();
            let blocks = (passed + wanted).div_ceil(self.factor) as usize;
            let is_whole = self.smaller.nimbers(&(heap / self.factor), blocks, &mut read, fuel);
            let runs = read.iter().enumerate().flat_map(|(index, &nimber)| {
                (if index == 0 { passed } else { 0 }..self.factor).map(move |_| nimber)
            });
            nimbers.extend(runs.take(wanted as usize));
            fuel.charge(10 * wanted);
            if !ready!(is_whole) {
                return Poll::Ready(false);
            }
        }
        Poll::Ready(true)
    }

    fn stretches(
        &mut self,
        heaps: &Range<BigUint>,
        most: usize,
        fuel: &mut Fuel,
    ) -> Poll<Option<Vec<HeapStretch>>> {
        if (&heaps.start % self.factor).bits() + (&heaps.end % self.factor).bits() > 0 {
            return Poll::Ready(None);
        }
        let (start, end) = (&heaps.start / self.factor, &heaps.end / self.factor);
        let known = ready!(self.smaller.stretches(&(start.clone()..end.clone()), most, fuel));
        let stretches = known.unwrap_or_else(|| {
            let (count, mut block) = (Count(end - &start).saturated().min(MOST_READ), Vec::new());
            Fuel::finish(|fuel| self.smaller.nimbers(&start, count as usize, &mut block, fuel));
            vec![HeapStretch { start: Count(start), length: Count::of(block.len()), block }]
        });
        let mut all = Vec::new();
        for stretch in stretches {
            if all.len() <= most {
                self.extend(&mut all, stretch, most);
            }
        }
        all.truncate(most);
        Poll::Ready(Some(all))
    }
}
