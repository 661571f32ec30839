//! The places of a word's letters, as positions of a game with a heap for each letter.

use super::Word;

/// Small heaps. In a game on two, the third is 0.
pub(crate) type Position = [u32; 3];

/// The first two leave the third heap in its place.
pub(crate) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The origin once, and each other tuple with its first `heaps` numbers in every order.
#[doc(hidden)]
pub fn in_every_order(tuples: &[Position], heaps: usize) -> Vec<Position> {
    let orders = |tuple: Position| if tuple == [0; 3] { 1 } else { heaps * (heaps - 1) };
    let arranged = |tuple: Position| {
        ORDERS[..orders(tuple)].iter().map(move |order| order.map(|heap| tuple[heap]))
    };
    tuples.iter().copied().flat_map(arranged).collect()
}

impl Word {
    /// The origin, then each tuple of n-th places that ends by place `horizon`.
    pub(crate) fn tuples(&self, horizon: u32) -> Vec<Position> {
        let places = self.places(horizon as usize);
        let mut tuples = vec![[0; 3]];
        for n in 0..places.iter().map(Vec::len).min().unwrap_or(0) {
            tuples.push([0, 1, 2].map(|letter| places.get(letter).map_or(0, |places| places[n])));
        }
        tuples
    }
}
