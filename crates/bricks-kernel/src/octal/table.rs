//! The nimbers of a game that splits heaps, computed until a period is proved.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_syntax::code::Code;
use bricks_syntax::limits;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::guy_smith::{Finding, Theorem, outcome_cycle};
use super::kernel::{Kernel, Splits};
use crate::{Cycle, Fuel, Periodicity};

/// The default budget: a few seconds. Work is counted alike whatever the width of a vector.
const DEFAULT_WORK: u64 = 6 << 30;
/// The work between two looks at the fuel.
const SLICE: u64 = 100_000;

#[derive(Clone, Copy)]
pub enum OctalBudget {
    Default,
    Heaps(u64),
    /// Up to so many heaps, while they are as cheap as those that prove .16, .56 and .127.
    WhileCheap(u64),
}

pub struct OctalTable {
    theorem: Theorem,
    kernel: Kernel,
    nimbers: Vec<u16>,
    work: u64,
    budget: OctalBudget,
    next_look: usize,
    next_mask: usize,
    /// How many heaps there were at the last close look.
    closely_seen: usize,
    cycle: Option<Cycle>,
}

impl OctalTable {
    pub fn new(code: &Code, splits: Splits) -> Self {
        Self {
            theorem: match splits {
                Splits::Any => Theorem::Octal { most_taken: code.digits().len() - 1 },
                Splits::Unequal => Theorem::UnequalSplits,
            },
            kernel: Kernel::new(code, splits),
            nimbers: vec![0],
            work: 0,
            budget: OctalBudget::Default,
            next_look: 64,
            next_mask: 256,
            closely_seen: 0,
            cycle: None,
        }
    }

    /// Whether no budget would add a heap.
    pub fn is_full(&self) -> bool {
        self.nimbers.len() as u64 >= limits::TABLE_HEAPS || self.kernel.is_full()
    }

    pub fn set_budget(&mut self, budget: OctalBudget) {
        self.budget = budget;
    }

    pub fn nimbers(&self) -> &[u16] {
        &self.nimbers
    }

    pub fn cycle(&self) -> Option<Cycle> {
        self.cycle
    }

    /// The heaps that the theorem compares with those one period later.
    pub fn window(&self, cycle: Cycle) -> Range<u64> {
        let needed = self.theorem.heaps_needed(cycle.preperiod() as usize, cycle.period() as usize);
        cycle.preperiod().max(1)..needed as u64 - cycle.period()
    }

    fn is_spent(&self) -> bool {
        let heaps = self.nimbers.len() as u64;
        let is_full = self.is_full();
        is_full
            || match self.budget {
                OctalBudget::Default => self.work >= DEFAULT_WORK,
                OctalBudget::Heaps(most) => heaps >= most,
                OctalBudget::WhileCheap(most) => {
                    let work_a_heap = if heaps < 100_000 { 1_500 } else { 450 };
                    heaps >= most || self.work >= 4_000_000 + work_a_heap * heaps
                }
            }
    }

    /// Computes the nimbers up to `heap`, unless a period is proved or the budget is spent first.
    pub fn reach(&mut self, heap: u64, fuel: &mut Fuel) -> Poll<()> {
        while self.cycle.is_none() && self.nimbers.len() as u64 <= heap {
            ready!(fuel.check());
            let (heaps, work) = (self.nimbers.len(), self.work);
            if self.is_spent() {
                if std::mem::replace(&mut self.closely_seen, heaps) < heaps {
                    self.note(self.theorem.look_closely(&self.nimbers));
                }
                break;
            }
            if heaps >= self.next_look {
                self.note(self.theorem.look(&self.nimbers));
                self.work += 5 * heaps as u64;
            } else if heaps >= self.next_mask {
                self.kernel.choose_mask(&self.nimbers);
                self.next_mask = heaps + heaps / 2;
                self.work += 5 * heaps as u64;
            } else {
                let end = (self.next_look.min(self.next_mask) as u64).min(heap.saturating_add(1));
                dispatch!(Level::new(), simd => self.extend(simd, end as usize, work + SLICE));
            }
            fuel.charge(self.work - work);
        }
        Poll::Ready(())
    }

    fn note(&mut self, finding: Finding) {
        match finding {
            Finding::Proved(cycle) => self.cycle = Some(cycle),
            Finding::LookAgainAt(heaps) => self.next_look = heaps,
        }
    }

    pub fn periodicity(&mut self, fuel: &mut Fuel) -> Poll<Periodicity> {
        ready!(self.reach(u64::MAX, fuel));
        let Some(cycle) = self.cycle else {
            let searched = self.nimbers.len() as u64;
            return Poll::Ready(Periodicity::Unknown { searched, outcome: None });
        };
        let (head, block) =
            self.nimbers[..cycle.end() as usize].split_at(cycle.preperiod() as usize);
        Poll::Ready(Periodicity::Periodic {
            nimbers: cycle,
            outcome: outcome_cycle(&self.nimbers, cycle),
            max_nimber: head.iter().chain(block).max().map_or(0, |&most| most.into()),
            p_positions: block.iter().filter(|&&nimber| nimber == 0).count() as u64,
        })
    }

    #[inline(always)]
    fn extend<S: Simd>(&mut self, simd: S, end: usize, until_work: u64) {
        while self.nimbers.len() < end && self.work < until_work && !self.is_spent() {
            let nimber = self.kernel.next_nimber(simd, &self.nimbers, &mut self.work);
            self.nimbers.push(nimber);
        }
    }
}
