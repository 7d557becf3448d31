//! Another program that turns a stream into a file. Every call may block, so in the window it belongs in a job.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, Stdio};

use tempfile::{NamedTempFile, TempPath};

/// Dropping it ends the program, and leaves no file behind.
pub struct Converter {
    child: Child,
    result: File,
    /// A file, since a pipe that nobody reads would stall the program.
    complaints: File,
    _name: Option<TempPath>,
}

impl Converter {
    /// Starts `program` with the absolute path of its result as its last argument.
    pub fn start<'a>(program: &str, arguments: impl IntoIterator<Item = &'a str>) -> io::Result<Self> {
        let ((result, name), complaints) = (NamedTempFile::new()?.into_parts(), tempfile::tempfile()?);
        // Linux can reopen a file that has lost its name, so there not even Ctrl+C leaves anything behind.
        let name = Some(name).filter(|_| !cfg!(target_os = "linux"));
        let path = name.as_ref().map_or(OsString::from("/proc/self/fd/1"), |name| name.into());
        let mut command = Command::new(program);
        command.args(arguments).arg(path).stdin(Stdio::piped());
        let child = command.stdout(result.try_clone()?).stderr(complaints.try_clone()?).spawn()?;
        Ok(Self { child, result, complaints, _name: name })
    }

    /// The error is what the program had to say.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), String> {
        let written = self.child.stdin.as_mut().map_or(Ok(()), |input| input.write_all(bytes));
        written.or_else(|error| self.finish().and(Err(error.to_string())))
    }

    /// Ends the stream, and waits for the result.
    pub fn finish(&mut self) -> Result<&mut File, String> {
        let status = self.child.wait().map_err(|error| error.to_string())?;
        if status.success() {
            return Ok(&mut self.result);
        }
        let mut bytes = Vec::new();
        // Without its words, the status has to do.
        let _ = self.complaints.rewind().and_then(|()| (&self.complaints).take(2000).read_to_end(&mut bytes));
        let words = String::from_utf8_lossy(bytes.trim_ascii());
        Err(if words.is_empty() { status.to_string() } else { words.into_owned() })
    }
}

impl Drop for Converter {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
