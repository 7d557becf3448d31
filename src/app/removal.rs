//! Taking a file off a list, so that it can be put back.
//!
//! Its row stays where it was until the list is opened anew. The second tap of a double tap therefore
//! finds no other row under the finger.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::obstacle::{self, Obstacle};
use crate::platform::files;

/// A file of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// Where it belongs.
    pub home: PathBuf,
    /// Where it is while it is removed.
    pub aside: Option<PathBuf>,
}

impl Listed {
    pub fn path(&self) -> &Path {
        self.aside.as_ref().unwrap_or(&self.home)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListChange {
    Remove(PathBuf),
    /// Takes the place to which the file was moved.
    PutBack(PathBuf),
}

/// Clones share what was removed. Only jobs use it.
#[derive(Clone)]
pub struct Removals {
    folder: PathBuf,
    /// The extensions of the files that move with one.
    companions: &'static [&'static str],
    removed: Arc<Mutex<Vec<Listed>>>,
}

impl Removals {
    pub fn new(folder: PathBuf, companions: &'static [&'static str]) -> Self {
        Self { folder, companions, removed: Arc::default() }
    }

    /// Lets the rows of removed files go. The files stay in their folder.
    pub fn forget(&mut self) {
        self.removed = Arc::default();
    }

    fn removed(&self) -> MutexGuard<'_, Vec<Listed>> {
        self.removed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The `present` files and the removed ones.
    pub fn beside(&self, present: impl Iterator<Item = PathBuf>) -> Vec<Listed> {
        let removed = self.removed().clone().into_iter().filter(|it| files::exists(it.path()));
        present.map(|home| Listed { home, aside: None }).chain(removed).collect()
    }

    /// A change that has been made already does nothing.
    pub fn change(&self, change: ListChange) -> Result<(), Obstacle> {
        let mut removed = self.removed();
        match change {
            ListChange::Remove(home) if files::exists(&home) => {
                let aside = self.move_to(&home, &self.folder.join(home.file_name().unwrap_or_default()))?;
                removed.push(Listed { home, aside: Some(aside) });
            }
            ListChange::Remove(_) => {}
            ListChange::PutBack(aside) => {
                let Some(index) = removed.iter().position(|it| it.path() == aside) else { return Ok(()) };
                self.move_to(&aside, &removed[index].home)?;
                removed.remove(index);
            }
        }
        Ok(())
    }

    fn move_to(&self, from: &Path, wanted: &Path) -> Result<PathBuf, Obstacle> {
        obstacle::make_folder_for(wanted)?;
        let to = unused(wanted);
        let companions = self.companions.iter().map(|it| (from.with_extension(it), to.with_extension(it)));
        let moves = companions.filter(|(from, _)| files::exists(from)).chain([(from.into(), to.clone())]);
        for (from, to) in moves {
            files::rename(&from, &to).map_err(Obstacle::of_writing(&to))?;
        }
        Ok(to)
    }
}

/// `wanted`, with a number after its stem if that name is taken.
pub fn unused(wanted: &Path) -> PathBuf {
    let numbered = |number: u64| {
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        wanted.with_file_name(name).with_added_extension(wanted.extension().unwrap_or_default())
    };
    let mut names = std::iter::once(wanted.to_owned()).chain((2..).map(numbered));
    names.find(|path| !files::exists(path)).unwrap_or_default()
}
