//! Lets Ctrl+C, or a request to end, wait until the drafts of files are removed.

use std::io::{self, Write};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

struct Signals {
    /// The number of the signal that has come, or 0.
    received: Arc<AtomicUsize>,
    ends_at_once: Arc<AtomicBool>,
    deferrals: Mutex<usize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let (received, ends_at_once) = (Arc::<AtomicUsize>::default(), Arc::new(AtomicBool::new(true)));
    for signal in [SIGINT, SIGTERM] {
        // Without the handlers, saving still works.
        let _ = flag::register_conditional_default(signal, ends_at_once.clone())
            .and_then(|_| flag::register_usize(signal, received.clone(), signal as usize));
    }
    Signals { received, ends_at_once, deferrals: Mutex::new(0) }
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
            // It fails only for a signal that it does not know.
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}

pub fn check() -> io::Result<()> {
    // Writers try again after the kind `Interrupted` itself.
    let error = || io::Error::other(io::Error::from(io::ErrorKind::Interrupted));
    if SIGNALS.received.load(SeqCst) == 0 { Ok(()) } else { Err(error()) }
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
