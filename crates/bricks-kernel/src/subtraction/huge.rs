//! Sets with a move past the limit of a `Set`, which only stretches can solve.

use std::task::{Poll, ready};

use bricks_syntax::set::HugeSet;
use num_bigint::BigUint;

use super::Neighbourhood;
use super::stretched::read;
use crate::stretch::{DEFAULT_STEPS, MOST_STEPS, StretchSolver};
use crate::{Fuel, Periodicity};

/// One huge set, with all the work done on it so far. Its budget counts steps.
pub struct HugeGame {
    set: HugeSet,
    budget: u64,
    search: StretchSolver,
    /// Reads the first heaps whatever the budget, and without changing what the search has found.
    reader: StretchSolver,
}

fn solver(set: &HugeSet, steps: u64) -> StretchSolver {
    StretchSolver::new(set.moves(), steps).expect("the moves are within the limits")
}

impl HugeGame {
    pub fn new(set: HugeSet) -> Self {
        let (search, reader) = (solver(&set, DEFAULT_STEPS), solver(&set, MOST_STEPS));
        Self { set, budget: DEFAULT_STEPS, search, reader }
    }

    pub fn set_budget(&mut self, steps: u64) {
        if steps.min(MOST_STEPS) != self.budget {
            self.budget = steps.min(MOST_STEPS);
            self.search = solver(&self.set, self.budget);
        }
    }

    pub fn can_go_further(&self) -> bool {
        self.budget < MOST_STEPS
    }

    pub fn searched(&self) -> u128 {
        self.search.searched()
    }

    /// The whole sequence as stretches, if they prove its cycle within the budget.
    pub fn by_stretches(&mut self, fuel: &mut Fuel) -> Poll<Option<&StretchSolver>> {
        Poll::Ready(ready!(self.search.cycle(fuel)).map(|_| &self.search))
    }

    pub fn periodicity(&mut self, fuel: &mut Fuel) -> Poll<Periodicity<u128>> {
        let search = &mut self.search;
        Poll::Ready(
            match (ready!(search.cycle(fuel)), search.outcome_cycle(), search.p_positions()) {
                (Some(nimbers), Some(outcome), Some(p_positions)) => Periodicity::Periodic {
                    nimbers,
                    outcome,
                    max_nimber: search.max_nimber().into(),
                    p_positions,
                },
                _ => Periodicity::Unknown { searched: search.searched(), outcome: None },
            },
        )
    }

    /// A solver that has reached `heap`, if one can.
    fn reaching(&mut self, heap: u128, fuel: &mut Fuel) -> Poll<&StretchSolver> {
        let solver = if heap < MOST_STEPS.into() { &mut self.reader } else { &mut self.search };
        ready!(solver.reach(heap, fuel));
        Poll::Ready(solver)
    }

    /// Fills `nimbers` up to `count` from heap `first` on, and says whether all were within reach.
    pub fn nimbers(
        &mut self,
        first: u64,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        let last = (u128::from(first) + count as u128).saturating_sub(1);
        let solver = ready!(self.reaching(last, fuel));
        read(solver, first.into(), count, nimbers, fuel).map(|()| nimbers.len() >= count)
    }

    pub fn neighbourhood(
        &mut self,
        heap: &BigUint,
        fuel: &mut Fuel,
    ) -> Poll<Option<Neighbourhood>> {
        let moves = self.set.moves().to_vec();
        let solver = ready!(self.reaching(u128::try_from(heap).unwrap_or(u128::MAX), fuel));
        Poll::Ready(Neighbourhood::by_stretches(solver, moves.into_iter(), heap))
    }
}
