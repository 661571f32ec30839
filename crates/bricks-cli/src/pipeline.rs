//! Work spread over threads, with results in the order of the jobs and in bounded memory.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

/// How many jobs each thread may run ahead of the oldest unfinished one.
const LEAD: usize = 32;

/// Gives each job to the worker of a thread, and each result in turn to `emit`, until that fails.
pub fn run<Job, Done: Send, Worker: FnMut(Job) -> Done, Stop>(
    jobs: impl Iterator<Item = Job> + Send,
    threads: usize,
    new_worker: impl Fn() -> Worker + Sync,
    mut emit: impl FnMut(Done) -> Result<(), Stop>,
) -> Result<(), Stop> {
    if threads == 1 {
        return jobs.map(new_worker()).try_for_each(emit);
    }
    // A thread queues a ticket as it takes a job, so the tickets are in the order of the jobs.
    let (queue, tickets) = sync_channel::<Receiver<Done>>(LEAD * threads);
    let source = Mutex::new(Some((jobs, queue)));
    let take_job = || {
        let mut source = source.lock().ok()?;
        let (jobs, queue) = source.as_mut()?;
        let (result, ticket) = sync_channel(1);
        let job = jobs.next().filter(|_| queue.send(ticket).is_ok());
        if job.is_none() {
            *source = None;
        }
        Some((job?, result))
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                let mut worker = new_worker();
                while take_job().is_some_and(|(job, result)| result.send(worker(job)).is_ok()) {}
            });
        }
        // A ticket fails only when its thread has panicked, and the scope passes that on.
        tickets.into_iter().map_while(|ticket| ticket.recv().ok()).try_for_each(&mut emit)
    })
}
