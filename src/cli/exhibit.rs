//! `vivarium exhibit`: the window, locked and unattended.

use std::path::PathBuf;
use std::time::Instant;

use super::console::{self, Failure};
use crate::app::exhibit::Config;
use crate::platform::files::Folders;
use crate::text::{Language, tr};
use crate::window::{self, Launch, Log};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    config: Option<PathBuf>,
    #[arg(long)]
    check: bool,
    #[arg(long, conflicts_with_all = ["config", "check"])]
    print_config: bool,
}

impl Options {
    pub fn run(self, lang: Option<Language>) -> Result<(), Failure> {
        if self.print_config {
            return console::print(Config::DEFAULT_FILE.trim_end());
        }
        let mut config = Config::load(self.config.as_deref())?;
        config.language = lang.or(config.language);
        let folder = Folders::of_user().map_or_else(std::env::temp_dir, |folders| folders.state);
        let log_path = folder.join("exhibit.log");
        if self.check {
            let (lang, scenes) = (config.settings().language, config.scenes.len());
            return console::print(&tr!(lang, "exhibit-checked", scenes, log = log_path.display()));
        }
        window::run(Launch::Exhibit { config: Box::new(config), log: Log::new(log_path, Instant::now()) })?;
        Ok(())
    }
}
