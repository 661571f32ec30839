//! The commands about one game: `period` and `values`.

use std::io::{self, Write};

use bricks_core::subtraction::{Cycle, Game, Periodicity};
use bricks_core::{Fuel, grouped};
use clap::Args;

use crate::Output;
use crate::failure::{Failure, parse};
use crate::input::BudgetOption;

#[derive(Args)]
pub struct Period {
    /// A set of moves, such as 2,4,7 or {3..9}
    #[arg(allow_hyphen_values = true)]
    game: String,
    #[command(flatten)]
    budget: BudgetOption,
}

#[derive(Args)]
pub struct Values {
    /// A set of moves, such as 2,4,7 or {3..9}
    #[arg(allow_hyphen_values = true)]
    game: String,
    /// How many heaps to list
    #[arg(long, value_name = "N", default_value = "40", value_parser = crate::input::heaps)]
    count: u64,
}

impl Period {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let mut game = Game::new(parse(&self.game)?);
        if let Some(max_heaps) = self.budget.max_heaps {
            game.set_max_heaps(max_heaps);
        }
        let periodicity = Fuel::finish(|fuel| game.periodicity(fuel));
        output.answer(&periodicity, |out| describe(out, &game, periodicity))
    }
}

fn describe(out: &mut dyn Write, game: &Game, periodicity: Periodicity) -> io::Result<()> {
    let figures = |cycle: Cycle| {
        format!("preperiod {}, period {}", grouped(cycle.preperiod()), grouped(cycle.period()))
    };
    let set = game.set();
    match periodicity {
        Periodicity::Periodic { nimbers, outcome, max_nimber, .. } => {
            let window = |start: u64| {
                format!("{}..{}", grouped(start), grouped(start + u64::from(set.largest()) - 1))
            };
            let (first, second) = (nimbers.preperiod(), nimbers.preperiod() + nimbers.period());
            writeln!(out, "{set}: {}", figures(nimbers))?;
            writeln!(
                out,
                "proof: heaps {} and {} have the same nimbers",
                window(first),
                window(second)
            )?;
            writeln!(out, "outcomes: {}", figures(outcome))?;
            writeln!(out, "largest nimber: {max_nimber}")
        }
        Periodicity::Unknown { searched, outcome, .. } => {
            writeln!(
                out,
                "{set}: unknown after {} heaps; raise --max-heaps to search further",
                grouped(searched)
            )?;
            outcome.map_or(Ok(()), |outcome| writeln!(out, "outcomes: {}", figures(outcome)))
        }
        _ => unreachable!("the command is built with this version of the core"),
    }
}

impl Values {
    pub fn run(self, Output { out, json }: Output) -> Result<(), Failure> {
        const PIECE: u64 = 1 << 14;
        let mut game = Game::new(parse(&self.game)?);
        let (open, between, close) = if json { ("[", ",", "]") } else { ("", " ", "") };
        let mut nimbers = Vec::new();
        write!(out, "{open}")?;
        for first in (0..self.count).step_by(PIECE as usize) {
            // The budget keeps pace with the output, so no search for a period runs ahead of it.
            game.set_max_heaps(first + 1);
            nimbers.clear();
            Fuel::finish(|fuel| {
                game.nimbers(first, PIECE.min(self.count - first) as usize, &mut nimbers, fuel)
            })?;
            for (heap, nimber) in (first..).zip(&nimbers) {
                write!(out, "{}{nimber}", if heap == 0 { "" } else { between })?;
            }
        }
        Ok(writeln!(out, "{close}")?)
    }
}
