//! The commands about one game: `period` and `values`.

use std::io::{self, IsTerminal, Write};

use bricks_games::game::Explorer;
use bricks_games::game::blocks::InBlocks;
use bricks_games::game::period::PeriodQuestion;
use bricks_games::positions::GridGame;
use bricks_games::ruleset::{ArithmeticPeriod, Behaviour, HeapStretch, Proof};
use bricks_kernel::subtraction::Pattern;
use bricks_kernel::{Cycle, Fuel, Periodicity};
use bricks_syntax::{Count, grouped, limits};
use clap::{Args, value_parser};

use crate::failure::{Failure, parse, underlined};
use crate::input::BudgetOption;
use crate::listing::each_heap;
use crate::report::Form;
use crate::{Output, advice, grid, outcomes};

/// How many stretches of the preperiod, and of the repeating block, are written for a person.
const SHOWN_STRETCHES: u32 = 8;

#[derive(Args)]
struct GameArgument {
    /// A set of moves such as 2,4,7 or 2,5,10^18, a rule such as '{k where k <= n/2}' or 'all but {2,3}', an octal code such as .77, a name such as nim, or a phrase such as 'powers of 2'
    #[arg(allow_hyphen_values = true)]
    game: String,
    /// The rest of a set that has spaces and no quotes.
    #[arg(hide = true)]
    rest: Vec<String>,
}

impl GameArgument {
    fn text(&self) -> String {
        [std::slice::from_ref(&self.game), &self.rest].concat().join(" ")
    }

    fn explorer(&self) -> Result<Explorer, Failure> {
        parse(&self.text()).map(Explorer::new)
    }
}

#[derive(Args)]
pub struct Period {
    #[command(flatten)]
    game: GameArgument,
    #[command(flatten)]
    budget: BudgetOption,
    /// Write up to N stretches of the preperiod and of the repeating block, in JSON too [default: 8, in text]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(limits::LISTED_STRETCHES)))]
    stretches: Option<u32>,
    /// Work out the expansion (the moves that would change no nimber) even if the period is long
    #[arg(long)]
    expansion: bool,
}

#[derive(Args)]
pub struct Values {
    #[command(flatten)]
    game: GameArgument,
    /// How many heaps to list, or for a rule on several numbers, how many values each takes
    #[arg(long, value_name = "N", default_value = "40", value_parser = crate::input::heaps)]
    count: u64,
    /// Give P or N for each heap, and then the P-positions as a list
    #[arg(long)]
    outcomes: bool,
    /// Write them in another form
    #[arg(long, conflicts_with = "json")]
    format: Option<Form>,
}

impl Period {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let mut explorer = self.game.explorer()?;
        if let Some(max_heaps) = self.budget.max_heaps {
            explorer.set_max_heaps(max_heaps);
        }
        let stretches = self.stretches.unwrap_or(if output.json { 0 } else { SHOWN_STRETCHES });
        let mut question = PeriodQuestion::new(stretches as usize, self.expansion);
        let answer = Fuel::finish(|fuel| question.answer(&mut explorer, fuel))?;
        output.answer(&answer, |out| {
            describe(out, &explorer, &answer.behaviour, &answer.stretches)?;
            match &answer.expansion {
                Some(expansion) => write_expansion(out, expansion),
                None if self.expansion => writeln!(
                    out,
                    "expansion: not worked out; it needs a finite set whose preperiod and period are proved and short enough"
                ),
                None => Ok(()),
            }
        })
    }
}

/// A name can mislead: `half` takes at least half. This goes beside the output, which scripts read.
pub fn tell_rules(name: &str, rules: &str) {
    _ = writeln!(io::stderr(), "{name}: {rules}");
}

fn figures(cycle: &Cycle<Count>) -> String {
    format!("preperiod {}, period {}", cycle.preperiod, cycle.period)
}

fn rising_figures(&ArithmeticPeriod { cycle, saltus }: &ArithmeticPeriod) -> String {
    let saltus = if saltus > 0 { format!(", saltus {}", grouped(saltus)) } else { String::new() };
    figures(&cycle.map(Count::of)) + &saltus
}

fn describe(
    out: &mut dyn Write,
    explorer: &Explorer,
    behaviour: &Behaviour,
    parts: &[Vec<HeapStretch>],
) -> io::Result<()> {
    write!(out, "{}: ", explorer.game())?;
    match behaviour {
        Behaviour::Searched(Periodicity::Periodic { nimbers, outcome, max_nimber, .. }) => {
            writeln!(out, "{}", figures(nimbers))?;
            writeln!(out, "proof: {}", proof(explorer, nimbers))?;
            writeln!(out, "outcomes: {}", figures(outcome))?;
            writeln!(out, "largest nimber: {max_nimber}")?;
            write_blocks(out, nimbers, parts)?;
        }
        Behaviour::Searched(Periodicity::Unknown { searched, outcome }) => {
            write_unknown(out, explorer, searched)?;
            outcome
                .iter()
                .try_for_each(|outcome| writeln!(out, "outcomes: {}", figures(outcome)))?;
        }
        Behaviour::Unproved { searched, seems } => {
            write_unknown(out, explorer, &Count::of(*searched))?;
            if let Some(seen) = seems {
                writeln!(out, "only seen, not proved: {}", rising_figures(seen))?;
            }
        }
        Behaviour::Arithmetic(rise) => {
            let cycle = rise.cycle.map(Count::of);
            writeln!(out, "{}", rising_figures(rise))?;
            writeln!(out, "proof: {}", proof(explorer, &cycle))?;
            write_blocks(out, &cycle, parts)?;
        }
        Behaviour::Aperiodic { formula, reason } => {
            writeln!(out, "no period. {reason}")?;
            formula.map_or(Ok(()), |formula| writeln!(out, "formula: {formula}"))?;
        }
    }
    if explorer.moves().is_empty() {
        writeln!(out, "rules: {}", explorer.game().rules())?;
    }
    Ok(())
}

fn write_expansion(out: &mut dyn Write, pattern: &Pattern) -> io::Result<()> {
    const SHOWN: usize = 20;
    let list = |moves: &[u64], has_more: bool| {
        let shown = Vec::from_iter(moves.iter().take(SHOWN).map(u64::to_string)).join(", ");
        if has_more || moves.len() > SHOWN { shown + ", …" } else { shown }
    };
    let once = list(&pattern.once, pattern.more_once);
    if pattern.recurring.is_empty() {
        return writeln!(out, "expansion: {once}");
    }
    let (recurring, every) = (list(&pattern.recurring, pattern.more_recurring), pattern.every);
    let then = if once.is_empty() { "" } else { "; then " };
    writeln!(out, "expansion: {once}{then}{recurring}, plus any multiple of {every}")
}

fn write_unknown(out: &mut dyn Write, explorer: &Explorer, searched: &Count) -> io::Result<()> {
    let can_go_further = explorer.can_go_further();
    writeln!(out, "unknown after {searched} heaps; {}", advice::on_budget(can_go_further))?;
    if can_go_further && explorer.game().is_huge() {
        writeln!(
            out,
            "with moves this large, --max-heaps limits the steps of the search: try --max-heaps 2^24"
        )?;
    }
    Ok(())
}

fn write_blocks(
    out: &mut dyn Write,
    cycle: &Cycle<Count>,
    parts: &[Vec<HeapStretch>],
) -> io::Result<()> {
    let wholes = [("starts with", &cycle.preperiod), ("repeating block", &cycle.period)];
    for (stretches, (name, heaps)) in parts.iter().zip(wholes) {
        if heaps.saturated() == 0 {
            continue;
        }
        write!(out, "{name}: {}", InBlocks(stretches))?;
        match Count(
            stretches.iter().fold(heaps.0.clone(), |rest, stretch| rest - &stretch.length.0),
        ) {
            rest if rest.saturated() == 0 => writeln!(out)?,
            rest => writeln!(out, " … and {rest} more")?,
        }
    }
    Ok(())
}

fn proof(explorer: &Explorer, cycle: &Cycle<Count>) -> String {
    let Proof { window, reason } = explorer.proof(cycle);
    let [first, second] = [&Count::default(), &cycle.period].map(|Count(shift)| {
        format!("{}..{}", Count(&window.start.0 + shift), Count(&window.end.0 + shift - 1u8))
    });
    if let Some(reason) = reason {
        return format!("the windows are heaps {first} and {second}. {reason}");
    }
    let theorem = if explorer.moves().is_empty() { " (Guy–Smith)" } else { "" };
    format!("heaps {first} and {second} have the same nimbers{theorem}")
}

impl Values {
    pub fn run(self, Output { out, json }: Output) -> Result<(), Failure> {
        if let Some(game) = GridGame::read(&self.game.text()) {
            let game = game.map_err(|error| underlined(&self.game.text(), error))?;
            if self.format.is_some() {
                return Err(Failure::Input("A b-file holds one sequence, and this game has a grid. Leave out --format, or use --json.".to_owned()));
            } else if io::stderr().is_terminal() || (!json && game.is_named()) {
                tell_rules(game.rule(), &game.rules());
            }
            return grid::write(game, self.count, self.outcomes, Output { out, json });
        }
        let mut game = self.game.explorer()?;
        game.check_count(self.count)?;
        // The output does not name the game, and `1,500` may not be read as it was meant.
        if io::stderr().is_terminal() || (!json && game.game().is_named()) {
            tell_rules(&game.game().to_string(), &game.game().rules());
        }
        if self.outcomes {
            return outcomes::write(game, self.count, self.format.is_some(), Output { out, json });
        }
        let (open, between, close) = if json { ("[", ",", "]") } else { ("", " ", "") };
        write!(out, "{open}")?;
        each_heap(&mut game, self.count, Explorer::nimbers, out, |out, heap, nimber| {
            match self.format {
                Some(_) => writeln!(out, "{heap} {nimber}"),
                None => write!(out, "{}{nimber}", if heap == 0 { "" } else { between }),
            }
        })?;
        if self.format.is_none() {
            writeln!(out, "{close}")?;
        }
        Ok(())
    }
}
