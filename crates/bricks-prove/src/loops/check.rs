//! The checker of proofs by loops. It shares no code with the search: it runs the programs on its own
//! window, with formulas for lengths, and works out for itself what they prove. verify.py is its twin.

use std::collections::{BTreeMap, HashMap, VecDeque};

use bricks_kernel::Cycle;
use num_bigint::BigInt;
use num_integer::Integer;

use super::certificate::{Formula, Item, LoopProof};
use super::polynomial::{Polynomial, differences, rational};

const NO_HEAP: u8 = u8::MAX;
/// With loops three deep, every total is a polynomial of degree 4 at most, which five values settle.
const SAMPLES: i128 = 5;
/// The largest number of copies of a shorter period that is ruled out by trying remainders.
const MOST_COPIES: u32 = 1_000;

/// How many of the nimbers just before a heap help to tell it from others, where the window has a tap for them.
const HISTORY: usize = 100;

type Chunk = Vec<u8>;
/// For each gap between taps, its runs from the oldest: a place among the chunks, and a length.
type Window = Vec<VecDeque<(usize, Formula)>>;

/// What a proof shows, for every t from `first` on.
pub(super) struct Conclusion {
    pub first: i64,
    /// In the family's own variable.
    pub cycle: Cycle<Polynomial>,
}

/// How many chunks a program writes from each reading, outside its loops and in them.
#[derive(Default)]
struct Tally {
    steps: BTreeMap<usize, Formula>,
    loops: Vec<(Formula, Tally)>,
}

struct Checker {
    size: usize,
    /// Each as a constant and a factor of t, which is a whole number of chunks.
    moves: Vec<[i128; 2]>,
    /// How many chunks back the rule reads, as a factor of t and a constant, in increasing order.
    taps: Vec<(i128, i128)>,
    chunks: Vec<Chunk>,
    /// The chunk that is written, and for each heap what the moves find from it and from the heap before.
    readings: Vec<(usize, Vec<Vec<u8>>)>,
    by_heads: HashMap<Vec<usize>, usize>,
    /// The rounds of the loops that it is in.
    rounds: Vec<Formula>,
    /// The least t for which everything required so far holds.
    first: i128,
}

/// What the proof shows of the members `base + step * t`, if it is sound.
pub(super) fn check(moves: &[Polynomial], step: i64, proof: &LoopProof) -> Option<Conclusion> {
    let mut checker = Checker::new(moves, step, proof)?;
    let (mut window, mut before) = (Window::new(), Formula::default());
    for (slope, constant) in checker.taps.clone() {
        let tap = Formula([constant, slope, 0, 0, 0]);
        window.push([(0, checker.positive(tap - before)?)].into());
        before = tap;
    }
    let ([lead, round], [a, b]) = (&proof.programs, proof.offsets);
    (a.max(b) < checker.size && (a < b || !round.is_empty())).then_some(())?;
    let lead = checker.run(lead, &mut window)?;
    let earlier = window.clone();
    let round = checker.run(round, &mut window)?;
    // The windows are equal from the preperiod on, and differ at the heap before.
    let heap_before =
        |window: &Window, offset: usize| checker.chunks[window[window.len() - 1][0].0][offset];
    (heap_before(&earlier, a) != heap_before(&window, b)).then_some(())?;
    (checker.nimbers_after(&earlier, a) == checker.nimbers_after(&window, b)).then_some(())?;

    let ends = [(checker.reading(&earlier), a, -1), (checker.reading(&window), b, 1)];
    let (mut preperiods, mut periods, mut counts) = (Vec::new(), Vec::new(), HashMap::new());
    for (sample, t) in (checker.first..checker.first + SAMPLES).enumerate() {
        let written: BigInt = lead.totals(&[t]).into_values().sum();
        preperiods.push((written - before.at(&[t])) * checker.size + a + 1);
        let whole =
            round.totals(&[t]).into_iter().map(|(reading, total)| (reading, checker.size, total));
        let mut period = BigInt::ZERO;
        for (reading, heaps, times) in
            whole.chain(ends.map(|(r, heaps, sign)| (r, heaps, sign.into())))
        {
            period += &times * heaps;
            for seen in &checker.readings[reading].1[..heaps] {
                counts.entry(seen).or_insert_with(|| vec![BigInt::ZERO; SAMPLES as usize])
                    [sample] += &times;
            }
        }
        periods.push(period);
    }
    share_no_factor(counts.values().map(|values| differences(values)).collect()).then_some(())?;
    let first = i64::try_from(i128::from(proof.base) + i128::from(step) * checker.first).ok()?;
    let cycle =
        Cycle::new(preperiods, periods).map(|values| Polynomial::through(first, step, &values));
    Some(Conclusion { first, cycle })
}

impl Checker {
    fn new(moves: &[Polynomial], step: i64, proof: &LoopProof) -> Option<Self> {
        let (size, member) = (proof.chunk as i128, Polynomial::line(proof.base, step));
        let whole = |take: &Polynomial| {
            let (start, next) = (take.of(&member).at(0), take.of(&member).at(1));
            let terms = [start.clone(), (next - start) / rational(size)];
            let [constant, slope] =
                terms.map(|term| term.is_integer().then(|| term.to_integer().try_into().ok())?);
            Some([constant?, slope?]).filter(|&[constant, slope]| (slope, constant) > (0, 0))
        };
        let moves: Vec<[i128; 2]> = moves.iter().map(whole).collect::<Option<_>>()?;
        let mut taps = Vec::new();
        for &[constant, slope] in &moves {
            let chunks = |heaps: i128| Integer::div_ceil(&heaps, &size);
            taps.extend(
                [chunks(constant - size + 1), chunks(constant + 1)].map(|back| (slope, back)),
            );
            taps.push((slope, chunks(constant)));
        }
        taps.sort_unstable();
        taps.dedup();
        taps.retain(|&tap| tap != (0, 0));
        taps.push(taps.last().map(|&(slope, constant)| (slope, constant + 1))?);
        let (chunks, (readings, by_heads, rounds, first)) =
            (vec![vec![NO_HEAP; proof.chunk]], Default::default());
        Some(Self { size: proof.chunk, moves, taps, chunks, readings, by_heads, rounds, first })
    }

    /// Requires a formula to be at least 1 in every round of every loop that it is in.
    fn positive(&mut self, formula: Formula) -> Option<Formula> {
        formula.0[2 + self.rounds.len()..].iter().all(|&term| term == 0).then_some(())?;
        let mut least = formula;
        for (depth, &rounds) in self.rounds.iter().enumerate().rev() {
            least = least + (rounds - Formula::number(1)).times(least.0[2 + depth].min(0));
        }
        match (least.0[0], least.0[1]) {
            (1.., 0) => {}
            (constant, slope @ 1..) => {
                self.first = self.first.max(Integer::div_ceil(&(1 - constant), &slope))
            }
            _ => return None,
        }
        Some(formula)
    }

    /// The mex rule, for the chunk that comes next.
    fn reading(&mut self, window: &Window) -> usize {
        let heads = Vec::from_iter(window.iter().map(|queue| queue[0].0));
        *self.by_heads.entry(heads).or_insert_with_key(|heads| {
            let (mut chunk, mut seen) = (Chunk::new(), Vec::new());
            for heap in 0..self.size as i128 {
                let find = |[constant, slope]: [i128; 2], further: i128| {
                    let (ahead, place) =
                        (heap - constant - further).div_mod_floor(&(self.size as i128));
                    match (slope, -ahead) {
                        (0, 0) => chunk[place as usize],
                        tap => {
                            let queue =
                                self.taps.binary_search(&tap).expect("every move has its taps");
                            self.chunks[heads[queue]][place as usize]
                        }
                    }
                };
                let [options, earlier] = [0, 1]
                    .map(|back| Vec::from_iter(self.moves.iter().map(|&take| find(take, back))));
                let known = if self.taps[0] == (0, 1) { self.size.min(HISTORY) } else { 0 };
                let history = Vec::from_iter((1..=known as i128).map(|back| find([back, 0], 0)));
                chunk.extend((0..).find(|nimber| !options.contains(nimber)));
                seen.push([options, earlier, history].concat());
            }
            let known = self.chunks.iter().position(|known| *known == chunk);
            self.readings.push((known.unwrap_or(self.chunks.len()), seen));
            self.chunks.extend(known.is_none().then_some(chunk));
            self.readings.len() - 1
        })
    }

    fn run(&mut self, program: &[Item], window: &mut Window) -> Option<Tally> {
        let mut tally = Tally::default();
        for item in program {
            match item {
                Item::Step(count) => {
                    let total = tally.steps.entry(self.step(*count, window)?).or_default();
                    *total = *total + *count;
                }
                Item::Loop { rounds, drift, body } => {
                    tally.loops.push((*rounds, self.repeat(*rounds, drift, body, window)?));
                }
            }
        }
        Some(tally)
    }

    fn step(&mut self, count: Formula, window: &mut Window) -> Option<usize> {
        let reading = self.reading(window);
        let mut entering = self.readings[reading].0;
        self.positive(count)?;
        for queue in window {
            let (leaving, length) = queue[0];
            if queue.len() > 1 || leaving != entering {
                if length == count {
                    queue.pop_front();
                } else {
                    queue[0].1 = self.positive(length - count)?;
                }
                match queue.back_mut() {
                    Some((last, length)) if *last == entering => *length = *length + count,
                    _ => queue.push_back((entering, count)),
                }
            }
            entering = leaving;
        }
        Some(reading)
    }

    /// By induction: round i leads to round i + 1, for every i below `rounds`.
    fn repeat(
        &mut self,
        rounds: Formula,
        drift: &[i64],
        body: &[Item],
        window: &mut Window,
    ) -> Option<Tally> {
        let start = window.clone();
        (start.iter().flatten().count() == drift.len() && !body.is_empty()).then_some(())?;
        let after = |rounds: Formula| {
            let mut window = start.clone();
            let runs = window.iter_mut().flatten().zip(drift);
            runs.for_each(|((_, length), &drift)| *length = *length + rounds.times(drift.into()));
            window
        };
        let mut counter = Formula::default();
        *counter.0.get_mut(2 + self.rounds.len())? = 1;
        let rounds = self.positive(rounds)?;
        self.rounds.push(rounds);
        *window = after(counter);
        window.iter().flatten().try_for_each(|&(_, length)| self.positive(length).map(drop))?;
        let tally = self.run(body, window)?;
        self.rounds.pop();
        (std::mem::replace(window, after(rounds)) == after(counter + Formula::number(1)))
            .then_some(tally)
    }

    /// The nimbers of a window that come after place `offset` of its oldest chunk, as runs of new chunks.
    fn nimbers_after(&self, window: &Window, offset: usize) -> Vec<(Chunk, Formula)> {
        let mut runs = window.iter().rev().flatten().peekable();
        let mut shifted: Vec<(Chunk, Formula)> = Vec::new();
        while let Some(&(chunk, length)) = runs.next() {
            let seam = runs.peek().map(|&&(next, _)| (next, Formula::number(1)));
            for (next, length) in [(chunk, length - Formula::number(1))].into_iter().chain(seam) {
                let chunk =
                    [&self.chunks[chunk][offset + 1..], &self.chunks[next][..=offset]].concat();
                match shifted.last_mut() {
                    _ if length == Formula::default() => {}
                    Some((last, total)) if *last == chunk => *total = *total + length,
                    _ => shifted.push((chunk, length)),
                }
            }
        }
        shifted
    }
}

impl Tally {
    fn depth(&self) -> usize {
        self.loops.iter().map(|(_, body)| 1 + body.depth()).max().unwrap_or(0)
    }

    /// The chunks written from each reading. Those of a round are a polynomial in its counter, and the
    /// sum of a polynomial f over n rounds is that of each k-th difference of f at 0, times n choose k + 1.
    fn totals(&self, values: &[i128]) -> BTreeMap<usize, BigInt> {
        let steps = self.steps.iter().map(|(&reading, count)| (reading, count.at(values).into()));
        let mut totals: BTreeMap<usize, BigInt> = steps.collect();
        for (rounds, body) in &self.loops {
            let counters = 0..=body.depth() as i128 + 1;
            let samples =
                Vec::from_iter(counters.map(|counter| body.totals(&[values, &[counter]].concat())));
            for reading in samples[0].keys() {
                let row = differences(&Vec::from_iter(
                    samples.iter().map(|sample| sample[reading].clone()),
                ));
                *totals.entry(*reading).or_default() +=
                    newton(&[&[BigInt::ZERO], &row[..]].concat(), rounds.at(values));
            }
        }
        totals
    }
}

/// The value at `place` of the polynomial that has these differences at 0.
fn newton(differences: &[BigInt], place: i128) -> BigInt {
    let (mut sum, mut choices) = (BigInt::ZERO, BigInt::from(1));
    for (difference, order) in differences.iter().zip(0..) {
        sum += difference * &choices;
        choices = choices * (place - order) / (order + 1);
    }
    sum
}

/// Whether some polynomials, given by their differences, have no common factor at any whole number. If
/// the period were k copies of a shorter one, k would divide each count.
fn share_no_factor(counts: Vec<Vec<BigInt>>) -> bool {
    // Euclid's algorithm clears each order in turn, and leaves whole combinations that are constant.
    let mut rows = counts.clone();
    for order in (1..SAMPLES as usize).rev() {
        let mut pivot = vec![BigInt::ZERO; SAMPLES as usize];
        for row in &mut rows {
            while row[order] != BigInt::ZERO {
                let times = &pivot[order] / &row[order];
                pivot.iter_mut().zip(&*row).for_each(|(term, other)| *term -= &times * other);
                std::mem::swap(&mut pivot, row);
            }
        }
    }
    let constant = rows.iter().fold(BigInt::ZERO, |common, row| common.gcd(&row[0]));
    let is_coprime_at = |place: u32| {
        counts.iter().fold(constant.clone(), |common, row| common.gcd(&newton(row, place.into())))
            == 1.into()
    };
    // Their remainders by the constant repeat after 4! times as many places.
    match u32::try_from(&constant) {
        Ok(1) => true,
        Ok(copies @ 2..=MOST_COPIES) => (0..24 * copies).all(is_coprime_at),
        _ => false,
    }
}
