//! A subtraction game as a heap game.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;
use std::task::{Poll, ready};

use bricks_kernel::stretch::joined;
use bricks_kernel::subtraction::huge::HugeGame;
use bricks_kernel::subtraction::{self, Neighbourhood, Pattern};
use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::set::HugeSet;
use bricks_syntax::{Count, Set};
use num_bigint::BigUint;

use crate::ruleset::{
    Behaviour, Facts, HeapGame, HeapStretch, Options, Progress, Proof, Ruleset, SetKind, Value,
    one_by_one, taken,
};

/// The most values kept by [`Ruleset::look_ahead`].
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

/// The usual game: a move takes one of the numbers of the set.
pub static SUBTRACTION: SetKind = SetKind {
    prefix: "",
    spellings: &[],
    rules: "Take {} bricks from a heap.",
    has_saltus: false,
    start,
};

pub(crate) fn start(moves: &[u32]) -> Box<dyn HeapGame> {
    let game =
        subtraction::Game::new(Set::new(moves.into()).expect("these are the moves of a set"));
    start_with(moves.iter().map(|&take| take.into()).collect(), Solver::Usual(Box::new(game)))
}

pub(crate) fn start_huge(set: HugeSet) -> Box<dyn HeapGame> {
    start_with(set.moves().to_vec(), Solver::Huge(Box::new(HugeGame::new(set))))
}

fn start_with(moves: Vec<u64>, solver: Solver) -> Box<dyn HeapGame> {
    Box::new(Subtracting {
        moves,
        solver,
        prepared: None,
        unread: BTreeSet::new(),
        placed: 0,
        kept: HashMap::new(),
    })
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

impl Ruleset for Subtracting {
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
        let heap = part[0].clone();
        let around = match (self.kept.get(&heap), &mut self.solver) {
            (Some(around), _) => around.clone(),
            (_, Solver::Usual(game)) => ready!(game.neighbourhood(&heap, fuel)).map(Arc::new),
            (_, Solver::Huge(game)) => ready!(game.neighbourhood(&heap, fuel)).map(Arc::new),
        };
        self.prepared = around.map(|around| (heap, around));
        Poll::Ready(())
    }

    /// The sequence is computed forwards only, so going back means starting again from heap 0.
    /// This reads all the heaps in one pass.
    fn look_ahead(&mut self, parts: &[&[BigUint]], fuel: &mut Fuel) -> Poll<()> {
        let Solver::Usual(game) = &mut self.solver else { return Poll::Ready(()) };
        let moves = self.moves.len();
        for part in parts.iter().take(KEPT_VALUES / moves).skip(self.placed) {
            ready!(fuel.check());
            let heap = part[0].clone();
            self.unread.insert((ready!(game.reading_place(&heap, fuel)), heap));
            fuel.charge(500);
            self.placed += 1;
        }
        while let Some((_, heap)) = self.unread.first().cloned() {
            ready!(fuel.check());
            let around = ready!(game.neighbourhood(&heap, fuel));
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

    fn set_max_heaps(&mut self, max_heaps: u64) {
        match &mut self.solver {
            Solver::Usual(game) => game.set_max_heaps(max_heaps),
            Solver::Huge(game) => game.set_budget(max_heaps),
        }
    }

    fn progress(&self) -> Progress<'_> {
        let (searched, can_go_further) = match &self.solver {
            Solver::Usual(game) => (game.searched(), game.can_go_further()),
            Solver::Huge(game) => {
                (game.searched().try_into().unwrap_or(u64::MAX), game.can_go_further())
            }
        };
        Progress { searched, can_go_further, fault: None }
    }

    fn facts(&self) -> Facts<'_> {
        Facts { moves: &self.moves, ..Facts::TAME }
    }
}

impl HeapGame for Subtracting {
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        match &mut self.solver {
            Solver::Usual(game) => game.periodicity(fuel).map(Behaviour::from),
            Solver::Huge(game) => game.periodicity(fuel).map(Behaviour::from),
        }
    }

    fn proof(&self, cycle: &Cycle<Count>) -> Proof {
        Proof::from_preperiod(cycle, self.moves[self.moves.len() - 1], None)
    }

    fn nimbers(
        &mut self,
        first: &BigUint,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        match (u64::try_from(first).ok().filter(|&first| first < 1 << 63), &mut self.solver) {
            (Some(first), Solver::Usual(game)) => {
                game.nimbers(first, count, nimbers, fuel).map(|read| read.is_ok())
            }
            (Some(first), Solver::Huge(game)) => game.nimbers(first, count, nimbers, fuel),
            (None, _) => one_by_one(self, first, count, nimbers, fuel),
        }
    }

    fn stretches(
        &mut self,
        heaps: &Range<BigUint>,
        most: usize,
        fuel: &mut Fuel,
    ) -> Poll<Option<Vec<HeapStretch>>> {
        let solver = ready!(match &mut self.solver {
            Solver::Usual(game) => game.by_stretches(fuel),
            Solver::Huge(game) => game.by_stretches(fuel),
        });
        let [start, end] =
            [&heaps.start, &heaps.end].map(|heap| heap.try_into().unwrap_or(u128::MAX));
        Poll::Ready(solver.map(|solver| {
            joined(solver.stretches_in(start..end)).take(most).map(Into::into).collect()
        }))
    }

    fn p_positions(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        let Solver::Usual(game) = &mut self.solver else { return Poll::Ready(None) };
        game.p_positions(fuel)
    }

    fn expansion(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        let Solver::Usual(game) = &mut self.solver else { return Poll::Ready(None) };
        game.expansion(fuel)
    }
}
