//! The user's own patterns and recent work, as the panels show them, and the jobs that change them.

use std::path::PathBuf;

use super::archive::{Archive, EARLIER, RecentWork};
use crate::app::collection::{self, OwnPattern};
use crate::app::files::{Done, Files};
use crate::app::removal::{ListChange, Removals};
use crate::app::{Notice, Place, Task};
use crate::formats::Document;

/// So many entries are read at a time.
const PAGE: usize = 12;

pub struct Lists {
    pattern_folder: PathBuf,
    removed_patterns: Removals,
    own_patterns: Vec<OwnPattern>,
    archive: Archive,
    removed_work: Removals,
    /// `None` until it has been read.
    recent: Option<Vec<RecentWork>>,
    wanted: usize,
    has_older: bool,
}

impl Lists {
    pub(super) fn new(pattern_folder: PathBuf, archive: Archive) -> Self {
        Self {
            removed_patterns: Removals::new(pattern_folder.join("removed"), &[]),
            pattern_folder,
            own_patterns: Vec::new(),
            removed_work: Removals::new(archive.removed_folder(), &EARLIER),
            archive,
            recent: None,
            wanted: PAGE,
            has_older: false,
        }
    }

    pub(in crate::app) fn rule_folder(&self) -> PathBuf {
        self.pattern_folder.with_file_name("rules")
    }

    pub fn own_patterns(&self) -> &[OwnPattern] {
        &self.own_patterns
    }

    /// Newest first, once it has been read.
    pub fn recent(&self) -> Option<&[RecentWork]> {
        self.recent.as_deref()
    }

    pub fn has_older(&self) -> bool {
        self.has_older
    }

    pub(in crate::app) fn set_own_patterns(&mut self, patterns: Vec<OwnPattern>) {
        self.own_patterns = patterns;
    }

    pub(in crate::app) fn set_recent(&mut self, recent: Vec<RecentWork>, has_older: bool) {
        (self.recent, self.has_older) = (Some(recent), has_older);
    }

    /// Reads the list anew, since another window may have changed it.
    pub(in crate::app) fn open_patterns(&mut self, files: &mut Files) {
        self.removed_patterns.forget();
        self.own_patterns.retain(|own| own.file.aside.is_none());
        self.list_patterns(files, async { None });
    }

    pub(in crate::app) fn change_patterns(&self, change: ListChange, files: &mut Files) {
        let removals = self.removed_patterns.clone();
        self.list_patterns(files, async move { removals.change(change).err().map(Notice::refused) });
    }

    pub(in crate::app) fn keep_pattern(&self, name: String, document: Document, files: &mut Files) {
        let folder = self.pattern_folder.clone();
        self.list_patterns(files, async move {
            Some(collection::add(&folder, &name, document).unwrap_or_else(|problem| problem))
        });
    }

    fn list_patterns(
        &self,
        files: &mut Files,
        change: impl Future<Output = Option<Notice>> + Send + 'static,
    ) {
        let (folder, removals) = (self.pattern_folder.clone(), self.removed_patterns.clone());
        files.start(None, &self.pattern_folder, async move {
            let (news, (patterns, problem)) = (change.await, collection::list(&folder, &removals));
            Ok(Done::Listed(patterns, news.or(problem)))
        });
    }

    pub(in crate::app) fn open_recent(&mut self, files: &mut Files) {
        self.removed_work.forget();
        (self.recent, self.wanted) = (None, PAGE);
        self.list_recent(None, files);
    }

    pub(in crate::app) fn list_older(&mut self, files: &mut Files) {
        self.wanted += PAGE;
        self.list_recent(None, files);
    }

    pub(in crate::app) fn list_recent(&self, change: Option<ListChange>, files: &mut Files) {
        let (archive, removals, wanted) = (self.archive.clone(), self.removed_work.clone(), self.wanted);
        files.start(None, self.archive.folder(), async move {
            change.map(|change| removals.change(change)).transpose().map_err(Notice::refused)?;
            let entries = removals.beside(archive.entries());
            let has_older = entries.len() > wanted;
            Ok(Done::Recent(archive.preview(entries, wanted).await, has_older))
        });
    }

    /// With a `place`, this is the return to it after a reload.
    pub(in crate::app) fn reopen(&self, entry: PathBuf, place: Option<Place>, files: &mut Files) {
        let archive = self.archive.clone();
        files.cancel_opening();
        files.start(Some(Task::Loading), self.archive.folder(), async move {
            if !archive.entries().any(|it| it == entry) {
                return Err(Notice::WorkGone);
            }
            Ok(Done::Reopened(archive.reopen(entry).await?.into(), place))
        });
    }
}
