//! `vivarium completions SHELL`

use clap_complete::Shell;

use super::console::{self, Failure};
use super::help;
use crate::text::Language;

#[derive(Debug, clap::Args)]
pub struct Options {
    shell: Shell,
}

impl Options {
    pub fn run(self, plain: clap::Command, lang: Language) -> Result<(), Failure> {
        let mut command = help::explained(plain, &|key| lang.text(key));
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "vivarium", &mut script);
        console::print(String::from_utf8_lossy(&script).trim_end())
    }
}
