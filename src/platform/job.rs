//! Work that goes on beside the window.

use std::pin::pin;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use super::threads::{self, Portable};

/// How often the window asks whether a job that holds nothing up has ended.
pub const JOB_POLL: Duration = Duration::from_millis(20);

/// A job has ended without a result.
#[derive(Debug)]
pub struct Panicked;

/// A value that is being worked out. Dropping it throws the value away, and the work runs to its end.
pub struct Job<T> {
    result: Receiver<T>,
    ended: Arc<OnceLock<()>>,
}

/// Marks the end of a job, also of one that panics.
struct EndGuard(Arc<OnceLock<()>>);

impl Drop for EndGuard {
    fn drop(&mut self) {
        self.0.get_or_init(|| ());
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl Future<Output = T> + Portable + 'static) -> Self {
        Self::after(None, work)
    }

    /// Begins once the `earlier` job has ended.
    pub fn after(earlier: Option<&Self>, work: impl Future<Output = T> + Portable + 'static) -> Self {
        let ((sender, result), ended) = (channel(), Arc::<OnceLock<()>>::default());
        let (earlier, guard) = (earlier.map(|job| job.ended.clone()), EndGuard(ended.clone()));
        threads::spawn(earlier, async move {
            let _guard = guard;
            // Nobody listens if the job was dropped.
            drop(sender.send(work.await));
        });
        Self { result, ended }
    }

    /// The result, once it is there. It is given only once.
    pub fn poll(&mut self) -> Option<Result<T, Panicked>> {
        match self.result.try_recv() {
            Err(TryRecvError::Empty) => None,
            result => Some(result.map_err(|_| Panicked)),
        }
    }
}

/// The result of a future that does not have to wait for it.
pub fn if_ready<T>(future: impl Future<Output = T>) -> Option<T> {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
