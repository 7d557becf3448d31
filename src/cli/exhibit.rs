//! `vivarium exhibit`: the window, locked and unattended.

use std::path::PathBuf;
use std::time::Instant;

use super::console::{self, Failure};
use crate::app::exhibit::{Config, Flags};
use crate::formats;
use crate::platform::files::Folders;
use crate::text::{Language, VISITORS_TEXTS, tr};
use crate::window::{self, Launch, Log};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    config: Option<PathBuf>,
    #[arg(long)]
    check: bool,
    #[arg(long, conflicts_with_all = ["config", "check"])]
    print_config: bool,
    #[arg(long, conflicts_with_all = ["config", "check", "print_config"])]
    print_texts: bool,
}

impl Options {
    pub fn run(self, flags: Flags) -> Result<(), Failure> {
        if self.print_config {
            return console::print(
                Config::default_file(flags.language.unwrap_or_else(Language::system)).trim_end(),
            );
        }
        if self.print_texts {
            return console::print(VISITORS_TEXTS.trim_end());
        }
        // A later failure gets no dialog, which would keep an autostart from trying again.
        let config =
            Config::load(self.config.as_deref(), flags).map_err(|it| Failure::from(it).with_dialog())?;
        let folder = Folders::of_user().map_or_else(std::env::temp_dir, |folders| folders.state);
        let log_path = folder.join("exhibit.log");
        if self.check {
            let (lang, scenes) = (config.settings().lang(), config.scenes.len());
            let mut report = tr!(lang, "exhibit-checked", scenes, log = log_path.display());
            if let Some(Language::Third(translation)) = config.lock.third_language {
                let (missing, code) = (translation.missing(), translation.code());
                report += &format!("\n{}", tr!(lang, "exhibit-missing-texts", count = missing.len(), code));
                report.extend(missing.iter().map(|key| format!("\n  {key}")));
            }
            config.statistics.as_deref().map(formats::check_writable).transpose()?;
            return console::print(&report);
        }
        window::run(Launch::Exhibit { config: Box::new(config), log: Log::new(log_path, Instant::now()) })?;
        Ok(())
    }
}
