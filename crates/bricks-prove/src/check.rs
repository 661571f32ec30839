//! The checker, which every case must pass before it is shown. It trusts nothing that the search
//! or the solvers did, and shares only linear arithmetic with them.

use num_integer::Integer;

use crate::linear::{AffineForm, Point, Region};
use crate::proof::{Argument, Marker, Part, Shape, Uneven};

/// The most heaps, or places in blocks, that it goes through one by one.
pub(crate) const MOST_HEAPS: usize = 1 << 18;

fn ensure(holds: bool) -> Option<()> {
    holds.then_some(())
}

/// Whether `shape` gives the nimbers, the least preperiod and the least period of one member.
pub(crate) fn holds_at(moves: &[AffineForm], shape: &Shape, member: &Point) -> bool {
    by_calculation(moves, shape, member).is_some()
}

fn by_calculation(moves: &[AffineForm], shape: &Shape, member: &Point) -> Option<()> {
    let size = |form: AffineForm| {
        ensure(form.numerator_at(member) % i128::from(form.over) == 0)?;
        usize::try_from(form.at(member)).ok().filter(|size| (1..=MOST_HEAPS).contains(size))
    };
    let moves: Vec<usize> = moves.iter().map(|&take| size(take)).collect::<Option<_>>()?;
    let (period, end) = (size(shape.period())?, size(shape.preperiod() + shape.period())?);
    let mut nimbers = Vec::new();
    for Part { block, length } in shape.parts() {
        nimbers.extend(block.iter().copied().cycle().take(size(*length)?));
    }
    for heap in 0..end + moves.iter().max()? {
        if heap >= end {
            nimbers.push(nimbers[heap - period]);
        }
        let options = moves.iter().filter_map(|&take| Some(nimbers[heap.checked_sub(take)?]));
        let seen = options.fold(0u64, |seen, nimber| seen | 1 << nimber);
        ensure(seen.trailing_ones() == u32::from(nimbers[heap]))?;
    }
    let start = end - period;
    ensure(start == 0 || nimbers[start - 1] != nimbers[end - 1])?;
    ensure(is_primitive(&nimbers[start..end]))
}

fn is_primitive(word: &[u8]) -> bool {
    let mut sizes = (1..word.len()).filter(|&size| word.len().is_multiple_of(size));
    sizes.all(|size| word[size..] != word[..word.len() - size])
}

/// Whether `argument` shows that `shape` gives the nimbers, the least preperiod and the least
/// period of every member in `region`.
pub(crate) fn holds_throughout(
    moves: &[AffineForm],
    shape: &Shape,
    region: &Region,
    argument: &Argument,
) -> bool {
    // Only the conditions that will be shown count.
    let checker = Checker { shape, region: region.with_bounds(region.bounds().iter().copied()) };
    let mut sizes = moves.iter().copied().chain(shape.parts().map(|part| part.length));
    sizes
        .all(|size| checker.region.remainder(size, 1).is_some() && checker.region.implies(size - 1))
        && checker.obeys_mex(moves, argument).is_some()
        && checker.has_least_preperiod().is_some()
        && checker.has_least_period(argument).is_some()
}

struct Checker<'a> {
    shape: &'a Shape,
    region: Region,
}

impl Checker<'_> {
    fn at_least(&self, larger: AffineForm, smaller: AffineForm) -> Option<()> {
        ensure(self.region.implies(larger - smaller))
    }

    fn nimber(&self, block: &[u8], offset: AffineForm) -> Option<u8> {
        Some(block[self.region.remainder(offset, block.len())?])
    }

    /// The sequence that repeats obeys the mex rule to a whole window past its first period. Each
    /// later heap then has the options of the heap one period before, and so it obeys it for ever.
    fn obeys_mex(&self, moves: &[AffineForm], argument: &Argument) -> Option<()> {
        let Shape { before, repeating } = self.shape;
        let count = argument.steps.last()?.stretch;
        let mut parts: Vec<Part> =
            before.iter().chain(repeating.iter().cycle()).take(count).cloned().collect();
        if let Some(word) = self.shape.word() {
            ensure(count == before.len() + 1)?;
            parts[count - 1].length = word.length + moves[argument.largest_move];
        }
        let mut ends = vec![AffineForm::ZERO];
        parts.iter().for_each(|part| ends.push(ends[ends.len() - 1] + part.length));
        let first_end = self.shape.preperiod() + self.shape.period();
        moves.iter().try_for_each(|&take| self.at_least(ends[count], first_end + take))?;

        let mut steps = argument.steps.iter().peekable();
        for stretch in 1..=count {
            let mut from = ends[stretch - 1];
            while let Some(step) = steps.next_if(|step| step.stretch == stretch) {
                // The block of a stretch, and the place in it of the heap `take` below the first.
                let reading = |stretch: usize, take: AffineForm| {
                    let block = &parts[stretch - 1].block;
                    Some((
                        block,
                        self.region.remainder(from - take - ends[stretch - 1], block.len())?,
                    ))
                };
                ensure(step.landings.len() == moves.len())?;
                let (own, mut options) = (reading(stretch, AffineForm::ZERO)?, Vec::new());
                for (&take, &(first, last)) in moves.iter().zip(&step.landings) {
                    ensure(first <= last && last <= count)?;
                    if first > 0 {
                        self.at_least(from - take, ends[first - 1])?;
                    }
                    self.at_least(ends[last], step.end - take)?;
                    let readings = (first.max(1)..=last).map(|stretch| reading(stretch, take));
                    options.push((first > 0, readings.collect::<Option<Vec<_>>>()?));
                }
                // All these blocks are back in step after so many heaps.
                let blocks = options.iter().flat_map(|(_, readings)| readings).chain([&own]);
                let cycle = blocks.fold(1, |cycle: i128, (block, _)| {
                    if cycle > MOST_HEAPS as i128 {
                        i128::MAX
                    } else {
                        cycle.lcm(&(block.len() as i128))
                    }
                });
                let heaps = (step.end - from).as_number().map_or(cycle, |heaps| heaps.min(cycle));
                ensure(heaps <= MOST_HEAPS as i128)?;
                for heap in 0..heaps.max(0) as usize {
                    let bit = |(block, place): &(&Vec<u8>, usize)| {
                        1u64 << block[(place + heap) % block.len()]
                    };
                    let (mut possible, mut sure) = (0, 0);
                    for (is_legal, readings) in &options {
                        let seen = readings.iter().map(bit).fold(0, |seen, bit| seen | bit);
                        possible |= seen;
                        sure |= if *is_legal && seen.is_power_of_two() { seen } else { 0 };
                    }
                    ensure(possible & bit(&own) == 0 && !sure & (bit(&own) - 1) == 0)?;
                }
                from = step.end;
            }
            self.at_least(from, ends[stretch])?;
        }
        Some(())
    }

    fn has_least_preperiod(&self) -> Option<()> {
        let last = |part: &Part| self.nimber(&part.block, part.length - 1);
        let Some(before) = self.shape.before.last() else { return Some(()) };
        ensure(last(before)? != last(self.shape.repeating.last()?)?)
    }

    /// A shorter period would make this one a prime number of copies of something, and each word
    /// would occur alike in every copy.
    fn has_least_period(&self, Argument { markers, uneven, .. }: &Argument) -> Option<()> {
        if let Some(word) = self.shape.word() {
            return ensure(is_primitive(&word.block));
        }
        let mut common = 0;
        for Marker { word, places } in markers {
            ensure(self.places_of(word)? == *places)?;
            common = places.len().gcd(&common);
        }
        ensure(common > 0)?;
        let is_prime = |number: usize| (2..number).all(|factor| !number.is_multiple_of(factor));
        for copies in
            (2..=common).filter(|&copies| common.is_multiple_of(copies) && is_prime(copies))
        {
            let Uneven { marker, place, .. } =
                uneven.iter().find(|uneven| uneven.copies == copies)?;
            let places = &markers.get(*marker)?.places;
            let gap = *places.get(place + places.len() / copies)? - places[*place];
            let excess = gap * copies as i64 - self.shape.period();
            ensure(self.region.implies(excess - 1) || self.region.implies(-excess - 1))?;
        }
        Some(())
    }

    /// Every heap of the first period at which `word` starts, in order.
    fn places_of(&self, word: &[u8]) -> Option<Vec<AffineForm>> {
        let reach = word.len().checked_sub(1)? as i128;
        // The period, with `None` for the middle of each stretch that cannot hold the word.
        let mut letters: Vec<Option<(AffineForm, u8)>> = Vec::new();
        let mut start = self.shape.preperiod();
        for part @ Part { block, length } in &self.shape.repeating {
            let offsets: Vec<Option<AffineForm>> = if part.is_word() {
                (0..block.len() as i128).map(|offset| Some(AffineForm::number(offset))).collect()
            } else {
                self.at_least(*length, AffineForm::number(reach))?;
                let from = |place| block.iter().cycle().skip(place).take(word.len());
                ensure((0..block.len()).all(|place| !from(place).eq(word)))?;
                let run = |first: AffineForm| (0..reach).map(move |offset| Some(first + offset));
                run(AffineForm::ZERO).chain([None]).chain(run(*length - reach)).collect()
            };
            for offset in offsets {
                letters.push(match offset {
                    Some(offset) => Some((start + offset, self.nimber(block, offset)?)),
                    None => None,
                });
            }
            start = start + *length;
        }
        let letter = |index: usize| letters[index % letters.len()];
        let matches = |&first: &usize| {
            (first..)
                .zip(word)
                .all(|(index, nimber)| letter(index).is_some_and(|found| found.1 == *nimber))
        };
        (0..letters.len()).filter(matches).map(|first| Some(letter(first)?.0)).collect()
    }
}
