//! Work spread over threads, with results in the order of the jobs and in bounded memory.
//!
//! The thread that finishes the oldest job also emits it. A separate thread for that would wake
//! thousands of times a second, and take a core from a worker each time.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};
use std::thread;

/// How many jobs each thread may run ahead of the oldest unfinished one.
const LEAD: usize = 32;

/// Puts results back in order.
struct Sink<Done, Emit, Stop> {
    waiting: BTreeMap<usize, Done>,
    emitted: usize,
    emit: Emit,
    outcome: Result<(), Stop>,
}

/// Gives each job to the worker of a thread, and each result in turn to `emit`, until that fails.
pub fn run<Job, Done: Send, Worker: FnMut(Job) -> Done, Stop: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    threads: usize,
    new_worker: impl Fn() -> Worker + Sync,
    emit: impl FnMut(Done) -> Result<(), Stop> + Send,
) -> Result<(), Stop> {
    const POISONED: &str = "a panic ends the process";
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let sink = Mutex::new(Sink { waiting: BTreeMap::new(), emitted: 0, emit, outcome: Ok(()) });
    let caught_up = Condvar::new();
    let next_job = || jobs.lock().expect(POISONED).next();
    let work = || {
        let mut worker = new_worker();
        while let Some((position, job)) = next_job() {
            let done = worker(job);
            let mut guard = sink.lock().expect(POISONED);
            let Sink { waiting, emitted, emit, outcome } = &mut *guard;
            waiting.insert(position, done);
            while let Some(done) = waiting.remove(emitted).filter(|_| outcome.is_ok()) {
                *outcome = emit(done);
                *emitted += 1;
            }
            caught_up.notify_all();
            let is_far_ahead = |sink: &mut Sink<_, _, _>| {
                sink.outcome.is_ok() && position > sink.emitted + LEAD * threads
            };
            if caught_up.wait_while(guard, is_far_ahead).expect(POISONED).outcome.is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(work);
        }
        work();
    });
    sink.into_inner().expect(POISONED).outcome
}
