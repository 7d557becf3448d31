//! The user's own patterns: one RLE file each, in a folder that they may also fill by hand.

use std::path::Path;

use super::removal::{self, Listed, Removals};
use super::{Notice, obstacle};
use crate::formats::{self, Document};
use crate::life::{Pattern, Rule, Size};
use crate::platform::files;

/// Their pictures are painted between two frames.
pub const LARGEST_PATTERN: Size = Size::square(1024);
const LONGEST_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnPattern {
    pub name: String,
    pub file: Listed,
    pub pattern: Pattern,
    pub rule: Rule,
    /// As for the clipboard.
    pub text: String,
}

/// The patterns in `folder` by name, and what is wrong with the first file that is none.
pub fn list(folder: &Path, removals: &Removals) -> (Vec<OwnPattern>, Option<Notice>) {
    let (mut patterns, mut problem) = (Vec::new(), None);
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    for file in removals.beside(files::list(folder).into_iter().filter(|path| !is_hidden(path))) {
        match formats::read_file(file.path()) {
            Ok(document) if document.cells.bounds().cells() > LARGEST_PATTERN.cells() => {
                problem = problem.or(Some(Notice::TooLargeToList(file.home)));
            }
            Ok(document) => {
                let (text, stem) = (formats::to_text(&document), file.home.file_stem().unwrap_or_default());
                let name = document.name.unwrap_or_else(|| stem.to_string_lossy().into_owned());
                patterns.push(OwnPattern {
                    name,
                    file,
                    pattern: document.cells.pattern(),
                    rule: document.rule.unwrap_or_default(),
                    text,
                });
            }
            Err(error) => problem = problem.or(Some(Notice::refused(error))),
        }
    }
    patterns.sort_by_cached_key(|pattern| (pattern.name.to_lowercase(), pattern.file.home.clone()));
    (patterns, problem)
}

pub fn check(document: &Document) -> Result<(), Notice> {
    match document.cells.bounds().cells() {
        0 => Err(Notice::NothingToKeep),
        cells if cells > LARGEST_PATTERN.cells() => Err(Notice::SelectionTooLarge(LARGEST_PATTERN)),
        _ => Ok(()),
    }
}

/// A name that is taken gets a second file, so nothing is replaced.
pub fn add(folder: &Path, name: &str, document: Document) -> Result<Notice, Notice> {
    let name: String =
        name.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME_CHARS).collect();
    // Other letters could make a file name that some system refuses.
    let stem: String = name
        .chars()
        .map(|it| if it.is_ascii_alphanumeric() { it.to_ascii_lowercase() } else { '-' })
        .collect();
    let path = removal::unused(&folder.join(format!("{stem}-1.rle")));
    let text = formats::to_text(&Document { name: Some(name.clone()), ..document });
    obstacle::write(&path, &text).map_err(Notice::refused)?;
    Ok(Notice::Kept(name))
}
