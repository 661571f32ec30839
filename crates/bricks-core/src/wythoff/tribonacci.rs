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

use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::ORDERS;
use super::size::{Size, copy};
use crate::{Error, Fuel, Heap, Result};

/// The number of the rule that allows the move, if one does. The heaps may be in any order.
pub fn rule_for(from: [u32; 3], to: [u32; 3]) -> Option<u8> {
    rule(&from.map(u64::from), &to.map(u64::from))
}

#[inline(never)]
fn rule<T: Size>(from: &[T; 3], to: &[T; 3]) -> Option<u8> {
    if (0..3).any(|heap| to[heap].exceeds(&from[heap])) {
        return None;
    }
    match (0..3).filter(|&heap| from[heap].exceeds(&to[heap])).count() {
        0 => return None,
        1 | 2 => return Some(1),
        _ => {}
    }
    let taken = [0, 1, 2].map(|heap| from[heap].minus(&to[heap]));
    let [least, middle, most] = ranking(&taken);
    if !taken[most].exceeds(&taken[least].plus(&taken[middle])) {
        return Some(2);
    }
    // Equal heaps can swap names, so the exception binds only when all three differ.
    let [a, b, c] = ranking(from);
    let is_barred = from[b].exceeds(&from[a])
        && from[c].exceeds(&from[b])
        && to[c].exceeds(&to[a])
        && to[b].exceeds(&to[c]);
    (!taken[middle].exceeds(&taken[least]) && !is_barred).then_some(3)
}

/// The heaps from the smallest to the largest.
fn ranking<T: Size>(sizes: &[T; 3]) -> [usize; 3] {
    let mut order = [0, 1, 2];
    for first in [0, 1, 0] {
        if sizes[order[first]].exceeds(&sizes[order[first + 1]]) {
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
    let from = from.each_ref().map(|heap| copy(&heap.0));
    let triples = Triples::past(&from[0].plus(&from[1]).plus(&from[2]));
    let mut found = Vec::new();
    // Rule 1 keeps a heap, and rule 3 keeps the gap between two. Either fixes the triple.
    for case in 0..27 {
        let (heap, other, letter) = (case / 9, case / 3 % 3, case % 3);
        let triple = if heap == other {
            triples.last(&|triple| !triple[letter].exceeds(&from[heap]))
        } else if from[heap].exceeds(&from[other]) {
            let (gap, [low, high]) =
                (from[heap].minus(&from[other]), [[0, 1], [0, 2], [1, 2]][letter]);
            triples.last(&|triple| !triple[high].exceeds(&triple[low].plus(&gap)))
        } else {
            Triple::default()
        };
        ORDERS.iter().for_each(|order| _ = offer(&from, &triple, order, &mut found));
    }
    for order @ &[a, b, c] in &ORDERS {
        // Rule 2 is three triangle inequalities. As cₙ − aₙ − bₙ = n, one bounds n from below;
        // the other two bound it from above. The origin has been tried.
        let (others, one) = (from[a].plus(&from[b]), BigUint::from(1u32));
        let mut n = if from[c].exceeds(&others) { from[c].minus(&others) } else { copy(&one) };
        let nth = |n: &BigUint| triples.last(&|[a, b, c]| !c.exceeds(&a.plus(b).plus(n)));
        while found.len() <= most && offer(&from, &nth(&n), order, &mut found) {
            n = n.plus(&one);
        }
    }
    let more = found.len() > most;
    found.truncate(most);
    WinningMoves { to: found, more }
}

/// Notes the move that leaves heap `order[i]` with the i-th number of `triple`, if there is one.
#[inline(never)]
fn offer(from: &Triple, triple: &Triple, order: &[usize; 3], found: &mut Vec<[Heap; 3]>) -> bool {
    let mut to = Triple::default();
    order.iter().zip(triple).for_each(|(&heap, size)| to[heap] = copy(size));
    let is_mirror = |&(i, j): &(usize, usize)| from[i] == from[j] && to[i].exceeds(&to[j]);
    let is_move = rule(from, &to).is_some() && ![(0, 1), (0, 2), (1, 2)].iter().any(is_mirror);
    let to = to.map(Heap);
    if is_move && !found.contains(&to) {
        found.push(to);
    }
    is_move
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
            && !a.exceeds(&bound.plus(bound))
        {
            weights.push(a.plus(b).plus(c));
        }
        Self { weights }
    }

    /// The last triple that `fits`, which must hold up to some n and never after.
    #[inline(never)]
    fn last(&self, fits: &dyn Fn(&Triple) -> bool) -> Triple {
        let mut triple: Triple = [1u32.into(), 2u32.into(), 4u32.into()];
        if !fits(&triple) {
            return Triple::default();
        }
        let mut run = 0;
        for weights in self.weights.windows(3).rev() {
            let next = [0, 1, 2].map(|letter| triple[letter].plus(&weights[letter]));
            if run < 2 && fits(&next) {
                (triple, run) = (next, run + 1);
            } else {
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
