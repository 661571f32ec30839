//! What `sweep` and `check` share: their sets, and how the work is spread, saved and stopped.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bricks_sweep::family::{Family, Shard};
use bricks_sweep::job::threads::{self, Numbered, State};
use bricks_sweep::job::{Block, Goal, Job, Source};
use clap::Args;

use crate::Output;
use crate::checkpoint::Checkpoint;
use crate::failure::{Failure, parse, underlined, warn};
use crate::identity::Identity;
use crate::input::{BudgetOption, ThreadsOption};
use crate::list::{List, ListArgs};
use crate::progress::Progress;
use crate::report::Report;
use crate::stop::stop_on_signals;

/// A family with more members takes seconds.
const LONG_RUN: u64 = 1 << 22;

#[derive(Args)]
pub struct JobArgs {
    /// A family, such as '{a,b,512}' or 'sets with max 24'
    #[arg(required_unless_present = "sets")]
    family: Option<String>,
    #[command(flatten)]
    list: ListArgs,
    /// Do part I of N, counted from 1; its result is JSON for `bricks merge`
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Save progress in this file every few seconds, and go on from it when run again
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    budget: BudgetOption,
}

impl JobArgs {
    /// Runs the job, and writes any rows as they come.
    pub fn run(
        &self,
        goal: Goal,
        claim: Option<&str>,
        output: &mut Output,
    ) -> Result<Report, Failure> {
        let parsed = claim.map(parse).transpose()?;
        let mut list = self.list.open(&goal)?;
        let source = match &list {
            Some(list) => Source::List { carried: list.carried_names() },
            None => Source::Family(parse(self.family.as_deref().unwrap_or_default())?),
        };
        let job = Job::new(source, goal, parsed, self.budget.for_each_set())
            .map_err(|error| underlined(claim.unwrap_or_default(), error))?;
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let mut identity = Identity::new(&job, shard, self.budget.max_heaps);
        let writes_rows = matches!(job.goal(), Goal::Rows { .. });

        let mut checkpoint =
            self.checkpoint.as_ref().map(|path| Checkpoint::new(path, identity.clone()));
        let state = checkpoint.as_ref().map_or_else(|| Ok(State::default()), Checkpoint::load)?;
        let total = job.family().and_then(Family::candidates);
        // Rows scrolling by on the terminal are progress enough.
        let progress = Progress::new(
            if total.is_some() { "sets, {eta} left" } else { "sets" },
            total.map(|all| all.div_ceil(shard.count().into())),
            state.tally.candidates,
            !writes_rows || !io::stdout().is_terminal(),
        );
        let mut blocks = blocks(job.family(), list.as_mut(), shard, &progress);
        let mut open = Vec::new();
        if let Some(checkpoint) = &checkpoint {
            open = reopen(&mut blocks, &state)
                .ok_or_else(|| checkpoint.refusal("is from another job: the list has changed"))?;
        }

        let stop = Arc::new(AtomicBool::new(false));
        if writes_rows {
            if let Some(family) = job.family().filter(|family| family.uses_default()) {
                warn(&format!("sweeping {family}"));
            }
            if !output.json {
                output.out.write_all(job.csv_header().as_bytes())?;
            }
        } else {
            stop_on_signals(&stop)?;
        }
        // A file that cannot be written should fail now, and not after the first hour.
        checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.save(&state))?;
        // A long run should not keep a counterexample to itself, but a script has no use for it.
        let mut may_tell = io::stderr().is_terminal() && total.is_none_or(|count| count > LONG_RUN);
        // A signal also ends a program that feeds the list, and a thread may read that end before the
        // flag is set. No later run could match a block that was cut short.
        let may_save = || job.family().is_some() || !stop.load(Ordering::Relaxed);
        let on_news = |state: &mut State| {
            progress.reach(state.tally.candidates);
            if let Some(first) = state.tally.verdict.counterexamples.first().filter(|_| may_tell) {
                progress.warn(&format!("{} is a counterexample; counting the rest", first.set));
                may_tell = false;
            }
            output.out.write_all(std::mem::take(&mut state.tally.rows).as_bytes())?;
            output.out.flush()?;
            checkpoint
                .as_mut()
                .filter(|_| may_save())
                .map_or(Ok(()), |file| file.save_if_due(state))
        };
        let blocks = open.into_iter().chain(blocks);
        let state = threads::run(&job, blocks, state, (self.threads.count(), &stop), on_news)?;
        checkpoint.filter(|_| may_save()).map_or(Ok(()), |mut file| file.save(&state))?;
        if let Some(list) = list {
            list.tell_passed_over();
            identity.name_list(list.fingerprint());
        }
        Ok(Report { identity, tally: state.tally, is_partial: stop.load(Ordering::Relaxed) })
    }
}

/// The blocks of a shard. The bad rows of a list are named as they are read.
fn blocks<'a>(
    family: Option<&Family>,
    list: Option<&'a mut List>,
    shard: Shard,
    progress: &'a Progress,
) -> impl Iterator<Item = Numbered<Failure>> + Send + 'a {
    let chunks = family.map(|family| family.chunks(shard)).into_iter().flatten();
    let chunks =
        chunks.map(|chunk| (chunk.map(Box::new).map(Block::Chunk).map_err(Failure::from), None));
    let pieces = list.into_iter().flat_map(List::pieces).zip(0..);
    let pieces = pieces.filter(move |(piece, position)| piece.is_err() || shard.takes(*position));
    let pieces = pieces.map(|(piece, _)| match piece {
        Ok(piece) => {
            piece.bad_rows.iter().for_each(|message| progress.warn(message));
            (Ok(piece.block), Some(piece.fingerprint))
        }
        Err(failure) => (Err(failure), None),
    });
    let numbered = chunks.chain(pieces).zip(0..);
    numbered.map(|((block, fingerprint), number)| Numbered { number, block, fingerprint })
}

/// Passes over the blocks that an earlier run began, and returns those that it left open. It is
/// `None` if they are not the same blocks.
fn reopen(
    blocks: impl Iterator<Item = Numbered<Failure>>,
    state: &State,
) -> Option<Vec<Numbered<Failure>>> {
    let (mut open, mut last) = (Vec::new(), (0, None));
    for block in blocks.take(state.begun.try_into().ok()?) {
        last = (block.number + 1, block.fingerprint);
        open.extend(state.open.contains_key(&block.number).then_some(block));
    }
    (last == (state.begun, state.fingerprint)).then_some(open)
}
