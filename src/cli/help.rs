//! `--help` in the user's language. The texts are in help.ftl, under the names of commands and flags.

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Args, Command};

use super::field::FieldOptions;
use super::overwrite::Overwrite;

/// The whole command line, with the `text` of each key.
pub fn explained(plain: Command, text: &dyn Fn(&str) -> String) -> Command {
    // clap's own two flags cannot be reworded.
    let flags = [
        Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true).display_order(101),
        Arg::new("version").short('V').long("version").action(ArgAction::Version).display_order(102),
    ];
    let plain = plain.disable_help_flag(true).disable_version_flag(true).args(flags);
    let mut command = explain(plain, None, text).mut_subcommands(|subcommand| {
        let name = subcommand.get_name().to_owned();
        explain(subcommand, None, text).mut_subcommands(|inner| explain(inner, Some(&name), text))
    });
    command.build();
    command.mut_subcommand("help", |help| help.about(text("help-help")))
}

/// The commands of one `parent` share the texts of their flags.
fn explain(command: Command, parent: Option<&str>, text: &dyn Fn(&str) -> String) -> Command {
    let own = command.get_name();
    let (name, full_name) =
        (parent.unwrap_or(own).to_owned(), parent.map_or(own.to_owned(), |it| format!("{it}-{own}")));
    let shared = Overwrite::augment_args(FieldOptions::augment_args(Command::new("field")));
    let heading = |key| format!("{0}{1}:{0:#}", command.get_styles().get_header(), text(key));
    let mut template = format!("{{about-with-newline}}\n{} {{usage}}", heading("help-usage"));
    let sections = [
        (command.has_subcommands(), "help-commands", "{subcommands}"),
        (command.get_positionals().next().is_some(), "help-arguments", "{positionals}"),
        (true, "help-options", "{options}"),
    ];
    for (_, key, section) in sections.into_iter().filter(|(is_there, ..)| *is_there) {
        template += &format!("\n\n{}\n{section}", heading(key));
    }
    let about = command.get_about().cloned().unwrap_or_else(|| text(&format!("help-{full_name}")).into());
    command.about(about).help_template(template).mut_args(|arg| {
        let is_shared = shared.get_arguments().any(|shared| shared.get_id() == arg.get_id());
        let (owner, id) = (if is_shared { "field" } else { &name }, arg.get_id().as_str().replace('_', "-"));
        let text = arg.get_help().map_or_else(|| text(&format!("help-{owner}-{id}")), StyledStr::to_string);
        let values: Vec<_> =
            arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
        if values.is_empty() || !arg.get_action().takes_values() {
            arg.help(text)
        } else {
            arg.help(format!("{text} [{}]", values.join(", "))).hide_possible_values(true)
        }
    })
}
