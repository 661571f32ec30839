//! What a game must supply. Tables, sums, matches and opponents are written once over it.

use std::iter;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::answers::Behaviour;
use super::naming::{MoveName, Picture};
use super::value::Value;
use crate::misere::law::Law;
use crate::stretch::StretchSolver;
use crate::subtraction::{self, Cycle};
use crate::{Error, Fuel, Outcome};

/// The numbers that describe a part: a heap, the sides of a board, or the runs between X's. A move
/// that splits a heap leaves two, the smaller first.
pub(crate) type Sizes = Vec<BigUint>;

/// What moves leave. They are listed lazily, since a heap can have 10^1000 of them.
pub(crate) type Options<'a> = Box<dyn Iterator<Item = Sizes> + 'a>;

/// How far [`Rules::search_options`] has come.
#[derive(Default)]
pub(crate) struct OptionSearch {
    pub found: Vec<Sizes>,
    /// How many of the game's own stages are done.
    pub stage: usize,
}

/// A game on one heap needs only the first three methods and `behaviour`.
pub(crate) trait Rules: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// What each legal move leaves, each once, with those that take least first.
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a>;

    /// Whether `to` is among the options, however many there are. Neither needs `prepare`.
    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool;

    /// The value of the part last prepared, or of one of its options.
    fn value(&self, part: &[BigUint]) -> Value;

    /// Works out what `value` needs for this part and its options.
    fn prepare(&mut self, _part: &[BigUint], _fuel: &mut Fuel) -> Poll<()> {
        Poll::Ready(())
    }

    /// Comes once, before the parts of a sum are prepared, for a game that minds their order.
    fn look_ahead(&mut self, _parts: &[&[BigUint]], _fuel: &mut Fuel) -> Poll<()> {
        Poll::Ready(())
    }

    /// The options with a nimber, mirror images once. A game with too many options to try them all
    /// must know better.
    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        Box::new(self.options(part).filter(move |to| self.value(to).nimber() == Some(nimber)))
    }

    /// Finds at least `most` of those, if there are so many. A game in which they are slow to find
    /// does so in stages.
    fn search_options(
        &self,
        part: &[BigUint],
        nimber: &BigUint,
        most: usize,
        search: &mut OptionSearch,
        _fuel: &mut Fuel,
    ) -> Poll<()> {
        search.found = self.options_to(part, nimber).take(most).collect();
        Poll::Ready(())
    }

    /// Whether `options`, or `options_to` with this nimber, may end before it has given them all.
    fn may_miss_options(&self, _part: &[BigUint], _nimber: Option<&BigUint>) -> bool {
        false
    }

    /// Why no heap has a value from some heap on, where the user's own rule is to blame.
    fn fault(&self) -> Option<&Error> {
        None
    }

    /// Whether the nimbers of all the options are known, and not only which of them are 0.
    fn knows_options(&self, part: &[BigUint]) -> bool {
        self.value(part).nimber().is_some()
    }

    /// The outcome of the whole sum, where this part decides it whatever the others are.
    fn decides(&self, _part: &[BigUint]) -> Option<Outcome> {
        None
    }

    /// The options that win the whole sum at once, mirror images once.
    fn finishes<'a>(&'a self, _part: &'a [BigUint]) -> Options<'a> {
        Box::new(iter::empty())
    }

    /// What such an option makes, at the start of a sentence.
    fn finish_name(&self) -> Option<&'static str> {
        None
    }

    /// Whether any move leaves two heaps, which are then two parts.
    fn splits(&self) -> bool {
        false
    }

    fn picture(&self) -> Picture {
        if self.splits() { Picture::Pins } else { Picture::Wall }
    }

    fn name_move(&self, from: &[BigUint], to: &[BigUint]) -> MoveName {
        match from {
            [heap] => MoveName::in_heap(heap, to),
            _ => MoveName::in_heaps(from, to),
        }
    }

    /// The theorem for misère play, if it has one.
    fn misere_law(&self) -> Law {
        if self.moves().is_empty() { Law::Search } else { Law::Exchange }
    }

    fn set_max_heaps(&mut self, _max_heaps: u64) {}

    /// Whether a larger budget would take the search further. It would not once the budget is at its cap.
    fn can_go_further(&self) -> bool {
        false
    }

    /// How many heaps have been computed.
    fn searched(&self) -> u64 {
        0
    }

    /// The largest heap that has a nimber, where no budget would give more.
    fn table_limit(&self) -> Option<u32> {
        None
    }

    // The rest is about the sequence of nimbers, which only a game on one heap has.

    fn behaviour(&mut self, _fuel: &mut Fuel) -> Poll<Behaviour> {
        Poll::Ready(Behaviour::Aperiodic { formula: None, reason: "It is not played on one heap." })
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
            let heap = [BigUint::from(first) + nimbers.len()];
            ready!(self.prepare(&heap, fuel));
            ready!(fuel.spend(100));
            match self.value(&heap).nimber().map(u32::try_from) {
                Some(Ok(nimber)) => nimbers.push(nimber),
                _ => return Poll::Ready(false),
            }
        }
        Poll::Ready(true)
    }

    /// The heaps whose nimbers, by coming again one period later, prove a cycle of this game.
    fn window(&self, _cycle: Cycle) -> Range<u64> {
        0..0
    }

    /// Why those windows prove it, where that is neither by the largest move nor by Guy and Smith.
    fn proof(&self) -> Option<String> {
        None
    }

    /// The moves, if it only subtracts.
    fn moves(&self) -> &[u64] {
        &[]
    }

    /// The whole sequence as stretches, if they are what proves its cycle.
    fn by_stretches(&mut self, _fuel: &mut Fuel) -> Poll<Option<&StretchSolver>> {
        Poll::Ready(None)
    }

    /// The game underneath, if this one only subtracts.
    fn subtraction(&mut self) -> Option<&mut subtraction::Game> {
        None
    }
}

/// `first`, and on in steps of `step` while below `end`.
pub(super) fn upwards(first: BigUint, step: u64, end: BigUint) -> impl Iterator<Item = BigUint> {
    iter::successors(Some(first), move |last| Some(last + step)).take_while(move |next| *next < end)
}

/// The options of one heap: `end` less `step`, less `step` again, and so on down to `least`.
pub(super) fn downwards<'a>(end: BigUint, step: u64, least: BigUint) -> Options<'a> {
    let room = if end < least { BigUint::ZERO } else { &end - least + 1u64 };
    Box::new(upwards(step.into(), step, room).map(move |less| vec![&end - less]))
}

/// Two heaps, or only the larger if the smaller is empty.
pub(super) fn split(smaller: BigUint, larger: BigUint) -> Sizes {
    if smaller == BigUint::ZERO { vec![larger] } else { vec![smaller, larger] }
}

/// The ways to leave `total` bricks in two heaps, of which the smaller has `least` or more.
pub(super) fn splits_of(total: BigUint, least: u64) -> impl Iterator<Item = Sizes> {
    upwards(least.into(), 1, &total / 2u64 + 1u64)
        .map(move |smaller| split(smaller.clone(), &total - smaller))
}

/// The bricks taken from a heap to leave `to`, if that is one heap or a [`split`], and no larger.
pub(super) fn taken(from: &[BigUint], to: &[BigUint]) -> Option<BigUint> {
    let left = match to {
        [heap] => heap.clone(),
        [smaller, larger] if BigUint::ZERO < *smaller && smaller <= larger => smaller + larger,
        _ => return None,
    };
    (left <= from[0]).then(|| &from[0] - left)
}

/// The behaviour of a game whose nimbers follow a formula that grows without end.
pub(super) fn unbounded(formula: &'static str) -> Poll<Behaviour> {
    let reason = "The nimbers grow without end, so they cannot repeat.";
    Poll::Ready(Behaviour::Aperiodic { formula: Some(formula), reason })
}
