//! A sequence of nimbers in blocks, as a person would write it: `(0011021)^3 00 22`.

use std::fmt;
use std::ops::Range;
use std::task::{Poll, ready};

use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::Count;
use num_bigint::BigUint;

use super::Explorer;
use crate::ruleset::HeapStretch;

/// How many heaps of each range are read, where the game was not solved by stretches.
const MOST_READ: u64 = 1 << 18;
/// The longest block that is looked for in those, and the longest word between two blocks.
const LONGEST_BLOCK: usize = 32;
/// Writing a block once must save this many nimbers.
const LEAST_SAVING: usize = 4;

/// Which two ranges of heaps to write.
#[derive(Clone, Copy)]
pub enum Ranges {
    /// The preperiod, and the repeating block.
    FirstPeriod,
    /// The equal windows that prove the period.
    Windows,
}

/// The work of finding the first stretches of two ranges.
pub struct Blocks {
    written: Ranges,
    most: usize,
    found: Vec<Vec<HeapStretch>>,
    nimbers: Vec<u32>,
}

impl Blocks {
    /// Starts on at most `most` stretches of each range.
    pub fn new(written: Ranges, most: usize) -> Self {
        Self { written, most, found: Vec::new(), nimbers: Vec::new() }
    }

    /// The stretches of each range from its start, or no ranges if no period is proved.
    pub fn advance(&mut self, game: &mut Explorer, fuel: &mut Fuel) -> Poll<Vec<Vec<HeapStretch>>> {
        let Some(cycle) = ready!(game.behaviour(fuel)).cycle() else { return Poll::Ready(vec![]) };
        let window = game.proof(&cycle).window;
        let (Cycle { preperiod, period }, window) =
            (cycle.map(|heaps| heaps.0), window.start.0..window.end.0);
        let ranges = match self.written {
            Ranges::FirstPeriod => {
                [BigUint::ZERO..preperiod.clone(), preperiod.clone()..preperiod + period]
            }
            Ranges::Windows => [window.clone(), window.start + &period..window.end + period],
        };
        for heaps in ranges.into_iter().skip(self.found.len()) {
            let stretches = ready!(self.stretches(game, heaps, fuel));
            self.found.push(stretches);
        }
        Poll::Ready(std::mem::take(&mut self.found))
    }

    fn stretches(
        &mut self,
        game: &mut Explorer,
        heaps: Range<BigUint>,
        fuel: &mut Fuel,
    ) -> Poll<Vec<HeapStretch>> {
        if let Some(stretches) = ready!(game.rules.stretches(&heaps, self.most, fuel)) {
            return Poll::Ready(stretches);
        }
        let count = Count(&heaps.end - &heaps.start).saturated().min(MOST_READ) as usize;
        ready!(game.rules.nimbers(&heaps.start, count, &mut self.nimbers, fuel));
        Poll::Ready(in_blocks(&std::mem::take(&mut self.nimbers), &heaps.start, self.most))
    }
}

/// Cuts the nimbers from heap `first` on, greedily, into repeating blocks and the words between them.
fn in_blocks(nimbers: &[u32], first: &BigUint, most: usize) -> Vec<HeapStretch> {
    let (mut stretches, mut at) = (Vec::new(), 0);
    while at < nimbers.len() && stretches.len() < most {
        let rest = &nimbers[at..];
        let (length, size) = repetition(rest).unwrap_or_else(|| {
            let longest = rest.len().min(LONGEST_BLOCK);
            let word = (1..longest).find(|&end| repetition(&rest[end..]).is_some());
            (word.unwrap_or(longest), word.unwrap_or(longest))
        });
        let (start, block) = (Count(first + at), rest[..size].to_vec());
        stretches.push(HeapStretch { start, length: Count::of(length), block });
        at += length;
    }
    stretches
}

/// The length and block size of the whole copies that `nimbers` start with, if they save the most and enough.
fn repetition(nimbers: &[u32]) -> Option<(usize, usize)> {
    let copies = |size: usize| {
        let matched = nimbers.iter().zip(&nimbers[size..]).take_while(|(a, b)| a == b).count();
        (size + matched - matched % size, size)
    };
    (1..=LONGEST_BLOCK.min(nimbers.len() / 2))
        .rev()
        .map(copies)
        .filter(|(length, size)| length - size >= LEAST_SAVING)
        .max_by_key(|(length, size)| length - size)
}

/// Writes stretches for a person: `(0011021)^3 00 2^5`, with commas if a nimber has two digits.
pub struct InBlocks<'a>(pub &'a [HeapStretch]);

impl fmt::Display for InBlocks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST_SHOWN: usize = 64;
        let has_commas = self.0.iter().flat_map(|stretch| &stretch.block).any(|&nimber| nimber > 9);
        let word = |nimbers: &[u32]| {
            let shown: Vec<_> = nimbers.iter().take(LONGEST_SHOWN).map(u32::to_string).collect();
            let shown = shown.join(if has_commas { "," } else { "" });
            match nimbers.len() {
                ..=LONGEST_SHOWN => shown,
                count => format!("{shown}… of {} nimbers", Count::of(count)),
            }
        };
        let mut pieces = Vec::new();
        for HeapStretch { length: Count(length), block, .. } in self.0 {
            let (copies, rest) = (length / block.len(), Count(length % block.len()).saturated());
            pieces.push(match (copies.bits(), block.len()) {
                (1, ..=LONGEST_SHOWN) => word(block),
                (_, 1) if block[0] > 9 => format!("⟨{}⟩^{copies}", block[0]),
                (_, 1) => format!("{}^{copies}", word(block)),
                _ => format!("({})^{copies}", word(block)),
            });
            pieces.extend((rest > 0).then(|| word(&block[..rest as usize])));
        }
        f.write_str(&pieces.join(" "))
    }
}
