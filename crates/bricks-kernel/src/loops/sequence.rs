//! What the loops of a set tell: the nimber of any heap, and the least period and preperiod.

use std::collections::HashMap;
use std::ops::Range;
use std::task::Poll;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::chunks::NO_HEAP;
use super::program::{Instruction, split_all};
use super::search::LoopSearch;
use super::window::{in_order, joined};
use crate::{Cycle, Fuel};

/// The largest factor that is tried, of the number of copies that a period might be.
const LARGEST_FACTOR: u32 = 1 << 16;
const FUEL_PER_COMPARISON: u64 = 1_000_000;

/// The whole sequence of a set.
pub struct LoopedSequence {
    search: LoopSearch,
    /// In chunks. It may not be the least.
    cycle: Cycle<BigInt>,
    /// For the nimbers and for the outcomes, once it is known: the least period, and where the least
    /// preperiod may still lie.
    least: [Option<(BigInt, Range<BigInt>)>; 2],
}

/// The programs that pass the preperiod and one period, for a checker.
pub struct Outline {
    pub chunk_size: usize,
    /// Each ends when the oldest chunk of the window holds the heap before a period.
    pub programs: [Vec<Instruction>; 2],
    /// The place of that heap in that chunk.
    pub offsets: [usize; 2],
}

/// A nimber, or with `outcomes` whether it is a win.
fn shown(nimber: u8, outcomes: bool) -> u8 {
    if outcomes && nimber != NO_HEAP { nimber.min(1) } else { nimber }
}

impl LoopedSequence {
    pub(super) fn new(search: LoopSearch, cycle: Cycle<BigInt>) -> Self {
        Self { search, cycle, least: [None, None] }
    }

    /// How many chunks are written when the oldest of the window holds the heap before `heap`, and
    /// that heap's place in it.
    fn place_before(&self, heap: &BigInt) -> (BigInt, usize) {
        let chunks = &self.search.chunks;
        let (chunk, offset) = (heap - 1u8).div_mod_floor(&chunks.size.into());
        (chunk + chunks.window_length(), offset.try_into().unwrap_or_default())
    }

    /// At least as many nimbers as the largest move, from `heap` on: blocks, and how often each stands.
    pub fn blocks_from(&self, heap: &BigInt, outcomes: bool) -> Vec<(Vec<u8>, i64)> {
        let ((mut chunks, offset), Cycle { preperiod, period }) =
            (self.place_before(heap), &self.cycle);
        if chunks > *preperiod {
            chunks = preperiod + (chunks - preperiod) % period;
        }
        let runs = in_order(&self.search.window_at(&chunks));
        let shifted = |first: u32, second: u32| -> Vec<u8> {
            let [first, second] =
                [first, second].map(|letter| &self.search.chunks.nimbers[letter as usize]);
            let nimbers = first[offset + 1..].iter().chain(&second[..=offset]);
            nimbers.map(|&nimber| shown(nimber, outcomes)).collect()
        };
        joined(runs.iter().enumerate().flat_map(|(place, &(letter, length))| {
            let seam = runs.get(place + 1).map(|&(next, _)| (shifted(letter, next), 1));
            [(shifted(letter, letter), length - 1)].into_iter().chain(seam)
        }))
    }

    fn repeats(&self, heap: &BigInt, period: &BigInt, outcomes: bool) -> bool {
        self.blocks_from(heap, outcomes) == self.blocks_from(&(heap + period), outcomes)
    }

    /// The instructions that write some chunks, all within the first cycle.
    fn program(&self, chunks: Range<&BigInt>) -> Vec<Instruction> {
        let [first, last] = [chunks.start, chunks.end].map(|chunk| self.search.entry_at(chunk));
        let entries = &self.search.entries[first..=last];
        let program = entries.iter().map(|entry| entry.instruction.clone()).collect();
        let [program, _] = split_all(program, chunks.end - &entries[0].start);
        let [_, program] = split_all(program, chunks.start - &entries[0].start);
        program
    }

    /// How many heaps of the cycle have each value of `key`, which takes a heap's nimber and what its moves see.
    fn counts<Key: std::hash::Hash + Eq>(
        &self,
        key: impl Fn(u8, &[u8]) -> Key,
    ) -> HashMap<Key, BigInt> {
        let (chunks, Cycle { preperiod, period }) = (&self.search.chunks, &self.cycle);
        let mut totals = vec![BigInt::ZERO; chunks.readings.len()];
        for instruction in self.program(preperiod..&(preperiod + period)) {
            let add = &mut |reading: u32, count| totals[reading as usize] += count;
            instruction.tally(&mut Vec::new(), &1.into(), add);
        }
        let mut counts = HashMap::new();
        for (reading, total) in chunks.readings.iter().zip(totals) {
            for (&nimber, seen) in chunks.nimbers[reading.letter as usize].iter().zip(&reading.seen)
            {
                *counts.entry(key(nimber, seen)).or_insert(BigInt::ZERO) += &total;
            }
        }
        counts
    }

    /// If the cycle is several copies of the least period, their number divides every count.
    fn least_period(&self, settled: &BigInt, outcomes: bool) -> Option<BigInt> {
        let counts = self
            .counts(|_, seen| Vec::from_iter(seen.iter().map(|&nimber| shown(nimber, outcomes))));
        let mut copies = counts.values().fold(BigInt::ZERO, |common, count| common.gcd(count));
        let mut period = &self.cycle.period * self.search.chunks.size;
        for factor in (2..=LARGEST_FACTOR).map(BigInt::from) {
            let mut may_divide = true;
            while copies.is_multiple_of(&factor) {
                copies /= &factor;
                may_divide = may_divide && self.repeats(settled, &(&period / &factor), outcomes);
                period /= if may_divide { factor.clone() } else { 1.into() };
            }
            if copies == 1.into() {
                return Some(period);
            }
        }
        // What is left has no small factor, so below their square it is a prime.
        let is_prime = copies < BigInt::from(LARGEST_FACTOR).pow(2);
        let shorter = &period / copies;
        if self.repeats(settled, &shorter, outcomes) {
            Some(shorter)
        } else {
            is_prime.then_some(period)
        }
    }

    /// The least preperiod and period, of the nimbers or of the outcomes. It is `None` in the rare case
    /// that proving the period least would take a large factorisation.
    pub fn least_cycle(&mut self, outcomes: bool, fuel: &mut Fuel) -> Poll<Option<Cycle<BigUint>>> {
        let known = self.least[usize::from(outcomes)].take();
        let Some((period, mut open)) = known.or_else(|| {
            let settled = &self.cycle.preperiod * self.search.chunks.size;
            Some((self.least_period(&settled, outcomes)?, BigInt::ZERO..settled))
        }) else {
            return Poll::Ready(None);
        };
        // Windows that are equal stay so, which lets a bisection find the first.
        while !open.is_empty() && fuel.spend(FUEL_PER_COMPARISON).is_ready() {
            let middle = if open.start == BigInt::ZERO {
                BigInt::ZERO
            } else {
                (&open.start + &open.end) / 2
            };
            open = if self.repeats(&middle, &period, outcomes) {
                open.start..middle
            } else {
                middle + 1..open.end
            };
        }
        let (period, open) = self.least[usize::from(outcomes)].insert((period, open));
        if !open.is_empty() {
            return Poll::Pending;
        }
        Poll::Ready(Some(Cycle::new(open.end.magnitude().clone(), period.magnitude().clone())))
    }

    /// The largest nimber of any heap.
    pub fn max_nimber(&self) -> u8 {
        self.search.chunks.nimbers[1..].iter().flatten().copied().max().unwrap_or(0)
    }

    /// How many heaps of one `period` are P-positions.
    pub fn p_positions(&self, period: &BigUint) -> BigUint {
        let lost = self.counts(|nimber, _| nimber == 0).remove(&true).unwrap_or_default();
        lost.magnitude() * period / (self.cycle.period.magnitude() * self.search.chunks.size)
    }

    /// The programs for the least `cycle` of the nimbers.
    pub fn outline(&self, cycle: Cycle<BigUint>) -> Outline {
        let Cycle { preperiod, period } = cycle.map(BigInt::from);
        let [(first, a), (second, b)] =
            [&preperiod, &(&preperiod + period)].map(|heap| self.place_before(heap));
        let programs = [self.program(&BigInt::ZERO..&first), self.program(&first..&second)];
        Outline { chunk_size: self.search.chunks.size, programs, offsets: [a, b] }
    }
}
