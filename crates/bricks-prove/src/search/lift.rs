//! Solves one member, and guesses the formula of each of its stretches.

use bricks_kernel::stretch::{LARGEST_MOVE, Stretch, StretchSolver};
use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::sorting::SharedSort;

use crate::linear::{AffineForm, Point};
use crate::proof::{Part, Shape};

/// The most stretches in a case. Past it a family is taken to need ever more.
pub(crate) const MOST_STRETCHES: usize = 1_000;
/// The most nimbers that are written out as one word.
const LONGEST_WORD: i128 = 1 << 14;

/// A set of the family, with its distinct moves in increasing order.
pub(super) struct Member {
    pub point: Point,
    pub moves: Vec<(u64, AffineForm)>,
    /// It is given up if it has more stretches than this.
    pub most_stretches: usize,
}

/// The search for a member's period found too many stretches.
pub(super) struct Endless {
    /// The sizes of the blocks that it met in long stretches, in the order met.
    pub blocks: Vec<usize>,
}

impl Member {
    pub fn new(moves: &[AffineForm], point: &Point) -> Option<Self> {
        let sized = |form: &AffineForm| {
            let size = u64::try_from(form.at(point)).ok()?;
            (1..=2 * LARGEST_MOVE).contains(&size).then_some((size, *form))
        };
        let mut moves: Vec<(u64, AffineForm)> = moves.iter().map(sized).collect::<Option<_>>()?;
        moves.order_by(|&(size, form)| (size, form.has_variables()));
        moves.dedup_by_key(|&mut (size, _)| size);
        Some(Self { point: *point, moves, most_stretches: MOST_STRETCHES })
    }

    pub fn sizes(&self) -> Vec<u64> {
        self.moves.iter().map(|&(size, _)| size).collect()
    }

    /// Its shape, where the first `near` moves count as near.
    pub fn shape(&self, near: usize, work: &mut u64) -> Result<Shape, Endless> {
        let sizes = self.sizes();
        let budget = match near {
            0 => 8 * (self.most_stretches * sizes.len()) as u64,
            _ => (1 << 15) + (sizes[near - 1] << 9).min(1 << 20),
        };
        let mut solver = StretchSolver::with_near(&sizes, near, budget);
        let cycle = Fuel::finish(|fuel| solver.cycle(fuel));
        *work += solver.steps();
        cycle.and_then(|cycle| self.lifted(&solver, cycle, near)).ok_or_else(|| {
            let stretches =
                solver.stretches_in(0..u128::MAX).take(if near > 0 { 4_096 } else { 0 });
            let long = stretches.filter(|stretch| stretch.length > 1 << 24);
            Endless { blocks: long.map(|stretch| stretch.block.len()).collect() }
        })
    }

    fn lifted(&self, solver: &StretchSolver, cycle: Cycle<u128>, near: usize) -> Option<Shape> {
        let (start, end) = (cycle.preperiod, cycle.preperiod + cycle.period);
        let most = if near == 0 { self.most_stretches } else { 64 * MOST_STRETCHES };
        let count = solver.stretches_in(0..end).take(most + 1).count();
        if count > most {
            return None;
        }
        let stretches: Vec<Stretch> = solver.stretches_in(0..u128::MAX).take(count + 2).collect();
        let mut starts = vec![AffineForm::ZERO];
        for index in 1..stretches.len() {
            let known = Starts { stretches: &stretches[..index], forms: &starts };
            starts.push(match near {
                0 => self.cause(&known, &stretches[index])?,
                _ => self.nearest_event(&known, near, stretches[index].start as i128),
            });
        }
        let known = Starts { stretches: &stretches, forms: &starts };
        let lift = |heap: u128| known.nearest(heap as i128);
        let period = match stretches.iter().find(|stretch| stretch.start > start) {
            Some(next) => lift(next.start + cycle.period).1 - lift(next.start).1,
            None => AffineForm::number(cycle.period as i128),
        };
        let preperiod = match (lift(start), lift(end)) {
            ((early, form), (late, _)) if early <= late => form,
            (_, (_, form)) => form - period,
        };
        let parts = |heaps: std::ops::Range<u128>, last: AffineForm, mut first: AffineForm| {
            let part = |stretch: Stretch| {
                let end = stretch.start + stretch.length;
                let end = if end == heaps.end { last } else { lift(end).1 };
                Part { block: stretch.block, length: end - std::mem::replace(&mut first, end) }
            };
            let parts = solver.stretches_in(heaps.clone()).map(part).collect();
            if near == 0 { parts } else { tidied(parts) }
        };
        let before = parts(0..start, preperiod, AffineForm::ZERO);
        let mut repeating = parts(start..end, preperiod + period, preperiod);
        let is_short = near > 0 && period.as_number().is_some_and(|size| size <= 256);
        if is_short || repeating[0].block.len() as u128 == cycle.period {
            let word = (start..end).map(|heap| solver.nimber(heap)).collect::<Option<_>>()?;
            repeating = vec![Part::word(word)];
        }
        (before.len() + repeating.len() <= self.most_stretches)
            .then_some(Shape { before, repeating })
    }

    /// With no near move, a stretch starts as some move starts to see the old nimber, or stops
    /// seeing the new one. Other moves may change stretch at the same heap by chance.
    fn cause(&self, known: &Starts, stretch: &Stretch) -> Option<AffineForm> {
        let (old, new) = (known.stretches.last()?.block[0], stretch.block[0]);
        self.moves.iter().find_map(|&(size, form)| {
            let heap = stretch.start.checked_sub(size.into())?;
            let index =
                known.stretches.binary_search_by_key(&heap, |stretch| stretch.start).ok()?;
            let (index_seen, nimber) =
                if new > old { (index, old) } else { (index.checked_sub(1)?, new) };
            (known.stretches[index_seen].block[0] == nimber).then(|| known.forms[index] + form)
        })
    }

    /// With near moves, a stretch starts a few heaps from another, or from where a far move enters one.
    fn nearest_event(&self, known: &Starts, near: usize, heap: i128) -> AffineForm {
        let events = self.moves[near..].iter().map(|&(size, form)| {
            let (distance, start) = known.nearest(heap - i128::from(size));
            (distance, start + form)
        });
        events
            .fold(known.nearest(heap), |best, event| if event.0 < best.0 { event } else { best })
            .1
    }
}

/// Stretches, with the formula of the start of each.
struct Starts<'a> {
    stretches: &'a [Stretch],
    forms: &'a [AffineForm],
}

impl Starts<'_> {
    /// The distance from `heap` to the nearest start, and `heap` as a formula from that start.
    fn nearest(&self, heap: i128) -> (i128, AffineForm) {
        let after = self.stretches.partition_point(|stretch| (stretch.start as i128) < heap);
        let offset = |index: usize| heap - self.stretches[index].start as i128;
        let (below, above) = (after.saturating_sub(1), after.min(self.stretches.len() - 1));
        let index = if offset(below).abs() <= offset(above).abs() { below } else { above };
        (offset(index).abs(), self.forms[index] + offset(index))
    }
}

/// Joins short stretches into words, and lets each long one start as early as it can, so that one
/// sequence is always written in one way.
pub(super) fn tidied(parts: Vec<Part>) -> Vec<Part> {
    let mut tidy: Vec<Part> = Vec::new();
    for mut part in parts {
        let word = tidy.last_mut().filter(|last| last.is_word());
        let short = part
            .length
            .as_number()
            .filter(|&length| length <= 24.max(2 * part.block.len() as i128));
        if let Some(length) = short {
            let letters = part.block.iter().copied().cycle().take(length as usize);
            match word.filter(|word| word.length.constant + length <= LONGEST_WORD) {
                Some(word) => {
                    word.block.extend(letters);
                    word.length = word.length + length;
                }
                None => tidy.push(Part::word(letters.collect())),
            }
            continue;
        }
        if let Some(word) = word {
            while word.block.pop_if(|letter| part.block.last() == Some(letter)).is_some() {
                part.block.rotate_right(1);
                (word.length, part.length) = (word.length - 1, part.length + 1);
            }
            tidy.pop_if(|word| word.block.is_empty());
        }
        tidy.push(part);
    }
    tidy
}
