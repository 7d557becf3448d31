//! Parses the arguments, and answers `--help` and wrong usage.

use std::error::Error;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Parser};

use super::console::{self, Expected};
use super::help;
use crate::text::{Language, tr};

const WRONG_USAGE: u8 = 2;

/// The arguments, or the exit code once help or an error has been printed.
pub fn parse<Arguments: Parser>(words: Vec<OsString>) -> Result<Arguments, ExitCode> {
    let lang = asked_language(&words).unwrap_or_else(Language::system);
    let mut command = Arguments::command();
    let complaint = match command.try_get_matches_from_mut(&words) {
        Ok(matches) => match (matches.subcommand_name(), window_flag(&command, &matches)) {
            (Some(name), Some(flag)) => tr!(lang, "usage-order", flag, command = name),
            _ => match Arguments::from_arg_matches(&matches) {
                Ok(arguments) => return Ok(arguments),
                Err(error) => describe(&error, lang),
            },
        },
        Err(error) if error.use_stderr() => describe(&error, lang),
        Err(plain) => {
            // Only help needs the texts, so only help pays for looking them up.
            let command = help::explained(Arguments::command(), &|key| lang.text(key));
            let _ = command.try_get_matches_from(&words).err().unwrap_or(plain).print();
            return Err(ExitCode::SUCCESS);
        }
    };
    console::error(lang, &format!("{complaint} {}", lang.text("usage-see-help")));
    Err(ExitCode::from(WRONG_USAGE))
}

/// `--lang`, found even among arguments that do not parse.
fn asked_language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let mut parts = words.iter().flat_map(|word| word.split('=')).skip_while(|&part| part != "--lang");
    Language::from_locale(parts.nth(1)?)
}

/// A flag of the window that was given. Before a command it would be lost in silence, and clap can
/// refuse it there only together with `--lang`.
fn window_flag(command: &clap::Command, matches: &ArgMatches) -> Option<String> {
    let is_given = |arg: &&Arg| {
        let id = arg.get_id().as_str();
        matches.try_contains_id(id).is_ok() && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    command.get_arguments().filter(|arg| !arg.is_global_set()).find(is_given).map(ToString::to_string)
}

fn describe(error: &clap::Error, lang: Language) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let flag =
        context(ContextKind::InvalidArg).or(context(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let other = context(ContextKind::PriorArg).filter(|other| *other != flag);
    let complaint = match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => tr!(lang, "usage-unknown", flag),
        (ErrorKind::MissingRequiredArgument, _) => tr!(lang, "usage-missing", flag),
        (ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand, _) => {
            tr!(lang, "usage-missing", flag = "<COMMAND>")
        }
        (ErrorKind::ArgumentConflict, _) => match other {
            Some(other) => tr!(lang, "usage-conflict", flag, other),
            None => tr!(lang, "usage-twice", flag),
        },
        (_, Some(value)) => tr!(lang, "usage-value", flag, value),
        (ErrorKind::InvalidValue, None) => tr!(lang, "usage-no-value", flag),
        _ => {
            return error.render().to_string().lines().next().unwrap_or_default().replace("error: ", "")
                + ".";
        }
    };
    let suggestion = context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand));
    let hint = match (error.source(), context(ContextKind::ValidValue)) {
        (Some(cause), _) => Some(match cause.downcast_ref() {
            Some(Expected(key)) => lang.text(key),
            None if cause.is::<std::num::ParseIntError>() => lang.text("usage-expected-number"),
            None => format!("({cause})"),
        }),
        (None, Some(values)) => Some(tr!(lang, "usage-expected-one-of", values)),
        (None, None) => suggestion.map(|suggestion| tr!(lang, "usage-suggestion", suggestion)),
    };
    hint.map_or(complaint.clone(), |hint| format!("{complaint} {hint}"))
}
