//! All-but games: take any number of bricks, except those of a finite set.
//!
//! A heap reaches every smaller one but a few. So its nimber is the least of those that occur only
//! at those few, or else a new one.

use std::ops::Range;
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::answers::Behaviour;
use super::repeat::Repeat;
use super::rules::{Options, Rules, downwards, taken};
use super::value::Value;
use crate::misere::law::Law;
use crate::subtraction::{Answer, Budget, Cycle, Detail, Periodicity, Solution};
use crate::{Fuel, grouped, limits};

/// The default budget is a few seconds: so many heaps, and so many looks at an excluded move.
const AFFORDABLE_HEAPS: u64 = 1 << 24;
const AFFORDABLE_LOOKS: u64 = 1 << 30;
/// However often it is halved.
const LEAST_BUDGET: usize = 1 << 10;

pub(crate) struct AllBut {
    /// In increasing order.
    excluded: Vec<u32>,
    nimbers: Vec<u32>,
    /// How many heaps have each nimber: at most one more than there are excluded moves.
    counts: Vec<u16>,
    proved: Option<Repeat>,
    /// The length of the table when a period was last looked for.
    examined: usize,
    max_heaps: usize,
}

impl AllBut {
    pub fn new(excluded: &[u32]) -> Self {
        let affordable = AFFORDABLE_HEAPS.min(AFFORDABLE_LOOKS / (excluded.len() as u64 + 1));
        Self {
            excluded: excluded.into(),
            nimbers: Vec::new(),
            counts: Vec::new(),
            proved: None,
            examined: 0,
            max_heaps: affordable as usize,
        }
    }

    /// As one game of a family. By default that has the whole budget, since three moves below 60 can
    /// take millions of heaps.
    pub fn within(excluded: &[u32], budget: Budget) -> Self {
        let mut game = Self::new(excluded);
        game.set_max_heaps(match budget {
            Budget::Heaps(heaps) => heaps,
            Budget::Halved(times) => {
                (game.max_heaps >> (times.clamp(4, 31) - 4)).max(LEAST_BUDGET) as u64
            }
        });
        game
    }

    /// Its figures as a job keeps them, and its saltus. No heap is lost after the last with nimber 0,
    /// and `max_nimber` means nothing.
    pub fn answer(&mut self, fuel: &mut Fuel) -> Poll<(Answer, u64)> {
        self.repeat(fuel).map(|repeat| match repeat {
            Ok(Repeat { preperiod, period, saltus }) => {
                let last_lost =
                    self.nimbers[..self.window_length()].iter().rposition(|&nimber| nimber == 0);
                let outcome = Cycle::proved(last_lost.unwrap_or_default() as u64 + 1, 1);
                let detail = Some(Detail { outcome, max_nimber: 0, p_positions: 0 });
                (
                    Answer::Solved(Solution { nimbers: Cycle::proved(preperiod, period), detail }),
                    saltus,
                )
            }
            Err(searched) => (Answer::Unknown { searched }, 0),
        })
    }

    /// So many heaps that rise alike prove that all later ones do (Angela Siegel).
    fn window_length(&self) -> usize {
        2 * self.excluded.last().map_or(0, |&largest| largest as usize) + 1
    }

    fn push_heap(&mut self) {
        let Self { excluded, nimbers, counts, .. } = self;
        let heap = nimbers.len();
        let fitting = &excluded[..excluded.partition_point(|&take| take as usize <= heap)];
        let hidden = || fitting.iter().map(|&take| nimbers[heap - take as usize] as usize);
        let mut mex = counts.len();
        for nimber in hidden() {
            counts[nimber] -= 1;
            mex = if counts[nimber] == 0 { mex.min(nimber) } else { mex };
        }
        hidden().for_each(|nimber| counts[nimber] += 1);
        if mex == counts.len() {
            counts.push(0);
        }
        counts[mex] += 1;
        nimbers.push(mex as u32);
    }

    /// Works until the table has `heap`, the period is proved, or the budget is spent.
    pub fn reach(&mut self, heap: usize, fuel: &mut Fuel) -> Poll<()> {
        while self.proved.is_none() && self.nimbers.len() <= heap {
            let length = self.nimbers.len();
            let next_look = self.max_heaps.min(2 * self.examined.max(2 * self.window_length()));
            if length < next_look {
                let wanted = (next_look - 1).min(heap) + 1 - length;
                let heaps = ready!(fuel.spend_on(wanted, 10 + 6 * self.excluded.len() as u64));
                (0..heaps).for_each(|_| self.push_heap());
            } else if self.examined < length {
                ready!(fuel.spend(5 * length as u64));
                self.proved = Repeat::at_end(&self.nimbers, self.window_length(), length);
                self.examined = length;
            } else {
                break;
            }
        }
        Poll::Ready(())
    }

    /// The least period, with its preperiod and saltus, or else how many heaps were searched.
    fn repeat(&mut self, fuel: &mut Fuel) -> Poll<Result<Repeat, u64>> {
        self.reach(usize::MAX, fuel).map(|()| self.proved.ok_or(self.searched()))
    }

    /// The nimber of a heap that has been reached.
    pub fn nimber(&self, heap: u64) -> Option<u64> {
        let Some(repeat) = self.proved else {
            return self.nimbers.get(usize::try_from(heap).ok()?).map(|&nimber| nimber.into());
        };
        let (place, periods) = repeat.fold(heap);
        Some(u64::from(self.nimbers[place]) + periods * repeat.saltus)
    }

    /// Every heap with a nimber, the largest first.
    fn heaps_worth(&self, nimber: &BigUint) -> Vec<BigUint> {
        let small = u32::try_from(nimber).ok();
        let once = self.proved.map_or(self.nimbers.len(), |repeat| repeat.preperiod as usize);
        let early = (0..once).filter(|&heap| Some(self.nimbers[heap]) == small);
        let mut heaps: Vec<BigUint> = early.map(BigUint::from).collect();
        if let Some(repeat) = self.proved {
            let remainder = u32::try_from(nimber % repeat.saltus).unwrap_or_default();
            for (heap, &first) in self.nimbers[..repeat.end()].iter().enumerate().skip(once) {
                if first % repeat.saltus as u32 == remainder && small.is_none_or(|n| first <= n) {
                    heaps.push((nimber - first) / repeat.saltus * repeat.period + heap);
                }
            }
        }
        heaps.sort();
        heaps.reverse();
        heaps
    }
}

impl Rules for AllBut {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        Box::new(downwards(part[0].clone(), 1, BigUint::ZERO).filter(|to| self.allows(part, to)))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        let is_excluded = |take: u32| take == 0 || self.excluded.binary_search(&take).is_ok();
        to.len() == 1 && taken(from, to).is_some_and(|take| !take.try_into().is_ok_and(is_excluded))
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        self.reach(usize::try_from(&part[0]).unwrap_or(usize::MAX), fuel)
    }

    fn value(&self, part: &[BigUint]) -> Value {
        let Some(repeat) = self.proved else {
            let nimber = u64::try_from(&part[0]).ok().and_then(|heap| self.nimber(heap));
            return nimber.map_or(Value::Unknown, |nimber| Value::Nimber(nimber.into()));
        };
        let (place, periods) = repeat.fold(part[0].clone());
        Value::Nimber(periods * repeat.saltus + self.nimbers[place])
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let heaps = self.heaps_worth(nimber).into_iter().map(|heap| vec![heap]);
        Box::new(heaps.filter(|to| self.allows(part, to)))
    }

    fn misere_law(&self) -> Law {
        Law::Exchange
    }

    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        self.repeat(fuel).map(|repeat| match repeat {
            Ok(repeat) => Behaviour::Arithmetic(repeat),
            Err(searched) => Behaviour::Searched(Periodicity::Unknown { searched, outcome: None }),
        })
    }

    fn window(&self, cycle: Cycle) -> Range<u64> {
        cycle.preperiod()..cycle.preperiod() + self.window_length() as u64
    }

    fn proof(&self) -> Option<String> {
        let (saltus, window) = (grouped(self.proved?.saltus), self.window_length() as u64);
        Some(format!(
            "Every nimber of the second window is {saltus} more than in the first. No move above {} is excluded, so a window of {} shows that the rise goes on for ever (Angela Siegel's theorem).",
            grouped(window / 2),
            grouped(window)
        ))
    }

    fn can_go_further(&self) -> bool {
        (self.max_heaps as u64) < limits::TABLE_HEAPS
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.max_heaps = max_heaps.min(limits::TABLE_HEAPS) as usize;
    }

    fn searched(&self) -> u64 {
        self.nimbers.len() as u64
    }
}
