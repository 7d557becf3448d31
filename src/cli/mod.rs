//! The command line: one file per subcommand.
//!
//! A subcommand is a `clap::Args` struct with `fn run(self, lang) -> Result<(), Failure>`. It prints
//! through `console`, and any error that can describe itself becomes its `Failure` with `?`. Its
//! texts for `--help` are in help.ftl, not in doc comments, so that they can be translated.

mod bench;
mod census;
mod check;
mod completions;
mod console;
mod exhibit;
mod field;
mod handout;
mod help;
mod info;
mod machine;
mod nim;
mod overwrite;
mod render;
mod run;
mod search;
mod soak;
mod usage;
mod values;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::exhibit::Flags;
use crate::platform;
use crate::text::{Language, tr};

#[derive(Debug, Parser)]
#[command(name = "vivarium", version)]
struct Arguments {
    #[arg(long, global = true, ignore_case = true, display_order = 100)]
    lang: Option<Language>,
    #[arg(long, global = true, display_order = 100)]
    du: bool,
    #[command(flatten)]
    window: window::Options,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Debug, Subcommand)]
enum CliCommand {
    Run(run::Options),
    Census(census::Options),
    Search(search::Options),
    Render(render::Options),
    Nim(nim::Options),
    Machine(machine::Options),
    Handout(handout::Options),
    Exhibit(exhibit::Options),
    Soak(soak::Options),
    Bench(bench::Options),
    Check(check::Options),
    Info(info::Options),
    Completions(completions::Options),
}

pub fn main() -> ExitCode {
    let arguments: Arguments = match usage::parse(std::env::args_os().collect()) {
        Ok(arguments) => arguments,
        Err(code) => return code,
    };
    let lang = arguments.lang.unwrap_or_else(Language::system).with_du(arguments.du);
    let flags = Flags { language: arguments.lang, du: arguments.du };
    // A window has work to keep, and can go on after an allocation that was only a try.
    if !matches!(arguments.command, None | Some(CliCommand::Exhibit(_))) {
        platform::when_memory_runs_out(tr!(lang, "cli-error", message = lang.text("cli-out-of-memory")));
    }
    let outcome = match arguments.command {
        // The window remembers a language, which only the flag overrides.
        None => arguments.window.run(arguments.lang, arguments.du).map_err(console::Failure::with_dialog),
        Some(CliCommand::Nim(options)) => options.run(lang),
        Some(CliCommand::Machine(options)) => options.run(lang),
        Some(CliCommand::Handout(options)) => options.run(lang),
        Some(CliCommand::Run(options)) => options.run(lang),
        Some(CliCommand::Census(options)) => options.run(lang),
        Some(CliCommand::Search(options)) => options.run(lang),
        Some(CliCommand::Render(options)) => options.run(lang, flags),
        Some(CliCommand::Exhibit(options)) => options.run(flags),
        Some(CliCommand::Bench(options)) => options.run(lang),
        Some(CliCommand::Check(options)) => options.run(lang),
        Some(CliCommand::Info(options)) => options.run(lang),
        Some(CliCommand::Completions(options)) => options.run(Arguments::command(), lang),
        Some(CliCommand::Soak(options)) => options.run(lang),
    };
    outcome.map_or_else(|failure| failure.report(lang), |()| ExitCode::SUCCESS)
}

/// The keys of the messages that `--help` looks up.
#[cfg(test)]
pub fn help_keys() -> Vec<String> {
    let keys = std::cell::RefCell::new(Vec::new());
    help::explained(Arguments::command(), &|key| {
        keys.borrow_mut().push(key.to_owned());
        String::new()
    });
    keys.take()
}
