//! Ctrl-C, and a scheduler's request to end.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{sleep, spawn};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Signals this close together are one request: `timeout` signals a process and then its group.
const ONE_REQUEST: Duration = Duration::from_secs(1);

/// The first request sets the flag, so that the command can tell what it knows. A second ends the process.
pub fn stop_on_signals(stop: &Arc<AtomicBool>) -> io::Result<()> {
    let next_ends = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, next_ends.clone())?;
        flag::register(signal, stop.clone())?;
    }
    let stop = stop.clone();
    spawn(move || {
        while !stop.load(Ordering::Relaxed) {
            sleep(ONE_REQUEST / 10);
        }
        sleep(ONE_REQUEST);
        next_ends.store(true, Ordering::SeqCst);
    });
    Ok(())
}
