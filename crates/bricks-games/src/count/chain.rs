//! Counts the nimbers of heaps that are in order, as in `0 <= a <= b <= c <= 10^5`, in one pass over the sizes.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::{Error, Result};
use num_bigint::BigUint;

use super::heaps::{explorer, read_nimbers};
use super::nimber_counts::NimberCounts;
use super::notation::Group;
use crate::game::Explorer;
use crate::sum::Position;
use crate::sum::position::PartGame;

/// The most sizes, times heaps, times nimbers.
const MOST_WORK: u64 = 1 << 31;
const MOST_SIZES: u64 = 1 << 22;

/// One heap. It comes after the one before it: by at least 1 if it `is_strict`, and otherwise by at least 0.
struct Link {
    /// A place in `games`.
    game: usize,
    first: i64,
    last: i64,
    is_strict: bool,
}

pub(super) struct Chain {
    links: Vec<Link>,
    /// Each game, with its nimbers from heap `least` on.
    games: Vec<(Explorer, Vec<u32>)>,
    least: i64,
    sizes: usize,
    /// Whether each heap is below the one before it, and not above.
    falls: bool,
    /// How many sizes have been passed.
    done: usize,
    /// For each number of links, in how many ways they can have each XOR within the sizes passed.
    ways: Vec<Vec<u128>>,
}

/// The number that is added to a letter, if that is all that `bound` does.
fn offset_from(bound: &Expression, letter: Slot) -> Option<i64> {
    (bound.is_linear_in(letter) && !bound.reads_any(&|slot| slot != letter)).then_some(())?;
    let [start, next] = [0, 1].map(|value| {
        let mut scope = Scope::default();
        scope[letter] = value;
        bound.value(&scope).ok()?.whole().ok()
    });
    start.filter(|start| next == start.checked_add(1))
}

impl Chain {
    /// For a group in which each letter is one heap, and is bounded by the letter before it.
    pub fn new(group: &Group, position: &Position, max_heaps: Option<u64>) -> Option<Self> {
        let Group { variables, parts, conditions } = group;
        (conditions.is_empty() && parts.len() == variables.len()).then_some(())?;
        let falls = variables.get(1)?.first.constant().is_some();
        let (mut links, mut games): (Vec<Link>, Vec<(Explorer, Vec<u32>)>) = Default::default();
        for (place, variable) in variables.iter().enumerate() {
            let part = parts.iter().find(
                |part| matches!(part.sizes[..], [Expression::Read(slot)] if slot == variable.slot),
            )?;
            let PartGame::Heap(game) = &position.games[part.game] else { return None };
            let known = games
                .iter()
                .position(|(explorer, _)| explorer.game() == game)
                .unwrap_or_else(|| {
                    games.push((explorer(game, max_heaps), Vec::new()));
                    games.len() - 1
                });
            let gap = |bound| {
                offset_from(bound, variables[place - 1].slot)
                    .map(|offset| if falls { -offset } else { offset })
            };
            let (first, last, gap) = match links.last() {
                None => (variable.first.constant()?, variable.last.constant()?, 0),
                Some(before) if falls => {
                    (variable.first.constant()?, before.last, gap(&variable.last)?)
                }
                Some(before) => (before.first, variable.last.constant()?, gap(&variable.first)?),
            };
            (first >= 0 && (0..=1).contains(&gap)).then_some(())?;
            links.push(Link { game: known, first, last, is_strict: gap == 1 });
        }
        let least = links.iter().map(|link| link.first).min()?;
        let sizes =
            u64::try_from(links.iter().map(|link| link.last).max()?.checked_sub(least)?).ok()? + 1;
        // No count may pass 128 bits.
        u128::from(sizes).checked_pow(links.len() as u32).filter(|_| sizes <= MOST_SIZES)?;
        Some(Self { links, games, least, sizes: sizes as usize, falls, done: 0, ways: Vec::new() })
    }

    /// The number of positions, and the counts of their nimbers.
    pub fn advance(&mut self, fuel: &mut Fuel) -> Poll<Result<(BigUint, NimberCounts)>> {
        if self.ways.is_empty() {
            for (explorer, nimbers) in &mut self.games {
                ready!(read_nimbers(
                    explorer,
                    &(self.least as u64).into(),
                    self.sizes,
                    nimbers,
                    fuel
                ))?;
            }
            let largest =
                self.games.iter().flat_map(|(_, nimbers)| nimbers).max().copied().unwrap_or(0);
            let width = (u64::from(largest) + 1).next_power_of_two();
            if width * self.links.len() as u64 > MOST_WORK / self.sizes.max(1 << 10) as u64 {
                let message = "These heaps in order have too many different nimbers to count. Narrow the ranges, or give each heap a range of its own.";
                return Poll::Ready(Err(Error::limit(message)));
            }
            self.ways = vec![vec![0; width as usize]; self.links.len() + 1];
            self.ways[0][0] = 1;
        }
        while self.done < self.sizes {
            ready!(fuel.spend(20 + 8 * (self.ways.len() * self.ways[0].len()) as u64));
            self.pass(if self.falls { self.sizes - 1 - self.done } else { self.done });
            self.done += 1;
        }
        let (all, mut counts) = (&self.ways[self.links.len()], NimberCounts::default());
        for (nimber, &ways) in all.iter().enumerate().filter(|(_, ways)| **ways > 0) {
            counts.add(nimber.into(), &ways.into(), None)?;
        }
        Poll::Ready(Ok((all.iter().sum::<u128>().into(), counts)))
    }

    /// Lets each link have one more size. A strict link must not see the one before it take that size too.
    fn pass(&mut self, place: usize) {
        let size = self.least + place as i64;
        let mut end = self.links.len();
        while end > 0 {
            let start = self.links[..end].iter().rposition(|link| link.is_strict).unwrap_or(0);
            for (index, link) in (start..end)
                .zip(&self.links[start..end])
                .filter(|(_, link)| (link.first..=link.last).contains(&size))
            {
                let nimber = self.games[link.game].1[place] as usize;
                let (before, after) = self.ways.split_at_mut(index + 1);
                before[index]
                    .iter()
                    .enumerate()
                    .for_each(|(sum, ways)| after[0][sum ^ nimber] += ways);
            }
            end = start;
        }
    }
}
