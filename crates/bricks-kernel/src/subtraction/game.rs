use std::task::{Poll, ready};

use bricks_syntax::{Error, Result, Set, grouped, limits};
use num_bigint::BigUint;

use super::expansion::Expansion;
use super::pattern::PatternBuilder;
use super::sequence::Sequence;
use super::solver::Depth;
use super::solver::stream::affordable_heaps;
use super::stretched::{Finding, Stretched, read};
use super::{Detail, Pattern};
use crate::stretch::StretchSolver;
use crate::{Cycle, Fuel, Periodicity};

/// How many members each list of a [`Pattern`] shows.
const LISTED: usize = 1_000;

/// One subtraction game, with all the work done on it so far.
///
/// Every question is resumable (see [`Fuel`]), and questions may be interleaved.
pub struct Game {
    set: Set,
    max_heaps: u64,
    /// A budget that was given counts heaps. The default only stands for an amount of work.
    has_given_budget: bool,
    /// Tried first, for as long as it is the cheaper way.
    stretched: Option<Stretched>,
    /// What stretches have proved. They then answer every question.
    proved: Option<(Cycle, Detail)>,
    nimbers: Sequence,
    outcomes: Sequence,
    p_positions: Option<PatternBuilder>,
    expansion: Option<Expansion>,
}

/// The values of a heap and of its options, in the order of the moves.
pub struct Neighbourhood {
    pub value: u32,
    pub options: Vec<u32>,
    /// Otherwise the values only tell losses, as 0, from wins.
    pub has_nimbers: bool,
}

impl Game {
    /// The game of a set, with the default budget: a few seconds of work.
    pub fn new(set: Set) -> Self {
        Self {
            max_heaps: affordable_heaps(set.moves()),
            has_given_budget: false,
            stretched: Stretched::if_cheaper(set.moves(), false),
            proved: None,
            nimbers: Sequence::new(&set, Depth::Nimbers),
            outcomes: Sequence::new(&set, Depth::Outcomes),
            p_positions: None,
            expansion: None,
            set,
        }
    }

    /// The moves.
    pub fn set(&self) -> &Set {
        &self.set
    }

    /// How many heaps a search may compute.
    pub fn max_heaps(&self) -> u64 {
        self.max_heaps
    }

    /// Changes the budget. A search that had run out goes on from where it stopped.
    pub fn set_max_heaps(&mut self, max_heaps: u64) {
        self.max_heaps = max_heaps.min(limits::SEARCHED_HEAPS);
        self.has_given_budget = true;
    }

    #[doc(hidden)]
    pub fn can_go_further(&self) -> bool {
        self.max_heaps < limits::SEARCHED_HEAPS
    }

    /// How many heaps the search for the nimbers' period has covered.
    pub fn searched(&self) -> u64 {
        match (&self.stretched, self.proved) {
            (Some(stretched), Some((cycle, _))) => stretched.heaps_to_prove(cycle),
            _ => self.nimbers.search.searched(),
        }
    }

    /// The whole sequence as stretches, if they prove its cycle within the budget.
    #[doc(hidden)]
    pub fn by_stretches(&mut self, fuel: &mut Fuel) -> Poll<Option<&StretchSolver>> {
        if let (Some(stretched), None) = (&mut self.stretched, self.proved) {
            let max_heaps = if self.has_given_budget { self.max_heaps } else { 1 << 63 };
            // Ruling a budget out takes a pass over the stretches, and a budget may grow in small steps.
            match ready!(stretched.advance(max_heaps.next_power_of_two(), fuel)) {
                Finding::Proved(cycle) if stretched.heaps_to_prove(cycle) <= max_heaps => {
                    self.proved = Some(cycle).zip(stretched.detail());
                }
                Finding::Proved(_) | Finding::PastBudget { .. } => {}
                Finding::TooCostly => self.stretched = None,
            }
        }
        Poll::Ready(self.proved.and(self.stretched.as_ref()).map(|stretched| &stretched.solver))
    }

    /// The least period and preperiod, of the nimbers and of the outcomes.
    pub fn periodicity(&mut self, fuel: &mut Fuel) -> Poll<Periodicity> {
        ready!(self.by_stretches(fuel));
        if let Some((nimbers, Detail { outcome, max_nimber, p_positions })) = self.proved {
            return Poll::Ready(Periodicity::Periodic {
                nimbers,
                outcome,
                max_nimber,
                p_positions,
            });
        }
        let search = &mut self.nimbers.search;
        let nimbers = ready!(search.advance(self.max_heaps, fuel));
        // Where the nimbers repeat the outcomes must, so that search needs no budget to end.
        let budget = if nimbers.is_some() { u64::MAX } else { self.max_heaps };
        let outcome = ready!(self.outcomes.search.advance(budget, fuel));
        Poll::Ready(match (nimbers, outcome, search.p_positions()) {
            (Some(nimbers), Some(outcome), Some(p_positions)) => Periodicity::Periodic {
                nimbers,
                outcome,
                max_nimber: search.largest_value(),
                p_positions,
            },
            _ => Periodicity::Unknown { searched: search.searched(), outcome },
        })
    }

    /// Fills `nimbers` up to `count` entries with the nimbers from heap `first` on.
    ///
    /// Start with it empty, and pass it again to resume. It fails if `first` is beyond the budget
    /// and no period is proved.
    pub fn nimbers(
        &mut self,
        first: u64,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        if let Some(solver) = ready!(self.by_stretches(fuel)) {
            return read(solver, first.into(), count, nimbers, fuel).map(Ok);
        }
        let Some(first) = ready!(self.nimbers.stand_in(&first.into(), self.max_heaps, fuel)) else {
            return Poll::Ready(Err(self.out_of_reach(first)));
        };
        self.nimbers.read(first, count, nimbers, fuel).map(Ok)
    }

    /// The nimbers around a heap of any size, or failing that the outcomes, if they are within reach.
    #[doc(hidden)]
    pub fn neighbourhood(
        &mut self,
        heap: &BigUint,
        fuel: &mut Fuel,
    ) -> Poll<Option<Neighbourhood>> {
        ready!(self.by_stretches(fuel));
        if let Some(Stretched { solver, .. }) = self.proved.and(self.stretched.as_ref()) {
            let moves = self.set.moves().iter().map(|&take| take.into());
            return Poll::Ready(Neighbourhood::by_stretches(solver, moves, heap));
        }
        match ready!(self.values_around(Depth::Nimbers, heap, fuel)) {
            None => self.values_around(Depth::Outcomes, heap, fuel),
            known => Poll::Ready(known),
        }
    }

    /// Where [`neighbourhood`](Self::neighbourhood) reads a heap. It is quickest in this order.
    #[doc(hidden)]
    pub fn reading_place(&mut self, heap: &BigUint, fuel: &mut Fuel) -> Poll<Option<u64>> {
        if ready!(self.by_stretches(fuel)).is_some() {
            return Poll::Ready(None);
        }
        match ready!(self.nimbers.stand_in(heap, self.max_heaps, fuel)) {
            None => self.outcomes.stand_in(heap, self.max_heaps, fuel),
            known => Poll::Ready(known),
        }
    }

    /// The heaps that the player to move loses, if the period of the outcomes is proved.
    pub fn p_positions(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        let (Periodicity::Periodic { outcome: cycle, .. }
        | Periodicity::Unknown { outcome: Some(cycle), .. }) = ready!(self.periodicity(fuel))
        else {
            return Poll::Ready(None);
        };
        let builder = self
            .p_positions
            .get_or_insert_with(|| PatternBuilder::new(cycle.preperiod(), cycle.period(), LISTED));
        while let Some(heap) = builder.candidate() {
            ready!(fuel.check());
            let mut answer = |is_lost: &dyn Fn(u64) -> bool| {
                while let Some(next) = builder.candidate().filter(|&next| next < heap + 1024) {
                    builder.answer(is_lost(next));
                }
            };
            if let Some(stretched) = self.proved.and(self.stretched.as_ref()) {
                answer(&|heap| stretched.solver.nimber(heap.into()) == Some(0));
            } else {
                let stream = ready!(self.outcomes.holding(heap..heap + 1024, fuel));
                answer(&|heap| stream.value(heap) == 0);
            }
            fuel.charge(16 * 1024);
        }
        Poll::Ready(Some(builder.pattern()))
    }

    /// Every move that could be added without changing a nimber, the set's own included.
    ///
    /// It is `None` if the period is unknown, or if with the preperiod it is past 2^24 heaps.
    pub fn expansion(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        ready!(self.by_stretches(fuel));
        let cycle = match self.proved {
            Some((cycle, _)) => Some(cycle),
            None => ready!(self.nimbers.search.advance(self.max_heaps, fuel)),
        };
        let Some(cycle) = cycle else { return Poll::Ready(None) };
        self.expansion
            .get_or_insert_with(|| Expansion::new(cycle, LISTED))
            .advance(&mut self.nimbers, fuel)
    }

    /// The value of a heap and of each of its options, if they are within reach.
    fn values_around(
        &mut self,
        depth: Depth,
        heap: &BigUint,
        fuel: &mut Fuel,
    ) -> Poll<Option<Neighbourhood>> {
        let sequence = if depth == Depth::Nimbers { &mut self.nimbers } else { &mut self.outcomes };
        let Some(heap) = ready!(sequence.stand_in(heap, self.max_heaps, fuel)) else {
            return Poll::Ready(None);
        };
        let lowest = heap.saturating_sub(self.set.largest().into());
        let stream = ready!(sequence.holding(lowest..heap + 1, fuel));
        let options = self.set.moves().iter().filter_map(|&take| heap.checked_sub(take.into()));
        Poll::Ready(Some(Neighbourhood {
            value: stream.value(heap),
            options: options.map(|option| stream.value(option)).collect(),
            has_nimbers: depth == Depth::Nimbers,
        }))
    }

    fn out_of_reach(&self, heap: u64) -> Error {
        let (heap, searched) = (grouped(heap), grouped(self.searched()));
        Error::limit(format!(
            "Heap {heap} is out of reach: the period is unknown after {searched} heaps."
        ))
    }
}
