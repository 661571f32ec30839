//! Steps from heap 0, and rolls up each loop that it can prove, until a window comes again.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use num_bigint::BigInt;

use super::chunks::Chunks;
use super::program::{DEEPEST, Instruction, Linear};
use super::window::{Run, Window, first_window, heads, in_order, next_reading, stepped};
use crate::Cycle;

/// The most runs in a window. From a quarter of that on, a repeating block is looked for.
const MOST_RUNS: usize = 320;
/// The most runs in all the windows that are kept, at 16 bytes each.
const MOST_KEPT: usize = 1 << 22;
/// How many of the latest windows of one shape may start a round.
const GUESSES: usize = 32;
const FEWEST_ROUNDS: i128 = 3;
/// The most steps in a loop's body.
const LONGEST_BODY: usize = 1 << 14;

pub(super) enum Failure {
    /// Chunks of this size would join many runs.
    Block(usize),
    TooManyRuns,
    TooLong,
}

/// An instruction, with the chunk and the window at which it starts.
pub(super) struct Entry {
    pub start: BigInt,
    pub window: Window,
    pub instruction: Instruction,
}

pub(super) struct LoopSearch {
    pub chunks: Chunks,
    pub entries: Vec<Entry>,
    /// Where the last entry ends.
    end: BigInt,
    window: Window,
    largest_drift: i64,
    /// The entries whose windows differ only in their lengths, by a hash.
    by_shape: HashMap<u64, Vec<usize>>,
    /// The chunk at which a window was met, by a hash, which only says where to look.
    met: HashMap<u64, BigInt>,
    /// For each length of a round, the turn at which a guess may be tried again after one has failed.
    resting: HashMap<usize, usize>,
    turn: usize,
    kept_runs: usize,
    most_runs: usize,
}

fn hash_of(items: impl Iterator<Item = impl Hash>) -> u64 {
    let mut hasher = DefaultHasher::new();
    items.for_each(|item| item.hash(&mut hasher));
    hasher.finish()
}

fn shape_of(window: &[Run<i64>]) -> u64 {
    hash_of(window.iter().map(|run| u64::from(run.queue) << 32 | u64::from(run.letter)))
}

impl LoopSearch {
    pub fn new(moves: &[u64], chunk_size: usize, largest_drift: i64) -> Self {
        let chunks = Chunks::new(moves, chunk_size);
        let (entries, end, by_shape, met, resting, turn, kept_runs, most_runs) = Default::default();
        let window = first_window(&chunks);
        Self {
            chunks,
            entries,
            end,
            window,
            largest_drift,
            by_shape,
            met,
            resting,
            turn,
            kept_runs,
            most_runs,
        }
    }

    /// Takes one step or rolls up one loop. The cycle, once there is one, counts chunks and may not be the least.
    pub fn advance(&mut self, work: &mut u64) -> Result<Option<Cycle<BigInt>>, Failure> {
        *work += 8 + self.window.len() as u64;
        self.turn += 1;
        let shape = shape_of(&self.window);
        let key =
            hash_of([shape].into_iter().chain(self.window.iter().map(|run| run.length as u64)));
        match self.met.insert(key, self.end.clone()) {
            Some(earlier) if earlier < self.end && self.window_at(&earlier) == self.window => {
                return Ok(Some(Cycle::new(earlier.clone(), &self.end - earlier)));
            }
            _ => self.check_size()?,
        }
        let earlier = self.by_shape.get(&shape).into_iter().flatten().rev().take(GUESSES);
        let guesses = Vec::from_iter(earlier.filter_map(|&middle| self.guess(middle)));
        if !guesses.into_iter().any(|(first, drift)| self.roll_up(first, drift, work)) {
            let reading = next_reading(&self.window, &mut self.chunks);
            let letter = self.chunks.readings[reading as usize].letter;
            let count = heads(&self.window, letter).min().unwrap_or(1);
            let step = Instruction::Step { chunks: Linear::number(count.into()), reading };
            self.push(step, shape, stepped(&self.window, letter, count));
        }
        Ok(None)
    }

    fn push(&mut self, instruction: Instruction, shape: u64, after: Window) {
        self.by_shape.entry(shape).or_default().push(self.entries.len());
        let (start, window) = (self.end.clone(), std::mem::replace(&mut self.window, after));
        self.end += instruction.length();
        self.kept_runs += window.len() + 8;
        self.entries.push(Entry { start, window, instruction });
    }

    fn check_size(&mut self) -> Result<(), Failure> {
        if self.kept_runs > MOST_KEPT {
            return Err(Failure::TooLong);
        } else if self.window.len() <= self.most_runs.max(MOST_RUNS / 4) {
            return Ok(());
        }
        self.most_runs = self.window.len();
        let is_full = self.most_runs > MOST_RUNS;
        match repeating_block(&self.window, if is_full { 3 } else { 8 }) {
            Some(chunks) => Err(Failure::Block(chunks.saturating_mul(self.chunks.size))),
            None if is_full => Err(Failure::TooManyRuns),
            None => Ok(()),
        }
    }

    /// The first of three evenly spaced windows whose lengths differ alike, and that difference.
    fn guess(&self, middle: usize) -> Option<(usize, Vec<i64>)> {
        let spacing = Some(self.entries.len() - middle).filter(|&steps| steps <= LONGEST_BODY)?;
        self.resting.get(&spacing).is_none_or(|&until| until <= self.turn).then_some(())?;
        let first = middle.checked_sub(spacing)?;
        let [one, two, three] =
            [&self.entries[first].window, &self.entries[middle].window, &self.window];
        let drifts = || one.iter().zip(two).map(|(a, b)| b.length - a.length);
        let is_even = |((a, b), c): ((&Run<i64>, &Run<i64>), &Run<i64>)| {
            a.letter == c.letter && b.length - a.length == c.length - b.length
        };
        let fits = one.len() == three.len()
            && one.iter().zip(two).zip(three).all(is_even)
            && drifts().all(|drift| drift.abs() <= self.largest_drift);
        fits.then(|| (first, drifts().collect()))
    }

    /// Replaces the two rounds from entry `first` on by all the rounds of their loop, if it is one.
    fn roll_up(&mut self, first: usize, drift: Vec<i64>, work: &mut u64) -> bool {
        let round = &self.entries[first..first.midpoint(self.entries.len())];
        let body = Vec::from_iter(round.iter().map(|entry| &entry.instruction));
        let symbolic = |run: &Run<i64>| Run {
            queue: run.queue,
            letter: run.letter,
            length: Linear::number(run.length.into()),
        };
        let mut window = round[0].window.iter().map(symbolic).collect();
        let mut trial = Trial { chunks: &mut self.chunks, work };
        let looped = trial.skip(&body, &drift, &mut window, 1, &mut Needs::default());
        let is_long = |looped: &Instruction| matches!(looped, Instruction::Loop { rounds, .. } if rounds.0[0] >= FEWEST_ROUNDS);
        let Some(looped) = looped.filter(is_long) else {
            // The next few windows would suggest the same round, begun a little later.
            self.resting.insert(body.len(), self.turn + body.len() / 4);
            return false;
        };
        let mut shape = 0;
        for entry in self.entries.drain(first..).rev() {
            shape = shape_of(&entry.window);
            self.by_shape.get_mut(&shape).and_then(Vec::pop);
            self.kept_runs -= entry.window.len() + 8;
            (self.end, self.window) = (entry.start, entry.window);
        }
        let number = |run: Run<Linear>| Run {
            queue: run.queue,
            letter: run.letter,
            length: run.length.0[0] as i64,
        };
        self.push(looped, shape, window.into_iter().map(number).collect());
        true
    }

    /// The place of the entry in which a chunk is written.
    pub fn entry_at(&self, chunk: &BigInt) -> usize {
        self.entries.partition_point(|entry| entry.start <= *chunk) - 1
    }

    /// The window after so many chunks, which are fewer than the search has passed.
    pub fn window_at(&self, chunks: &BigInt) -> Window {
        let Entry { start, window, instruction } = &self.entries[self.entry_at(chunks)];
        let [passed, _] = instruction.split(&(chunks - start));
        passed.iter().fold(window.clone(), |mut window, instruction| match instruction {
            Instruction::Step { chunks, reading } => {
                stepped(&window, self.chunks.readings[*reading as usize].letter, chunks.0[0] as i64)
            }
            Instruction::Loop { rounds, drift, .. } => {
                let runs = window.iter_mut().zip(drift);
                runs.for_each(|(run, drift)| run.length += drift * rounds.0[0] as i64);
                window
            }
        })
    }
}

/// The fewest chunks in a pattern of several runs that stands `copies` times in a row.
fn repeating_block(window: &[Run<i64>], copies: usize) -> Option<usize> {
    let runs = in_order(window);
    let blocks = (2..=runs.len() / copies).flat_map(|width| {
        let is_repeated = move |runs: &&[(u32, i64)]| runs[width..] == runs[..runs.len() - width];
        let found = runs.windows(copies * width).filter(is_repeated);
        found.map(move |runs| runs[..width].iter().map(|(_, length)| length).sum::<i64>())
    });
    blocks.min().map(|chunks| chunks.try_into().unwrap_or(usize::MAX))
}

/// Formulas that must not be negative. Of those that differ only in their constant, the least is kept.
#[derive(Default)]
struct Needs(Vec<Linear>);

impl Needs {
    /// It fails if the formula is negative in the first round of every loop.
    fn add(&mut self, need: Linear) -> Option<()> {
        match self.0.iter_mut().find(|known| known.0[1..] == need.0[1..]) {
            Some(known) => known.0[0] = known.0[0].min(need.0[0]),
            None => self.0.push(need),
        }
        (need.0[0] >= 0).then_some(())
    }
}

/// Runs instructions again with formulas for lengths. The first round decides each comparison, and
/// the needs say for how many more rounds it comes out the same.
struct Trial<'a> {
    chunks: &'a mut Chunks,
    work: &'a mut u64,
}

impl Trial<'_> {
    fn step(&mut self, window: &mut Window<Linear>, needs: &mut Needs) -> Option<Instruction> {
        *self.work += 8 + 2 * window.len() as u64;
        let reading = next_reading(window, self.chunks);
        let letter = self.chunks.readings[reading as usize].letter;
        let chunks = heads(window, letter).min_by_key(|length| length.0[0])?;
        for head in heads(window, letter).filter(|&head| head != chunks) {
            needs.add(head - chunks - Linear::number(1))?;
        }
        *window = stepped(window, letter, chunks);
        Some(Instruction::Step { chunks, reading })
    }

    /// Proves that each round leads to the next, and moves `window` past the last for which that holds.
    fn skip(
        &mut self,
        body: &[&Instruction],
        drift: &[i64],
        window: &mut Window<Linear>,
        depth: usize,
        outer: &mut Needs,
    ) -> Option<Instruction> {
        (depth <= DEEPEST && drift.len() == window.len()).then_some(())?;
        let after = |rounds: Linear| -> Window<Linear> {
            let runs = window.iter().zip(drift);
            runs.map(|(run, &drift)| Run {
                length: run.length + rounds.times(drift.into()),
                ..*run
            })
            .collect()
        };
        let (counter, one) = (Linear::counter(depth), Linear::number(1));
        let (mut now, mut needs, mut proved) = (after(counter), Needs::default(), Vec::new());
        now.iter().try_for_each(|run| needs.add(run.length - one))?;
        for instruction in body {
            proved.push(match instruction {
                Instruction::Step { .. } => self.step(&mut now, &mut needs)?,
                Instruction::Loop { drift, body, .. } => {
                    self.skip(&Vec::from_iter(body), drift, &mut now, depth + 1, &mut needs)?
                }
            });
        }
        (now == after(counter + one)).then_some(())?;

        let falling = needs.0.iter().filter(|need| need.0[depth] < 0);
        let tightest = *falling.min_by_key(|need| need.0[0] / -need.0[depth])?;
        let rate = -tightest.0[depth];
        // Otherwise the rounds are no linear formula, and a longer outer round will be tried.
        tightest.0[1..].iter().all(|factor| factor % rate == 0).then_some(())?;
        let last = Linear(tightest.0.map(|term| term / rate)) + counter;
        outer.add(last)?;
        for need in needs.0 {
            let worst = if need.0[depth] < 0 { last } else { Linear::default() };
            outer.add(need + (worst - counter).times(need.0[depth]))?;
        }
        *window = after(last + one);
        Some(Instruction::Loop { rounds: last + one, drift: drift.into(), body: proved })
    }
}
