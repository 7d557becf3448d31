//! The exhibit's log, which cannot fill the disk.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::platform::{self, Instant, Job, SystemTime, files};

/// Appends lines to a file. A full file replaces the one before it, which ends in `.old`.
pub struct Log {
    path: Option<PathBuf>,
    start: Instant,
    last_write: Option<Job<io::Result<()>>>,
}

impl Log {
    /// What both files together can hold.
    pub const MOST_BYTES: u64 = 512 << 10;
    const LONGEST_MESSAGE_CHARS: usize = 400;

    pub fn new(path: PathBuf, now: Instant) -> Self {
        let mut log = Self::none(now);
        log.path = Some(path);
        let unix_time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or(Duration::ZERO).as_secs();
        log.write(format_args!("start version={} unix_time={unix_time}", env!("CARGO_PKG_VERSION")), now);
        log
    }

    /// One that keeps nothing.
    pub fn none(now: Instant) -> Self {
        Self { path: None, start: now, last_write: None }
    }

    /// Each line begins with the time since the start.
    pub fn write(&mut self, message: impl Display, now: Instant) {
        let Some(path) = self.path.clone() else { return };
        let seconds = now.saturating_duration_since(self.start).as_secs();
        let message: String = message.to_string().chars().take(Self::LONGEST_MESSAGE_CHARS).collect();
        let clock = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        let line = format!("{clock} {}\n", message.replace(char::is_control, " "));
        // A slow, read-only or full disk is no reason to stop the show.
        self.last_write = Some(Job::after(self.last_write.as_ref(), async move { append(&path, &line) }));
    }

    pub fn bytes(&self) -> u64 {
        self.path
            .as_ref()
            .map_or(0, |path| files::length(path) + files::length(&path.with_added_extension("old")))
    }

    /// Waits for the lines that are on their way.
    fn finish(&mut self) {
        if let Some(mut job) = self.last_write.take() {
            platform::block_until(|| job.poll().is_some());
        }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.finish();
    }
}

fn append(path: &Path, line: &str) -> io::Result<()> {
    path.parent().map(files::create_dir_all).transpose()?;
    if files::length(path) + line.len() as u64 > Log::MOST_BYTES / 2 {
        files::rename(path, path.with_added_extension("old"))?;
    }
    files::append(path, line)
}

#[test]
fn the_log_stays_bounded_and_keeps_the_latest_line() {
    let folder = tempfile::tempdir().unwrap();
    let (path, now) = (folder.path().join("new/exhibit.log"), Instant::now());
    let mut log = Log::new(path.clone(), now);
    for _ in 0..2000 {
        log.write("long ".repeat(200), now);
        log.finish();
        assert!(log.bytes() <= Log::MOST_BYTES);
    }
    log.write("two\nlines", now + Duration::from_secs(72 * 3600 + 61));
    log.finish();
    assert!(log.bytes() > Log::MOST_BYTES / 2);
    assert!(files::read_to_string(path).unwrap().ends_with("\n72:01:01 two lines\n"));
}
