//! Finds the file of a rule that goes by a name.

use std::path::PathBuf;

use crate::formats::values::is_rule_name;
use crate::formats::{Fault, FileError, read_text};
use crate::life::Rule;
use crate::platform::files::{self, Folders};

/// The user's own folder of rules.
pub fn rule_folder() -> Option<PathBuf> {
    Folders::of_user().map(|folders| folders.settings.join("rules"))
}

/// Reads `NAME.rule` from the first of the folders that has it, in any letter case.
pub fn find_rule(name: &str, folders: &[PathBuf]) -> Result<Option<Rule>, FileError> {
    let wanted = format!("{name}.rule");
    let in_folder = |folder: &PathBuf| {
        let is_wanted = |path: &PathBuf| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(&wanted));
        let listed = || files::list(if folder.as_os_str().is_empty() { ".".as_ref() } else { folder });
        Some(folder.join(&wanted))
            .filter(|path| files::exists(path))
            .or_else(|| listed().into_iter().find(is_wanted))
    };
    let Some(path) = folders.iter().filter(|_| is_rule_name(name)).find_map(in_folder) else {
        return Ok(None);
    };
    let text = read_text(&path)?;
    let rule = super::read(&crate::formats::typography::plain(&text), Some(name));
    rule.map(Some).map_err(|error| Fault::Content(error).of(&path))
}
