//! How many positions have each nimber, and the same for a sum of two games.

use std::collections::BTreeMap;
use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Error, Result};
use num_bigint::BigUint;

/// The most different nimbers that are kept, and the most pairs of them that are added.
const MOST_BLOCKS: usize = 1 << 19;
const MOST_PAIRS: u64 = 1 << 23;

/// The nimbers whose binary digits are these, and then any `free` more. The XOR of two such blocks is
/// spread evenly over a third, so that Nim can be counted at any size.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    free: u64,
    digits: BigUint,
}

/// For each block, how many positions have each one of its nimbers. Blocks may overlap.
#[derive(Default)]
pub(super) struct NimberCounts(BTreeMap<Block, BigUint>);

fn too_many() -> Error {
    Error::limit(
        "These heaps have too many different nimbers to count their sums. Narrow the ranges.",
    )
}

impl NimberCounts {
    /// The empty sum has one position, of nimber 0.
    pub fn of_no_game() -> Self {
        Self::of_nim(BigUint::ZERO, &1u8.into())
    }

    /// Each nimber from `first` to before `end`, once.
    pub fn of_nim(mut first: BigUint, end: &BigUint) -> Self {
        let mut counts = Self::default();
        while first < *end {
            let free = first.trailing_zeros().unwrap_or(u64::MAX).min((end - &first).bits() - 1);
            counts.0.insert(Block { free, digits: &first >> free }, 1u8.into());
            first += BigUint::from(1u8) << free;
        }
        counts
    }

    /// Counts so many more positions of a nimber, unless it has more than the binary digits that are wanted.
    pub fn add(
        &mut self,
        nimber: BigUint,
        count: &BigUint,
        wanted_bits: Option<u64>,
    ) -> Result<()> {
        if wanted_bits.is_none_or(|bits| nimber.bits() <= bits) {
            *self.0.entry(Block { free: 0, digits: nimber }).or_default() += count;
        }
        if self.0.len() > MOST_BLOCKS { Err(too_many()) } else { Ok(()) }
    }

    /// The most binary digits of any nimber.
    pub fn bits(&self) -> u64 {
        self.0.keys().map(|block| block.free + block.digits.bits()).max().unwrap_or(0)
    }

    pub fn count_of(&self, nimber: u8) -> BigUint {
        let has_it = |block: &Block| block.digits == BigUint::from(nimber) >> block.free;
        self.0.iter().filter(|(block, _)| has_it(block)).map(|(_, count)| count).sum()
    }

    fn is_plain(&self) -> bool {
        self.0.last_key_value().is_none_or(|(block, _)| block.free == 0)
    }
}

/// The work of finding the counts of a sum from those of its two games.
pub(super) struct Product {
    left: NimberCounts,
    right: NimberCounts,
    sum: NimberCounts,
    /// Whether only the count of nimber 0 is wanted, and whether each nimber then has just one partner.
    is_last: bool,
    is_direct: bool,
}

impl Product {
    pub fn new(left: NimberCounts, right: NimberCounts, is_last: bool) -> Result<Self> {
        let is_direct = is_last && left.is_plain() && right.is_plain();
        let pairs = left.0.len() as u64 * right.0.len() as u64;
        let has_room = is_last
            || pairs <= MOST_BLOCKS as u64
            || left.bits().max(right.bits()) < MOST_BLOCKS.ilog2().into()
            || !(left.is_plain() || right.is_plain());
        if !has_room || !is_direct && pairs > MOST_PAIRS {
            return Err(too_many());
        }
        Ok(Self { left, right, sum: NimberCounts::default(), is_last, is_direct })
    }

    pub fn advance(&mut self, fuel: &mut Fuel) -> Poll<NimberCounts> {
        loop {
            ready!(fuel.check());
            let Some((one, count)) = self.left.0.pop_last() else {
                return Poll::Ready(std::mem::take(&mut self.sum));
            };
            let partners = if self.is_direct {
                self.right.0.range(&one..=&one)
            } else {
                self.right.0.range::<Block, _>(..)
            };
            for (other, times) in partners {
                fuel.charge(500);
                let free = one.free.max(other.free);
                let digits =
                    (&one.digits >> (free - one.free)) ^ (&other.digits >> (free - other.free));
                if !self.is_last || digits == BigUint::ZERO {
                    *self.sum.0.entry(Block { free, digits }).or_default() +=
                        (&count * times) << one.free.min(other.free);
                }
            }
        }
    }
}
