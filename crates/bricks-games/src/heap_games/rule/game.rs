//! A rule as a heap game: its budget, its search for a period, and its moves from any heap.

use std::sync::Arc;
use std::task::{Poll, ready};

use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::expression::Expression;
use bricks_syntax::{Count, Error, limits};
use num_bigint::BigUint;

use super::Rule;
use super::proof::{Evidence, RuleProof};
use super::remainders::{ByRemainders, of_later_moves};
use super::table::RuleTable;
use super::terms::Walk;
use crate::ruleset::{
    ArithmeticPeriod, Behaviour, Facts, HeapGame, Options, Progress, Proof, Ruleset, Value, taken,
};

/// The default budget is a few seconds: so many heaps, or the thousands of them that so many steps buy.
const AFFORDABLE_HEAPS: usize = 1 << 21;
const AFFORDABLE_STEPS: u64 = 1 << 31;
/// How many terms beyond the table are tried, for a heap that only a period reaches.
const TERMS_BEYOND: u64 = 1 << 16;
const FIRST_LOOK: usize = 64;
/// By default, how far a repeat is looked for in a rule on the heap, where none could be proved.
const GLANCE: usize = 10_000;

pub(super) struct RuleGame {
    rule: Arc<Rule>,
    remainders: Option<ByRemainders>,
    table: RuleTable,
    fault: Option<Error>,
    /// The length of the table when a period was last looked for.
    examined: usize,
    proof: Option<RuleProof>,
    max_heaps: Option<usize>,
}

impl RuleGame {
    pub fn new(rule: Arc<Rule>, remainders: Option<ByRemainders>) -> Self {
        let (table, (fault, examined, proof, max_heaps)) =
            (RuleTable::new(&rule), Default::default());
        Self { rule, remainders, table, fault, examined, proof, max_heaps }
    }

    fn is_spent(&self) -> bool {
        let heaps = self.table.nimbers.len();
        heaps >= self.max_heaps.unwrap_or(AFFORDABLE_HEAPS)
            || (self.max_heaps.is_none()
                && self.table.steps > AFFORDABLE_STEPS
                && (self.rule.has_range || heaps.is_multiple_of(1_000)))
    }

    /// Works until the table has `heap`, the period is proved, the rule fails or the budget is spent.
    fn reach(&mut self, heap: usize, fuel: &mut Fuel) -> Poll<()> {
        while self.proof.is_none() && self.fault.is_none() && self.table.nimbers.len() <= heap {
            ready!(fuel.check());
            let (length, steps, is_spent) =
                (self.table.nimbers.len(), self.table.steps, self.is_spent());
            if length >= FIRST_LOOK.max(2 * self.examined) || (is_spent && self.examined < length) {
                self.examine();
                fuel.charge(10 * length as u64);
            } else if is_spent {
                break;
            } else {
                self.fault = self.table.step(&self.rule).err();
                fuel.charge(2 * (self.table.steps - steps));
            }
        }
        Poll::Ready(())
    }

    fn examine(&mut self) {
        let RuleTable { nimbers, moves, walk, .. } = &self.table;
        self.examined = nimbers.len();
        let can_prove = self.rule.heap.is_none() && !self.rule.has_range;
        let provable = can_prove.then(|| ArithmeticPeriod::seen_in(nimbers)).flatten();
        let provable = provable.filter(|seen| seen.saltus == 0);
        self.proof = provable.and_then(|repeat| {
            let later_moves = of_later_moves(&self.rule, walk, repeat.cycle.period)?;
            Evidence { repeat, nimbers, moves, later_moves }.prove(self.remainders.as_ref())
        });
    }

    /// What the moves take, among the terms from `walk` on that fit a heap. `None` stands for terms
    /// that could not be tried, and ends the list.
    fn takes_from<'a>(
        &'a self,
        mut walk: Walk,
        most_terms: u64,
        heap: &'a BigUint,
    ) -> impl Iterator<Item = Option<BigUint>> + 'a {
        let (end, size) = (walk.count + most_terms, i64::try_from(heap).ok());
        let size = if self.rule.heap.is_some() { size } else { Some(0) };
        let (mut last, mut has_failed) = (None, false);
        // The table has shown that its own heaps are affordable. For any other, the terms share one limit.
        let (is_in_table, mut spent) = (*heap < self.table.nimbers.len().into(), 0);
        let mut judge = move |walk: &Walk| {
            spent *= u64::from(!is_in_table);
            let Some(take) = walk.take().ok().filter(|_| walk.count < end)? else {
                return Some(None);
            };
            let is_move = self.rule.filter.is_none()
                || self
                    .rule
                    .admits_within(i64::try_from(&walk.index).ok()?, size?, &mut spent)
                    .ok()?;
            Some(is_move.then(|| take.clone()))
        };
        std::iter::from_fn(move || {
            while !has_failed && !walk.is_past(heap) {
                let Some(take) = judge(&walk) else {
                    has_failed = true;
                    return Some(None);
                };
                walk.advance(&self.rule);
                if take.is_some() && take != last {
                    last.clone_from(&take);
                    return Some(take);
                }
            }
            None
        })
    }

    /// The moves from a heap, the least first, as [`takes_from`](Self::takes_from) gives them.
    fn takes<'a>(&'a self, heap: &'a BigUint) -> Box<dyn Iterator<Item = Option<BigUint>> + 'a> {
        let RuleTable { moves, walk, .. } = &self.table;
        let solved =
            u32::try_from(heap).ok().filter(|&heap| (heap as usize) < self.table.nimbers.len());
        if let Some(Ok(moves)) = solved.and_then(|heap| self.rule.few_moves_from(heap, &mut 0)) {
            return Box::new(moves.into_iter().map(|take| Some(take.into())));
        } else if self.rule.heap.is_some() {
            return Box::new(self.takes_from(
                Walk::new(&self.rule),
                walk.count + TERMS_BEYOND,
                heap,
            ));
        }
        let known = moves.iter().map(|&take| BigUint::from(take));
        let known = known.take_while(move |take| take <= heap).map(Some);
        Box::new(known.chain(self.takes_from(walk.clone(), TERMS_BEYOND, heap)))
    }

    /// Whether a number is a move from a heap, if that can be told.
    fn is_move(&self, take: &BigUint, heap: &BigUint) -> Option<bool> {
        let Rule { term, sequence, heap: heap_letter, .. } = &*self.rule;
        if let Some(is_move) = self.remainders.as_ref().and_then(|moves| moves.contains(take)) {
            return Some(is_move);
        }
        let heap = if heap_letter.is_some() { i64::try_from(heap).ok()? } else { 0 };
        if let (Expression::Read(_), super::Sequence::From(first)) = (term, *sequence) {
            let take = i64::try_from(take).ok()?;
            return Some(take >= first.max(1) && self.rule.admits(take, heap).ok()?);
        }
        let mut walk = Walk::new(&self.rule);
        while !walk.is_past(take) {
            let admits = || self.rule.admits(i64::try_from(&walk.index).ok()?, heap).ok();
            if walk.take().ok().filter(|_| walk.count < 4 * TERMS_BEYOND)? == Some(take)
                && (self.rule.filter.is_none() || admits()?)
            {
                return Some(true);
            }
            walk.advance(&self.rule);
        }
        Some(false)
    }

    /// The heaps of the preperiod that have a nimber, the largest first. A far heap reaches them
    /// only by moves that are too large to come to in turn.
    fn early_heaps<'a>(&'a self, nimber: &'a BigUint) -> impl Iterator<Item = BigUint> + 'a {
        let early = self.proof.as_ref().map_or(0, |proof| proof.repeat.cycle.preperiod as usize);
        let heaps = (0..early).rev().filter(|&heap| *nimber == self.table.nimbers[heap].into());
        heaps.map(BigUint::from)
    }
}

impl Ruleset for RuleGame {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        Box::new(self.takes(&part[0]).flatten().map(|take| vec![&part[0] - take]))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        let take = taken(from, to).filter(|_| to.len() == 1);
        take.is_some_and(|take| self.is_move(&take, &from[0]) == Some(true))
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let heap = usize::try_from(&part[0]).unwrap_or(usize::MAX);
        if self.rule.heap.is_some() && heap >= self.max_heaps.unwrap_or(AFFORDABLE_HEAPS) {
            return Poll::Ready(());
        }
        self.reach(heap, fuel)
    }

    fn value(&self, part: &[BigUint]) -> Value {
        let nimber = |heap: usize| self.table.nimbers.get(heap).copied();
        let folded = || nimber(self.proof.as_ref()?.repeat.fold(part[0].clone()).0);
        Value::of(usize::try_from(&part[0]).ok().and_then(nimber).or_else(folded))
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let heap = &part[0];
        let is_far = self.remainders.is_some() && *heap >= self.table.nimbers.len().into();
        let early =
            self.proof.as_ref().filter(|_| is_far).map_or(0, |proof| proof.repeat.cycle.preperiod);
        let near = self.options(part).take_while(move |to| to[0] >= early.into());
        let near = near.filter(move |to| self.value(to).nimber() == Some(nimber));
        let far = self.early_heaps(nimber).filter(move |_| is_far).map(|heap| vec![heap]);
        Box::new(near.chain(far.filter(|to| self.allows(part, to))))
    }

    fn may_miss_options(&self, part: &[BigUint], nimber: Option<&BigUint>) -> bool {
        let heap = &part[0];
        let is_ruled_out = |(proof, nimber): (&RuleProof, &BigUint)| {
            let Cycle { preperiod, period } = proof.repeat.cycle;
            let place = proof.repeat.fold(heap.clone()).0 as u64 + period;
            let leads_there = |remainder: u64| {
                let left = preperiod + (place - preperiod - remainder) % period;
                *nimber == self.table.nimbers[left as usize].into()
            };
            !(0..).zip(&proof.later_moves).any(|(take, &may_be)| may_be && leads_there(take))
                && (self.remainders.is_some() || self.early_heaps(nimber).next().is_none())
        };
        *heap >= self.table.nimbers.len().into()
            && !self.proof.as_ref().zip(nimber).is_some_and(is_ruled_out)
            && self.takes(heap).any(|take| take.is_none())
    }

    fn facts(&self) -> Facts<'_> {
        if self.rule.heap.is_none() { Facts::TAME } else { Facts::PLAIN }
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.max_heaps = Some(max_heaps.min(limits::TABLE_HEAPS) as usize);
    }

    fn progress(&self) -> Progress<'_> {
        let can_go_further = self.max_heaps.is_none_or(|most| (most as u64) < limits::TABLE_HEAPS);
        Progress {
            searched: self.table.nimbers.len() as u64,
            can_go_further,
            fault: self.fault.as_ref(),
        }
    }
}

impl HeapGame for RuleGame {
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        let is_glance = self.rule.heap.is_some() && self.max_heaps.is_none();
        let end = if is_glance { GLANCE } else { usize::MAX };
        ready!(self.reach(end - 1, fuel));
        let nimbers = &self.table.nimbers[..end.min(self.table.nimbers.len())];
        Poll::Ready(match &self.proof {
            Some(proof) => proof.repeat.periodicity(nimbers).into(),
            None => Behaviour::Unproved {
                searched: nimbers.len() as u64,
                seems: ArithmeticPeriod::seen_in(nimbers),
            },
        })
    }

    fn proof(&self, cycle: &Cycle<Count>) -> Proof {
        let written = |proof: &RuleProof| {
            Proof::from_preperiod(cycle, proof.window, Some(proof.reason.clone()))
        };
        self.proof.as_ref().map(written).unwrap_or_default()
    }
}
