//! Octal games: a move takes bricks from a heap and may split the rest, as a [`Code`] says.

mod code;
mod guy_smith;
mod kernel;
mod sparse;
mod table;

pub use code::Code;
pub(crate) use code::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
pub(crate) use kernel::Splits;
pub(crate) use table::{Budget, Table};

use crate::Fuel;
use crate::subtraction::Periodicity;
use std::task::Poll;

/// A short search for the period of a code, as suits a map of hundreds of them. A
/// [`games::Explorer`](crate::games::Explorer) searches further.
#[doc(hidden)]
pub struct Glance(Table);

impl Glance {
    /// Starts on a code. It stops at `max_heaps`, or sooner if the game has no good sparse space.
    pub fn new(code: &Code, max_heaps: u64) -> Self {
        let mut table = Table::new(code, Splits::Any);
        table.set_budget(Budget::WhileCheap(max_heaps));
        Self(table)
    }

    /// The least period and preperiod, or how far the search went.
    pub fn periodicity(&mut self, fuel: &mut Fuel) -> Poll<Periodicity> {
        self.0.periodicity(fuel)
    }
}
