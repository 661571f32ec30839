//! Random access to a sequence, through its period once that is proved.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_syntax::Set;
use num_bigint::BigUint;

use super::solver::Depth;
use super::solver::search::PeriodSearch;
use super::solver::stream::{Stream, affordable_heaps};
use crate::{Cycle, Fuel};

/// Readers at different places each keep a stream, so that none undoes another's progress.
const STREAMS: usize = 4;

pub(super) struct Sequence {
    set: Set,
    depth: Depth,
    pub search: PeriodSearch,
    /// The least recently used comes first.
    streams: Vec<Stream>,
    /// How many heaps a reader may compute without the period's help.
    affordable: u64,
}

impl Sequence {
    pub fn new(set: &Set, depth: Depth) -> Self {
        Self {
            set: set.clone(),
            depth,
            search: PeriodSearch::new(set.moves(), depth),
            streams: Vec::new(),
            affordable: affordable_heaps(set.moves()),
        }
    }

    /// A heap within reach whose value, options and sequel are those of `heap`, if there is one.
    pub fn stand_in(
        &mut self,
        heap: &BigUint,
        max_heaps: u64,
        fuel: &mut Fuel,
    ) -> Poll<Option<u64>> {
        let small = u64::try_from(heap).ok();
        // A near heap does not wait for a search that may take seconds.
        if small.is_none_or(|heap| heap > self.affordable / 64) {
            ready!(self.search.advance(max_heaps, fuel));
        }
        Poll::Ready(match self.search.cycle() {
            Some(cycle) => Some(self.reduce(heap, cycle)),
            None => small.filter(|&heap| heap < max_heaps.max(self.affordable)),
        })
    }

    fn reduce(&self, heap: &BigUint, cycle: Cycle) -> u64 {
        let (settled, period) = (cycle.preperiod() + u64::from(self.set.largest()), cycle.period());
        match u64::try_from(heap).ok() {
            Some(heap) if heap < settled => heap,
            _ => {
                settled
                    + (u64::try_from(heap % period).unwrap_or_default() + period - settled % period)
                        % period
            }
        }
    }

    /// A stream that holds `heaps`, which span no more than a window and a few thousand heaps.
    pub fn holding(&mut self, heaps: Range<u64>, fuel: &mut Fuel) -> Poll<&Stream> {
        let usable = (0..self.streams.len())
            .filter(|&index| self.streams[index].heaps().start <= heaps.start);
        let stream = match usable.max_by_key(|&index| self.streams[index].heaps().end) {
            Some(index) => self.streams.remove(index),
            None => Stream::new(self.set.moves(), self.depth),
        };
        if self.streams.len() == STREAMS {
            self.streams.remove(0);
        }
        self.streams.push(stream);
        let stream = self.streams.last_mut().expect("one was just added");
        ready!(stream.advance_to(heaps.end, fuel));
        Poll::Ready(stream)
    }

    /// Fills `values` up to `count` with the values from heap `first` on.
    pub fn read(
        &mut self,
        first: u64,
        count: usize,
        values: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<()> {
        const PIECE: usize = 4096;
        while values.len() < count {
            let start = first + values.len() as u64;
            let heaps = start..start + (count - values.len()).min(PIECE) as u64;
            ready!(fuel.check());
            let stream = ready!(self.holding(heaps.clone(), fuel));
            fuel.charge(16 * (heaps.end - heaps.start));
            values.extend(heaps.map(|heap| stream.value(heap)));
        }
        Poll::Ready(())
    }
}
