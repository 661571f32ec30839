//! Wythoff's game and the Tribonacci game as parts of a sum. Past their tables of nimbers, only
//! the outcome is known.

use std::task::Poll;

use num_bigint::BigUint;

use super::judge::{Judge, Options};
use super::position::Sizes;
use crate::games::rules::{Worth, upwards};
use crate::wythoff::{NimberTable, Wythoff, tribonacci};
use crate::{Fuel, Heap};

fn heaps<const N: usize>(part: &[BigUint]) -> [Heap; N] {
    std::array::from_fn(|index| Heap(part[index].clone()))
}

fn sizes<const N: usize>(heaps: [Heap; N]) -> Sizes {
    heaps.into_iter().map(|heap| heap.0).collect()
}

/// The heaps, with any that is past `most` cut down to it.
fn clamped<const N: usize>(part: &[BigUint], most: u32) -> [u32; N] {
    std::array::from_fn(|index| u32::try_from(&part[index]).map_or(most, |heap| heap.min(most)))
}

/// The side of a table that holds the part, if one can. Rounding up spares a table for each part.
fn side_for(part: &[BigUint], most: u32) -> Option<u32> {
    let largest = u32::try_from(part.iter().max()?).ok().filter(|&heap| heap < most)?;
    Some((largest + 1).next_power_of_two().min(most))
}

/// The options with a nimber. Where heaps are equal, the earlier loses the most.
fn searched<'a>(judge: &'a dyn Judge, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
    Box::new(judge.options(part).filter(move |to| {
        let is_mirror =
            (1..part.len()).any(|j| (0..j).any(|i| part[i] == part[j] && to[i] > to[j]));
        !is_mirror && judge.worth(to).nimber() == Some(nimber)
    }))
}

fn from_outcome(is_lost: bool) -> Worth {
    if is_lost { Worth::ZERO } else { Worth::Winning }
}

pub(super) struct Queens {
    game: Wythoff,
    table: Option<(u32, NimberTable)>,
}

impl Queens {
    pub fn new(game: Wythoff) -> Self {
        Self { game, table: None }
    }
}

impl Judge for Queens {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        let k = u64::from(self.game.k());
        let takes = upwards(1u64.into(), 1, part.iter().max().cloned().unwrap_or_default() + 1u64);
        Box::new((1u64..).zip(takes).flat_map(move |(take, _)| {
            let most = u64::try_from(&part[1]).unwrap_or(u64::MAX).min(take + k - 1);
            let most = if part[0] < take.into() { 0 } else { most };
            let both = (take.saturating_sub(k) + 1..=most).map(move |other| [take, other]);
            let fits =
                move |takes: &[u64; 2]| part[0] >= takes[0].into() && part[1] >= takes[1].into();
            [[take, 0], [0, take]]
                .into_iter()
                .chain(both)
                .filter(fits)
                .map(move |[x, y]| vec![&part[0] - x, &part[1] - y])
        }))
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let Some(side) = side_for(part, NimberTable::MOST_SIDE) else { return Poll::Ready(()) };
        self.table.take_if(|(known, _)| *known < side);
        let start =
            || (side, NimberTable::new(self.game, side).expect("the side is within the limit"));
        self.table.get_or_insert_with(start).1.fill(fuel)
    }

    fn worth(&self, part: &[BigUint]) -> Worth {
        match self.table.as_ref().and_then(|(_, table)| table.get(clamped(part, u32::MAX))) {
            None => from_outcome(self.game.winning_moves(&heaps(part)).is_empty()),
            known => Worth::of(known),
        }
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint, _: usize) -> Options<'a> {
        if *nimber != BigUint::ZERO {
            return searched(self, part, nimber);
        }
        Box::new(self.game.winning_moves(&heaps(part)).into_iter().map(sizes))
    }

    fn knows_options(&self, part: &[BigUint]) -> bool {
        side_for(part, NimberTable::MOST_SIDE).is_some()
    }
}

#[derive(Default)]
pub(super) struct Triples(Option<(u32, tribonacci::NimberTable)>);

impl Judge for Triples {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        // No list is long enough to tell a larger heap from one of this size.
        let from @ [a, b, c] = clamped(part, 1 << 20);
        let takes =
            (0..=a).flat_map(move |x| (0..=b).flat_map(move |y| (0..=c).map(move |z| [x, y, z])));
        let legal = takes
            .filter(move |&[x, y, z]| tribonacci::rule_for(from, [a - x, b - y, c - z]).is_some());
        Box::new(legal.map(move |takes| {
            part.iter().zip(takes).map(|(heap, take)| heap - u64::from(take)).collect()
        }))
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let Some(side) = side_for(part, tribonacci::NimberTable::MOST_SIDE) else {
            return Poll::Ready(());
        };
        self.0.take_if(|(known, _)| *known < side);
        let start =
            || (side, tribonacci::NimberTable::new(side).expect("the side is within the limit"));
        self.0.get_or_insert_with(start).1.fill(fuel)
    }

    fn worth(&self, part: &[BigUint]) -> Worth {
        match self.0.as_ref().and_then(|(_, table)| table.get(clamped(part, u32::MAX))) {
            None => from_outcome(tribonacci::winning_moves(&heaps(part), 1).to.is_empty()),
            known => Worth::of(known),
        }
    }

    fn options_to<'a>(
        &'a self,
        part: &'a [BigUint],
        nimber: &'a BigUint,
        most: usize,
    ) -> Options<'a> {
        if *nimber != BigUint::ZERO {
            return searched(self, part, nimber);
        }
        Box::new(tribonacci::winning_moves(&heaps(part), most).to.into_iter().map(sizes))
    }

    fn knows_options(&self, part: &[BigUint]) -> bool {
        side_for(part, tribonacci::NimberTable::MOST_SIDE).is_some()
    }
}
