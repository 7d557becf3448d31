//! Lets Ctrl+C, or a request to end, wait until work is stored and the drafts of files are removed.

use std::io::{self, Read, Write};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

use super::signals;

/// How often a system that cannot wake a thread for a signal is asked.
const SIGNAL_POLL: Duration = Duration::from_millis(200);

struct SignalState {
    /// The number of the signal that has come, or 0.
    received: Arc<AtomicUsize>,
    ends_at_once: Arc<AtomicBool>,
    /// Whether a [`Shutdown`] is there to hear the signal.
    is_heard: AtomicBool,
    deferrals: Mutex<usize>,
}

static SIGNALS: LazyLock<SignalState> = LazyLock::new(|| {
    let (received, ends_at_once) = (Arc::<AtomicUsize>::default(), Arc::new(AtomicBool::new(true)));
    signals::catch(&received, &ends_at_once);
    SignalState { received, ends_at_once, is_heard: AtomicBool::new(false), deferrals: Mutex::new(0) }
});

/// While one exists, a signal only makes [`check`] fail. The program ends with the last of them.
pub struct Deferral(());

impl Deferral {
    pub fn begin() -> Self {
        let mut deferrals = SIGNALS.deferrals.lock().unwrap_or_else(PoisonError::into_inner);
        *deferrals += 1;
        SIGNALS.ends_at_once.store(false, SeqCst);
        Self(())
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        let mut deferrals = SIGNALS.deferrals.lock().unwrap_or_else(PoisonError::into_inner);
        *deferrals -= 1;
        SIGNALS.ends_at_once.store(*deferrals == 0, SeqCst);
        if let (0, signal @ 1..) = (*deferrals, SIGNALS.received.load(SeqCst)) {
            signals::end_by(signal as i32);
        }
    }
}

/// While it exists, a signal only asks its owner to wind up, and files can still be written.
/// Dropping it ends the program by the signal that has come, if one has.
pub struct Shutdown {
    _deferral: Deferral,
}

impl Shutdown {
    pub fn listen() -> Self {
        let _deferral = Deferral::begin();
        SIGNALS.is_heard.store(true, SeqCst);
        Self { _deferral }
    }

    /// Has another thread call `wake` once a signal has come, for an owner that sleeps.
    pub fn on_request(&self, wake: impl FnOnce() + Send + 'static) {
        let mut alarm = alarm();
        std::thread::spawn(move || {
            while !Self::is_requested() {
                if alarm.as_mut().is_none_or(|alarm| alarm.read_exact(&mut [0]).is_err()) {
                    std::thread::sleep(SIGNAL_POLL);
                }
            }
            wake();
        });
    }

    pub fn is_requested() -> bool {
        SIGNALS.received.load(SeqCst) != 0
    }
}

impl Drop for Shutdown {
    fn drop(&mut self) {
        SIGNALS.is_heard.store(false, SeqCst);
    }
}

/// Has a byte to read after each signal.
#[cfg(unix)]
fn alarm() -> Option<impl Read + Send> {
    let (reader, writer) = std::os::unix::net::UnixStream::pair().ok()?;
    for &signal in &*signals::ENDING {
        signal_hook::low_level::pipe::register(signal, writer.try_clone().ok()?).ok()?;
    }
    Some(reader)
}

#[cfg(not(unix))]
fn alarm() -> Option<io::Empty> {
    None
}

pub fn check() -> io::Result<()> {
    // Writers try again after the kind `Interrupted` itself.
    let error = || io::Error::other(io::Error::from(io::ErrorKind::Interrupted));
    if Shutdown::is_requested() && !SIGNALS.is_heard.load(SeqCst) { Err(error()) } else { Ok(()) }
}

/// A writer that fails once a signal has come.
pub struct Interruptible<W>(pub W);

impl<W: Write> Write for Interruptible<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        check().and_then(|()| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
