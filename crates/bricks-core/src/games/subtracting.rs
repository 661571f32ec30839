//! A subtraction game as a heap game.

use std::ops::Range;
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::Behaviour;
use super::rules::{Moves, Remains, Rules, Worth};
use crate::subtraction::{self, Cycle, Neighbourhood, Set};
use crate::{Fuel, Heap};

struct Subtracting {
    game: subtraction::Game,
    /// The heap last prepared, with the values at and below it.
    prepared: Option<(BigUint, Neighbourhood)>,
}

pub(super) fn start(set: Set) -> Box<dyn Rules> {
    Box::new(Subtracting { game: subtraction::Game::new(set), prepared: None })
}

pub(super) fn bricks() -> Box<dyn Rules> {
    start(Set::new(vec![1, 2]).expect("these are moves"))
}

impl Subtracting {
    fn look_up(&self, heap: &BigUint) -> Option<Worth> {
        let (top, around) = self.prepared.as_ref().filter(|(top, _)| top >= heap)?;
        let value = match u32::try_from(top - heap).ok()? {
            0 => around.value,
            take => around.options[self.game.set().moves().binary_search(&take).ok()?],
        };
        Some(if around.has_nimbers || value == 0 { Worth::of(Some(value)) } else { Worth::Winning })
    }
}

impl Rules for Subtracting {
    fn moves<'a>(&'a self, heap: &'a BigUint) -> Moves<'a> {
        let takes = self.game.set().moves().iter().map(|&take| BigUint::from(take));
        Box::new(
            takes.take_while(move |take| take <= heap).map(move |take| Remains::one(heap - take)),
        )
    }

    fn prepare(&mut self, heap: &BigUint, fuel: &mut Fuel) -> Poll<()> {
        let around = ready!(self.game.neighbourhood(&Heap(heap.clone()), fuel));
        self.prepared = around.map(|around| (heap.clone(), around));
        Poll::Ready(())
    }

    fn worth(&self, heap: &BigUint) -> Worth {
        self.look_up(heap).unwrap_or(Worth::Unknown)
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
