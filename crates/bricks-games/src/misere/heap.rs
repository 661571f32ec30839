//! One heap under misère play, as a game whose "nimbers" are its misère values. A heap with no move
//! has the value 1, and any other the mex of its options'. It is never a part of a sum.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_kernel::subtraction::Pattern;
use bricks_kernel::{Cycle, Fuel, Periodicity};
use bricks_syntax::Count;
use num_bigint::BigUint;

use super::kayles::Rows;
use super::law::Genus;
use super::search::{AFFORDABLE, MisereSearch, can_open, tidy};
use crate::Outcome;
use crate::ruleset::{
    ArithmeticPeriod, Behaviour, Facts, HeapGame, HeapStretch, Law, OptionSearch, Options,
    Progress, Proof, Ruleset, Value,
};

/// No budget takes the search of Kayles this far, and its theorem need not wait for one to run out.
const KAYLES_SEARCHED: u64 = 80;

pub(crate) fn start(normal: Box<dyn HeapGame>) -> Box<dyn HeapGame> {
    match normal.facts().misere_law {
        law if law.is_tame() => Box::new(Tame { normal, law, start: Vec::new() }),
        law => {
            Box::new(Searched { normal, law, search: MisereSearch::new(true), values: Vec::new() })
        }
    }
}

/// The misère value of a heap of a tame game.
fn exchanged(nimber: u32) -> u32 {
    if nimber <= 1 { 1 - nimber } else { nimber }
}

struct Tame {
    normal: Box<dyn HeapGame>,
    law: Law,
    /// The values from heap 0, as far as the account of a period has needed them.
    start: Vec<u32>,
}

impl Tame {
    /// Reads the first `count` values, or as many as are within reach.
    fn read_start(&mut self, count: u64, fuel: &mut Fuel) -> Poll<&[u32]> {
        let mut start = std::mem::take(&mut self.start);
        let read = self.nimbers(&BigUint::ZERO, start.len().max(count as usize), &mut start, fuel);
        self.start = start;
        read.map(|_| &self.start[..])
    }

    /// The first heap with a move, in a game whose outcomes have this cycle in normal play.
    fn least_move(&mut self, outcome: &Cycle<Count>, fuel: &mut Fuel) -> Poll<Option<u64>> {
        if let Some(&least) = self.normal.facts().moves.first() {
            return Poll::Ready(Some(least));
        }
        let start =
            ready!(self.read_start(outcome.clone().map(|heaps| heaps.saturated()).end(), fuel));
        Poll::Ready(start.iter().position(|&value| value == 0).map(|heap| heap as u64))
    }

    /// The exchange breaks a rise for as long as it passes through 0 and 1: for two periods at most.
    fn delay_rise(&mut self, repeat: &mut ArithmeticPeriod, fuel: &mut Fuel) -> Poll<()> {
        if repeat.saltus > 0 {
            let ArithmeticPeriod { cycle: Cycle { preperiod, period }, saltus } = *repeat;
            let start = ready!(self.read_start(preperiod + 3 * period, fuel));
            let breaks = |(&a, &b): (&u32, &u32)| u64::from(a) + saltus != u64::from(b);
            let last = start.iter().zip(&start[period as usize..]).rposition(breaks);
            repeat.cycle.preperiod = last.map_or(0, |heap| heap as u64 + 1);
        }
        Poll::Ready(())
    }
}

impl Ruleset for Tame {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        self.normal.options(part)
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        self.normal.allows(from, to)
    }

    fn value(&self, part: &[BigUint]) -> Value {
        self.law.genus(&*self.normal, part).misere_value()
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        self.normal.prepare(part, fuel)
    }

    /// Only the winning moves are asked of a game that is no part of a sum.
    fn options_to<'a>(&'a self, part: &'a [BigUint], _zero: &'a BigUint) -> Options<'a> {
        let (mut search, most) = (OptionSearch::default(), bricks_syntax::limits::LISTED_MOVES + 1);
        Fuel::finish(|fuel| {
            self.law.search_wins(&*self.normal, part, &Genus::ZERO, most, &mut search, fuel)
        });
        Box::new(search.found.into_iter())
    }

    fn may_miss_options(&self, part: &[BigUint], zero: Option<&BigUint>) -> bool {
        self.normal.may_miss_options(part, zero.map(|_| BigUint::from(1u32)).as_ref())
    }

    fn progress(&self) -> Progress<'_> {
        self.normal.progress()
    }

    fn facts(&self) -> Facts<'_> {
        self.normal.facts()
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.normal.set_max_heaps(max_heaps);
    }
}

impl HeapGame for Tame {
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        let mut behaviour = ready!(self.normal.behaviour(fuel));
        if let Behaviour::Searched(Periodicity::Periodic { max_nimber, p_positions, .. }) =
            &mut behaviour
            && *max_nimber == 0
        {
            // No heap has a move.
            (*max_nimber, *p_positions) = (1, Count::default());
        }
        match &mut behaviour {
            Behaviour::Aperiodic { formula, .. } => {
                *formula = formula.map(|_| "the nimber of normal play, with 0 and 1 exchanged");
            }
            Behaviour::Arithmetic(repeat) | Behaviour::Unproved { seems: Some(repeat), .. } => {
                ready!(self.delay_rise(repeat, fuel));
            }
            Behaviour::Searched(
                Periodicity::Periodic { outcome, .. }
                | Periodicity::Unknown { outcome: Some(outcome), .. },
            ) => {
                // By Ferguson's pairing, the losses are those of normal play moved up by the least move.
                // Where those repeat from heap 0 so do these, as each period ends with that many wins.
                let least = ready!(self.least_move(outcome, fuel)).unwrap_or(0);
                if outcome.preperiod.0 != BigUint::ZERO {
                    outcome.preperiod.0 += least;
                }
            }
            _ => {}
        }
        Poll::Ready(behaviour)
    }

    fn nimbers(
        &mut self,
        first: &BigUint,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        let done = nimbers.len();
        let is_whole = self.normal.nimbers(first, count, nimbers, fuel);
        nimbers[done..].iter_mut().for_each(|nimber| *nimber = exchanged(*nimber));
        is_whole
    }

    fn proof(&self, cycle: &Cycle<Count>) -> Proof {
        let Proof { window, reason } = self.normal.proof(cycle);
        let note = " That argument is for normal play. Misère play gives the same numbers, with 0 and 1 swapped.";
        Proof { window, reason: reason.map(|reason| reason + note) }
    }

    fn stretches(
        &mut self,
        heaps: &Range<BigUint>,
        most: usize,
        fuel: &mut Fuel,
    ) -> Poll<Option<Vec<HeapStretch>>> {
        let mut stretches = ready!(self.normal.stretches(heaps, most, fuel));
        let nimbers = stretches.iter_mut().flatten().flat_map(|stretch| &mut stretch.block);
        nimbers.for_each(|nimber| *nimber = exchanged(*nimber));
        Poll::Ready(stretches)
    }

    /// By Ferguson's pairing, the heaps of nimber 1 lie the least move above those of 0.
    fn p_positions(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        let mut pattern = ready!(self.normal.p_positions(fuel));
        if let Some(Pattern { once, recurring, .. }) = &mut pattern {
            once.iter_mut().chain(recurring).for_each(|heap| *heap += self.normal.facts().moves[0]);
        }
        Poll::Ready(pattern)
    }

    fn expansion(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        self.normal.expansion(fuel)
    }
}

struct Searched {
    normal: Box<dyn HeapGame>,
    law: Law,
    search: MisereSearch,
    /// Heaps are searched in order, so that what is within the budget does not depend on the question.
    values: Vec<u32>,
}

impl Searched {
    fn reach(&mut self, last: u64, fuel: &mut Fuel) -> Poll<()> {
        for heap in self.values.len() as u64..=last {
            // It is in normal play that a faulty rule comes to light.
            ready!(self.normal.prepare(&[heap.into()], fuel));
            let Some(form) = ready!(self.search.form(&*self.normal, 0, &[heap.into()], fuel))
            else {
                break;
            };
            let mut position = vec![form];
            tidy(&mut position);
            let Some(value) = ready!(self.search.value(&position, fuel)) else { break };
            self.values.push(value);
        }
        Poll::Ready(())
    }

    fn searched_value(&self, heaps: &[BigUint]) -> Option<u32> {
        let mut position = self.search.left(&*self.normal, 0, heaps).ok()?.to_vec();
        tidy(&mut position);
        self.search.known(&position)
    }
}

impl Ruleset for Searched {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        self.normal.options(part)
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        self.normal.allows(from, to)
    }

    fn value(&self, heaps: &[BigUint]) -> Value {
        match self.searched_value(heaps) {
            None if self.law == Law::Kayles => {
                match Rows::default().with(1, heaps).outcome(&self.normal.value(heaps)) {
                    Outcome::Unknown => Value::Unknown,
                    outcome => Value::of_outcome(outcome == Outcome::P),
                }
            }
            value => Value::of(value),
        }
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let heap = u64::try_from(&part[0]).unwrap_or(u64::MAX);
        let is_kayles = self.law == Law::Kayles;
        if is_kayles {
            ready!(self.normal.prepare(part, fuel));
        }
        if !can_open(&*self.normal, part) || (is_kayles && heap > KAYLES_SEARCHED) {
            return Poll::Ready(());
        }
        self.reach(heap, fuel)
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], zero: &'a BigUint) -> Options<'a> {
        if self.law == Law::Kayles {
            return Rows::default().wins(&*self.normal, part, zero);
        }
        Box::new(self.options(part).filter(|to| self.searched_value(to) == Some(0)))
    }

    fn facts(&self) -> Facts<'_> {
        self.normal.facts()
    }

    fn progress(&self) -> Progress<'_> {
        Progress {
            searched: self.values.len() as u64,
            can_go_further: self.search.can_go_further(),
            ..self.normal.progress()
        }
    }

    /// Callers also give the length of a table as its budget, so this only ever raises the default.
    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.search.set_budget(max_heaps.max(AFFORDABLE));
    }
}

impl HeapGame for Searched {
    /// Nothing here proves a period.
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        ready!(self.reach(u64::MAX, fuel));
        Poll::Ready(Periodicity::Unknown { searched: self.values.len(), outcome: None }.into())
    }
}
