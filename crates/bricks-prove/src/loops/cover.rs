//! Covers some values of one variable: a proof by loops for each class of remainders, and then the small
//! values one by one.

use std::collections::{BTreeMap, VecDeque};
use std::task::{Poll, ready};

use bricks_kernel::loops::{DEFAULT_WORK, LoopSolver, LoopedSequence, NoLoops};
use bricks_kernel::subtraction::Game;
use bricks_kernel::{Cycle, Fuel, Periodicity};
use bricks_syntax::sorting::SharedSort;
use bricks_syntax::{Set, limits};

use super::certificate::CertifiedCase;
use super::check::{Conclusion, check};
use super::lift::lift;
use super::polynomial::{Polynomial, rational};
use crate::linear::progressions::Progression;
use crate::linear::{AffineForm, Region};
use crate::search::Gap;

/// So far on, every comparison comes out as it does at infinity.
const HUGE: i64 = 1 << 52;
/// A larger drift grows with the variable, and then gives no linear formula.
const LARGEST_DRIFT: i64 = 1 << 16;
const MOST_SMALL_VALUES: i64 = 2_000;
const BUDGET: u64 = 16 * DEFAULT_WORK;
/// A unit of work buys so many heaps of a small member.
const HEAPS_PER_UNIT: u64 = 32;

/// Members that share the formulas of their period and preperiod.
#[derive(Clone, Debug)]
pub(crate) struct LoopCase {
    pub cycle: Cycle<Polynomial>,
    pub members: Vec<Progression>,
}

impl LoopCase {
    pub fn clauses(&self) -> Vec<Region> {
        self.members.iter().map(|values| values.region()).collect()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct LoopFindings {
    /// Each has passed the checker, or was computed.
    pub certified: Vec<CertifiedCase>,
    pub gaps: BTreeMap<Gap, Vec<Progression>>,
}

enum Stage {
    Searching(Box<LoopSolver>),
    Narrowing(Box<LoopedSequence>),
    Computing(Box<Game>),
}

pub(crate) struct LoopCover {
    moves: Vec<AffineForm>,
    open: VecDeque<Progression>,
    /// The work on the first of those.
    stage: Option<Stage>,
    /// Only the class of this member is wanted.
    only: Option<i64>,
    work: u64,
    found: LoopFindings,
}

impl LoopCover {
    pub fn new(
        moves: &[AffineForm],
        values: impl IntoIterator<Item = Progression>,
        only: Option<i64>,
    ) -> Self {
        let (open, found) = (values.into_iter().collect(), LoopFindings::default());
        Self { moves: moves.into(), open, stage: None, only, work: 0, found }
    }

    pub fn found(&self) -> usize {
        self.found.certified.len()
    }

    /// Works until every value has a case or a gap, or the budget is spent.
    pub fn advance(&mut self, fuel: &mut Fuel) -> Poll<()> {
        while let Some(&values) = self.open.front().filter(|_| self.work < BUDGET) {
            ready!(fuel.check());
            let outcome = match values.last {
                _ if self.only.is_some_and(|member| !values.contains(member)) => Ok(()),
                Some(last)
                    if values.first < last
                        && (last - values.first) / values.step < MOST_SMALL_VALUES =>
                {
                    self.open.extend(
                        (values.first..=last).step_by(values.step as usize).map(Progression::only),
                    );
                    Ok(())
                }
                _ => ready!(self.prove(values, fuel)),
            };
            outcome.unwrap_or_else(|gap| self.found.gaps.entry(gap).or_default().push(values));
            self.open.pop_front();
            self.stage = None;
        }
        Poll::Ready(())
    }

    /// What it has found. The values that it has not come to are left as `unvisited`.
    pub fn finish(mut self, unvisited: Gap) -> LoopFindings {
        self.open
            .into_iter()
            .for_each(|values| self.found.gaps.entry(unvisited).or_default().push(values));
        self.found
    }

    /// The member that stands for `values`, and its moves in increasing order.
    fn sample(&self, values: Progression) -> (i64, Vec<u64>) {
        let steepest =
            self.moves.iter().map(|take| take.terms[0] / take.over + 1).max().unwrap_or(1);
        let far = HUGE.min(limits::HUGE_MOVE as i64 / 2 / steepest) / values.step * values.step;
        let member = values.first + if values.is_single() { 0 } else { far };
        let point = std::array::from_fn(|place| if place == 0 { member } else { 0 });
        let mut moves = Vec::from_iter(self.moves.iter().map(|take| take.at(&point) as u64));
        moves.sort_unstable();
        moves.dedup();
        (member, moves)
    }

    fn prove(&mut self, values: Progression, fuel: &mut Fuel) -> Poll<Result<(), Gap>> {
        let (member, moves) = self.sample(values);
        if moves[moves.len() - 1] > limits::HUGE_MOVE {
            return Poll::Ready(Err(Gap::TooLong));
        }
        let start = || match Set::new(
            moves.iter().map(|&take| take.try_into().unwrap_or(u32::MAX)).collect(),
        ) {
            Ok(set) if values.is_single() => Stage::Computing(Game::new(set).into()),
            _ => Stage::Searching(LoopSolver::new(&moves, LARGEST_DRIFT, DEFAULT_WORK).into()),
        };
        let stage = self.stage.get_or_insert_with(start);
        if let Stage::Searching(solver) = stage {
            let found = ready!(solver.solve(fuel));
            self.work += 2 * solver.work;
            *stage = Stage::Narrowing(Box::new(found.map_err(|failure| match failure {
                NoLoops::TooManyRuns => Gap::TooManyRuns,
                NoLoops::Budget => Gap::NoLoops,
            })?));
        }
        let cycle = match stage {
            Stage::Narrowing(sequence) => {
                let cycle = ready!(sequence.least_cycle(false, fuel)).ok_or(Gap::LoopsOfOne)?;
                if !values.is_single() {
                    let outline = sequence.outline(cycle);
                    fuel.charge(u64::MAX);
                    let (step, proof) =
                        lift(&self.moves, member, values.step, &outline).ok_or(Gap::LoopsOfOne)?;
                    let moves = Vec::from_iter(self.moves.iter().copied().map(Polynomial::of_form));
                    let Conclusion { first, cycle } =
                        check(&moves, step, &proof).ok_or(Gap::LoopsOfOne)?;
                    let members = self.set_aside_others(values, member, step, first);
                    let Cycle { preperiod, period } = cycle;
                    let case =
                        |members| CertifiedCase { members, preperiod, period, proof: Some(proof) };
                    self.found.certified.extend(members.map(case));
                    return Poll::Ready(Ok(()));
                }
                cycle.map(rational)
            }
            Stage::Computing(game) => {
                let found = ready!(game.periodicity(fuel));
                self.work += 1_000 + game.searched() / HEAPS_PER_UNIT;
                let Periodicity::Periodic { nimbers, .. } = found else {
                    return Poll::Ready(Err(Gap::TooLong));
                };
                nimbers.map(rational)
            }
            Stage::Searching(_) => unreachable!("the search has ended"),
        };
        let Cycle { preperiod, period } = cycle.map(Polynomial::constant);
        self.found.certified.push(CertifiedCase {
            members: values,
            preperiod,
            period,
            proof: None,
        });
        Poll::Ready(Ok(()))
    }

    /// The part of `values` that lies a multiple of `step` from `member`, from `first` on. The rest stay open.
    fn set_aside_others(
        &mut self,
        values: Progression,
        member: i64,
        step: i64,
        first: i64,
    ) -> Option<Progression> {
        let up_to = |first: i64, last: Option<i64>| {
            let last = last.into_iter().chain(values.last).min();
            let last = last.map(|last| last - (last - first).rem_euclid(step));
            last.is_none_or(|last| first <= last).then_some(Progression { first, last, step })
        };
        let mut own = None;
        for start in (values.first..values.first + step).step_by(values.step as usize) {
            if (member - start) % step == 0 {
                self.open.extend(up_to(start, Some(first - 1)));
                own = up_to(start.max(first), None);
            } else {
                self.open.extend(up_to(start, None));
            }
        }
        own
    }
}

impl LoopFindings {
    pub fn gap_regions(&self) -> Vec<(Gap, Vec<Region>)> {
        let regions = |values: &[Progression]| {
            Progression::merged(values).into_iter().map(Progression::region).collect()
        };
        self.gaps.iter().map(|(&gap, values)| (gap, regions(values))).collect()
    }

    /// The cases by their formulas. A small value joins a formula that gives its figures, and by
    /// preference that of its own class of remainders.
    pub fn grouped(&self) -> Vec<LoopCase> {
        let (general, small): (Vec<_>, Vec<_>) =
            self.certified.iter().partition(|case| case.proof.is_some());
        let mut cases: Vec<LoopCase> = Vec::new();
        for case in general.iter().chain(&small) {
            let value = case.members.first;
            let fits = |other: &&&CertifiedCase| {
                case.proof.is_none()
                    && other.period.at(value) == case.period.at(value)
                    && other.preperiod.at(value) == case.preperiod.at(value)
            };
            let is_foreign =
                |other: &&&CertifiedCase| (other.members.first - value) % other.members.step != 0;
            let named = general.iter().filter(fits).min_by_key(is_foreign).unwrap_or(case);
            let cycle = Cycle::new(named.preperiod.clone(), named.period.clone());
            match cases.iter_mut().find(|known| known.cycle == cycle) {
                Some(known) => known.members.push(case.members),
                None => cases.push(LoopCase { cycle, members: vec![case.members] }),
            }
        }
        cases
            .iter_mut()
            .for_each(|case| case.members = Progression::merged(&extended(&case.members)));
        cases.order_by(|case| {
            (case.members.iter().all(|values| values.last.is_some()), case.members[0].first)
        });
        cases
    }
}

/// Each progression takes in the single values that come just before it.
pub(crate) fn extended(members: &[Progression]) -> Vec<Progression> {
    let (mut singles, mut longer): (Vec<Progression>, Vec<_>) =
        members.iter().partition(|values| values.is_single());
    for values in &mut longer {
        while let Some(place) =
            singles.iter().position(|single| single.first == values.first - values.step)
        {
            values.first = singles.swap_remove(place).first;
        }
    }
    singles.order_by(|single| single.first);
    longer.into_iter().chain(singles).collect()
}
