//! A subtraction game with large moves, which turns to loops where its usual solver finds no period.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_kernel::loops::{DEFAULT_WORK, LoopSolver, LoopedSequence};
use bricks_kernel::subtraction::Pattern;
use bricks_kernel::{Cycle, Fuel, Periodicity};
use bricks_syntax::{Count, limits};
use num_bigint::BigUint;

use crate::ruleset::{
    Behaviour, Facts, HeapGame, HeapStretch, Options, Progress, Proof, Ruleset, Value,
};

/// With smaller moves, going heap by heap reaches about as far as loops do.
pub(crate) const LEAST_LOOPED_MOVE: u64 = 4_096;

enum Loops {
    Untried,
    Searching(Box<LoopSolver>),
    Narrowing(Box<LoopedSequence>),
    Proved(Box<LoopedSequence>, Periodicity<Count>),
    Failed,
}

struct Looping {
    usual: Box<dyn HeapGame>,
    loops: Loops,
    /// A budget that is given holds the search to what the usual solver does with it.
    has_given_budget: bool,
}

/// The game, with loops to fall back on if its moves suit them.
pub(crate) fn with_loops(usual: Box<dyn HeapGame>) -> Box<dyn HeapGame> {
    match usual.facts().moves {
        moves @ [.., (LEAST_LOOPED_MOVE..)] if moves.len() <= limits::MOVES_IN_HUGE_SET => {
            Box::new(Looping { usual, loops: Loops::Untried, has_given_budget: false })
        }
        _ => usual,
    }
}

impl Looping {
    fn sequence(&self) -> Option<&LoopedSequence> {
        if let Loops::Proved(sequence, _) = &self.loops { Some(sequence) } else { None }
    }

    fn try_loops(&mut self, fuel: &mut Fuel) -> Poll<()> {
        loop {
            self.loops = match &mut self.loops {
                Loops::Untried if !self.has_given_budget => Loops::Searching(
                    LoopSolver::new(self.usual.facts().moves, i64::MAX, DEFAULT_WORK).into(),
                ),
                Loops::Searching(solver) => ready!(solver.solve(fuel))
                    .map_or(Loops::Failed, |found| Loops::Narrowing(found.into())),
                Loops::Narrowing(sequence) => {
                    let nimbers = ready!(sequence.least_cycle(false, fuel));
                    let cycles = nimbers.zip(ready!(sequence.least_cycle(true, fuel)));
                    match (cycles, std::mem::replace(&mut self.loops, Loops::Failed)) {
                        (Some((nimbers, outcome)), Loops::Narrowing(sequence)) => {
                            let (max_nimber, p_positions) = (
                                sequence.max_nimber().into(),
                                sequence.p_positions(&nimbers.period),
                            );
                            let found =
                                Periodicity::Periodic { nimbers, outcome, max_nimber, p_positions };
                            Loops::Proved(sequence, found.map(Count))
                        }
                        _ => Loops::Failed,
                    }
                }
                _ => return Poll::Ready(()),
            };
        }
    }

    /// The stretches from `heap` on, without end.
    fn stretches_from(
        sequence: &LoopedSequence,
        mut heap: BigUint,
    ) -> impl Iterator<Item = HeapStretch> {
        let mut blocks = Vec::new().into_iter();
        std::iter::from_fn(move || {
            if blocks.len() == 0 {
                blocks = sequence.blocks_from(&heap.clone().into(), false).into_iter();
            }
            let (block, times) = blocks.next()?;
            let (start, length) =
                (Count(heap.clone()), Count(BigUint::from(times as u64) * block.len()));
            heap += &length.0;
            Some(HeapStretch { start, length, block: block.into_iter().map(u32::from).collect() })
        })
    }
}

impl Ruleset for Looping {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        self.usual.options(part)
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        self.usual.allows(from, to)
    }

    fn value(&self, part: &[BigUint]) -> Value {
        let Some(sequence) = self.sequence() else { return self.usual.value(part) };
        Value::of(
            Self::stretches_from(sequence, part[0].clone()).next().map(|stretch| stretch.block[0]),
        )
    }

    fn facts(&self) -> Facts<'_> {
        self.usual.facts()
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        if self.sequence().is_some() {
            return Poll::Ready(());
        }
        ready!(self.usual.prepare(part, fuel));
        if self.usual.knows_options(part) && self.usual.value(part).nimber().is_some() {
            Poll::Ready(())
        } else {
            self.try_loops(fuel)
        }
    }

    fn look_ahead(&mut self, parts: &[&[BigUint]], fuel: &mut Fuel) -> Poll<()> {
        self.usual.look_ahead(parts, fuel)
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.has_given_budget = true;
        self.usual.set_max_heaps(max_heaps);
    }

    fn progress(&self) -> Progress<'_> {
        let progress = self.usual.progress();
        // What loops prove lies beyond any budget of heaps.
        Progress {
            searched: if self.sequence().is_some() { u64::MAX } else { progress.searched },
            ..progress
        }
    }

    fn knows_options(&self, part: &[BigUint]) -> bool {
        self.sequence().is_some() || self.usual.knows_options(part)
    }
}

impl HeapGame for Looping {
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        let usual = ready!(self.usual.behaviour(fuel));
        if usual.cycle().is_none() {
            ready!(self.try_loops(fuel));
        }
        Poll::Ready(if let Loops::Proved(_, found) = &self.loops {
            Behaviour::Searched(found.clone())
        } else {
            usual
        })
    }

    fn proof(&self, cycle: &Cycle<Count>) -> Proof {
        self.usual.proof(cycle)
    }

    fn nimbers(
        &mut self,
        first: &BigUint,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        if self.sequence().is_none() && ready!(self.usual.nimbers(first, count, nimbers, fuel)) {
            return Poll::Ready(true);
        }
        ready!(self.try_loops(fuel));
        let Some(sequence) = self.sequence() else { return Poll::Ready(false) };
        let mut stretches = Self::stretches_from(sequence, first + nimbers.len());
        while nimbers.len() < count {
            ready!(fuel.spend(20_000));
            let HeapStretch { length, block, .. } = stretches.next().expect("they have no end");
            let length = length.saturated().min((count - nimbers.len()) as u64);
            nimbers.extend(block.iter().cycle().take(length as usize));
        }
        Poll::Ready(true)
    }

    fn stretches(
        &mut self,
        heaps: &Range<BigUint>,
        most: usize,
        fuel: &mut Fuel,
    ) -> Poll<Option<Vec<HeapStretch>>> {
        let Some(sequence) = self.sequence() else {
            return self.usual.stretches(heaps, most, fuel);
        };
        let stretches = Self::stretches_from(sequence, heaps.start.clone());
        let cut = |mut stretch: HeapStretch| {
            stretch.length.0 = stretch.length.0.min(&heaps.end - &stretch.start.0);
            stretch.block.truncate(stretch.length.saturated().try_into().unwrap_or(usize::MAX));
            stretch
        };
        Poll::Ready(Some(
            stretches
                .take_while(|stretch| stretch.start.0 < heaps.end)
                .take(most)
                .map(cut)
                .collect(),
        ))
    }

    fn p_positions(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        self.usual.p_positions(fuel)
    }

    fn expansion(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        self.usual.expansion(fuel)
    }
}
