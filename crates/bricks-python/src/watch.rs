//! Long work runs on a thread of its own. The caller's thread waits without the GIL, and wakes to
//! hear Ctrl-C and to report progress, since Python runs signal handlers on its main thread alone.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use bricks_kernel::Fuel;
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

/// The work between two looks at the flag: some hundredths of a second.
const SLICE: u64 = 1 << 25;
const WAKE: Duration = Duration::from_millis(100);
/// That of a main thread, on which the command does the same work.
const STACK_BYTES: usize = 8 << 20;

/// What the work shares with the thread that waits for it.
#[derive(Default)]
pub struct Watch {
    pub stop: AtomicBool,
    done: AtomicU64,
    /// 0 if it is not known.
    total: AtomicU64,
}

impl Watch {
    pub fn reach(&self, done: u64, total: Option<u64>) {
        self.done.store(done, Ordering::Relaxed);
        self.total.store(total.unwrap_or(0), Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Runs resumable work to its end, unless it is stopped.
    pub fn finish<T>(&self, mut work: impl FnMut(&mut Fuel) -> Poll<T>) -> PyResult<T> {
        while !self.is_stopped() {
            if let Poll::Ready(result) = work(&mut Fuel::new(SLICE)) {
                return Ok(result);
            }
        }
        Err(PyKeyboardInterrupt::new_err(()))
    }

    fn report(&self, py: Python, progress: &Py<PyAny>) -> PyResult<()> {
        py.check_signals()?;
        let [done, total] = [&self.done, &self.total].map(|count| count.load(Ordering::Relaxed));
        progress.call1(py, (done, (total > 0).then_some(total))).map(drop)
    }
}

/// Does `work`, and calls `progress(done, total)` meanwhile. If that or a signal handler raises an
/// exception, the work is stopped and its result is dropped.
pub fn watched<T: Send>(
    progress: &Bound<PyAny>,
    work: impl FnOnce(&Watch) -> PyResult<T> + Send,
) -> PyResult<T> {
    let (py, progress, watch) = (progress.py(), progress.as_unbound(), &Watch::default());
    py.detach(|| {
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the work ends, by a panic too.
            let (running, ended) = mpsc::channel::<()>();
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                    let _running = running;
                    work(watch)
                })?;
            let mut reported = Ok(());
            while reported.is_ok() && ended.recv_timeout(WAKE) == Err(RecvTimeoutError::Timeout) {
                reported = Python::attach(|py| watch.report(py, progress));
            }
            watch.stop.store(true, Ordering::Relaxed);
            reported.and(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })
    })
}
