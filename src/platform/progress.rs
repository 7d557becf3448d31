//! How one thread watches and stops work on another.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    fn report(done: usize, total: usize);
}

/// It serves one piece of work.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    pub fn start(&self, steps: usize) {
        self.total.store(steps, Relaxed);
    }

    pub fn step(&self) {
        self.done.fetch_add(1, Relaxed);
        #[cfg(target_family = "wasm")]
        report(self.done.load(Relaxed), self.total.load(Relaxed));
    }

    /// Takes over what a worker has reported.
    #[cfg(target_family = "wasm")]
    pub(super) fn mirror(&self, done: usize, total: usize) {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
    }
}
