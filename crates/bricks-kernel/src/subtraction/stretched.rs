//! Solves a set by [stretches](crate::stretch) where that is cheaper than by heaps.
//!
//! A budget of heaps still gets the very answer that the search by heaps would give, "unknown"
//! included. So no result, and no shard of a sweep, depends on which solver ran.

use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::solver::search::{common_factor, heaps_to_prove};
use super::{Detail, Neighbourhood};
use crate::stretch::{DEFAULT_STEPS, MOST_MOVES, Stretch, StretchSolver, cheapest_split};
use crate::{Cycle, Fuel};

/// With a shorter window, most sets are solved by heaps in the time that it takes to start.
const SHORTEST_WINDOW: u32 = 4096;
/// Stretches go on while each step covers this many heaps, which cost the kernel a little more.
const HEAPS_PER_STEP: u64 = 48;
/// Stretches may at first spend what this many windows would cost, since a preperiod is often the dearest part.
const FIRST_WINDOWS: u64 = 16;

pub(super) struct Stretched {
    pub solver: StretchSolver,
    least: u64,
    largest: u64,
    /// What the search by heaps would divide out of the moves.
    factor: u64,
    /// Whether every move counts as far.
    is_far: bool,
    /// No budget up to this one proves the cycle.
    ruled_out: u64,
}

pub(super) enum Finding {
    Proved(Cycle),
    /// The search by heaps would spend its budget.
    PastBudget {
        searched: u64,
    },
    /// The search by heaps must take over.
    TooCostly,
}

impl Stretched {
    #[inline]
    pub fn if_cheaper(moves: &[u32], keeps_factor: bool) -> Option<Self> {
        let may_be = moves[moves.len() - 1] >= SHORTEST_WINDOW && moves.len() <= MOST_MOVES;
        if may_be { Self::weigh(moves, keeps_factor) } else { None }
    }

    fn weigh(moves: &[u32], keeps_factor: bool) -> Option<Self> {
        let factor = common_factor(moves, keeps_factor).into();
        let moves: Vec<u64> = moves.iter().map(|&take| take.into()).collect();
        let (least, largest) = (moves[0], moves[moves.len() - 1]);
        let (near, steps) = cheapest_split(&moves);
        let window = largest / factor;
        (window >= SHORTEST_WINDOW.into() && steps <= window / HEAPS_PER_STEP).then(|| {
            let solver = StretchSolver::with_near(&moves, near, DEFAULT_STEPS);
            Self { solver, least, largest, factor, is_far: near == 0, ruled_out: 0 }
        })
    }

    /// Searches under a budget of heaps. A later call with a greater one goes on from there.
    pub fn advance(&mut self, max_heaps: u64, fuel: &mut Fuel) -> Poll<Finding> {
        let past_budget = Finding::PastBudget { searched: max_heaps - max_heaps % self.factor };
        // No run of one nimber is longer than the least move, so the last starts past the budget.
        let enough = u128::from(max_heaps) + u128::from(self.least);
        loop {
            if let Some(cycle) = self.solver.proved().map(narrowed) {
                let fits = self.heaps_to_prove(cycle) <= max_heaps;
                return Poll::Ready(if fits { Finding::Proved(cycle) } else { past_budget });
            }
            if max_heaps <= self.ruled_out.max(self.largest) {
                return Poll::Ready(past_budget);
            }
            let searched = self.solver.searched();
            if self.is_far && searched > enough {
                fuel.charge(4 * self.solver.steps());
                if self.solver.has_never_repeated() {
                    self.ruled_out = searched as u64 - self.least - 1;
                }
                continue;
            }
            let covered = searched.min(enough) as u64 + FIRST_WINDOWS * self.largest;
            let is_cheaper = self.solver.steps() <= covered / self.factor / HEAPS_PER_STEP;
            if !is_cheaper || !ready!(self.solver.reach(searched, fuel)) {
                return Poll::Ready(Finding::TooCostly);
            }
        }
    }

    /// The least budget with which the search by heaps proves this set's `cycle`.
    pub fn heaps_to_prove(&self, cycle: Cycle) -> u64 {
        heaps_to_prove(cycle, self.largest, self.factor)
    }

    /// The other figures, once the cycle is proved.
    pub fn detail(&self) -> Option<Detail> {
        Some(Detail {
            outcome: narrowed(self.solver.outcome_cycle()?),
            max_nimber: self.solver.max_nimber().into(),
            p_positions: self.solver.p_positions()? as u64,
        })
    }
}

/// A step covers at most two windows, so with the moves of a `Set` no figure nears 2^53.
fn narrowed(cycle: Cycle<u128>) -> Cycle {
    cycle.map(|heaps| heaps as u64)
}

/// Fills `nimbers` up to `count` from heap `first` on, or as far as `solver` knows them.
pub(super) fn read(
    solver: &StretchSolver,
    first: u128,
    count: usize,
    nimbers: &mut Vec<u32>,
    fuel: &mut Fuel,
) -> Poll<()> {
    const PIECE: usize = 4096;
    let cycle = solver.proved();
    while nimbers.len() < count {
        ready!(fuel.check());
        let (before, heap) = (nimbers.len(), first + nimbers.len() as u128);
        let piece = (count - before).min(PIECE) as u128;
        let heaps = match cycle {
            Some(Cycle { preperiod, period }) if heap >= first.max(preperiod) + period => {
                nimbers.extend_from_within(
                    before - period as usize..before.min(count - period as usize),
                );
                0..0
            }
            Some(Cycle { preperiod, period }) if heap >= preperiod => {
                let heap = preperiod + (heap - preperiod) % period;
                heap..(heap + piece).min(preperiod + period)
            }
            _ => heap..heap + piece,
        };
        for Stretch { length, block, .. } in solver.stretches_in(heaps) {
            nimbers.extend(
                block.iter().cycle().take(length as usize).map(|&nimber| u32::from(nimber)),
            );
        }
        fuel.charge(16 * (nimbers.len() - before) as u64);
        if nimbers.len() == before {
            break;
        }
    }
    Poll::Ready(())
}

impl Neighbourhood {
    /// For a heap of any size, if `solver` has reached it or proved the cycle.
    pub(super) fn by_stretches(
        solver: &StretchSolver,
        moves: impl Iterator<Item = u64>,
        heap: &BigUint,
    ) -> Option<Self> {
        // Far past every preperiod, a heap has the same options as one some periods smaller.
        const SETTLED: u128 = 1 << 100;
        let heap = match (u128::try_from(heap), solver.proved()) {
            (Ok(heap), _) => heap,
            (_, cycle) => SETTLED + u128::try_from((heap - SETTLED) % cycle?.period).ok()?,
        };
        let nimber = |heap| solver.nimber(heap).map(u32::from);
        let options = moves.filter_map(|take| heap.checked_sub(take.into())).map(nimber);
        Some(Self {
            value: nimber(heap)?,
            options: options.collect::<Option<_>>()?,
            has_nimbers: true,
        })
    }
}
