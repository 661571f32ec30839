//! The Tribonacci game of Duchêne and Rigo (2008), on three heaps a ≤ b ≤ c. A move takes
//!
//! 1. any positive numbers from one heap or two; or
//! 2. positive numbers from all three, none of them more than the other two together; or
//! 3. α from each of two heaps and more than 2α from the third, unless that leaves a′ < c′ < b′.

use std::ops::{Add, Sub};
use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Error, Heap, Result};
use num_bigint::BigUint;

use crate::words::ORDERS;

/// The number of the rule that allows the move, if one does. The heaps may be in any order.
pub fn rule_for(from: [u32; 3], to: [u32; 3]) -> Option<u8> {
    rule::<u64>(&from.map(u64::from), &to.map(u64::from))
}

pub(crate) fn rule<T: Ord>(from: &[T; 3], to: &[T; 3]) -> Option<u8>
where
    for<'a> &'a T: Add<Output = T> + Sub<Output = T>,
{
    if (0..3).any(|heap| to[heap] > from[heap]) {
        return None;
    }
    match (0..3).filter(|&heap| to[heap] < from[heap]).count() {
        0 => return None,
        1 | 2 => return Some(1),
        _ => {}
    }
    let taken = [0, 1, 2].map(|heap| &from[heap] - &to[heap]);
    let [least, middle, most] = ranking(&taken);
    if taken[most] <= &taken[least] + &taken[middle] {
        return Some(2);
    }
    // Equal heaps can swap names, so the exception binds only when all three differ.
    let [a, b, c] = ranking(from);
    let is_barred = from[a] < from[b] && from[b] < from[c] && to[a] < to[c] && to[c] < to[b];
    (taken[least] == taken[middle] && !is_barred).then_some(3)
}

/// The heaps from the smallest to the largest.
fn ranking<T: Ord>(sizes: &[T; 3]) -> [usize; 3] {
    let mut order = [0, 1, 2];
    for first in [0, 1, 0] {
        if sizes[order[first]] > sizes[order[first + 1]] {
            order.swap(first, first + 1);
        }
    }
    order
}

/// Every position that one move reaches. There are of the order of a·b·c.
pub fn options(from: [u32; 3]) -> impl Iterator<Item = [u32; 3]> {
    let [x, y, z] = from;
    (0..=x)
        .flat_map(move |x| (0..=y).flat_map(move |y| (0..=z).map(move |z| [x, y, z])))
        .filter(move |&to| rule_for(from, to).is_some())
}

/// Moves to P-positions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WinningMoves {
    /// What each leaves, with the heaps in the order given. Mirror images count once.
    pub to: Vec<[Heap; 3]>,
    /// Whether the list was cut short.
    pub more: bool,
}

/// The winning moves, up to `most` of them. There is none just when `from` is a P-position.
pub fn winning_moves(from: &[Heap; 3], most: usize) -> WinningMoves {
    let from = from.clone().map(|heap| heap.0);
    let (mut found, mut stage, wanted) = (Vec::new(), 0, most.saturating_add(1));
    Fuel::finish(|fuel| search_winning_moves(&from, wanted, &mut found, &mut stage, fuel));
    let to = found.iter().take(most).map(|to| [0, 1, 2].map(|heap| Heap(to[heap].clone())));
    WinningMoves { to: to.collect(), more: found.len() > most }
}

pub(crate) fn is_p_position(heaps: &Heaps) -> bool {
    let sorted = ranking(heaps).map(|heap| heaps[heap].clone());
    Triples::past(&sorted[0]).last(|[a, ..]| *a <= sorted[0]).triple == sorted
}

/// The stages in which one triple is tried. One for each of the [`ORDERS`] follows.
const SINGLE_STAGES: usize = 27;

/// Adds winning moves to `found` until it has at least `most`. Start with none, and at stage 0.
pub(crate) fn search_winning_moves(
    from: &Heaps,
    most: usize,
    found: &mut Vec<Vec<BigUint>>,
    stage: &mut usize,
    fuel: &mut Fuel,
) -> Poll<()> {
    let total: BigUint = from.iter().sum();
    let triples = Triples::past(&total);
    while *stage < SINGLE_STAGES + ORDERS.len() && found.len() < most {
        ready!(fuel.spend(total.bits() * (100 + total.bits() / 16)));
        if let Some(order @ &[a, b, c]) =
            stage.checked_sub(SINGLE_STAGES).map(|index| &ORDERS[index])
        {
            // Rule 2 is three triangle inequalities. As cₙ − aₙ − bₙ = n, one bounds n from below;
            // the other two bound it from above. The origin has been tried.
            let others = &from[a] + &from[b];
            let n = if from[c] > others { &from[c] - others } else { 1u32.into() };
            let mut nth = triples.last(|[a, b, c]| *c <= a + b + &n);
            while found.len() < most && offer(from, &nth.triple, order, found) {
                triples.advance(&mut nth);
            }
        } else {
            // Rule 1 keeps a heap, and rule 3 keeps the gap between two. Either fixes the triple.
            let (heap, other, letter) = (*stage / 9, *stage / 3 % 3, *stage % 3);
            let triple = if heap == other {
                triples.last(|triple| triple[letter] <= from[heap]).triple
            } else if from[heap] > from[other] {
                let (gap, [low, high]) =
                    (&from[heap] - &from[other], [[0, 1], [0, 2], [1, 2]][letter]);
                triples.last(|triple| triple[high] <= &triple[low] + &gap).triple
            } else {
                Heaps::default()
            };
            ORDERS.iter().for_each(|order| _ = offer(from, &triple, order, found));
        }
        *stage += 1;
    }
    Poll::Ready(())
}

/// Notes the move that leaves heap `order[i]` with the i-th number of `triple`, if there is one.
fn offer(from: &Heaps, triple: &Heaps, order: &[usize; 3], found: &mut Vec<Vec<BigUint>>) -> bool {
    let mut to = Heaps::default();
    order.iter().zip(triple).for_each(|(&heap, size)| to[heap] = size.clone());
    let is_mirror = |&(i, j): &(usize, usize)| from[i] == from[j] && to[i] > to[j];
    let is_move =
        rule::<BigUint>(from, &to).is_some() && ![(0, 1), (0, 2), (1, 2)].iter().any(is_mirror);
    // Only a move from the single stages can be met again.
    if is_move && !found.iter().take(SINGLE_STAGES * ORDERS.len()).any(|known| *known == to) {
        found.push(to.into());
    }
    is_move
}

/// The places aₙ, bₙ and cₙ of the n-th letters of the Tribonacci word.
type Heaps = [BigUint; 3];

/// Write n − 1 as a sum of Tribonacci numbers, no three in a row. Moving each of them up one, two
/// or three places gives aₙ − 1, bₙ − 2 and cₙ − 4.
struct Triples {
    /// 2, 4, 7, 13, …
    weights: Vec<BigUint>,
}

/// A triple, with the Tribonacci numbers that its n − 1 is the sum of.
struct Nth {
    triple: Heaps,
    digits: Vec<bool>,
}

impl Triples {
    /// Enough to reach every triple with n up to `bound` + 1.
    fn past(bound: &BigUint) -> Self {
        let (mut weights, end) =
            (vec![2u32.into(), 4u32.into(), BigUint::from(7u32)], bound * 2u32);
        while let [.., a, b, c] = &weights[..]
            && *a <= end
        {
            weights.push(a + b + c);
        }
        Self { weights }
    }

    /// The last triple that `fits`, which must hold up to some n and never after. If none does,
    /// it is the origin.
    fn last(&self, fits: impl Fn(&Heaps) -> bool) -> Nth {
        let mut triple: Heaps = [1u32.into(), 2u32.into(), 4u32.into()];
        let mut digits = vec![false; self.weights.len()];
        if !fits(&triple) {
            return Nth { triple: Heaps::default(), digits };
        }
        for (place, weights) in self.weights.windows(3).enumerate().rev() {
            let next = [0, 1, 2].map(|letter| &triple[letter] + &weights[letter]);
            if !(digits[place + 1] && digits[place + 2]) && fits(&next) {
                (triple, digits[place]) = (next, true);
            }
        }
        Nth { triple, digits }
    }

    /// Counts on from n to n + 1: sets the lowest digit that may be set, and clears those below.
    fn advance(&self, Nth { triple, digits }: &mut Nth) {
        for (place, weights) in self.weights.windows(3).enumerate() {
            if std::mem::take(&mut digits[place]) {
                triple.iter_mut().zip(weights).for_each(|(size, weight)| *size -= weight);
            } else if !(digits[place + 1] && digits[place + 2]) {
                triple.iter_mut().zip(weights).for_each(|(size, weight)| *size += weight);
                digits[place] = true;
                return;
            }
        }
    }
}

/// The nimbers of small positions, from the rules alone.
#[derive(Clone, Debug)]
pub struct NimberTable {
    side: u32,
    nimbers: Vec<u8>,
}

impl NimberTable {
    /// The longest side of a table. The work grows as its sixth power.
    pub const MOST_SIDE: u32 = 32;

    /// An empty table for heaps below `side`.
    pub fn new(side: u32) -> Result<Self> {
        if side > Self::MOST_SIDE {
            let limit = Self::MOST_SIDE;
            return Err(Error::limit(format!("Nimbers are known only for heaps below {limit}.")));
        }
        Ok(Self { side, nimbers: Vec::new() })
    }

    /// Works out the rest of the table.
    pub fn fill(&mut self, fuel: &mut Fuel) -> Poll<()> {
        let side = self.side;
        for cell in self.nimbers.len() as u32..side.pow(3) {
            ready!(fuel.check());
            let from @ [x, y, z] = [cell / side / side, cell / side % side, cell % side];
            let known = |heaps| self.nimbers[self.index(heaps)];
            let nimber = if x > y {
                known([y, x, z])
            } else if y > z {
                known([x, z, y])
            } else {
                fuel.charge(30 * u64::from((x + 1) * (y + 1) * (z + 1)));
                // A nimber is at most the length of the longest game, which is below 128.
                options(from).fold(0u128, |met, to| met | 1 << known(to)).trailing_ones() as u8
            };
            self.nimbers.push(nimber);
        }
        Poll::Ready(())
    }

    /// The nimber of a position, if it is in the table and has been worked out.
    pub fn get(&self, heaps: [u32; 3]) -> Option<u32> {
        let is_inside = heaps.iter().all(|&heap| heap < self.side);
        is_inside.then(|| self.nimbers.get(self.index(heaps)))?.map(|&nimber| nimber.into())
    }

    fn index(&self, [x, y, z]: [u32; 3]) -> usize {
        ((x * self.side + y) * self.side + z) as usize
    }
}
