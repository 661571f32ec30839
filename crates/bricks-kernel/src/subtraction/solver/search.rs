//! The resumable search for two equal windows, in memory that depends on the set alone.
//!
//! A value depends only on the window of `max S` values before it, so two equal windows prove a
//! period, and the nearest two prove the least.

use std::task::{Poll, ready};

use num_integer::Integer;

use super::Depth;
use super::stream::{Stream, extent};
use super::tape::Tape;
use super::window::Window;
use crate::{Cycle, Fuel};

#[derive(Default)]
pub struct PeriodSearch {
    /// The moves divided by their common factor. Everything inside is in those smaller units.
    moves: Vec<u32>,
    factor: u64,
    /// Whether to leave the common factor in, and so not to rely on the law of scaling.
    pub keeps_factor: bool,
    /// Whether to look first for the period least + largest. It says where to look, and never decides.
    pub tries_outer_sum: bool,
    depth: Depth,
    stream: Stream,
    /// No window that ends below this heap has been seen to repeat.
    checked: u64,
    /// Where the last window was last sought among all before it, and not only the nearest.
    checked_fully: u64,
    phase: Phase,
}

#[derive(Default)]
enum Phase {
    /// Every heap so far is on the tape, and the last window is sought among all before it.
    #[default]
    Whole,
    /// The tape slides, and two saved windows are sought in each new stretch. The first stays, to
    /// find a long period early; the second moves on as in Brent's method, to pass any preperiod.
    Sliding(Box<[Anchor; 2]>),
    /// The period is known, and two streams that far apart look for the preperiod.
    Aligning(Box<Alignment>),
    Proved(Proof),
}

struct Anchor {
    excerpt: Tape,
    start: u64,
}

struct Alignment {
    period: u64,
    behind: Stream,
    ahead: Stream,
    /// The streams have been compared below this heap, and agree from `preperiod` up to it.
    compared: u64,
    preperiod: u64,
}

#[derive(Clone, Copy)]
struct Proof {
    cycle: Cycle,
    /// The P-positions in a period, if they are no longer on the tape to be counted.
    p_positions: Option<u64>,
}

/// The number that divides every move, or 1 if the law of scaling is not to be relied on.
pub(crate) fn common_factor(moves: &[u32], keeps_factor: bool) -> u32 {
    let gcd = |factor, take: &u32| if factor == 1 { 1 } else { take.gcd(&factor) };
    moves.iter().rev().fold(keeps_factor.into(), gcd)
}

/// The least budget with which a [`PeriodSearch`] that divides out `factor` proves `cycle`.
///
/// It follows the phases, so that a solver which knows the cycle sooner can give the same answer.
pub(crate) fn heaps_to_prove(cycle: Cycle, largest_move: u64, factor: u64) -> u64 {
    let reduced = Cycle::new(cycle.preperiod() / factor, cycle.period() / factor);
    factor * heaps_without_factor(reduced, (largest_move / factor) as u32)
}

/// Whether a search surely proves `cycle` within `max_heaps`, which is quicker to tell than what it needs.
#[inline]
pub(crate) fn is_soon_proved(cycle: Cycle, largest_move: u32, max_heaps: u64) -> bool {
    cycle.end() + u64::from(largest_move) <= max_heaps.min(extent(largest_move).0)
}

fn heaps_without_factor(cycle: Cycle, largest_move: u32) -> u64 {
    let (full_at, reach) = extent(largest_move);
    let window = u64::from(largest_move);
    let met_again = |anchor: u64| anchor + cycle.period() + window;
    if met_again(cycle.preperiod()) <= full_at {
        return met_again(cycle.preperiod());
    }
    let staying = if cycle.preperiod() <= full_at / 4 { met_again(full_at / 4) } else { u64::MAX };
    let mut moving = full_at - window;
    loop {
        let moves_at = full_at + (2 * moving - full_at).next_multiple_of(reach - window);
        if cycle.preperiod() <= moving && met_again(moving) <= moves_at {
            return staying.min(met_again(moving));
        }
        moving = moves_at - window;
    }
}

impl PeriodSearch {
    pub fn new(moves: &[u32], depth: Depth) -> Self {
        let mut search = Self::default();
        search.restart(moves, depth);
        search
    }

    /// Starts on another set, keeping the buffers.
    pub fn restart(&mut self, moves: &[u32], depth: Depth) {
        let factor = common_factor(moves, self.keeps_factor);
        self.moves.clear();
        self.moves.extend(moves.iter().map(|take| take / factor));
        self.factor = factor.into();
        self.depth = depth;
        self.stream.restart(&self.moves, depth);
        (self.checked, self.checked_fully) = (0, 0);
        self.phase = Phase::Whole;
    }

    /// Searches the heaps below `max_heaps`. A later call with a greater budget goes on from there.
    pub fn advance(&mut self, max_heaps: u64, fuel: &mut Fuel) -> Poll<Option<Cycle>> {
        let limit = max_heaps / self.factor;
        loop {
            match self.phase {
                Phase::Proved(_) => return Poll::Ready(self.cycle()),
                Phase::Aligning(_) => ready!(self.align(fuel)),
                _ if self.checked >= limit => return Poll::Ready(None),
                Phase::Whole if self.tries_outer_sum => ready!(self.check_outer_sum(limit, fuel)),
                Phase::Whole => ready!(self.check_whole(limit, fuel)),
                Phase::Sliding(_) => ready!(self.check_next_stretch(limit, fuel)),
            }
        }
    }

    pub fn cycle(&self) -> Option<Cycle> {
        self.proof().map(|proof| proof.cycle.scaled(self.factor))
    }

    /// How many heaps have been searched.
    pub fn searched(&self) -> u64 {
        self.checked * self.factor
    }

    /// The largest nimber so far, which is the largest of all once the cycle is proved.
    pub fn largest_value(&self) -> u32 {
        self.stream.largest_value()
    }

    /// How many heaps in each period are P-positions, once the cycle is proved.
    pub fn p_positions(&self) -> Option<u64> {
        let Proof { cycle, p_positions } = self.proof()?;
        let tape = &self.stream.tape;
        let count = || tape.zeros_below(cycle.end()) - tape.zeros_below(cycle.preperiod());
        Some(p_positions.unwrap_or_else(count) * self.factor)
    }

    /// The cycle of the outcomes, if the tape that proved the nimbers' cycle is still whole.
    pub fn outcome_cycle_on_tape(&self) -> Option<Cycle> {
        self.proof().filter(|proof| proof.p_positions.is_none())?;
        self.cycle_on_whole_tape(1, u64::MAX).map(|cycle| cycle.scaled(self.factor))
    }

    fn proof(&self) -> Option<Proof> {
        if let Phase::Proved(proof) = self.phase { Some(proof) } else { None }
    }

    fn window(&self) -> u64 {
        self.moves[self.moves.len() - 1].into()
    }

    fn anchor_at(&self, start: u64) -> Anchor {
        Anchor { excerpt: self.stream.tape.excerpt(start..start + self.window()), start }
    }

    /// Compares the first window with the one least + largest later. If they are equal, and no
    /// P-position lies between the opening run and that second window, no period is shorter.
    fn check_outer_sum(&mut self, limit: u64, fuel: &mut Fuel) -> Poll<()> {
        let (least, window) = (u64::from(self.moves[0]), self.window());
        let (period, end) = (least + window, least + 2 * window);
        if end <= limit.min(self.stream.full_at()) {
            ready!(self.stream.advance_to(end, fuel));
            let (tape, tracks) = (&self.stream.tape, self.stream.telling_tracks());
            let first = Window { tape, tracks, start: 0, len: window as usize };
            if first.agrees_from(tape, period) == 0 && tape.zeros_below(period) == least {
                self.checked = end;
                self.phase =
                    Phase::Proved(Proof { cycle: Cycle::new(0, period), p_positions: None });
            }
        }
        self.tries_outer_sum = false;
        Poll::Ready(())
    }

    fn check_whole(&mut self, limit: u64, fuel: &mut Fuel) -> Poll<()> {
        let window = self.window();
        let wanted = (self.checked + self.checked / 2).max(4 * window).next_multiple_of(64);
        let end = wanted.min(limit).min(self.stream.full_at());
        ready!(self.stream.advance_to(end, fuel));
        self.checked = end;
        // Most periods are short, so most looks go back only a few windows. Looking often keeps
        // the sequence from running far past its proof, and the rare full look costs little.
        let is_full = end == limit
            || end == self.stream.full_at()
            || end >= 4 * self.checked_fully.max(4 * window);
        self.checked_fully = if is_full { end } else { self.checked_fully };
        let longest = if is_full { u64::MAX } else { 2 * window };
        if let Some(cycle) = self.cycle_on_whole_tape(self.stream.telling_tracks(), longest) {
            self.phase = Phase::Proved(Proof { cycle, p_positions: None });
        } else if end == self.stream.full_at() {
            let anchors = [self.anchor_at(end / 4), self.anchor_at(end - window)];
            self.phase = Phase::Sliding(Box::new(anchors));
        }
        Poll::Ready(())
    }

    fn cycle_on_whole_tape(&self, tracks: usize, longest_period: u64) -> Option<Cycle> {
        let tape = &self.stream.tape;
        let last = self.checked.checked_sub(self.window())?;
        let window = Window { tape, tracks, start: last, len: self.window() as usize };
        let earlier = window.rfind(tape, last.saturating_sub(longest_period)..last)?;
        let period = last - earlier;
        let before = Window { start: 0, len: earlier as usize, ..window };
        Some(Cycle::new(before.agrees_from(tape, period) as u64, period))
    }

    fn check_next_stretch(&mut self, limit: u64, fuel: &mut Fuel) -> Poll<()> {
        let window = self.window();
        let end = (self.checked + self.stream.reach() - window).min(limit);
        ready!(self.stream.advance_to(end, fuel));
        let starts = self.checked - window + 1..end - window + 1;
        self.checked = end;
        let Phase::Sliding(anchors) = &self.phase else { unreachable!("called while sliding") };
        let period = anchors.iter().find_map(|Anchor { excerpt, start }| {
            let tracks = excerpt.tracks().len();
            let saved = Window { tape: excerpt, tracks, start: *start, len: window as usize };
            let last = saved.rfind(&self.stream.tape, starts.clone())?;
            Some(last - saved.rfind(&self.stream.tape, starts.start..last).unwrap_or(*start))
        });
        if let Some(period) = period {
            let [behind, ahead] = [(); 2].map(|()| Stream::new(&self.moves, self.depth));
            let alignment = Alignment { period, behind, ahead, compared: 0, preperiod: 0 };
            self.phase = Phase::Aligning(Box::new(alignment));
        } else if end >= 2 * anchors[1].start {
            let latest = self.anchor_at(end - window);
            if let Phase::Sliding(anchors) = &mut self.phase {
                anchors[1] = latest;
            }
        }
        Poll::Ready(())
    }

    fn align(&mut self, fuel: &mut Fuel) -> Poll<()> {
        let window = self.window();
        let Phase::Aligning(alignment) = &mut self.phase else {
            unreachable!("called while aligning")
        };
        let Alignment { period, behind, ahead, compared, preperiod } = &mut **alignment;
        while *compared < *preperiod + window {
            let end = *compared + behind.reach();
            ready!(behind.advance_to(end, fuel));
            ready!(ahead.advance_to(end + *period, fuel));
            let (tape, len) = (&behind.tape, (end - *compared) as usize);
            let stretch = Window { tape, tracks: tape.tracks().len(), start: *compared, len };
            match stretch.agrees_from(&ahead.tape, *compared + *period) {
                0 => {}
                offset => *preperiod = *compared + offset as u64,
            }
            *compared = end;
        }
        let zeros =
            ahead.tape.zeros_below(*compared + *period) - behind.tape.zeros_below(*compared);
        let cycle = Cycle::new(*preperiod, *period);
        self.phase = Phase::Proved(Proof { cycle, p_positions: Some(zeros) });
        Poll::Ready(())
    }
}
