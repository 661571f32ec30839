//! The sequence of one member as runs of one nimber, and the polygon of members that share it.
//!
//! This is the search of `argue.rs` for moves that are all far and have no constant term. A formula
//! is then three small numbers, which is what lets a map have a million polygons. Nothing here is
//! trusted: `check.rs` has the last word.

use bricks_kernel::Fuel;
use bricks_kernel::stretch::StretchSolver;

use super::polygon::{Homogeneous, Polygon};
use crate::proof::MOST_RUNS;

/// The most runs that a proof may go through, to a whole window past the first period.
const MOST_UNROLLED: usize = 8 * MOST_RUNS;

/// Heaps of one nimber, from `start` to just before `end`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub nimber: u8,
    pub start: Homogeneous,
    pub end: Homogeneous,
}

impl Run {
    pub fn length(&self) -> Homogeneous {
        self.end - self.start
    }
}

/// Runs from heap 0. Those from `repeats_from` on are repeated for ever, and the preperiod lies
/// in the run before them.
#[derive(Clone, Debug)]
pub(super) struct Sequence {
    pub runs: Vec<Run>,
    pub repeats_from: usize,
}

impl Sequence {
    /// It is given up at about `allowed` runs. On a wall, the formulas hold on that wall alone.
    pub fn of(
        moves: &[Homogeneous],
        member: Homogeneous,
        allowed: usize,
        work: &mut u64,
    ) -> Option<Self> {
        let mut moves: Vec<(i64, Homogeneous)> =
            moves.iter().map(|&take| (take.at(member), take)).collect();
        moves.sort_unstable();
        let sizes = Vec::from_iter(moves.iter().map(|&(size, _)| size as u64));
        if moves[0].0 < 1 || sizes.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        let mut solver = StretchSolver::with_near(&sizes, 0, (4 * allowed * sizes.len()) as u64);
        let cycle = Fuel::finish(|fuel| solver.cycle(fuel));
        *work += solver.steps();
        let (preperiod, end) = cycle.map(|at| (at.preperiod, at.preperiod + at.period))?;

        // The same again, with each heap's formula beside it.
        let mut starts = vec![(0, Homogeneous::ZERO, 0u8)];
        let mut cursors = vec![(0, 0u64); moves.len()];
        while starts[starts.len() - 1].0 as u128 <= end {
            let mut next = (i64::MAX, Homogeneous::ZERO);
            for (&(run, _), &(size, take)) in cursors.iter().zip(&moves) {
                let (heap, formula, _) = *starts.get(run)?;
                if heap + size < next.0 {
                    next = (heap + size, formula + take);
                }
            }
            let mut seen = 0;
            for ((run, sees), &(size, _)) in cursors.iter_mut().zip(&moves) {
                if starts[*run].0 + size == next.0 {
                    (*run, *sees) = (*run + 1, 1 << starts[*run].2);
                }
                seen |= *sees;
            }
            let nimber = seen.trailing_ones() as u8;
            if nimber != starts[starts.len() - 1].2 {
                (next.1.is_small() && starts.len() <= MOST_RUNS).then_some(())?;
                starts.push((next.0, next.1, nimber));
            }
        }
        let run = |pair: &[(i64, Homogeneous, u8)]| Run {
            nimber: pair[0].2,
            start: pair[0].1,
            end: pair[1].1,
        };
        Some(Self {
            runs: starts.windows(2).map(run).collect(),
            repeats_from: starts.partition_point(|start| start.0 as u128 <= preperiod),
        })
    }

    pub fn repeating(&self) -> &[Run] {
        &self.runs[self.repeats_from..]
    }

    pub fn period(&self) -> Homogeneous {
        self.runs[self.runs.len() - 1].end - self.runs[self.repeats_from].start
    }

    /// The runs that hold the heaps at which the first and the second period start.
    pub fn seams(&self) -> [Run; 2] {
        [self.runs[self.repeats_from - 1], self.runs[self.runs.len() - 1]]
    }

    /// The runs for as far as any proof may go.
    pub fn unrolled(&self) -> impl Iterator<Item = Run> {
        let period = self.period();
        let copies = (1..).flat_map(move |copy| {
            let shift = period.times(copy);
            let shifted =
                move |run: &Run| Run { start: run.start + shift, end: run.end + shift, ..*run };
            self.repeating().iter().map(shifted)
        });
        let all = self.runs.iter().copied().chain(copies);
        all.take(MOST_UNROLLED).take_while(|run| run.end.is_small())
    }

    /// Whether `heap` is a whole window past the first period, throughout `polygon`.
    pub fn is_settled_at(
        &self,
        heap: Homogeneous,
        moves: &[Homogeneous],
        polygon: &Polygon,
    ) -> bool {
        let beyond = heap - self.runs[self.runs.len() - 1].end;
        moves.iter().rev().all(|&take| polygon.implies(beyond - take))
    }

    /// For each way to cut the period into a prime number of parts with the same nimbers, how much
    /// longer each run is than its fellow in the next part. Where all are 0 the period is shorter.
    pub fn unevenness(&self) -> impl Iterator<Item = impl Iterator<Item = Homogeneous> + Clone> {
        let runs = self.repeating();
        let is_prime = |number: usize| (2..number).all(|factor| !number.is_multiple_of(factor));
        (2..=runs.len())
            .filter(move |&parts| runs.len().is_multiple_of(parts) && is_prime(parts))
            .map(move |parts| runs.iter().zip(&runs[runs.len() / parts..]))
            .filter(|pairs| pairs.clone().all(|(early, late)| early.nimber == late.nimber))
            .map(|pairs| pairs.map(|(early, late)| early.length() - late.length()))
    }

    /// The part of `polygon` around `member` where this is the sequence, under the weakest
    /// conditions that it finds.
    pub fn polygon(
        &self,
        moves: &[Homogeneous],
        member: Homogeneous,
        mut polygon: Polygon,
    ) -> Option<Polygon> {
        let as_at_member = |formula: Homogeneous| formula.times(formula.at(member).signum());
        // The last runs have the tightest conditions, and so spare the others a cut each.
        self.runs.iter().rev().try_for_each(|run| polygon.require(run.length()))?;
        let [first, second] = self.seams();
        polygon.require(as_at_member(first.length() - second.length()))?;

        // These conditions admit no choice, so they come first and guide the choice of witnesses.
        let mut landings = Landings::new(moves, member);
        let mut runs = Vec::with_capacity(2 * self.runs.len());
        for run in self.unrolled() {
            if self.is_settled_at(run.start, moves, &polygon) {
                break;
            }
            runs.push(run);
            landings.by_nimber[usize::from(run.nimber)].push(run);
            for (index, &take) in moves.iter().enumerate() {
                let (below, above) = landings.around(index, run.nimber, run.start.at(member));
                if let Some(below) = below.last() {
                    polygon.require(run.start - take - below.end)?;
                }
                polygon.require(above.first()?.start + take - run.end)?;
            }
        }
        landings.cursors.fill(0);
        for run in &runs {
            for nimber in 0..run.nimber {
                landings.follow_witnesses(run, nimber, &mut polygon)?;
            }
        }
        for differences in self.unevenness() {
            let signed =
                differences.map(as_at_member).filter(|&formula| formula != Homogeneous::ZERO);
            polygon.require(signed.min_by_key(|&formula| !polygon.implies(formula))?)?;
        }
        Some(polygon)
    }
}

/// Where each move lands among the runs of each nimber, at one member, from ever later heaps.
struct Landings<'a> {
    moves: &'a [Homogeneous],
    member: Homogeneous,
    sizes: Vec<i64>,
    by_nimber: Vec<Vec<Run>>,
    cursors: Vec<usize>,
}

impl<'a> Landings<'a> {
    fn new(moves: &'a [Homogeneous], member: Homogeneous) -> Self {
        let (sizes, nimbers) =
            (moves.iter().map(|take| take.at(member)).collect(), moves.len() + 1);
        let (by_nimber, cursors) = (vec![Vec::new(); nimbers], vec![0; nimbers * moves.len()]);
        Self { moves, member, sizes, by_nimber, cursors }
    }

    /// The runs of `nimber` that end before where a move lands from `heap`, and the others.
    #[inline]
    fn around(&mut self, index: usize, nimber: u8, heap: i64) -> (&[Run], &[Run]) {
        let runs = &self.by_nimber[usize::from(nimber)];
        let cursor = &mut self.cursors[usize::from(nimber) * self.moves.len() + index];
        let landing = heap - self.sizes[index];
        while runs.get(*cursor).is_some_and(|run| run.end.at(self.member) <= landing) {
            *cursor += 1;
        }
        runs.split_at(*cursor)
    }

    /// Some move must show `nimber` from each heap of `run`. It takes the one that does so furthest,
    /// and then at the cost of the fewest conditions.
    fn follow_witnesses(&mut self, run: &Run, nimber: u8, polygon: &mut Polygon) -> Option<()> {
        let (member, mut from) = (self.member, run.start);
        loop {
            let mut best: Option<((i64, u8), [Homogeneous; 2])> = None;
            for (index, &take) in self.moves.iter().enumerate() {
                let Some(seen) = self.around(index, nimber, from.at(member)).1.first() else {
                    continue;
                };
                let conditions = [from - seen.start - take, seen.end + take - run.end];
                if conditions[0].at(member) >= 0 {
                    let cuts = conditions.map(|formula| u8::from(!polygon.implies(formula)));
                    let cost = ((-conditions[1].at(member)).max(0), cuts[0] + cuts[1]);
                    if cost == (0, 0) {
                        return Some(());
                    } else if best.is_none_or(|(least, _)| cost < least) {
                        best = Some((cost, conditions));
                    }
                }
            }
            let ((shortfall, _), [begun, excess]) = best?;
            polygon.require(begun)?;
            if shortfall == 0 {
                return polygon.require(excess);
            }
            from = run.end + excess;
        }
    }
}
