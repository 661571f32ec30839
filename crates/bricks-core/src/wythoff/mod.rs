//! Games on two and three heaps whose P-positions are the places of the letters of a word:
//! [`Wythoff`]'s game with the Fibonacci word, and the [`tribonacci`] game with its own.

mod queen;
mod size;
mod table;
pub mod tribonacci;
mod turn;
#[doc(hidden)]
pub mod ways;

pub use queen::Wythoff;
pub use table::NimberTable;
pub use turn::Turn;

/// Small heaps. In a game on two, the third is 0.
pub type Position = [u32; 3];

/// The first two leave the third heap in its place.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The origin once, and each other tuple with its first `heaps` numbers in every order.
#[doc(hidden)]
pub fn in_every_order(tuples: &[Position], heaps: usize) -> Vec<Position> {
    let mut positions = Vec::new();
    for tuple in tuples {
        let orders = if *tuple == [0; 3] { 1 } else { heaps * (heaps - 1) };
        ORDERS[..orders].iter().for_each(|order| positions.push(order.map(|heap| tuple[heap])));
    }
    positions
}
