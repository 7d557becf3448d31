//! The signals that end a program from outside, and can be caught.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal::*;
use signal_hook::low_level;

/// They are noted before any is caught.
pub static ENDING: LazyLock<Vec<i32>> = LazyLock::new(ending);

/// Has each of them leave its number in `received`, and end the program if `ends_at_once` is set.
pub fn catch(received: &Arc<AtomicUsize>, ends_at_once: &Arc<AtomicBool>) {
    // Beyond a cap on the size of files, the write then fails like one to a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
    for &signal in &*ENDING {
        let (received, ends_at_once) = (received.clone(), ends_at_once.clone());
        let handler = move || {
            received.store(signal as usize, SeqCst);
            if ends_at_once.load(SeqCst) {
                end_by(signal);
            }
        };
        // SAFETY: atomics, `signal` and `raise` may be used in a handler. Without one, saving still works.
        let _ = unsafe { low_level::register(signal, handler) };
    }
}

/// One that the program was started to ignore stays ignored, as SIGHUP under `nohup`.
#[cfg(unix)]
fn ending() -> Vec<i32> {
    let mut all = vec![SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGUSR1, SIGUSR2];
    all.extend([SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU, SIGSYS, SIGTRAP]);
    #[cfg(target_os = "linux")]
    all.extend((libc::SIGRTMIN()..=libc::SIGRTMAX()).chain([SIGIO, libc::SIGPWR, libc::SIGSTKFLT]));
    // SAFETY: zeros are a valid action, and without a new one the call only fills it in.
    all.retain(|&signal| unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_DFL
    });
    all
}

#[cfg(not(unix))]
fn ending() -> Vec<i32> {
    vec![SIGINT, SIGTERM, SIGBREAK]
}

/// Ends the program as the signal would have, so that whoever started it can tell.
pub fn end_by(signal: i32) {
    // SAFETY: both calls take plain numbers. signal-hook's own way lacks the signals that only Linux has.
    #[cfg(unix)]
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
    #[cfg(not(unix))]
    let _ = low_level::emulate_default_handler(signal);
}
