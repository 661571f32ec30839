//! The Tribonacci game of Duchêne and Rigo (2008), on three heaps a ≤ b ≤ c. A move takes
//!
//! 1. any positive numbers from one heap or two; or
//! 2. positive numbers from all three, none of them more than the other two together; or
//! 3. α from each of two heaps and more than 2α from the third, unless that leaves a′ < c′ < b′.
//!
//! ```
//! use bricks_core::wythoff::tribonacci::winning_moves;
//!
//! assert!(winning_moves(&[1.into(), 2.into(), 4.into()], 10).to.is_empty());
//! assert_eq!(winning_moves(&[1.into(), 2.into(), 5.into()], 10).to[0][2], 4.into());
//! ```

use std::ops::{Add, Sub};
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::ORDERS;
use crate::{Error, Fuel, Heap, Result};

/// The number of the rule that allows the move, if one does. The heaps may be in any order.
pub fn rule_for(from: [u32; 3], to: [u32; 3]) -> Option<u8> {
    rule(&from.map(u64::from), &to.map(u64::from))
}

fn rule<T: Ord>(from: &[T; 3], to: &[T; 3]) -> Option<u8>
where
    for<'a> &'a T: Add<Output = T> + Sub<Output = T>,
{
    if from == to || (0..3).any(|heap| to[heap] > from[heap]) {
        return None;
    }
    if (0..3).any(|heap| to[heap] == from[heap]) {
        return Some(1);
    }
    let taken = [&from[0] - &to[0], &from[1] - &to[1], &from[2] - &to[2]];
    let Some(&[_, j, k]) = ORDERS.iter().find(|&&[i, j, k]| taken[i] > &taken[j] + &taken[k])
    else {
        return Some(2);
    };
    // Equal heaps can swap names, so the exception binds only when all three differ.
    let is_barred = |&[a, b, c]: &[usize; 3]| {
        from[a] < from[b] && from[b] < from[c] && to[a] < to[c] && to[c] < to[b]
    };
    (taken[j] == taken[k] && !ORDERS.iter().any(is_barred)).then_some(3)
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
    let from = [from[0].0.clone(), from[1].0.clone(), from[2].0.clone()];
    let triples = Triples::past(&(&from[0] + &from[1] + &from[2]));
    let mut found: Vec<[Heap; 3]> = Vec::new();
    // Gives heap `order[i]` the i-th number of the triple, and tells whether to look further.
    let mut offer = |triple: &Triple, order: [usize; 3]| {
        let mut to = triple.clone();
        (0..3).for_each(|letter| to[order[letter]] = triple[letter].clone());
        let is_move = rule::<BigUint>(&from, &to).is_some();
        let is_mirror =
            ORDERS.iter().any(|&[i, j, _]| i < j && from[i] == from[j] && to[i] > to[j]);
        let to = to.map(Heap);
        if is_move && !is_mirror && !found.contains(&to) {
            found.push(to);
        }
        is_move && !is_mirror && found.len() <= most
    };
    for [i, j, _] in ORDERS {
        // Rule 1 keeps a heap, and rule 3 keeps the gap between two. Either fixes the triple.
        let kept = triples.last(&|triple| triple[j] <= from[i]);
        let same = triples.last(&|triple| triple[i] <= from[i]);
        let mut candidates = vec![kept, same];
        for (low, high) in [(0, 1), (0, 2), (1, 2)] {
            if from[i] <= from[j] {
                let gap = &from[j] - &from[i];
                candidates.push(triples.last(&|triple| triple[high] <= &triple[low] + &gap));
            }
        }
        for triple in &candidates {
            ORDERS.into_iter().for_each(|order| _ = offer(triple, order));
        }
    }
    for order @ [a, b, c] in ORDERS {
        // Rule 2 is three triangle inequalities. As cₙ − aₙ − bₙ = n, one bounds n from below;
        // the other two bound it from above.
        let others = &from[a] + &from[b];
        let mut n = if from[c] > others { &from[c] - others } else { BigUint::ZERO };
        if n == BigUint::ZERO {
            // The origin is its own mirror image, so it says nothing about the triples after it.
            offer(&Triple::default(), order);
            n += 1u32;
        }
        while offer(&triples.last(&|[a, b, c]| *c <= a + b + &n), order) {
            n += 1u32;
        }
    }
    let more = found.len() > most;
    found.truncate(most);
    WinningMoves { to: found, more }
}

/// The places aₙ, bₙ and cₙ of the n-th letters of the Tribonacci word.
type Triple = [BigUint; 3];

/// Write n − 1 as a sum of Tribonacci numbers, no three in a row. Moving each of them up one, two
/// or three places gives aₙ − 1, bₙ − 2 and cₙ − 4.
struct Triples {
    /// 2, 4, 7, 13, …
    weights: Vec<BigUint>,
}

impl Triples {
    /// Enough to reach every triple with n up to `bound` + 1.
    fn past(bound: &BigUint) -> Self {
        let mut weights = vec![2u32.into(), 4u32.into(), BigUint::from(7u32)];
        while let [.., a, b, c] = &weights[..]
            && a <= &(bound * 2u32)
        {
            weights.push(a + b + c);
        }
        Self { weights }
    }

    /// The last triple that `fits`, which must hold up to some n and never after.
    fn last(&self, fits: &dyn Fn(&Triple) -> bool) -> Triple {
        let mut triple: Triple = [1u32.into(), 2u32.into(), 4u32.into()];
        if !fits(&triple) {
            return Triple::default();
        }
        let mut run = 0;
        for weights in self.weights.windows(3).rev() {
            (0..3).for_each(|letter| triple[letter] += &weights[letter]);
            run += 1;
            if run == 3 || !fits(&triple) {
                (0..3).for_each(|letter| triple[letter] -= &weights[letter]);
                run = 0;
            }
        }
        triple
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
