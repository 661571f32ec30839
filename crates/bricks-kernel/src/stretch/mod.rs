//! Solves a subtraction game by stretches: a block of nimbers, repeated over a length.
//!
//! The work depends on the number of stretches, and not on the size of the moves.

mod far;
mod look_back;
mod near;
mod tape;

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_syntax::set::{no_moves, zero_move};
use bricks_syntax::{Error, Result, limits};
use far::Runs;
use near::Machine;
use tape::{NOTHING, Tape};

use crate::{Cycle, Fuel};

pub use limits::{HUGE_MOVE as LARGEST_MOVE, MOVES_IN_HUGE_SET as MOST_MOVES};

/// A budget for one set. A step takes a move into its next stretch, or computes one heap.
pub const DEFAULT_STEPS: u64 = 1 << 22;
/// A larger budget counts as this one, since a step may keep 32 bytes.
pub const MOST_STEPS: u64 = 1 << 24;
/// The largest move that may count as near.
pub const LARGEST_NEAR: u64 = 1 << 20;
const FUEL_PER_STEP: u64 = 40;

/// A block of nimbers that repeats over a range of heaps, and may end in mid-block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// Its first heap.
    pub start: u128,
    /// How many heaps it has: at least as many as its block.
    pub length: u128,
    /// The nimbers from its first heap on.
    pub block: Vec<u8>,
}

/// The cycle, perhaps not the least, that the windows which end at two heaps prove if they are equal,
/// and the work of comparing them.
fn cycle_between(
    tape: &Tape,
    earlier: i128,
    later: i128,
    window: i128,
) -> (Option<Cycle<i128>>, u64) {
    if earlier < window {
        return (None, 0);
    }
    let period = later - earlier;
    let (reached, work) = tape.agrees_down_to(later, period, later - window, NOTHING);
    ((reached == later - window).then_some(Cycle::new(earlier - window, period)), work)
}

#[derive(Clone, Debug)]
enum Method {
    Far(Runs),
    Near(Box<Machine>),
}

/// The nimbers of one set, found a stretch at a time.
#[derive(Clone, Debug)]
pub struct StretchSolver {
    tape: Tape,
    search: Method,
    steps: u64,
    budget: u64,
    cycle: Option<Cycle<u128>>,
}

impl StretchSolver {
    /// A solver that gives up after `budget` steps. The moves may be in any order.
    pub fn new(moves: &[u64], budget: u64) -> Result<Self> {
        let mut moves = moves.to_vec();
        moves.sort_unstable();
        moves.dedup();
        match moves[..] {
            [] => Err(no_moves()),
            [0, ..] => Err(zero_move()),
            [.., largest] if largest > LARGEST_MOVE => {
                Err(Error::limit("A move is too large: the limit is 10^18."))
            }
            _ if moves.len() > MOST_MOVES => Err(Error::limit(format!(
                "A set that is solved by stretches may have at most {MOST_MOVES} moves."
            ))),
            _ => Ok(Self::with_near(&moves, cheapest_split(&moves).0, budget)),
        }
    }

    /// For fewer than 63 increasing moves, of which the first `near`, but not all, count as near.
    pub fn with_near(moves: &[u64], near: usize, budget: u64) -> Self {
        let mut tape = Tape::new(moves[moves.len() - 1]);
        let search = match moves.split_at(near) {
            ([], far) => Method::Far(Runs::new(far, &mut tape)),
            (near, far) => Method::Near(Box::new(Machine::new(near, far))),
        };
        Self { tape, search, steps: 0, budget: budget.min(MOST_STEPS), cycle: None }
    }

    /// The least preperiod and period, or `None` if the budget is spent first.
    pub fn cycle(&mut self, fuel: &mut Fuel) -> Poll<Option<Cycle<u128>>> {
        self.reach(u128::MAX, fuel).map(|_| self.cycle)
    }

    /// Searches until the nimber of `heap` is known. It is `false` if the budget is spent first.
    pub fn reach(&mut self, heap: u128, fuel: &mut Fuel) -> Poll<bool> {
        /// The search stops only at multiples of this, so that slicing changes no result.
        const STRIDE: u64 = 1024;
        while self.cycle.is_none() && self.searched() <= heap {
            if self.steps >= self.budget {
                return Poll::Ready(false);
            }
            ready!(fuel.check());
            let stride = STRIDE.min(self.budget - self.steps);
            let (steps, repeat) = match &mut self.search {
                Method::Far(runs) => runs.advance(&mut self.tape, stride),
                Method::Near(machine) => machine.advance(&mut self.tape, stride),
            };
            self.steps += steps;
            fuel.charge(steps * FUEL_PER_STEP);
            self.cycle = repeat.map(|repeat| self.least(repeat, NOTHING));
        }
        Poll::Ready(true)
    }

    fn least(&self, Cycle { preperiod: from, period }: Cycle<i128>, cap: u8) -> Cycle<u128> {
        let (preperiod, period) = self.tape.least_cycle(from, period, cap);
        Cycle { preperiod: preperiod as u128, period: period as u128 }
    }

    /// How many heaps have been computed.
    pub fn searched(&self) -> u128 {
        self.tape.end as u128
    }

    /// How much of the budget is spent.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The nimber of a heap that has been computed, or of any heap once the period is proved.
    pub fn nimber(&self, heap: u128) -> Option<u8> {
        let heap = match self.cycle {
            Some(Cycle { preperiod, period }) if heap >= preperiod => {
                preperiod + (heap - preperiod) % period
            }
            _ => heap,
        };
        let heap = i128::try_from(heap).ok().filter(|&heap| heap < self.tape.end)?;
        Some(self.tape.nimber_in(self.tape.entries[self.tape.locate(heap)], heap))
    }

    /// The least cycle of wins and losses, once that of the nimbers is proved.
    pub fn outcome_cycle(&self) -> Option<Cycle<u128>> {
        let Cycle { preperiod, period } = self.cycle?;
        Some(self.least(Cycle { preperiod: preperiod as i128, period: period as i128 }, 1))
    }

    /// The largest nimber of the heaps that have been computed.
    pub fn max_nimber(&self) -> u8 {
        let blocks = self.tape.entries[1..].iter().flat_map(|&entry| self.tape.block(entry));
        blocks.copied().max().unwrap_or(0)
    }

    /// How many heaps in each period are P-positions, once it is proved.
    pub fn p_positions(&self) -> Option<u128> {
        let Cycle { preperiod, period } = self.cycle?;
        let zeros = |block: &[u8]| block.iter().filter(|&&nimber| nimber == 0).count() as u128;
        let count = |(entry, heaps): (tape::Entry, Range<i128>)| {
            let (block, size) = (self.tape.block(entry), i128::from(entry.size));
            let before = |heap: i128| match (heap - entry.start, size) {
                (length, 1) => length as u128 * zeros(block),
                (length, _) => {
                    (length / size) as u128 * zeros(block)
                        + zeros(&block[..(length % size) as usize])
                }
            };
            before(heaps.end) - before(heaps.start)
        };
        Some(self.parts(preperiod..preperiod + period).map(count).sum())
    }

    fn parts(&self, heaps: Range<u128>) -> impl Iterator<Item = (tape::Entry, Range<i128>)> {
        let [start, end] = [heaps.start, heaps.end].map(|heap| heap.min(self.searched()) as i128);
        (self.tape.locate(start)..self.tape.entries.len())
            .map(move |index| {
                let entry = self.tape.entries[index];
                (entry, entry.start.max(start)..self.tape.end_of(index).min(end))
            })
            .take_while(|(_, heaps)| !heaps.is_empty())
    }

    /// The stretches of those `heaps` that have been computed, cut to that range.
    pub fn stretches_in(&self, heaps: Range<u128>) -> impl Iterator<Item = Stretch> {
        self.parts(heaps).map(|(entry, Range { start, end })| {
            let size = (end - start).min(entry.size.into()) as usize;
            let block = self.tape.reading(entry, start).take(size).collect();
            Stretch { start: start as u128, length: (end - start) as u128, block }
        })
    }

    /// The sequence to the end of the first period, or as far as it is known, as a reader would
    /// write it: a stretch starts at the preperiod, and short neighbours are joined into one word.
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> {
        let (middle, end) = self.cycle.map_or((0, self.searched()), |cycle| {
            (cycle.preperiod, cycle.preperiod + cycle.period)
        });
        [0..middle, middle..end].into_iter().flat_map(|heaps| joined(self.stretches_in(heaps)))
    }
}

pub fn joined(stretches: impl Iterator<Item = Stretch>) -> impl Iterator<Item = Stretch> {
    const SHORT: u128 = 4;
    const LONGEST_WORD: u128 = 64;
    let is_short = |stretch: &Stretch| stretch.length <= SHORT.max(stretch.block.len() as u128);
    let spelled =
        |stretch: Stretch| stretch.block.into_iter().cycle().take(stretch.length as usize);
    let mut stretches = stretches.peekable();
    std::iter::from_fn(move || {
        let mut word = stretches.next()?;
        while let Some(next) = stretches.next_if(|next| {
            is_short(&word) && is_short(next) && word.length + next.length <= LONGEST_WORD
        }) {
            let (start, length) = (word.start, word.length + next.length);
            word = Stretch { start, length, block: spelled(word).chain(spelled(next)).collect() };
        }
        Some(word)
    })
}

/// How many of the increasing `moves` should count as near, and roughly how many steps it then
/// takes to cross as many heaps as the largest move.
pub fn cheapest_split(moves: &[u64]) -> (usize, u64) {
    /// How many widths of its window the machine needs to settle and be seen to repeat.
    const SETTLING: u64 = 8;
    let largest = moves[moves.len() - 1];
    let near = moves.windows(2).take_while(|pair| pair[0] <= LARGEST_NEAR);
    let costs = near.map(|pair| (SETTLING * pair[0]).saturating_mul(largest / pair[1]));
    let costs = std::iter::once(largest / moves[0]).chain(costs).enumerate();
    costs.min_by_key(|&(_, cost)| cost).unwrap_or_default()
}

/// The least nimber whose bit is not set.
fn mex(seen: u64) -> u8 {
    seen.trailing_ones() as u8
}

/// The shortest block of which `word` is a whole number of copies.
pub(crate) fn primitive(word: &[u8]) -> &[u8] {
    let is_period = |&size: &usize| {
        word.len().is_multiple_of(size) && word[size..] == word[..word.len() - size]
    };
    &word[..(1..word.len()).find(is_period).unwrap_or(word.len())]
}
