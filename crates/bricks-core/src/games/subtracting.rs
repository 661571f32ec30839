//! A subtraction game as a heap game.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::answers::Behaviour;
use super::rules::{Options, Rules, taken};
use super::value::Value;
use crate::subtraction::{self, Cycle, Neighbourhood, Set};
use crate::{Fuel, Heap};

/// The most values kept by [`Rules::look_ahead`].
const KEPT_VALUES: usize = 1 << 22;

struct Subtracting {
    game: subtraction::Game,
    /// The heap last prepared, with the values at and below it.
    prepared: Option<(BigUint, Arc<Neighbourhood>)>,
    /// The heaps of a sum that are still to be read, each after its place in the sequence.
    unread: BTreeSet<(Option<u64>, BigUint)>,
    /// How many of that sum's heaps have been given their place.
    placed: usize,
    kept: HashMap<BigUint, Option<Arc<Neighbourhood>>>,
}

pub(super) fn start(set: Set) -> Box<dyn Rules> {
    Box::new(Subtracting {
        game: subtraction::Game::new(set),
        prepared: None,
        unread: BTreeSet::new(),
        placed: 0,
        kept: HashMap::new(),
    })
}

pub(super) fn bricks() -> Box<dyn Rules> {
    start(Set::new(vec![1, 2]).expect("these are moves"))
}

impl Subtracting {
    fn look_up(&self, heap: &BigUint) -> Option<Value> {
        let (top, around) = self.prepared.as_ref().filter(|(top, _)| top >= heap)?;
        let value = match u32::try_from(top - heap).ok()? {
            0 => around.value,
            take => around.options[self.game.set().moves().binary_search(&take).ok()?],
        };
        Some(if around.has_nimbers || value == 0 { Value::of(Some(value)) } else { Value::Winning })
    }
}

impl Rules for Subtracting {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        let heap = &part[0];
        let takes = self.game.set().moves().iter().map(|&take| BigUint::from(take));
        Box::new(takes.take_while(move |take| take <= heap).map(move |take| vec![heap - take]))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        let take = taken(from, to).and_then(|take| u32::try_from(take).ok());
        to.len() == 1
            && take.is_some_and(|take| self.game.set().moves().binary_search(&take).is_ok())
    }

    fn value(&self, part: &[BigUint]) -> Value {
        self.look_up(&part[0]).unwrap_or(Value::Unknown)
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let heap = Heap(part[0].clone());
        let around = match self.kept.get(&heap.0) {
            Some(around) => around.clone(),
            None => ready!(self.game.neighbourhood(&heap, fuel)).map(Arc::new),
        };
        self.prepared = around.map(|around| (heap.0, around));
        Poll::Ready(())
    }

    /// The sequence is computed forwards only, so going back means starting again from heap 0.
    /// This reads all the heaps in one pass.
    fn look_ahead(&mut self, parts: &[&[BigUint]], fuel: &mut Fuel) -> Poll<()> {
        let moves = self.game.set().moves().len();
        for part in parts.iter().take(KEPT_VALUES / moves).skip(self.placed) {
            ready!(fuel.check());
            let heap = Heap(part[0].clone());
            self.unread.insert((ready!(self.game.reading_place(&heap, fuel)), heap.0));
            fuel.charge(500);
            self.placed += 1;
        }
        while let Some((_, heap)) = self.unread.first().cloned() {
            ready!(fuel.check());
            let around = ready!(self.game.neighbourhood(&Heap(heap.clone()), fuel));
            fuel.charge(20 * moves as u64);
            self.kept.insert(heap, around.map(Arc::new));
            self.unread.pop_first();
        }
        Poll::Ready(())
    }

    fn knows_options(&self, part: &[BigUint]) -> bool {
        // The outcomes alone can show that a heap is 0.
        let has_nimbers = self.prepared.as_ref().is_some_and(|(_, around)| around.has_nimbers);
        has_nimbers || self.options(part).next().is_none()
    }

    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        self.game.periodicity(fuel).map(Behaviour::Searched)
    }

    fn nimbers(
        &mut self,
        first: u64,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        self.game.nimbers(first, count, nimbers, fuel).map(|read| read.is_ok())
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.game.set_max_heaps(max_heaps);
    }

    fn searched(&self) -> u64 {
        self.game.searched()
    }

    fn window(&self, cycle: Cycle) -> Range<u64> {
        cycle.preperiod()..cycle.preperiod() + u64::from(self.game.set().largest())
    }

    fn subtraction(&mut self) -> Option<&mut subtraction::Game> {
        Some(&mut self.game)
    }
}
