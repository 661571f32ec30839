//! Octal games: a move takes bricks from a heap and may split the rest, as a [`Code`] says.

mod guy_smith;
mod kernel;
mod sparse;
mod table;

use std::task::Poll;

use bricks_syntax::code::Code;

use crate::{Fuel, Periodicity};

pub use kernel::Splits;
pub use table::{OctalBudget, OctalTable};

/// A short search for the period of a code, as suits a map of hundreds of them.
pub struct QuickSearch(OctalTable);

impl QuickSearch {
    /// Starts on a code. It stops at `max_heaps`, or sooner if the game has no good sparse space.
    pub fn new(code: &Code, max_heaps: u64) -> Self {
        let mut table = OctalTable::new(code, Splits::Any);
        table.set_budget(OctalBudget::WhileCheap(max_heaps));
        Self(table)
    }

    /// The least period and preperiod, or how far the search went.
    pub fn periodicity(&mut self, fuel: &mut Fuel) -> Poll<Periodicity> {
        self.0.periodicity(fuel)
    }
}
