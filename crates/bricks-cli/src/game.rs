//! The commands about one game: `period` and `values`.

use std::io::{self, Write};

use bricks_core::games::{Behaviour, Explorer};
use bricks_core::subtraction::{Cycle, Periodicity};
use bricks_core::{Fuel, grouped};
use clap::Args;

use crate::Output;
use crate::failure::{Failure, parse};
use crate::input::BudgetOption;
use crate::report::Form;

#[derive(Args)]
struct GameArgument {
    /// A set of moves such as 2,4,7, an octal code such as .77, or a name such as nim
    #[arg(allow_hyphen_values = true)]
    game: String,
    /// The rest of a set that has spaces and no quotes.
    #[arg(hide = true)]
    rest: Vec<String>,
}

impl GameArgument {
    fn explorer(self) -> Result<Explorer, Failure> {
        let words: Vec<_> = [self.game].into_iter().chain(self.rest).collect();
        parse(&words.join(" ")).map(Explorer::new)
    }
}

#[derive(Args)]
pub struct Period {
    #[command(flatten)]
    game: GameArgument,
    #[command(flatten)]
    budget: BudgetOption,
}

#[derive(Args)]
pub struct Values {
    #[command(flatten)]
    game: GameArgument,
    /// How many heaps to list
    #[arg(long, value_name = "N", default_value = "40", value_parser = crate::input::heaps)]
    count: u64,
    /// Write them in another form
    #[arg(long, conflicts_with = "json")]
    format: Option<Form>,
}

/// A game's behaviour, with the game as it was read.
#[derive(serde::Serialize)]
struct Answer {
    game: String,
    #[serde(flatten)]
    behaviour: Behaviour,
}

impl Period {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let mut explorer = self.game.explorer()?;
        if let Some(max_heaps) = self.budget.max_heaps {
            explorer.set_max_heaps(max_heaps);
        }
        let behaviour = Fuel::finish(|fuel| explorer.behaviour(fuel));
        let answer = Answer { game: explorer.game().to_string(), behaviour };
        output.answer(&answer, |out| describe(out, &mut explorer, behaviour))
    }
}

/// A name can mislead: `half` takes at least half. This goes beside the output, which scripts read.
pub fn tell_rules(name: &str, rules: &str) {
    _ = writeln!(io::stderr(), "{name}: {rules}");
}

fn figures(cycle: Cycle) -> String {
    format!("preperiod {}, period {}", grouped(cycle.preperiod()), grouped(cycle.period()))
}

fn describe(out: &mut dyn Write, explorer: &mut Explorer, behaviour: Behaviour) -> io::Result<()> {
    write!(out, "{}: ", explorer.game())?;
    match behaviour {
        Behaviour::Searched(Periodicity::Periodic { nimbers, outcome, max_nimber, .. }) => {
            writeln!(out, "{}", figures(nimbers))?;
            writeln!(out, "proof: {}", proof(explorer, nimbers))?;
            writeln!(out, "outcomes: {}", figures(outcome))?;
            writeln!(out, "largest nimber: {max_nimber}")?;
        }
        Behaviour::Searched(Periodicity::Unknown { searched, outcome, .. }) => {
            writeln!(
                out,
                "unknown after {} heaps; raise --max-heaps to search further",
                grouped(searched)
            )?;
            outcome.map_or(Ok(()), |outcome| writeln!(out, "outcomes: {}", figures(outcome)))?;
        }
        Behaviour::Aperiodic { formula, reason, .. } => {
            writeln!(out, "no period. {reason}")?;
            formula.map_or(Ok(()), |formula| writeln!(out, "formula: {formula}"))?;
        }
        _ => unreachable!("the command is built with this version of the core"),
    }
    if explorer.subtraction().is_none() {
        writeln!(out, "rules: {}", explorer.game().rules())?;
    }
    Ok(())
}

fn proof(explorer: &mut Explorer, cycle: Cycle) -> String {
    let window = explorer.window(cycle);
    let heaps = |shift: u64| {
        format!("{}..{}", grouped(window.start + shift), grouped(window.end - 1 + shift))
    };
    let theorem = if explorer.subtraction().is_some() { "" } else { " (Guy–Smith)" };
    format!("heaps {} and {} have the same nimbers{theorem}", heaps(0), heaps(cycle.period()))
}

impl Values {
    pub fn run(self, Output { out, json }: Output) -> Result<(), Failure> {
        const PIECE: u64 = 1 << 14;
        let mut game = self.game.explorer()?;
        if !json && game.game().is_named() {
            tell_rules(&game.game().to_string(), &game.game().rules());
        }
        let (open, between, close) = if json { ("[", ",", "]") } else { ("", " ", "") };
        let mut nimbers = Vec::new();
        write!(out, "{open}")?;
        for first in (0..self.count).step_by(PIECE as usize) {
            // The budget keeps pace with the output, so no search for a period runs ahead of it.
            game.set_max_heaps(first + PIECE);
            nimbers.clear();
            Fuel::finish(|fuel| {
                game.nimbers(first, PIECE.min(self.count - first) as usize, &mut nimbers, fuel)
            })?;
            for (heap, nimber) in (first..).zip(&nimbers) {
                match self.format {
                    Some(_) => writeln!(out, "{heap} {nimber}"),
                    None => write!(out, "{}{nimber}", if heap == 0 { "" } else { between }),
                }?;
            }
        }
        if self.format.is_none() {
            writeln!(out, "{close}")?;
        }
        Ok(())
    }
}
