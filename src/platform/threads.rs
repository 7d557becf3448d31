//! Gives each job a thread.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// What the work of a job has to be.
pub use std::marker::Send as Portable;

/// Only for jobs and the command line.
pub use pollster::block_on;

const NAP: Duration = Duration::from_micros(200);

/// Begins `work` once `start` is set.
pub fn spawn(start: Option<Arc<OnceLock<()>>>, work: impl Future<Output = ()> + Send + 'static) {
    std::thread::spawn(move || {
        start.as_deref().map(OnceLock::wait);
        block_on(work);
    });
}

/// Lets a job rest for a moment before it looks again for what it awaits.
pub async fn nap() {
    std::thread::sleep(NAP);
}

/// For the last files of a program whose window is gone.
pub fn block_until(mut is_done: impl FnMut() -> bool) {
    while !is_done() {
        std::thread::sleep(NAP);
    }
}
