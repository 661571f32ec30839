//! Finds why a shape obeys the mex rule at one member, and the weakest conditions that it can
//! under which the same steps hold for others.

use num_integer::Integer;

use super::least;
use super::lift::MOST_STRETCHES;
use crate::linear::{AffineForm, Point, Region};
use crate::proof::{Argument, Part, Shape, Step};

/// A shape, carried on past its first period. Stretches are numbered from 1.
pub(crate) struct Unrolled {
    pub parts: Vec<Part>,
    /// The end of each stretch, after the 0 at which the heaps below 0 end.
    pub ends: Vec<AffineForm>,
}

impl Unrolled {
    pub fn new(shape: &Shape, count: usize, largest_move: AffineForm) -> Self {
        let mut parts: Vec<Part> = shape
            .before
            .iter()
            .chain(shape.repeating.iter().cycle())
            .take(count)
            .cloned()
            .collect();
        if let Some(last) = shape.word().and(parts.last_mut()) {
            last.length = last.length + largest_move;
        }
        let mut ends = vec![AffineForm::ZERO];
        parts.iter().for_each(|part| ends.push(ends[ends.len() - 1] + part.length));
        Self { parts, ends }
    }

    pub fn block(&self, stretch: usize) -> &[u8] {
        stretch.checked_sub(1).map_or(&[], |index| &self.parts[index].block)
    }
}

struct StepProver<'a> {
    moves: &'a [AffineForm],
    member: &'a Point,
    sequence: Unrolled,
    /// The ends of the stretches at the member.
    heaps: Vec<i128>,
    region: Region,
    steps: Vec<Step>,
}

/// The argument for `shape` at `member`, and the part of `within` where it holds.
pub(crate) fn argue(
    moves: &[AffineForm],
    shape: &Shape,
    member: &Point,
    within: &Region,
    work: &mut u64,
) -> Option<(Region, Argument)> {
    let largest_move = (0..moves.len()).max_by_key(|&index| moves[index].at(member))?;
    // Whole periods, since a cut in mid-period would add a condition on where it falls.
    let copies = match shape.word() {
        Some(_) => 1,
        None => 2 + (moves[largest_move].at(member) - 1) / shape.period().at(member),
    };
    let count = shape.before.len() as i128 + copies * shape.repeating.len() as i128;
    let most = 3 * MOST_STRETCHES.max(shape.parts().count());
    let count = usize::try_from(count).ok().filter(|&count| count <= most)?;
    let sequence = Unrolled::new(shape, count, moves[largest_move]);
    let heaps = sequence.ends.iter().map(|end| end.at(member)).collect();
    let mut arguer =
        StepProver { moves, member, sequence, heaps, region: within.clone(), steps: Vec::new() };

    let first_end = shape.preperiod() + shape.period();
    for size in shape.parts().map(|part| part.length).chain(moves.iter().copied()) {
        arguer.region.require(size - 1);
        arguer.region.require_remainder(size, 1, member)?;
    }
    for &take in moves {
        arguer.region.require(moves[largest_move] - take);
    }
    arguer.region.require(arguer.sequence.ends[count] - first_end - moves[largest_move]);
    if shape.parts().all(|part| part.block.len() == 1) {
        (1..=count).for_each(|stretch| arguer.keep_clear(stretch));
        (1..=count).try_for_each(|stretch| arguer.follow_witnesses(stretch))?;
    } else {
        (1..=count).try_for_each(|stretch| arguer.follow_every_move(stretch, work))?;
    }
    *work += (8 * arguer.steps.len() * moves.len()) as u64;
    let (markers, uneven) = least::argue(shape, member, &mut arguer.region, work)?;

    let StepProver { sequence, region, mut steps, .. } = arguer;
    let suffices =
        |stretch: usize| region.implies(sequence.ends[stretch] - first_end - moves[largest_move]);
    let needed = (1..count).rev().take_while(|&stretch| suffices(stretch)).last().unwrap_or(count);
    steps.retain(|step| step.stretch <= needed);
    region.contains(member).then_some((region, Argument { largest_move, steps, markers, uneven }))
}

/// Narrows each landing to the stretches that some member of `region` may reach.
pub(crate) fn narrow(
    moves: &[AffineForm],
    shape: &Shape,
    region: &Region,
    argument: &mut Argument,
) {
    let count = argument.steps.last().map_or(0, |step| step.stretch);
    let Unrolled { ends, .. } = Unrolled::new(shape, count, moves[argument.largest_move]);
    for steps in argument.steps.chunk_by_mut(|a, b| a.stretch == b.stretch) {
        let mut from = ends[steps[0].stretch - 1];
        for step in steps {
            for (&take, (first, last)) in moves.iter().zip(&mut step.landings) {
                *last = (*last).min(count);
                while first < last && region.implies(from - take - ends[*first]) {
                    *first += 1;
                }
                while first < last && region.implies(ends[*last - 1] - step.end + take) {
                    *last -= 1;
                }
            }
            from = step.end;
        }
    }
}

impl StepProver<'_> {
    /// The stretch in which `take` lands from `heap`, at the member.
    fn landing(&self, heap: AffineForm, take: AffineForm) -> usize {
        let heap = (heap - take).at(self.member);
        self.heaps.partition_point(|&end| end <= heap)
    }

    /// The most stretches around `stretch` whose blocks all pass `fits`.
    fn span(&self, stretch: usize, fits: impl Fn(&[u8]) -> bool) -> (usize, usize) {
        let fits = |stretch: &usize| fits(self.sequence.block(*stretch));
        let first = (0..stretch).rev().take_while(fits).last();
        let last = (stretch + 1..self.heaps.len()).take_while(fits).last();
        (first.unwrap_or(stretch), last.unwrap_or(stretch))
    }

    /// What must be at least 0 for `take` to land within `span`, from the heaps `from..to`.
    fn conditions(
        &self,
        from: AffineForm,
        to: AffineForm,
        take: AffineForm,
        span: (usize, usize),
    ) -> [AffineForm; 2] {
        let ends = &self.sequence.ends;
        let low =
            span.0.checked_sub(1).map_or(AffineForm::ZERO, |before| from - take - ends[before]);
        [low, ends[span.1] - to + take]
    }

    fn add_step(
        &mut self,
        stretch: usize,
        from: AffineForm,
        end: AffineForm,
        landings: Vec<(usize, usize)>,
    ) {
        for (&take, &span) in self.moves.iter().zip(&landings) {
            self.conditions(from, end, take, span)
                .into_iter()
                .for_each(|form| self.region.require(form));
        }
        self.steps.push(Step { stretch, end, landings });
    }

    /// Where `take` may land from a run of one nimber without meeting that nimber.
    fn clear_span(&self, stretch: usize, take: AffineForm) -> (usize, usize) {
        let own = self.sequence.block(stretch);
        self.span(self.landing(self.sequence.ends[stretch - 1], take), |block| {
            block.first() != own.first()
        })
    }

    /// These conditions admit no choice, so they come first and guide the choice of witnesses.
    fn keep_clear(&mut self, stretch: usize) {
        let (from, to) = (self.sequence.ends[stretch - 1], self.sequence.ends[stretch]);
        for &take in self.moves {
            let conditions = self.conditions(from, to, take, self.clear_span(stretch, take));
            conditions.into_iter().for_each(|form| self.region.require(form));
        }
    }

    /// For a run of one nimber: one move shows each smaller nimber for as long as it can, and the
    /// others may land anywhere that is clear.
    fn follow_witnesses(&mut self, stretch: usize) -> Option<()> {
        let (mut from, end) = (self.sequence.ends[stretch - 1], self.sequence.ends[stretch]);
        let (moves, member) = (self.moves, self.member);
        let mut witnesses = vec![None; self.sequence.block(stretch)[0].into()];
        while from.at(member) < self.heaps[stretch] {
            let mut landings: Vec<_> =
                moves.iter().map(|&take| self.clear_span(stretch, take)).collect();
            let mut to = end;
            for (nimber, witness) in (0..).zip(&mut witnesses) {
                let reach = |(index, span): (usize, (usize, usize))| {
                    self.sequence.ends[span.1] + moves[index]
                };
                let lasting =
                    witness.filter(|&witness| reach(witness).at(member) > from.at(member));
                let (index, span) = lasting.or_else(|| self.best_witness(nimber, from, end))?;
                (*witness, landings[index]) = (Some((index, span)), span);
                if reach((index, span)).at(member) < to.at(member) {
                    to = reach((index, span));
                }
            }
            self.add_step(stretch, from, to, landings);
            from = to;
        }
        Some(())
    }

    /// The move that shows `nimber` furthest towards `end`, and then at the cost of the fewest conditions.
    fn best_witness(
        &self,
        nimber: u8,
        from: AffineForm,
        end: AffineForm,
    ) -> Option<(usize, (usize, usize))> {
        let shows = |block: &[u8]| block.first() == Some(&nimber);
        let candidates = self.moves.iter().enumerate().filter_map(|(index, &take)| {
            let landing = self.landing(from, take);
            shows(self.sequence.block(landing)).then(|| (index, self.span(landing, shows)))
        });
        candidates.min_by_key(|&(index, span)| {
            let conditions = self.conditions(from, end, self.moves[index], span);
            let shortfall = (-conditions[1].at(self.member)).max(0);
            (shortfall, conditions.iter().filter(|&&form| !self.region.implies(form)).count())
        })
    }

    /// Where blocks repeat, the place in each matters, so a step ends whenever a move changes stretch.
    fn follow_every_move(&mut self, stretch: usize, work: &mut u64) -> Option<()> {
        let (mut from, end) = (self.sequence.ends[stretch - 1], self.sequence.ends[stretch]);
        let (moves, member) = (self.moves, self.member);
        while from.at(member) < self.heaps[stretch] {
            let landings: Vec<usize> = moves.iter().map(|&take| self.landing(from, take)).collect();
            let (mut to, mut cycle) = (end, 1i128);
            for (&landing, &take) in
                landings.iter().zip(moves).chain([(&stretch, &AffineForm::ZERO)])
            {
                let leaves_at = self.sequence.ends[landing] + take;
                if leaves_at.at(member) < to.at(member) {
                    to = leaves_at;
                }
                if let size @ 2.. = self.sequence.block(landing).len() {
                    let place = from - take - self.sequence.ends[landing - 1];
                    self.region.require_remainder(place, size, member)?;
                    cycle = cycle.lcm(&(size as i128)).min(1 << 64);
                }
            }
            // Heaps that the member does not have are not known to obey the rule.
            let length = (to - from).at(member);
            if length < cycle {
                to = from + length;
            }
            *work += (length.min(cycle).min(1 << 20) as usize * moves.len() / 4) as u64;
            self.add_step(stretch, from, to, landings.into_iter().map(|at| (at, at)).collect());
            from = to;
        }
        self.region.require(from - end);
        Some(())
    }
}
