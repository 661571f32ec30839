//! Runs a job on threads, in bounded memory.
//!
//! The thread that has news also passes it on. A separate thread for that would wake thousands of
//! times a second, and take a core from a worker each time.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex};
use std::task::Poll;
use std::thread;

use bricks_kernel::Fuel;
use bricks_syntax::Error;
use serde::{Deserialize, Serialize};

use super::{Block, Job, Tally, Worker};
use crate::family::Shard;

/// The work between two reports of a thread: some hundredths of a second.
const SLICE: u64 = 50_000_000;
/// For each thread, how many blocks of rows may wait for an earlier one.
const LEAD: usize = 32;
const POISONED: &str = "another thread of the job has panicked";

/// How far a job has got. A run that starts from it ends as if it had never stopped.
#[derive(Default, Serialize, Deserialize)]
pub struct State {
    /// How many blocks have been begun.
    pub begun: u64,
    /// For a list, the fingerprint of its rows up to there.
    pub fingerprint: Option<u64>,
    /// The blocks among those that are not finished, with how many games of each are in the tally.
    pub open: BTreeMap<u64, usize>,
    /// Its rows are those that are next in order.
    pub tally: Tally,
}

/// A block with its number, and for a list the fingerprint up to its end.
pub struct Numbered<Failure> {
    pub number: u64,
    pub block: Result<Block, Failure>,
    pub fingerprint: Option<u64>,
}

struct Shared<Failure, OnNews> {
    state: State,
    /// Rows that wait for those of an earlier block.
    waiting: BTreeMap<u64, Tally>,
    /// The failure in the earliest block so far. The blocks before that one go on, in case they fail.
    failure: Option<(u64, Failure)>,
    on_news: OnNews,
}

impl<Failure, OnNews: FnMut(&mut State) -> Result<(), Failure>> Shared<Failure, OnNews> {
    fn is_wanted(&self, number: u64) -> bool {
        self.failure.as_ref().is_none_or(|(failed, _)| number < *failed)
    }

    fn fail(&mut self, number: u64, failure: Failure) {
        if self.is_wanted(number) {
            self.failure = Some((number, failure));
        }
    }

    /// Takes in part of a block. `done` is how far that is, unless it is finished.
    fn add(&mut self, job: &Job, number: u64, mut part: Tally, done: Option<usize>) {
        if !self.is_wanted(number) {
            return;
        }
        let Self { state, waiting, .. } = self;
        match done {
            Some(done) => state.open.insert(number, done),
            None => state.open.remove(&number),
        };
        if let Some(rows) = part.take_rows() {
            job.goal().merge(waiting.entry(number).or_default(), rows);
        }
        job.goal().merge(&mut state.tally, part);
        let oldest = state.open.keys().next().copied().unwrap_or(u64::MAX);
        while let Some(rows) = waiting.first_entry().filter(|rows| *rows.key() <= oldest) {
            job.goal().merge(&mut state.tally, rows.remove());
        }
        if let Err(failure) = (self.on_news)(state) {
            self.fail(0, failure);
        }
    }
}

/// Works through `blocks`, which start with the open ones of `state`, until they end or `stop` is
/// set. The failure that it returns is the first in their order, on any number of threads.
pub fn run<Failure: From<Error> + Send>(
    job: &Job,
    blocks: impl Iterator<Item = Numbered<Failure>> + Send,
    state: State,
    (threads, stop): (usize, &AtomicBool),
    on_news: impl FnMut(&mut State) -> Result<(), Failure> + Send,
) -> Result<State, Failure> {
    let blocks = Mutex::new(blocks.fuse());
    let shared = Mutex::new(Shared { state, waiting: BTreeMap::new(), failure: None, on_news });
    let lock = || shared.lock().expect(POISONED);
    let caught_up = Condvar::new();
    let is_stopped = || stop.load(Ordering::Relaxed);
    let begin = || {
        let is_far_ahead = |shared: &mut Shared<_, _>| {
            shared.failure.is_none() && !is_stopped() && shared.waiting.len() > LEAD * threads
        };
        if caught_up.wait_while(lock(), is_far_ahead).expect(POISONED).failure.is_some() {
            return None;
        }
        let mut blocks = blocks.lock().expect(POISONED);
        // A signal also ends the program that feeds a list, so what is read after it may be cut short.
        let Numbered { number, block, fingerprint } = blocks.next().filter(|_| !is_stopped())?;
        let state = &mut lock().state;
        if number >= state.begun {
            (state.begun, state.fingerprint) = (number + 1, fingerprint);
        }
        Some((number, block, *state.open.entry(number).or_default()))
    };
    let finish =
        |worker: &mut Worker, number, block: Result<Block, Failure>, done| -> Result<(), Failure> {
            worker.resume(block?, done)?;
            loop {
                let mut part = Tally::default();
                let poll = worker.advance(&mut part, &mut Fuel::new(SLICE));
                let mut shared = lock();
                shared.add(job, number, part, (poll != Poll::Ready(Ok(()))).then(|| worker.done()));
                match poll {
                    Poll::Ready(result) => return Ok(result?),
                    Poll::Pending if is_stopped() || !shared.is_wanted(number) => return Ok(()),
                    Poll::Pending => {}
                }
            }
        };
    let work_through = || {
        let mut worker = Worker::new(job.clone());
        while let Some((number, block, done)) = begin() {
            if let Err(failure) = finish(&mut worker, number, block, done) {
                lock().fail(number, failure);
            }
            caught_up.notify_all();
        }
    };
    // Where a panic unwinds, the other threads must not wait for this one's rows.
    let work = || {
        if let Err(panic) = catch_unwind(AssertUnwindSafe(work_through)) {
            stop.store(true, Ordering::Relaxed);
            drop(shared.lock());
            caught_up.notify_all();
            resume_unwind(panic);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(work);
        }
        work();
    });
    let Shared { state, failure, .. } = shared.into_inner().expect(POISONED);
    failure.map_or(Ok(state), |(_, failure)| Err(failure))
}

/// Does all of a job's family. With one thread, that is the caller's.
pub fn run_family(job: &Job, threads: usize) -> Result<Tally, Error> {
    let never = AtomicBool::new(false);
    run_whole(job, Vec::new(), (threads, &never), |_| Ok(()))
}

/// Does all of a job's family, or else these blocks of its list, unless `stop` is set first.
pub fn run_whole(
    job: &Job,
    listed: Vec<Block>,
    threads: (usize, &AtomicBool),
    mut on_news: impl FnMut(&Tally) -> Result<(), Error> + Send,
) -> Result<Tally, Error> {
    let chunks = job.family().into_iter().flat_map(|family| family.chunks(Shard::WHOLE));
    let chunks = chunks.map(|chunk| chunk.map(Box::new).map(Block::Chunk));
    let blocks = chunks.chain(listed.into_iter().map(Ok)).zip(0..);
    let blocks = blocks.map(|(block, number)| Numbered { number, block, fingerprint: None });
    Ok(run(job, blocks, State::default(), threads, |state| on_news(&state.tally))?.tally)
}
