//! `solve`: the nimbers of a sum, its nim-sum in columns, and its winning moves.

use std::io::{self, Write};

use bricks_games::Outcome;
use bricks_games::sum::{Misere, Reply, Solution, SolvedPart, Solver};
use bricks_kernel::Fuel;
use bricks_syntax::{Heap, grouped, limits};
use clap::Args;

use crate::Output;
use crate::advice::on_budget;
use crate::failure::{Failure, parse};
use crate::game::tell_rules;
use crate::input::BudgetOption;

/// Longer nimbers show only the binary digits from the deciding one down.
const COLUMNS: usize = 32;

#[derive(Args)]
pub struct Solve {
    /// A sum of games, such as "chop(4x5) + bricks(7) + nim(4)"
    #[arg(allow_hyphen_values = true)]
    position: String,
    /// How many moves of each game to list [default: 24]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=limits::LISTED_MOVES as u64))]
    options: Option<u64>,
    /// If the player to move loses, give the winning reply to each listed option
    #[arg(long)]
    replies: bool,
    #[command(flatten)]
    budget: BudgetOption,
}

impl Solve {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let mut solver = Solver::new(parse(&self.position)?);
        if let Some(max_heaps) = self.budget.max_heaps {
            solver = solver.max_heaps(max_heaps);
        }
        if let Some(most) = self.options {
            solver = solver.most_options(most as usize);
        }
        if self.replies {
            solver = solver.with_replies();
        }
        let solution = Fuel::finish(|fuel| solver.solve(fuel));
        solver.check_rules()?;
        output.answer(&solution, |out| {
            for game in solution.games.iter().filter(|game| game.is_named) {
                tell_rules(&game.name, &game.rules);
            }
            match &solution.misere {
                Some(misere) => write_misere(out, &solution, misere)?,
                None => {
                    write_verdict(out, &solution, solver.can_go_further())?;
                    write_columns(out, &solution)?;
                }
            }
            write_options(out, &solution)?;
            write_moves(out, &solution)?;
            write_replies(out, &solution)
        })
    }
}

fn star(nimber: &Option<Heap>) -> String {
    nimber.as_ref().map_or("?".to_owned(), |nimber| format!("*{nimber}"))
}

fn name(solution: &Solution, part: &SolvedPart) -> String {
    format!("{}({})", solution.games[part.game].name, part.text)
}

fn write_verdict(out: &mut dyn Write, solution: &Solution, can_go_further: bool) -> io::Result<()> {
    let verdict = match (solution.outcome, solution.table_limits()) {
        (Outcome::P, _) if solution.over => "P, the game is over and the player to move has lost",
        (Outcome::P, _) => "P, the player to move loses",
        (Outcome::N, _) => "N, the player to move wins",
        (Outcome::Unknown, Some(limits)) => {
            &format!("unknown: Bricks knows nimbers only for {limits}")
        }
        (Outcome::Unknown, None) => {
            &format!("unknown, because a nimber is not known; {}", on_budget(can_go_further))
        }
    };
    writeln!(out, "{}: {verdict}", solution.position)?;
    let stars: Vec<_> = solution.parts.iter().map(|part| star(&part.nimber)).collect();
    match stars.as_slice() {
        _ if solution.nimber.is_none()
            && solution.outcome != Outcome::Unknown
            && stars.len() == 1 =>
        {
            Ok(())
        }
        [only] => writeln!(out, "nimber: {only}"),
        _ => writeln!(out, "nimber: {} = {}", stars.join(" + "), star(&solution.nimber)),
    }
}

fn write_misere(out: &mut dyn Write, solution: &Solution, misere: &Misere) -> io::Result<()> {
    let verdict = match solution.outcome {
        Outcome::N if solution.over => "N, the game is over and the player to move has won",
        Outcome::P => "P, the player to move loses",
        Outcome::N => "N, the player to move wins",
        Outcome::Unknown => &format!("unknown; {}", on_budget(misere.can_go_further)),
    };
    writeln!(out, "{}: {verdict}", solution.position)?;
    if !misere.searched && !solution.over {
        let stars: Vec<_> = solution.parts.iter().map(|part| star(&part.nimber)).collect();
        let sum = if stars.len() > 1 { stars.join(" + ") + " = " } else { String::new() };
        writeln!(out, "nimber in normal play: {sum}{}", star(&misere.normal_nimber))?;
    }
    let mut sentences = [&misere.reason, &misere.departure].into_iter();
    sentences.try_for_each(|line| if line.is_empty() { Ok(()) } else { writeln!(out, "{line}") })
}

fn write_replies(out: &mut dyn Write, solution: &Solution) -> io::Result<()> {
    for (index, Reply { words: [first, reply], .. }) in solution.replies.iter().enumerate() {
        writeln!(
            out,
            "{}  if they {first}: {reply}",
            if index == 0 { "\nreplies:\n" } else { "" }
        )?;
    }
    Ok(())
}

fn write_columns(out: &mut dyn Write, solution: &Solution) -> io::Result<()> {
    let Some(total) = solution.nimber.as_ref().filter(|_| solution.parts.len() > 1) else {
        return Ok(());
    };
    let mut rows: Vec<_> = solution
        .parts
        .iter()
        .flat_map(|part| {
            part.nimber.iter().map(|nimber| (format!("{nimber:b}"), name(solution, part)))
        })
        .collect();
    rows.push((format!("{total:b}"), "nim-sum".to_owned()));
    let width = rows.iter().map(|(digits, _)| digits.len()).max().unwrap_or(0);
    let deciding = solution.deciding_bit.map(|bit| width - 1 - bit as usize);
    let first = deciding.unwrap_or(0).min(width.saturating_sub(COLUMNS));
    let (before, after) =
        (if first > 0 { "…" } else { " " }, if first + COLUMNS < width { "…" } else { "" });
    writeln!(out)?;
    for (digits, name) in rows {
        let digits = format!("{digits:0>width$}");
        writeln!(out, " {before}{}{after}  {name}", &digits[first..width.min(first + COLUMNS)])?;
    }
    deciding.map_or(Ok(()), |column| {
        writeln!(out, "  {}^ the deciding bit", " ".repeat(column - first))
    })
}

fn write_options(out: &mut dyn Write, solution: &Solution) -> io::Result<()> {
    let parts = solution.parts.iter().filter(|part| !part.options.is_empty());
    for (index, part) in parts.enumerate() {
        let options: Vec<_> = part
            .options
            .iter()
            .map(|option| {
                match (option.nimber.clone().filter(|_| solution.misere.is_none()), option.outcome)
                {
                    (None, Outcome::P) => format!("{} (wins)", option.play.text),
                    (None, Outcome::N) => format!("{} (loses)", option.play.text),
                    (nimber, _) => format!("{} {}", option.play.text, star(&nimber)),
                }
            })
            .collect();
        let heading = if index == 0 { "\noptions:\n" } else { "" };
        let more = if part.more_options { "; and more (see --options)" } else { "" };
        writeln!(out, "{heading}  {} → {}{more}", name(solution, part), options.join("; "))?;
    }
    Ok(())
}

fn write_moves(out: &mut dyn Write, solution: &Solution) -> io::Result<()> {
    if solution.moves.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nwinning moves:")?;
    for play in &solution.moves {
        writeln!(out, "  {} → {}, to {}", solution.parts[play.part].text, play.text, play.to)?;
    }
    if solution.unchecked {
        writeln!(out, "  and perhaps more, among moves whose result is unknown")?;
    } else if solution.more {
        writeln!(out, "  and more than these {}", grouped(solution.moves.len() as u64))?;
    }
    Ok(())
}
