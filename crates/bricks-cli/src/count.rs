//! `count`: how many positions in some ranges are P, and how many N.

use bricks_games::count::Counter;
use bricks_kernel::Fuel;
use clap::Args;

use crate::Output;
use crate::failure::{Failure, parse};
use crate::input::BudgetOption;

#[derive(Args)]
pub struct Count {
    /// A position with letters, and their ranges, such as '{1,4}(n) for n=1..2024' or 'nim(a,b,c) for 0 <= a <= b <= c <= 29'
    #[arg(allow_hyphen_values = true)]
    positions: String,
    #[command(flatten)]
    budget: BudgetOption,
}

impl Count {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let mut counter = Counter::new(parse(&self.positions)?, self.budget.max_heaps)?;
        let count = Fuel::finish(|fuel| counter.count(fuel))?;
        output.answer(&count, |out| {
            writeln!(out, "positions: {}", count.positions)?;
            writeln!(out, "P, the player to move loses: {}", count.p)?;
            writeln!(out, "N, the player to move wins: {}", count.n)
        })
    }
}
