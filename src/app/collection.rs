//! The user's own patterns: one RLE file each, in a folder that they may also fill by hand.

use std::path::{Path, PathBuf};

use super::Notice;
use crate::formats::{self, Document, Fault};
use crate::life::{Pattern, Rule, Size};
use crate::platform::files;

/// Their pictures are painted between two frames.
pub const LARGEST_PATTERN: Size = Size::square(1024);
const LONGEST_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnPattern {
    pub name: String,
    pub path: PathBuf,
    pub pattern: Pattern,
    pub rule: Rule,
    /// As for the clipboard.
    pub text: String,
}

/// The patterns in `folder` by name, and what is wrong with the first file that is none.
pub fn list(folder: &Path) -> (Vec<OwnPattern>, Option<Notice>) {
    let (mut patterns, mut problem) = (Vec::new(), None);
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    for path in files::list(folder).into_iter().filter(|path| !is_hidden(path)) {
        match formats::read_file(&path) {
            Ok(document) if document.pattern.size().cells() > LARGEST_PATTERN.cells() => {
                problem = problem.or(Some(Notice::TooLargeToList(path)));
            }
            Ok(document) => {
                let (text, stem) = (formats::to_rle(&document), path.file_stem().unwrap_or_default());
                let name = document.name.unwrap_or_else(|| stem.to_string_lossy().into_owned());
                patterns.push(OwnPattern {
                    name,
                    path,
                    pattern: document.pattern,
                    rule: document.rule.unwrap_or_default(),
                    text,
                });
            }
            Err(error) => problem = problem.or(Some(Notice::refused(error))),
        }
    }
    patterns.sort_by_cached_key(|pattern| (pattern.name.to_lowercase(), pattern.path.clone()));
    (patterns, problem)
}

/// A name that is taken gets a second file, so nothing is replaced.
pub fn add(folder: &Path, name: &str, document: Document) -> Result<Notice, Notice> {
    let bounds = document.pattern.bounds().ok_or(Notice::NothingToKeep)?;
    if bounds.size.cells() > LARGEST_PATTERN.cells() {
        return Err(Notice::SelectionTooLarge(LARGEST_PATTERN));
    }
    let name: String =
        name.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME_CHARS).collect();
    // Other letters could make a file name that some system refuses.
    let stem: String = name
        .chars()
        .map(|it| if it.is_ascii_alphanumeric() { it.to_ascii_lowercase() } else { '-' })
        .collect();
    let path = unused_path(folder, &stem)?;
    formats::save(&path, &Document { name: Some(name.clone()), ..document }).map_err(Notice::refused)?;
    Ok(Notice::Kept(name))
}

/// Only moves the file aside, so that a wrong tap loses nothing.
pub fn remove(folder: &Path, path: &Path) -> Result<Notice, Notice> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let aside = unused_path(&folder.join("removed"), &stem)?;
    files::rename(path, &aside).map_err(|error| Notice::refused(Fault::Write(error).of(&aside)))?;
    Ok(Notice::MovedAside(aside))
}

fn unused_path(folder: &Path, stem: &str) -> Result<PathBuf, Notice> {
    files::create_dir_all(folder).map_err(|error| Notice::refused(Fault::Write(error).of(folder)))?;
    let mut paths = (1_u32..).map(|number| folder.join(format!("{stem}-{number}.rle")));
    paths.find(|path| files::metadata(path).is_err()).ok_or(Notice::JobFailed)
}
