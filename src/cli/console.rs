//! Results go to standard output, and notes and errors to standard error.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::platform::terminal;
use crate::text::{Describe, Language, printable, printable_line, tr};

/// Why a command ends with exit code 1. It is put into words once, when it is reported.
pub struct Failure(Box<dyn FnOnce(Language) -> String>);

impl Failure {
    /// For a failure that has no error type: `Failure::new(move |lang| tr!(lang, "key", name))`.
    pub fn new(words: impl FnOnce(Language) -> String + 'static) -> Self {
        Self(Box::new(words))
    }

    /// Puts the name of the file that it is about in front.
    pub fn about(self, subject: String) -> Self {
        Self::new(move |lang| format!("{subject}: {}", self.0(lang)))
    }

    /// Adds that the output, if there is one, has been written, which a failure otherwise rules out.
    pub fn after_saving(self, output: Option<PathBuf>) -> Self {
        let Some(path) = output else { return self };
        Self::new(move |lang| {
            tr!(lang, "cli-saved-all-the-same", cause = self.0(lang), path = path.display())
        })
    }

    /// For a window that may have been opened by a double-click, with no terminal to report in.
    pub fn with_dialog(self) -> Self {
        Self::new(move |lang| {
            let message = self.0(lang);
            terminal::alert(&message);
            message
        })
    }

    pub fn report(self, lang: Language) -> ExitCode {
        error(lang, &self.0(lang));
        ExitCode::FAILURE
    }
}

impl<E: Describe + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(move |lang| error.describe(lang))
    }
}

/// A flag's value is not what it takes. This is the key of the message that says what it does take.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Expected(pub &'static str);

/// Prints a result and ends its line. A reader that has had enough, as `head` does, is no failure.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match writeln!(out, "{}", printable(text)).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::new(move |lang| tr!(lang, "cli-stdout", cause = error.describe(lang))))
        }
        _ => Ok(()),
    }
}

/// Prints a result for scripts, on one line.
pub fn print_json(result: &impl serde::Serialize) -> Result<(), Failure> {
    // Results are plain numbers and strings, which always serialise.
    print(&serde_json::to_string(result).unwrap_or_default())
}

/// Tells the user something that is neither the result nor an error.
pub fn note(lang: Language, message: &str) {
    to_stderr(&tr!(lang, "cli-note", message));
}

pub fn error(lang: Language, message: &str) {
    to_stderr(&tr!(lang, "cli-error", message));
}

/// Writes one line.
pub fn to_stderr(text: &str) {
    // With standard error closed, nobody is left to tell.
    let _ = writeln!(io::stderr(), "{}", printable_line(text));
}
