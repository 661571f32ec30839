//! The `bricks` command: arguments, threads, progress and output around `bricks-core`.

mod check;
mod failure;
mod fit;
mod game;
mod input;
mod list;
mod merge;
mod pipeline;
mod progress;
mod report;
mod solve;
mod sweep;
mod word;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use failure::Failure;

/// Exact nimbers and proved periods of impartial games.
#[derive(Parser)]
#[command(
    name = "bricks",
    version,
    after_help = "Exit status: 0 on an answer (\"unknown\" is one), 1 when a claim fails, 2 on bad input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Write JSON for programs in place of text for people
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Prove the period and preperiod of a game
    Period(game::Period),
    /// List the nimbers of a game from heap 0
    Values(game::Values),
    /// Tell who wins a sum of games, and list the winning moves
    Solve(solve::Solve),
    /// Solve every set of a family or a list
    Sweep(sweep::Sweep),
    /// Add up the summaries of a sweep's shards
    Merge(merge::Merge),
    /// Check a claim on every set of a family
    Check(check::Check),
    /// Guess formulas for the period and preperiod of a family of one variable
    Fit(fit::Fit),
    /// List the letters of an infinite word
    Word(word::Word),
}

/// Where a command writes, and in which form.
struct Output<'a> {
    out: &'a mut (dyn Write + Send),
    json: bool,
}

impl Output<'_> {
    /// Writes `value` as a line of JSON, or else has `describe` write it for people.
    fn answer(
        &mut self,
        value: &impl serde::Serialize,
        describe: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        if !self.json {
            return Ok(describe(self.out)?);
        }
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        Ok(writeln!(self.out)?)
    }
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let mut stdout = BufWriter::new(io::stdout());
    let output = Output { out: &mut stdout, json };
    let result = match command {
        Command::Period(period) => period.run(output),
        Command::Values(values) => values.run(output),
        Command::Solve(solve) => solve.run(output),
        Command::Sweep(sweep) => sweep.run(output),
        Command::Merge(merge) => merge.run(output),
        Command::Check(check) => check.run(output),
        Command::Fit(fit) => fit.run(output),
        Command::Word(word) => word.run(output),
    };
    let flushed = stdout.flush().map_err(Failure::from);
    result.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
