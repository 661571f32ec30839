//! Sets with a move past the limit of a [`Set`](super::Set), which only stretches can solve.

use std::fmt;
use std::task::{Poll, ready};

use serde::Serialize;

use super::stretched::read;
use super::{Cycle, Neighbourhood, Periodicity};
use crate::stretch::{DEFAULT_STEPS, LongCycle, MOST_STEPS, StretchSolver};
use crate::wide::exactly;
use crate::{Error, Fuel, Heap, Result, grouped, limits};

/// Increasing moves, of which the last is past [`limits::MOVE`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HugeSet(Vec<u64>);

impl HugeSet {
    /// For increasing moves from 1 to [`limits::HUGE_MOVE`].
    pub fn new(moves: Vec<u64>) -> Result<Self> {
        if moves.len() <= limits::MOVES_IN_HUGE_SET {
            return Ok(Self(moves));
        }
        Err(Error::limit(format!(
            "A set with a move past {} may have at most {} moves, and this has {}.",
            grouped(limits::MOVE.into()),
            limits::MOVES_IN_HUGE_SET,
            grouped(moves.len() as u64)
        )))
    }

    pub fn moves(&self) -> &[u64] {
        &self.0
    }

    fn solver(&self, steps: u64) -> StretchSolver {
        StretchSolver::new(&self.0, steps).expect("the moves are within the limits")
    }
}

impl fmt::Display for HugeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
    }
}

/// A [`Cycle`] whose figures may pass 2^64. In JSON, one past 2^53 − 1 is a string of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HugeCycle {
    /// The first heap of the repeating part, counted from 0.
    #[serde(serialize_with = "exactly")]
    pub preperiod: u128,
    /// The length of the repeating block.
    #[serde(serialize_with = "exactly")]
    pub period: u128,
}

/// The [`Periodicity`] of a set with a move past [`limits::MOVE`]. It has the same JSON, in which a
/// number past 2^53 − 1 is a string of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
#[non_exhaustive]
pub enum HugePeriodicity {
    /// The period is proved.
    #[non_exhaustive]
    Periodic {
        /// The cycle of the nimbers.
        #[serde(flatten)]
        nimbers: HugeCycle,
        /// The cycle of wins and losses.
        outcome: HugeCycle,
        /// The largest nimber of any heap.
        max_nimber: u32,
        /// How many heaps in each period are P-positions.
        #[serde(serialize_with = "exactly")]
        p_positions: u128,
    },
    /// The budget was spent first.
    #[non_exhaustive]
    Unknown {
        /// How many heaps have a known nimber.
        #[serde(serialize_with = "exactly")]
        searched: u128,
        /// The cycle of wins and losses, where that alone is proved.
        #[serde(skip_serializing_if = "Option::is_none")]
        outcome: Option<HugeCycle>,
    },
}

impl From<Cycle> for HugeCycle {
    fn from(cycle: Cycle) -> Self {
        Self { preperiod: cycle.preperiod().into(), period: cycle.period().into() }
    }
}

impl From<Periodicity> for HugePeriodicity {
    fn from(periodicity: Periodicity) -> Self {
        match periodicity {
            Periodicity::Periodic { nimbers, outcome, max_nimber, p_positions } => Self::Periodic {
                nimbers: nimbers.into(),
                outcome: outcome.into(),
                max_nimber,
                p_positions: p_positions.into(),
            },
            Periodicity::Unknown { searched, outcome } => {
                Self::Unknown { searched: searched.into(), outcome: outcome.map(Into::into) }
            }
        }
    }
}

/// One huge set, with all the work done on it so far. Its budget counts steps.
pub(crate) struct HugeGame {
    set: HugeSet,
    budget: u64,
    search: StretchSolver,
    /// Reads the first heaps whatever the budget, and without changing what the search has found.
    reader: StretchSolver,
}

impl HugeGame {
    pub fn new(set: HugeSet) -> Self {
        let (search, reader) = (set.solver(DEFAULT_STEPS), set.solver(MOST_STEPS));
        Self { set, budget: DEFAULT_STEPS, search, reader }
    }

    pub fn set_budget(&mut self, steps: u64) {
        if steps.min(MOST_STEPS) != self.budget {
            self.budget = steps.min(MOST_STEPS);
            self.search = self.set.solver(self.budget);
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

    pub fn periodicity(&mut self, fuel: &mut Fuel) -> Poll<HugePeriodicity> {
        let cycle = |LongCycle { preperiod, period }| HugeCycle { preperiod, period };
        let search = &mut self.search;
        Poll::Ready(
            match (ready!(search.cycle(fuel)), search.outcome_cycle(), search.p_positions()) {
                (Some(nimbers), Some(outcome), Some(p_positions)) => HugePeriodicity::Periodic {
                    nimbers: cycle(nimbers),
                    outcome: cycle(outcome),
                    max_nimber: search.max_nimber().into(),
                    p_positions,
                },
                _ => HugePeriodicity::Unknown { searched: search.searched(), outcome: None },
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

    pub fn neighbourhood(&mut self, heap: &Heap, fuel: &mut Fuel) -> Poll<Option<Neighbourhood>> {
        let moves = self.set.0.clone();
        let solver = ready!(self.reaching(u128::try_from(&heap.0).unwrap_or(u128::MAX), fuel));
        Poll::Ready(Neighbourhood::by_stretches(solver, moves.into_iter(), heap))
    }
}
