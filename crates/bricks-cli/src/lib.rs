//! The `bricks` command: arguments, threads, progress and output around `bricks-core`.
//!
//! It is a library only so that the Python package can install the same command, and it may change.

mod advice;
mod check;
mod checkpoint;
mod count;
mod describe;
mod failure;
mod fit;
mod game;
mod grid;
mod identity;
mod input;
mod job;
mod list;
mod listing;
mod merge;
mod outcomes;
mod progress;
mod prove;
mod report;
mod solve;
mod stop;
mod sweep;
mod word;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};

use clap::{Parser, Subcommand};
use failure::Failure;

/// Exact nimbers and proved periods of impartial games.
#[derive(Parser)]
#[command(
    name = "bricks",
    version,
    after_help = "Exit status: 0 on an answer (\"unknown\" is one), 1 when a claim fails, 2 on bad input, 3 when a claim is undecided, 130 when stopped."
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
    /// List the nimbers of a game from heap 0, or those of a rule on several numbers as a grid
    Values(game::Values),
    /// Tell who wins a sum of games, and list the winning moves
    Solve(solve::Solve),
    /// Count the P-positions among all the positions in some ranges
    Count(count::Count),
    /// Solve every set of a family or a list
    Sweep(sweep::Sweep),
    /// Add up the shards of a sweep or a check
    Merge(merge::Merge),
    /// Check a claim on every set of a family or a list
    Check(check::Check),
    /// Guess formulas for the period and preperiod of a family of one variable
    Fit(fit::Fit),
    /// Prove the period, preperiod and nimbers of every set of an infinite family
    Prove(prove::Prove),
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

/// Runs a command line, whose first word is the program, and returns the exit status. It takes the
/// process for its own: it handles signals, and exits on `--help` or a bad option.
pub fn run(words: impl IntoIterator<Item = OsString>) -> u8 {
    let Arguments { command, json } = Arguments::parse_from(words);
    let mut stdout = BufWriter::new(io::stdout());
    let output = Output { out: &mut stdout, json };
    let result = match command {
        Command::Period(period) => period.run(output),
        Command::Values(values) => values.run(output),
        Command::Solve(solve) => solve.run(output),
        Command::Count(count) => count.run(output),
        Command::Sweep(sweep) => sweep.run(output),
        Command::Merge(merge) => merge.run(output),
        Command::Check(check) => check.run(output),
        Command::Fit(fit) => fit.run(output),
        Command::Prove(prove) => prove.run(output),
        Command::Word(word) => word.run(output),
    };
    // Whatever else went wrong, output that was lost must be told.
    let flushed = if matches!(result, Err(Failure::Output(_))) { Ok(()) } else { stdout.flush() };
    let failures = [result.err(), flushed.err().map(Failure::from)];
    failures.into_iter().flatten().map(Failure::report).max().unwrap_or(0)
}
