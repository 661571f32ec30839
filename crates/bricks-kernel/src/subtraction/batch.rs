//! Solves many sets in a row, with no allocation for each.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_syntax::Set;
use bricks_syntax::set::largest_gap;

use super::solver::Depth;
use super::solver::lanes::{self, Lanes};
use super::solver::search::{PeriodSearch, common_factor, heaps_to_prove, is_soon_proved};
use super::solver::stream::affordable_heaps;
use super::solver::triple::TripleSolver;
use super::stretched::{Finding, Stretched};
use crate::{Cycle, Fuel, Periodicity};

/// Fewer small sets than this are quicker one by one than in lanes.
const FEWEST_IN_LANES: usize = 4;
const MOST_IN_LANES: usize = 4096;

/// A list of sets, packed for solving.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    members: Vec<Member>,
    moves: Vec<u32>,
}

#[derive(Clone, Debug)]
enum Member {
    /// No move is above 64, and bit `s - 1` stands for the move `s`.
    Small(u64),
    /// A range of the batch's moves.
    Large(Range<usize>),
}

impl Batch {
    /// Appends a set.
    pub fn push(&mut self, set: &Set) {
        self.push_moves(set.moves());
    }

    /// Appends moves that are valid as they stand.
    #[inline]
    pub fn push_moves(&mut self, moves: &[u32]) {
        if moves[moves.len() - 1] <= 64 {
            self.push_small(moves.iter().fold(0, |mask, take| mask | 1 << (take - 1)));
        } else {
            let start = self.moves.len();
            self.moves.extend_from_slice(moves);
            self.members.push(Member::Large(start..self.moves.len()));
        }
    }

    #[inline]
    pub fn push_small(&mut self, mask: u64) {
        self.members.push(Member::Small(mask));
    }

    /// Keeps the sets at the places that are flagged.
    pub fn retain(&mut self, kept: &[bool]) {
        let mut flags = kept.iter();
        self.members.retain(|_| flags.next() == Some(&true));
    }

    /// Removes every set.
    pub fn clear(&mut self) {
        self.members.clear();
        self.moves.clear();
    }

    /// The number of sets.
    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// Whether there are no sets.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The set at `index`.
    pub fn set(&self, index: usize) -> Set {
        Set::new(self.moves(index, &mut [0; 64]).to_vec()).expect("a batch holds valid sets")
    }

    #[inline]
    pub fn largest(&self, index: usize) -> u32 {
        match &self.members[index] {
            Member::Small(mask) => mask.ilog2() + 1,
            Member::Large(range) => self.moves[range.end - 1],
        }
    }

    /// Whether the gap theorem covers the set at `index`: no two neighbouring moves differ by more
    /// than the least.
    pub fn meets_gap_theorem(&self, index: usize) -> bool {
        self.gap(index) <= self.outline(index).0
    }

    /// The [`largest_gap`] of one set.
    pub fn gap(&self, index: usize) -> u32 {
        let mut buffer = [0; 64];
        largest_gap(self.moves(index, &mut buffer))
    }

    /// The least move, the largest, and how many there are.
    #[inline]
    pub fn outline(&self, index: usize) -> (u32, u32, usize) {
        match &self.members[index] {
            Member::Small(mask) => {
                (mask.trailing_zeros() + 1, mask.ilog2() + 1, mask.count_ones() as usize)
            }
            Member::Large(range) => {
                (self.moves[range.start], self.moves[range.end - 1], range.len())
            }
        }
    }

    #[inline]
    pub fn moves<'a>(&'a self, index: usize, buffer: &'a mut [u32; 64]) -> &'a [u32] {
        match &self.members[index] {
            &Member::Small(mut mask) => {
                let moves = &mut buffer[..mask.count_ones() as usize];
                for take in moves.iter_mut() {
                    *take = mask.trailing_zeros() + 1;
                    mask &= mask - 1;
                }
                moves
            }
            Member::Large(range) => &self.moves[range.clone()],
        }
    }
}

/// What a sweep learns about one set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The period is proved.
    Solved(Solution),
    /// The budget was spent first.
    Unknown {
        /// How many heaps were computed.
        searched: u64,
    },
}

impl From<Periodicity> for Answer {
    fn from(periodicity: Periodicity) -> Self {
        match periodicity {
            Periodicity::Periodic { nimbers, outcome, max_nimber, p_positions } => {
                let detail = Some(Detail { outcome, max_nimber, p_positions });
                Self::Solved(Solution { nimbers, detail })
            }
            Periodicity::Unknown { searched, .. } => Self::Unknown { searched },
        }
    }
}

/// The proved figures of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The cycle of the nimbers.
    pub nimbers: Cycle,
    /// The other figures, if they were asked for.
    pub detail: Option<Detail>,
}

/// The figures of a set that cost extra work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detail {
    /// The cycle of wins and losses.
    pub outcome: Cycle,
    /// The largest nimber of any heap.
    pub max_nimber: u32,
    /// How many heaps in each period of the nimbers are P-positions.
    pub p_positions: u64,
}

/// How far to search each set of a sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// This many heaps.
    Heaps(u64),
    /// The budget of a single [`Game`](super::Game), halved this many times.
    Halved(u32),
}

impl Default for Budget {
    /// A sixteenth of a single game's: 2^26 heaps for a few moves.
    fn default() -> Self {
        Self::Halved(4)
    }
}

impl Budget {
    /// A default budget is never so small that it leaves the quickest sets unsettled.
    fn heaps(self, moves: &[u32]) -> u64 {
        match self {
            Self::Heaps(heaps) => heaps.min(bricks_syntax::limits::SEARCHED_HEAPS),
            Self::Halved(times) => {
                (affordable_heaps(moves) >> times.min(63)).max(lanes::MOST_HEAPS as u64)
            }
        }
    }

    /// Lanes ignore the budget, so they run only where a lone search would reach as far.
    fn allows_lanes(self) -> bool {
        !matches!(self, Self::Heaps(heaps) if heaps < lanes::MOST_HEAPS as u64)
    }
}

/// Solves batches of sets, choosing the fastest method for each.
pub struct BatchSolver {
    budget: Budget,
    detailed: bool,
    takes_shortcuts: bool,
    lanes: Lanes,
    masks: Vec<u64>,
    /// What lanes made of the sets from `laned_from` on.
    laned: Vec<Option<Solution>>,
    laned_from: usize,
    takes_stretches: bool,
    /// The attempt by stretches that is under way.
    stretched: Option<Stretched>,
    triple: TripleSolver,
    search: PeriodSearch,
    outcome_search: Option<PeriodSearch>,
    /// The budget of the search that is under way.
    searching: Option<u64>,
}

impl BatchSolver {
    /// A solver that gives each [`Solution`] its [`Detail`] if `detailed` is set.
    pub fn new(budget: Budget, detailed: bool) -> Self {
        Self {
            budget,
            detailed,
            takes_shortcuts: true,
            lanes: Lanes::default(),
            masks: Vec::new(),
            laned: Vec::new(),
            laned_from: 0,
            takes_stretches: true,
            stretched: None,
            triple: TripleSolver::default(),
            search: PeriodSearch::default(),
            outcome_search: None,
            searching: None,
        }
    }

    /// The same solver, fit to test laws with: it computes the nimbers of every set as it stands,
    /// and takes no answer from the gap theorem or from the set without its common factor.
    pub fn without_shortcuts(mut self) -> Self {
        self.takes_shortcuts = false;
        self.search.keeps_factor = true;
        self
    }

    /// The same solver, which goes heap by heap even where stretches are cheaper. Its answers are the same.
    #[doc(hidden)]
    pub fn without_stretches(mut self) -> Self {
        self.takes_stretches = false;
        self
    }

    /// Appends an answer for each set of `batch`.
    ///
    /// Start with `answers` empty, and resume with the same batch and answers until it is ready.
    pub fn solve(&mut self, batch: &Batch, answers: &mut Vec<Answer>, fuel: &mut Fuel) -> Poll<()> {
        let mut buffer = [0; 64];
        while answers.len() < batch.len() {
            let index = answers.len();
            if index >= self.laned_from + self.laned.len() {
                ready!(self.run_lanes(batch, index, fuel));
            }
            answers.push(match self.laned.get(index - self.laned_from) {
                Some(&Some(solution)) => Answer::Solved(solution),
                _ => ready!(self.solve_alone(batch.moves(index, &mut buffer), fuel)),
            });
        }
        self.laned.clear();
        self.laned_from = 0;
        Poll::Ready(())
    }

    fn run_lanes(&mut self, batch: &Batch, from: usize, fuel: &mut Fuel) -> Poll<()> {
        self.masks.clear();
        self.masks.extend(batch.members[from..].iter().take(MOST_IN_LANES).map_while(|member| {
            match member {
                Member::Small(mask) => Some(*mask),
                Member::Large(_) => None,
            }
        }));
        if self.masks.len() >= FEWEST_IN_LANES && self.budget.allows_lanes() {
            ready!(fuel.spend(1_000 * self.masks.len() as u64));
            self.laned_from = from;
            self.lanes.solve(&self.masks, self.detailed, &mut self.laned);
        }
        Poll::Ready(())
    }

    fn solve_alone(&mut self, moves: &[u32], fuel: &mut Fuel) -> Poll<Answer> {
        let max_heaps = match self.searching {
            Some(max_heaps) => max_heaps,
            None => {
                ready!(fuel.check());
                let max_heaps = self.budget.heaps(moves);
                let has_small_gaps = largest_gap(moves) <= moves[0];
                if has_small_gaps
                    && self.takes_shortcuts
                    && let Some(solution) = self.by_gap_theorem(moves, max_heaps)
                {
                    fuel.charge(50 + moves.len() as u64);
                    return Poll::Ready(Answer::Solved(solution));
                }
                if let Some(answer) = ready!(self.by_stretches(moves, max_heaps, fuel)) {
                    return Poll::Ready(answer);
                }
                if let Some(answer) = self.as_triple(moves, max_heaps, fuel) {
                    return Poll::Ready(answer);
                }
                self.search.restart(moves, Depth::Nimbers);
                self.search.tries_outer_sum = has_small_gaps;
                *self.searching.insert(max_heaps)
            }
        };
        let answer = match ready!(self.search.advance(max_heaps, fuel)) {
            Some(nimbers) => {
                let detail = if self.detailed { ready!(self.detail(moves, fuel)) } else { None };
                Answer::Solved(Solution { nimbers, detail })
            }
            None => Answer::Unknown { searched: self.search.searched() },
        };
        fuel.charge(1_000);
        self.searching = None;
        Poll::Ready(answer)
    }

    /// The answer that the search by heaps would give, if stretches find it for less.
    fn by_stretches(
        &mut self,
        moves: &[u32],
        max_heaps: u64,
        fuel: &mut Fuel,
    ) -> Poll<Option<Answer>> {
        if self.stretched.is_none() && self.takes_stretches {
            self.stretched = Stretched::if_cheaper(moves, self.search.keeps_factor);
        }
        let Some(stretched) = &mut self.stretched else { return Poll::Ready(None) };
        let answer = match ready!(stretched.advance(max_heaps, fuel)) {
            Finding::Proved(nimbers) => {
                let detail = if self.detailed { stretched.detail() } else { None };
                Some(Answer::Solved(Solution { nimbers, detail }))
            }
            Finding::PastBudget { searched } => Some(Answer::Unknown { searched }),
            Finding::TooCostly => None,
        };
        self.stretched = None;
        Poll::Ready(answer)
    }

    /// The answer that the search would give, if the kernel for three moves finds it.
    fn as_triple(&mut self, moves: &[u32], max_heaps: u64, fuel: &mut Fuel) -> Option<Answer> {
        // Going some way past the budget is cheaper than having the search spend it.
        let solution = self.triple.solve(moves, 8 * max_heaps, self.detailed, fuel)?;
        let (cycle, largest) = (solution.nimbers, moves[2]);
        if !is_soon_proved(cycle, largest, max_heaps) {
            let factor = common_factor(moves, self.search.keeps_factor).into();
            if heaps_to_prove(cycle, largest.into(), factor) > max_heaps {
                return Some(Answer::Unknown { searched: max_heaps - max_heaps % factor });
            }
        }
        Some(Answer::Solved(solution))
    }

    fn detail(&mut self, moves: &[u32], fuel: &mut Fuel) -> Poll<Option<Detail>> {
        let mut outcome = self.search.outcome_cycle_on_tape();
        if outcome.is_none() {
            let search = self.outcome_search.get_or_insert_with(|| {
                let mut search = PeriodSearch::default();
                search.keeps_factor = !self.takes_shortcuts;
                search.restart(moves, Depth::Outcomes);
                search
            });
            outcome = ready!(search.advance(u64::MAX, fuel));
            self.outcome_search = None;
        }
        let max_nimber = self.search.largest_value();
        let figures = outcome.zip(self.search.p_positions());
        Poll::Ready(figures.map(|(outcome, p_positions)| Detail {
            outcome,
            max_nimber,
            p_positions,
        }))
    }

    /// The gap theorem: if no two neighbouring moves differ by more than the least move `m`, then
    /// `g(n) = (n mod (m + max S)) div m`. It keeps to the budget that a search would have needed.
    fn by_gap_theorem(&self, moves: &[u32], max_heaps: u64) -> Option<Solution> {
        let (least, largest) = (moves[0], moves[moves.len() - 1]);
        let period = least + largest;
        (u64::from(period + largest) <= max_heaps).then(|| {
            let cycle = Cycle::new(0, period.into());
            let detail = || Detail {
                outcome: cycle,
                max_nimber: (period - 1) / least,
                p_positions: least.into(),
            };
            Solution { nimbers: cycle, detail: self.detailed.then(detail) }
        })
    }
}
