//! Writes one window's entries. What cannot be written waits in memory for the next try.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::archive::{self, Archive, EARLIER, Reopened, Text};
use crate::app::obstacle::{self, Obstacle};
use crate::formats::{self, Document};
use crate::platform::{files, raw};
use crate::sim::history::{Stage, Work};

/// An undo that returns to an older piece of work than so many begins a new entry.
const REMEMBERED: usize = 16;

/// A field as a pattern file.
#[derive(Serialize, Deserialize)]
pub struct FieldCopy {
    #[serde(with = "raw")]
    text: Vec<u8>,
    is_empty: bool,
}

impl FieldCopy {
    pub fn of(document: &Document) -> Self {
        Self {
            text: files::pack(formats::to_text(document).into_bytes()),
            is_empty: document.cells.is_empty(),
        }
    }
}

/// What has come of a try.
pub struct StoreOutcome {
    /// The id of the work that came last, its entry, and whether that is this window's own.
    pub entry: Option<(u64, PathBuf, bool)>,
    pub obstacle: Option<Arc<Obstacle>>,
    /// Whether it has kept a drawing from being stored.
    pub is_loss: bool,
}

#[derive(Default)]
struct StoredPart {
    id: u64,
    edit: u64,
    is_drawn: bool,
    stage: Stage,
    /// The start and the last edit.
    earlier: [Option<Text>; 2],
    unwritten: Option<Text>,
    /// The entry that it was opened from.
    source: Option<PathBuf>,
    entry: Option<PathBuf>,
    /// What this window has last seen in the entry's files.
    check: Option<u32>,
    written: [Option<Text>; 2],
    obstacle: Option<Arc<Obstacle>>,
}

pub struct Shelf {
    archive: Archive,
    /// The one that came last is last.
    pieces: Vec<StoredPart>,
    /// This window's entry for a field that was only viewed. The next entry takes its place.
    viewed: Option<PathBuf>,
}

impl Shelf {
    pub fn new(archive: Archive) -> Self {
        Self { archive, pieces: Vec::new(), viewed: None }
    }

    /// Takes over the past of an entry that was opened. Only this window's `own` entry is written again.
    pub fn adopt(&mut self, work: Work, opened: Reopened, is_own: bool) {
        let (entry, check) = is_own.then(|| (opened.path.clone(), opened.check)).unzip();
        let is_drawn = is_own && self.archive.is_drawn(&opened.path);
        self.viewed = entry.clone().filter(|_| !is_drawn).or(self.viewed.take());
        let (Work { id, stage, .. }, earlier, source) = (work, opened.texts, Some(opened.path));
        let piece =
            StoredPart { id, stage, is_drawn, earlier, source, entry, check, ..StoredPart::default() };
        self.pieces.push(StoredPart { written: piece.past(), ..piece });
    }

    pub fn put(&mut self, work: Work, snapshot: Result<FieldCopy, Obstacle>) {
        let known = self.pieces.extract_if(.., |piece| piece.id == work.id).next();
        let mut piece = known.unwrap_or(StoredPart { id: work.id, ..StoredPart::default() });
        piece.is_drawn |= work.edit != 0;
        match snapshot {
            Ok(snapshot) => piece.take(work, snapshot),
            Err(obstacle) => (piece.unwritten, piece.obstacle) = (None, Some(obstacle.into())),
        }
        let mut spare = self.pieces.len().saturating_sub(REMEMBERED);
        self.pieces.retain(|piece| {
            let is_old = spare > 0;
            spare = spare.saturating_sub(1);
            if piece.obstacle.is_some() { piece.is_drawn } else { !is_old }
        });
        self.pieces.push(piece);
    }

    /// Writes all that waits.
    pub fn write(&mut self) -> StoreOutcome {
        for piece in &mut self.pieces {
            let Some(text) = piece.unwritten.clone() else { continue };
            let mut result = piece.write(&text, &self.archive);
            if result.as_ref().is_err_and(Obstacle::is_lack_of_room) {
                self.archive.make_room(piece.is_drawn);
                result = piece.write(&text, &self.archive);
            }
            piece.obstacle = result.err().map(Arc::new);
            if piece.obstacle.is_none() {
                piece.unwritten = None;
                let before =
                    std::mem::replace(&mut self.viewed, piece.entry.clone().filter(|_| !piece.is_drawn));
                before
                    .iter()
                    .filter(|&it| Some(it) != piece.entry.as_ref())
                    .for_each(|it| archive::delete(it));
                self.archive.thin_out();
            }
        }
        let last = self.pieces.last();
        let loss = self.pieces.iter().rev().filter(|it| it.is_drawn).find_map(|it| it.obstacle.clone());
        StoreOutcome {
            entry: last.and_then(|piece| {
                let own = piece.entry.clone().filter(|_| piece.check.is_some());
                Some((piece.id, own.clone().or(piece.source.clone())?, own.is_some()))
            }),
            is_loss: loss.is_some(),
            obstacle: loss.or_else(|| last?.obstacle.clone()),
        }
    }
}

impl StoredPart {
    fn take(&mut self, work: Work, FieldCopy { text, is_empty }: FieldCopy) {
        let text = Text::from(text);
        self.stage = match work.stage {
            Stage::Untouched => Stage::Untouched,
            _ if self.earlier[0].is_none() => Stage::Start,
            // To wipe all cells is no reason to forget the drawing.
            _ if is_empty => Stage::Later,
            // The edit was made while the field ran.
            Stage::Later if work.edit != self.edit => Stage::Edited,
            stage => stage,
        };
        match self.stage {
            Stage::Start => self.earlier = [Some(text.clone()), None],
            Stage::Edited => self.earlier[1] = Some(text.clone()),
            Stage::Untouched | Stage::Later => {}
        }
        (self.edit, self.unwritten) = (work.edit, Some(text));
    }

    /// What belongs into the files beside the entry's own.
    fn past(&self) -> [Option<Text>; 2] {
        if self.stage == Stage::Start { [None, None] } else { self.earlier.clone() }
    }

    /// No state is overwritten before the file that takes it over is whole.
    fn write(&mut self, text: &[u8], archive: &Archive) -> Result<(), Obstacle> {
        let is_still_ours = |entry: &PathBuf| {
            archive.is_drawn(entry) == self.is_drawn
                && formats::read_bytes(entry).ok().map(|bytes| archive::check(&bytes)) == self.check
        };
        let entry = self.entry.clone().filter(is_still_ours).unwrap_or_else(|| {
            (self.check, self.written) = Default::default();
            archive.new_entry(self.is_drawn)
        });
        self.entry = Some(entry.clone());
        let (past, paths) = (self.past(), EARLIER.map(|it| entry.with_extension(it)));
        let news = (0..2).filter(|&index| past[index] != self.written[index]);
        let mut writes =
            news.filter_map(|it| Some((&paths[it], &**past[it].as_ref()?))).chain([(&entry, text)]);
        let write =
            |(path, text): (&PathBuf, _)| files::write_packed(path, text).map_err(Obstacle::of_writing(path));
        if let Err(obstacle) = obstacle::make_folder_for(&entry).and_then(|()| writes.try_for_each(write)) {
            if self.check.is_none() {
                archive::delete(&entry);
            }
            return Err(obstacle);
        }
        for (path, _) in paths.iter().zip(&past).filter(|(_, text)| text.is_none()) {
            // Mostly there is none.
            let _ = files::remove_file(path);
        }
        (self.check, self.written) = (Some(archive::check(text)), past.clone());
        Ok(())
    }
}
