//! Another program that turns a stream into a file. Every call may block, so in the window it belongs in a job.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::{NamedTempFile, TempPath};

use super::interrupt::{Deferral, Shutdown};

/// Where a program is looked for after the `PATH`. That of Finder lacks Homebrew's folders.
const FURTHER_FOLDERS: &[&str] =
    if cfg!(target_os = "macos") { &["/opt/homebrew/bin", "/usr/local/bin"] } else { &[] };
/// A disk that does not take this much more is full.
const PROBE_BYTES: usize = 1 << 20;

/// Dropping it ends the program, and leaves no file behind.
pub struct Converter {
    child: Child,
    result: File,
    /// A file, since a pipe that nobody reads would stall the program.
    complaints: File,
    /// While the result has a name, a signal waits until that is removed.
    name: Option<(TempPath, Deferral)>,
}

impl Converter {
    /// Starts `program` with the absolute path of its result as its last argument.
    pub fn start<'a>(program: &str, arguments: impl IntoIterator<Item = &'a str>) -> io::Result<Self> {
        let deferral = Deferral::begin();
        let ((result, name), complaints) = (NamedTempFile::new()?.into_parts(), tempfile::tempfile()?);
        // Linux can reopen a file that has lost its name, so there not even a kill leaves anything behind.
        let name = Some((name, deferral)).filter(|_| !cfg!(target_os = "linux"));
        let path = name.as_ref().map_or(OsString::from("/proc/self/fd/1"), |(name, _)| name.into());
        let arguments: Vec<_> = arguments.into_iter().collect();
        let child = first_found(program, FURTHER_FOLDERS, |program| {
            let mut command = Command::new(program);
            #[cfg(windows)]
            {
                const CREATE_NO_WINDOW: u32 = 0x0800_0000;
                std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
            }
            command.args(&arguments).arg(&path).stdin(Stdio::piped());
            command.stdout(result.try_clone()?).stderr(complaints.try_clone()?).spawn()
        })?;
        Ok(Self { child, result, complaints, name })
    }

    /// An error of the kind `Other` is what the program had to say.
    pub fn feed(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.name.is_some() && Shutdown::is_requested() {
            return Err(ErrorKind::Interrupted.into());
        }
        let written = self.child.stdin.as_mut().map_or(Ok(()), |input| input.write_all(bytes));
        written.or_else(|error| self.finish().and(Err(io::Error::other(error))))
    }

    /// Ends the stream, and waits for the result.
    pub fn finish(&mut self) -> io::Result<&mut File> {
        let status = self.child.wait()?;
        if status.success() {
            return Ok(&mut self.result);
        }
        // On a full disk it had no room for its words either.
        self.result.seek(SeekFrom::End(0)).and_then(|_| self.result.write_all(&vec![0; PROBE_BYTES]))?;
        let mut bytes = Vec::new();
        // Without its words, the status has to do.
        let _ = self.complaints.rewind().and_then(|()| (&self.complaints).take(2000).read_to_end(&mut bytes));
        let words = String::from_utf8_lossy(&bytes).split_whitespace().collect::<Vec<_>>().join(" ");
        Err(io::Error::other(if words.is_empty() { status.to_string() } else { words }))
    }
}

/// Starts `program` from the `PATH`, or else from the first of the `folders` that has it.
fn first_found<T>(program: &str, folders: &[&str], start: impl Fn(&Path) -> io::Result<T>) -> io::Result<T> {
    let mut outcomes = [""].iter().chain(folders).map(|folder| start(&Path::new(folder).join(program)));
    let is_found = |outcome: &io::Result<T>| !matches!(outcome, Err(it) if it.kind() == ErrorKind::NotFound);
    outcomes.find(is_found).unwrap_or(Err(ErrorKind::NotFound.into()))
}

impl Drop for Converter {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn a_program_that_the_path_lacks_is_looked_for_in_further_folders() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("tool"), "here").unwrap();
    let find = |folders: &[&str]| first_found("tool", folders, |path| std::fs::read_to_string(path));
    assert_eq!(find(&["missing", folder.path().to_str().unwrap()]).unwrap(), "here");
    assert_eq!(find(&["missing"]).unwrap_err().kind(), ErrorKind::NotFound);
}
