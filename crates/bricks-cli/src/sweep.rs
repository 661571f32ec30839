//! `bricks sweep`: every set of a family or a list, as rows or as a summary.

use std::io::{self, IsTerminal};

use bricks_core::family::{Family, Members, Shard};
use bricks_core::subtraction::{Answer, BatchSolver};
use bricks_core::sweep::{Extras, Row, Summary, csv};
use bricks_core::{Fuel, grouped};
use clap::Args;

use crate::failure::{Failure, parse};
use crate::input::{BudgetOption, ThreadsOption};
use crate::list::{ListArgs, Piece, with_carried};
use crate::merge::ShardFile;
use crate::progress::Progress;
use crate::{Output, pipeline, report};

#[derive(Args)]
pub struct Sweep {
    /// A family, such as '{a,b,512}' or 'sets with max 24'
    #[arg(required_unless_present = "sets")]
    family: Option<String>,
    #[command(flatten)]
    list: ListArgs,
    /// Write the totals and the longest period in place of a row for each set
    #[arg(long)]
    summary: bool,
    /// Add the longest period of the outcomes for each largest move to the summary
    #[arg(long, requires = "summary")]
    outcomes: bool,
    /// Do part I of N, counted from 1; its summary is JSON for `bricks merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    budget: BudgetOption,
}

/// What a thread makes of one job.
#[derive(Default)]
struct Solved {
    candidates: u64,
    rows: String,
    summary: Summary,
    bad_rows: Vec<String>,
}

/// What is known of the sets before they are read.
#[derive(Default)]
struct Source {
    variables: Vec<char>,
    candidates: Option<u64>,
    is_census: bool,
    carried: Vec<String>,
}

impl Sweep {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let (name, (summary, bad_rows)) = if let Some(mut list) = self.list.open()? {
            let source = Source { carried: list.carried_names(), ..Source::default() };
            let pieces = list
                .pieces()
                .zip(0..)
                .filter(|(piece, position)| piece.is_err() || shard.takes(*position));
            let totals = self.solve(&mut output, &source, pieces, |(piece, _), slot| {
                piece.map(|piece| *slot = piece)
            })?;
            (list.identity(), totals)
        } else {
            let family: Family = parse(self.family.as_deref().unwrap_or_default())?;
            let candidates = family.candidates().map(|all| all.div_ceil(shard.count().into()));
            let source = Source {
                variables: family.variables(),
                candidates,
                is_census: family.is_census(),
                carried: Vec::new(),
            };
            if family.uses_default() && !self.summary {
                crate::failure::warn(&format!("sweeping {family}"));
            }
            let totals =
                self.solve(&mut output, &source, family.chunks(shard), |chunk, piece| {
                    Ok(family.members(&chunk?, &mut piece.members)?)
                })?;
            (family.to_string(), totals)
        };
        if let Some(shard) = self.shard.filter(|_| self.summary) {
            let file = ShardFile::new(name, shard, self.budget.max_heaps, self.outcomes, summary);
            Output { json: true, ..output }.answer(&file, |_| Ok(()))?;
        } else if self.summary {
            report::summary(&mut output, &name, &summary)?;
        } else if summary.skipped > 0 {
            crate::failure::warn(&format!(
                "skipped {} with a move below 1 or not whole",
                grouped(summary.skipped)
            ));
        }
        match bad_rows {
            0 => Ok(()),
            count => Err(Failure::Input(format!(
                "Bad rows left out: {}. The rest were solved.",
                grouped(count)
            ))),
        }
    }

    /// Solves the sets that `load` gets from each job. Returns the totals and the number of bad rows.
    fn solve<Job>(
        &self,
        output: &mut Output,
        source: &Source,
        jobs: impl Iterator<Item = Job> + Send,
        load: impl Fn(Job, &mut Piece) -> Result<(), Failure> + Sync,
    ) -> Result<(Summary, u64), Failure> {
        let json = output.json;
        let mut extras = Extras::default();
        extras.records = source.is_census || self.outcomes;
        let new_worker = || {
            let mut solver =
                BatchSolver::new(self.budget.for_each_set(), !self.summary || self.outcomes);
            let (mut piece, mut answers, load) = (Piece::default(), Vec::new(), &load);
            move |job| -> Result<Solved, Failure> {
                load(job, &mut piece)?;
                let Piece { members, carried, bad_rows } = &mut piece;
                answers.clear();
                Fuel::finish(|fuel| solver.solve(&members.batch, &mut answers, fuel));
                let mut solved = Solved {
                    candidates: members.candidates,
                    bad_rows: std::mem::take(bad_rows),
                    ..Solved::default()
                };
                solved.summary.add(members, &answers, extras);
                if !self.summary {
                    solved.rows = rows(members, &answers, &source.variables, json);
                    solved.rows = with_carried(solved.rows, &source.carried, carried, json);
                }
                Ok(solved)
            }
        };
        if !self.summary && !json {
            let names = &source.carried;
            let header = with_carried(
                csv::header(&source.variables),
                names,
                std::slice::from_ref(names),
                false,
            );
            output.out.write_all(header.as_bytes())?;
        }
        // Rows scrolling by on the terminal are progress enough.
        let mut progress =
            Progress::new(source.candidates, self.summary || !io::stdout().is_terminal());
        let (mut summary, mut bad_rows) = (Summary::default(), 0);
        pipeline::run(jobs, self.threads.count(), new_worker, |solved| {
            let solved = solved?;
            solved.bad_rows.iter().for_each(|message| progress.warn(message));
            bad_rows += solved.bad_rows.len() as u64;
            summary.merge(solved.summary);
            progress.advance(solved.candidates);
            output.out.write_all(solved.rows.as_bytes())?;
            Ok::<(), Failure>(output.out.flush()?)
        })?;
        Ok((summary, bad_rows))
    }
}

fn rows(members: &Members, answers: &[Answer], variables: &[char], json: bool) -> String {
    let mut text = String::new();
    if json {
        for row in Row::all(members, answers, variables) {
            text += &serde_json::to_string(&row).expect("a row is plain data");
            text.push('\n');
        }
    } else {
        csv::write_rows(&mut text, members, answers.iter().map(csv::cells));
    }
    text
}
