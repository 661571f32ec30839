//! The nimbers of a game, heap after heap, until two windows of them prove a period.

use std::task::{Poll, ready};

use bricks_kernel::{Fuel, Periodicity};
use bricks_syntax::limits;
use num_bigint::BigUint;

use crate::ruleset::{ArithmeticPeriod, Behaviour, Progress, Value};

/// The default budget for a set of so many numbers: a few seconds.
pub fn affordable_heaps(size: usize) -> u64 {
    ((1 << 30) / (size as u64 + 1)).min(1 << 24)
}

pub(super) struct WindowTable {
    pub nimbers: Vec<u32>,
    pub proved: Option<ArithmeticPeriod>,
    /// So many heaps that come again prove that all later ones do.
    pub window: usize,
    /// Whether they may come again raised by a constant.
    has_saltus: bool,
    /// The fuel for one heap.
    cost: u64,
    /// The length of the table when a period was last looked for.
    examined: usize,
    max_heaps: usize,
}

impl WindowTable {
    /// For a game that looks at `size` earlier heaps for each new one.
    pub fn new(size: usize, window: usize, has_saltus: bool) -> Self {
        let (cost, max_heaps) = (10 + 6 * size as u64, affordable_heaps(size) as usize);
        Self { nimbers: Vec::new(), proved: None, window, has_saltus, cost, examined: 0, max_heaps }
    }

    /// Works until the table has `heap`, the period is proved, or the budget is spent. `next` gives
    /// the nimber of the heap after some.
    pub fn reach(
        &mut self,
        heap: Option<&BigUint>,
        fuel: &mut Fuel,
        mut next: impl FnMut(&[u32]) -> u32,
    ) -> Poll<()> {
        let heap = heap.and_then(|heap| heap.try_into().ok()).unwrap_or(usize::MAX);
        while self.proved.is_none() && self.nimbers.len() <= heap {
            let length = self.nimbers.len();
            let next_look = self.max_heaps.min(2 * self.examined.max(2 * self.window));
            if length < next_look {
                let wanted = (next_look - 1).min(heap) + 1 - length;
                for _ in 0..ready!(fuel.spend_on(wanted, self.cost)) {
                    self.nimbers.push(next(&self.nimbers));
                }
            } else if self.examined < length {
                ready!(fuel.spend(5 * length as u64));
                let most_saltus = if self.has_saltus { u32::MAX } else { 0 };
                self.proved =
                    ArithmeticPeriod::at_end(&self.nimbers, self.window, length, most_saltus);
                self.examined = length;
            } else {
                break;
            }
        }
        Poll::Ready(())
    }

    /// The value of a heap that has been reached.
    pub fn value(&self, heap: &BigUint) -> Value {
        match (usize::try_from(heap).ok().and_then(|heap| self.nimbers.get(heap)), self.proved) {
            (None, Some(rise)) => {
                let (place, periods) = rise.fold(heap.clone());
                Value::Nimber(periods * rise.saltus + self.nimbers[place])
            }
            (nimber, _) => Value::of(nimber.copied()),
        }
    }

    /// What is known once it has reached as far as it can.
    pub fn behaviour(&self) -> Behaviour {
        match self.proved {
            Some(rise) if self.has_saltus => Behaviour::Arithmetic(rise),
            Some(repeat) => repeat.periodicity(&self.nimbers).into(),
            None => Periodicity::Unknown { searched: self.nimbers.len(), outcome: None }.into(),
        }
    }

    pub fn set_max_heaps(&mut self, max_heaps: u64) {
        self.max_heaps = max_heaps.min(limits::TABLE_HEAPS) as usize;
    }

    pub fn progress(&self) -> Progress<'static> {
        let can_go_further = (self.max_heaps as u64) < limits::TABLE_HEAPS;
        Progress { searched: self.nimbers.len() as u64, can_go_further, fault: None }
    }
}
