//! The sequence of nimbers, which only a game on one heap has.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_kernel::stretch::Stretch;
use bricks_kernel::subtraction::Pattern;
use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::Count;
use num_bigint::BigUint;
use serde::Serialize;

use super::{Behaviour, Ruleset};

/// A game on one heap. It needs only the first method.
pub trait HeapGame: Ruleset {
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour>;

    /// What proves the `cycle` that `behaviour` found.
    fn proof(&self, _cycle: &Cycle<Count>) -> Proof {
        Proof::default()
    }

    /// Fills `nimbers` up to `count` from heap `first` on, and says whether all were within reach.
    fn nimbers(
        &mut self,
        first: &BigUint,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        one_by_one(self, first, count, nimbers, fuel)
    }

    /// The first `most` stretches of some heaps, if the game was solved by stretches.
    fn stretches(
        &mut self,
        _heaps: &Range<BigUint>,
        _most: usize,
        _fuel: &mut Fuel,
    ) -> Poll<Option<Vec<HeapStretch>>> {
        Poll::Ready(None)
    }

    /// The heaps that the player to move loses, if they are known to make a pattern.
    fn p_positions(&mut self, _fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        Poll::Ready(None)
    }

    /// The moves that could be added without changing a nimber, if they are known.
    fn expansion(&mut self, _fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        Poll::Ready(None)
    }
}

/// [`HeapGame::nimbers`], for heaps of any size.
pub(crate) fn one_by_one(
    game: &mut (impl Ruleset + ?Sized),
    first: &BigUint,
    count: usize,
    nimbers: &mut Vec<u32>,
    fuel: &mut Fuel,
) -> Poll<bool> {
    while nimbers.len() < count {
        let heap = [first + nimbers.len()];
        ready!(game.prepare(&heap, fuel));
        ready!(fuel.spend(100 + 10 * first.bits()));
        match game.value(&heap).nimber().map(u32::try_from) {
            Some(Ok(nimber)) => nimbers.push(nimber),
            _ => return Poll::Ready(false),
        }
    }
    Poll::Ready(true)
}

/// Why a period goes on for ever.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// The heaps whose nimbers come again one period later.
    pub window: Range<Count>,
    /// Why that is enough, where it is neither by the largest move nor by Guy and Smith.
    pub reason: Option<String>,
}

impl Proof {
    /// By a window of `length` heaps from the preperiod on.
    pub(crate) fn from_preperiod(
        cycle: &Cycle<Count>,
        length: u64,
        reason: Option<String>,
    ) -> Self {
        Self { window: cycle.preperiod()..Count(&cycle.preperiod.0 + length), reason }
    }
}

/// A block of nimbers that repeats over a range of heaps, and may end in mid-block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HeapStretch {
    /// Its first heap.
    pub start: Count,
    /// How many heaps it has: at least as many as its block.
    pub length: Count,
    /// The nimbers from its first heap on.
    pub block: Vec<u32>,
}

impl From<Stretch> for HeapStretch {
    fn from(Stretch { start, length, block }: Stretch) -> Self {
        let block = block.into_iter().map(u32::from).collect();
        Self { start: Count::of(start), length: Count::of(length), block }
    }
}
