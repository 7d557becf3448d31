//! Turns memory that runs out into a message and exit code 1, where Rust would abort.
//!
//! The engines refuse a field that they cannot hold. This is for all that comes on top: a file's text,
//! copies of the field, a census, a picture.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::OnceLock;

static LAST_WORDS: OnceLock<String> = OnceLock::new();

/// From now on, an allocation that fails ends the program with this line.
pub fn when_memory_runs_out(line: String) {
    LAST_WORDS.get_or_init(|| line + "\n");
}

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

// SAFETY: every call is passed on to the system's allocator as it is, and nothing here unwinds.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        granted(unsafe { System.realloc(memory, layout, bytes) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

#[inline]
fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null()
        && let Some(line) = LAST_WORDS.get()
    {
        // The lock stays taken, so that a second thread without memory says nothing more.
        let mut out = io::stderr().lock();
        let _ = out.write_all(line.as_bytes());
        // SAFETY: it only ends the process. `exit` would run a driver's destructors under its busy threads.
        #[cfg(unix)]
        unsafe {
            libc::_exit(1)
        }
        #[cfg(not(unix))]
        std::process::exit(1)
    }
    memory
}
