//! All-but games: take any number of bricks, except those of a finite set.
//!
//! A heap reaches every smaller one but a few. So its nimber is the least of those that occur only
//! at those few, or else a new one.

use std::task::Poll;

use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::{Count, grouped};
use num_bigint::BigUint;

use super::table::WindowTable;
use crate::ruleset::{
    Behaviour, Facts, HeapGame, Options, Progress, Proof, Ruleset, SetKind, Value, downwards, taken,
};

pub(super) static ALL_BUT: SetKind = SetKind {
    prefix: "all but ",
    spellings: &["all but", "all - but", "allbut", "all except", "any but"],
    rules: "Take any number of bricks, but not {}.",
    has_saltus: true,
    start,
};

struct AllBut {
    /// In increasing order.
    excluded: Vec<u32>,
    table: WindowTable,
    /// How many heaps have each nimber: at most one more than there are excluded moves.
    counts: Vec<u16>,
}

pub(super) fn start(excluded: &[u32]) -> Box<dyn HeapGame> {
    // So many heaps that rise alike prove that all later ones do (Angela Siegel).
    let window = 2 * excluded.last().map_or(0, |&largest| largest as usize) + 1;
    let table = WindowTable::new(excluded.len(), window, true);
    Box::new(AllBut { excluded: excluded.into(), table, counts: Vec::new() })
}

impl AllBut {
    fn reach(&mut self, heap: Option<&BigUint>, fuel: &mut Fuel) -> Poll<()> {
        let Self { excluded, table, counts } = self;
        table.reach(heap, fuel, |nimbers| {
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
            mex as u32
        })
    }

    /// Every heap with a nimber, the largest first.
    fn heaps_worth(&self, nimber: &BigUint) -> Vec<BigUint> {
        let small = u32::try_from(nimber).ok();
        let once = self
            .table
            .proved
            .map_or(self.table.nimbers.len(), |repeat| repeat.cycle.preperiod as usize);
        let early = (0..once).filter(|&heap| Some(self.table.nimbers[heap]) == small);
        let mut heaps: Vec<BigUint> = early.map(BigUint::from).collect();
        if let Some(repeat) = self.table.proved {
            let remainder = u32::try_from(nimber % repeat.saltus).unwrap_or_default();
            for (heap, &first) in self.table.nimbers[..repeat.end()].iter().enumerate().skip(once) {
                if first % repeat.saltus as u32 == remainder && small.is_none_or(|n| first <= n) {
                    heaps.push((nimber - first) / repeat.saltus * repeat.cycle.period + heap);
                }
            }
        }
        heaps.sort();
        heaps.reverse();
        heaps
    }
}

impl Ruleset for AllBut {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        Box::new(downwards(part[0].clone(), 1, BigUint::ZERO).filter(|to| self.allows(part, to)))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        let is_excluded = |take: u32| take == 0 || self.excluded.binary_search(&take).is_ok();
        to.len() == 1 && taken(from, to).is_some_and(|take| !take.try_into().is_ok_and(is_excluded))
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let heaps = self.heaps_worth(nimber).into_iter().map(|heap| vec![heap]);
        Box::new(heaps.filter(|to| self.allows(part, to)))
    }

    fn value(&self, part: &[BigUint]) -> Value {
        self.table.value(&part[0])
    }

    fn facts(&self) -> Facts<'_> {
        Facts::TAME
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        self.reach(part.first(), fuel)
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.table.set_max_heaps(max_heaps);
    }

    fn progress(&self) -> Progress<'_> {
        self.table.progress()
    }
}

impl HeapGame for AllBut {
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        self.reach(None, fuel).map(|()| self.table.behaviour())
    }

    fn proof(&self, cycle: &Cycle<Count>) -> Proof {
        let window = self.table.window as u64;
        let reason = self.table.proved.map(|rise| format!(
            "Every nimber of the second window is {} more than in the first. Every move larger than {} is allowed, so by a theorem of Angela Siegel, windows of {} heaps are enough to prove that this goes on for ever.",
            grouped(rise.saltus),
            grouped(window / 2),
            grouped(window)
        ));
        Proof::from_preperiod(cycle, window, reason)
    }
}
