//! A subtraction game as a heap game.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::answers::Behaviour;
use super::rules::{Options, Rules, taken};
use super::value::Value;
use crate::stretch::StretchSolver;
use crate::subtraction::huge::{HugeGame, HugeSet};
use crate::subtraction::{self, Cycle, Neighbourhood, Set};
use crate::{Fuel, Heap};

/// The most values kept by [`Rules::look_ahead`].
const KEPT_VALUES: usize = 1 << 22;

enum Solver {
    Usual(Box<subtraction::Game>),
    Huge(Box<HugeGame>),
}

struct Subtracting {
    moves: Vec<u64>,
    solver: Solver,
    /// The heap last prepared, with the values at and below it.
    prepared: Option<(BigUint, Arc<Neighbourhood>)>,
    /// The heaps of a sum that are still to be read, each after its place in the sequence.
    unread: BTreeSet<(Option<u64>, BigUint)>,
    /// How many of that sum's heaps have been given their place.
    placed: usize,
    kept: HashMap<BigUint, Option<Arc<Neighbourhood>>>,
}

pub(super) fn start(set: Set) -> Box<dyn Rules> {
    let moves = set.moves().iter().map(|&take| take.into()).collect();
    start_with(moves, Solver::Usual(Box::new(subtraction::Game::new(set))))
}

pub(super) fn start_huge(set: HugeSet) -> Box<dyn Rules> {
    start_with(set.moves().to_vec(), Solver::Huge(Box::new(HugeGame::new(set))))
}

fn start_with(moves: Vec<u64>, solver: Solver) -> Box<dyn Rules> {
    Box::new(Subtracting {
        moves,
        solver,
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
        let value = match u64::try_from(top - heap).ok()? {
            0 => around.value,
            take => around.options[self.moves.binary_search(&take).ok()?],
        };
        Some(if around.has_nimbers || value == 0 { Value::of(Some(value)) } else { Value::Winning })
    }
}

impl Rules for Subtracting {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        let heap = &part[0];
        let takes = self.moves.iter().map(|&take| BigUint::from(take));
        Box::new(takes.take_while(move |take| take <= heap).map(move |take| vec![heap - take]))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        let take = taken(from, to).and_then(|take| u64::try_from(take).ok());
        to.len() == 1 && take.is_some_and(|take| self.moves.binary_search(&take).is_ok())
    }

    fn value(&self, part: &[BigUint]) -> Value {
        self.look_up(&part[0]).unwrap_or(Value::Unknown)
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let heap = Heap(part[0].clone());
        let around = match (self.kept.get(&heap.0), &mut self.solver) {
            (Some(around), _) => around.clone(),
            (_, Solver::Usual(game)) => ready!(game.neighbourhood(&heap, fuel)).map(Arc::new),
            (_, Solver::Huge(game)) => ready!(game.neighbourhood(&heap, fuel)).map(Arc::new),
        };
        self.prepared = around.map(|around| (heap.0, around));
        Poll::Ready(())
    }

    /// The sequence is computed forwards only, so going back means starting again from heap 0.
    /// This reads all the heaps in one pass.
    fn look_ahead(&mut self, parts: &[&[BigUint]], fuel: &mut Fuel) -> Poll<()> {
        let Solver::Usual(game) = &mut self.solver else { return Poll::Ready(()) };
        let moves = self.moves.len();
        for part in parts.iter().take(KEPT_VALUES / moves).skip(self.placed) {
            ready!(fuel.check());
            let heap = Heap(part[0].clone());
            self.unread.insert((ready!(game.reading_place(&heap, fuel)), heap.0));
            fuel.charge(500);
            self.placed += 1;
        }
        while let Some((_, heap)) = self.unread.first().cloned() {
            ready!(fuel.check());
            let around = ready!(game.neighbourhood(&Heap(heap.clone()), fuel));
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
        match &mut self.solver {
            Solver::Usual(game) => game.periodicity(fuel).map(Behaviour::Searched),
            Solver::Huge(game) => game.periodicity(fuel).map(Behaviour::Huge),
        }
    }

    fn nimbers(
        &mut self,
        first: u64,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        match &mut self.solver {
            Solver::Usual(game) => {
                game.nimbers(first, count, nimbers, fuel).map(|read| read.is_ok())
            }
            Solver::Huge(game) => game.nimbers(first, count, nimbers, fuel),
        }
    }

    fn can_go_further(&self) -> bool {
        match &self.solver {
            Solver::Usual(game) => game.can_go_further(),
            Solver::Huge(game) => game.can_go_further(),
        }
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        match &mut self.solver {
            Solver::Usual(game) => game.set_max_heaps(max_heaps),
            Solver::Huge(game) => game.set_budget(max_heaps),
        }
    }

    fn searched(&self) -> u64 {
        match &self.solver {
            Solver::Usual(game) => game.searched(),
            Solver::Huge(game) => game.searched().try_into().unwrap_or(u64::MAX),
        }
    }

    fn window(&self, cycle: Cycle) -> Range<u64> {
        cycle.preperiod()..cycle.preperiod() + self.moves[self.moves.len() - 1]
    }

    fn moves(&self) -> &[u64] {
        &self.moves
    }

    fn by_stretches(&mut self, fuel: &mut Fuel) -> Poll<Option<&StretchSolver>> {
        match &mut self.solver {
            Solver::Usual(game) => game.by_stretches(fuel),
            Solver::Huge(game) => game.by_stretches(fuel),
        }
    }

    fn subtraction(&mut self) -> Option<&mut subtraction::Game> {
        match &mut self.solver {
            Solver::Usual(game) => Some(game),
            Solver::Huge(_) => None,
        }
    }
}
