//! What a heap game must supply.

use std::iter;
use std::ops::Range;
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::Behaviour;
use crate::subtraction::{self, Cycle};
use crate::{Fuel, Outcome};

/// The heaps that a move leaves. A move that does not split has 0 as the smaller.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Remains {
    pub smaller: BigUint,
    pub larger: BigUint,
}

impl Remains {
    pub fn one(heap: BigUint) -> Self {
        Self { smaller: BigUint::ZERO, larger: heap }
    }

    pub fn is_split(&self) -> bool {
        self.smaller != BigUint::ZERO
    }

    pub fn into_heaps(self) -> Vec<BigUint> {
        if self.is_split() { vec![self.smaller, self.larger] } else { vec![self.larger] }
    }

    pub fn taken_from(&self, heap: &BigUint) -> BigUint {
        heap - &self.smaller - &self.larger
    }
}

/// Moves are listed lazily, since a heap can have 10^1000 of them.
pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Remains> + 'a>;

/// What is known of a nimber.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Worth {
    Nimber(BigUint),
    /// Only that it is not 0.
    Winning,
    Unknown,
}

impl Worth {
    pub const ZERO: Self = Self::Nimber(BigUint::ZERO);

    pub fn of(nimber: Option<u32>) -> Self {
        nimber.map_or(Self::Unknown, |nimber| Self::Nimber(nimber.into()))
    }

    /// The worth of a sum.
    pub fn plus(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Nimber(a), Self::Nimber(b)) => Self::Nimber(a ^ b),
            (zero, worth) | (worth, zero) if *zero == Self::ZERO => worth.clone(),
            _ => Self::Unknown,
        }
    }

    pub fn nimber(&self) -> Option<&BigUint> {
        if let Self::Nimber(nimber) = self { Some(nimber) } else { None }
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Unknown => Outcome::Unknown,
            _ if *self == Self::ZERO => Outcome::P,
            _ => Outcome::N,
        }
    }
}

pub(crate) trait Rules {
    /// Every legal move, each once, with those that take least first.
    fn moves<'a>(&'a self, heap: &'a BigUint) -> Moves<'a>;

    /// Works out what `worth` needs for `heap` and for all that its moves leave.
    fn prepare(&mut self, _heap: &BigUint, _fuel: &mut Fuel) -> Poll<()> {
        Poll::Ready(())
    }

    /// The worth of the heap last prepared, or of one that its moves leave.
    fn worth(&self, heap: &BigUint) -> Worth;

    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour>;

    /// The moves to a nimber. A game with too many moves to try them all must know better.
    fn moves_to<'a>(&'a self, heap: &'a BigUint, nimber: &'a BigUint) -> Moves<'a> {
        Box::new(
            self.moves(heap).filter(move |remains| self.worth_of(remains).nimber() == Some(nimber)),
        )
    }

    fn worth_of(&self, remains: &Remains) -> Worth {
        let larger = self.worth(&remains.larger);
        if remains.is_split() { larger.plus(&self.worth(&remains.smaller)) } else { larger }
    }

    /// Fills `nimbers` up to `count` from heap `first` on, and says whether all were within reach.
    fn nimbers(
        &mut self,
        first: u64,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        while nimbers.len() < count {
            let heap = BigUint::from(first) + nimbers.len();
            ready!(self.prepare(&heap, fuel));
            ready!(fuel.spend(100));
            match self.worth(&heap).nimber().map(u32::try_from) {
                Some(Ok(nimber)) => nimbers.push(nimber),
                _ => return Poll::Ready(false),
            }
        }
        Poll::Ready(true)
    }

    fn set_max_heaps(&mut self, _max_heaps: u64) {}

    /// How many heaps have been computed.
    fn searched(&self) -> u64 {
        0
    }

    /// The heaps whose nimbers, by coming again one period later, prove a cycle of this game.
    fn window(&self, _cycle: Cycle) -> Range<u64> {
        0..0
    }

    /// Whether any move leaves two heaps.
    fn splits(&self) -> bool {
        false
    }

    /// The game underneath, if this one only subtracts.
    fn subtraction(&mut self) -> Option<&mut subtraction::Game> {
        None
    }
}

/// `first`, and on in steps of `step` while below `end`.
pub(crate) fn upwards(first: BigUint, step: u64, end: BigUint) -> impl Iterator<Item = BigUint> {
    iter::successors(Some(first), move |last| Some(last + step)).take_while(move |next| *next < end)
}

/// The moves that leave one heap: `end` less `step`, less `step` again, and so on down to `least`.
pub(super) fn downwards<'a>(end: BigUint, step: u64, least: BigUint) -> Moves<'a> {
    let room = if end < least { BigUint::ZERO } else { &end - least + 1u64 };
    Box::new(upwards(step.into(), step, room).map(move |less| Remains::one(&end - less)))
}

/// The ways to leave `total` bricks in two heaps, of which the smaller has `least` or more.
pub(super) fn splits_of(total: BigUint, least: u64) -> impl Iterator<Item = Remains> {
    upwards(least.into(), 1, &total / 2u64 + 1u64)
        .map(move |smaller| Remains { larger: &total - &smaller, smaller })
}

/// The behaviour of a game whose nimbers follow a formula that grows without end.
pub(super) fn unbounded(formula: &'static str) -> Poll<Behaviour> {
    let reason = "The nimbers grow without end, so they cannot repeat.";
    Poll::Ready(Behaviour::Aperiodic { formula: Some(formula), reason })
}
